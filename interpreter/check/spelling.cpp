#include "interpreter/check/spelling.h"

#include <algorithm>

#include "interpreter/syntax/words.h"

namespace atari::basic {

bool one_slip_apart(std::string_view a, std::string_view b) {
  if (a.size() < b.size()) std::swap(a, b);
  const std::size_t same = std::mismatch(b.begin(), b.end(), a.begin()).first - b.begin();
  a.remove_prefix(same);
  b.remove_prefix(same);
  if (a.empty()) return false;
  if (a.size() != b.size()) return a.substr(1) == b;
  return a.substr(1) == b.substr(1) || (a[0] == b[1] && a[1] == b[0] && a.substr(2) == b.substr(2));
}

bool is_keyword(std::string_view word, const Keywords& keywords) {
  return std::ranges::find(keywords.tokens, word, &TokenWord::spelling) != keywords.tokens.end() ||
         std::ranges::find(keywords.statements, word, &StatementWord::spelling) != keywords.statements.end();
}

std::string with_digits_for(std::string_view letters, std::string_view name) {
  std::string result(name);
  for (char& c : result) {
    if (is_one_of(c, letters)) c = c == 'O' ? '0' : '1';
  }
  return result;
}

std::vector<CodeWord> words_of(std::string_view code, const Keywords& keywords) {
  std::vector<CodeWord> words;
  bool starts_statement = true;
  for (std::size_t i = code.find_first_not_of("0123456789 "); i < code.size(); i = skip_spaces(code, i)) {
    std::size_t length = word_length(code.substr(i), keywords);
    if (length == 0) {
      starts_statement = code[i++] == ':';
      continue;
    }
    if (code.substr(i + length).starts_with('$')) ++length;
    const std::size_t after = skip_spaces(code, i + length);
    words.push_back({code.substr(i, length), i, after < code.size() ? code[after] : '\0', starts_statement});
    starts_statement = words.back().text == "THEN";
    i += length;
  }
  return words;
}

}  // namespace atari::basic
