#include "interpreter/repair/prose.h"

#include <algorithm>
#include <string>

#include "interpreter/syntax/words.h"
#include "runtime/file_name.h"

namespace atari::basic {
namespace {

// Enough of the text to hold a name, in capitals.
std::string head_of(std::string_view text) {
  constexpr std::size_t long_enough = 32;
  return upper_case(text.substr(skip_spaces(text), long_enough));
}

bool is_operator_word(std::string_view word, const Keywords& keywords) {
  return reserved_word_at(head_of(word), keywords).size() == word.size();
}

}  // namespace

bool is_wordy(std::string_view line, const Keywords& keywords) {
  constexpr int words_in_a_row = 3;
  if (!has_lower_case(line)) return false;
  int run = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < line.size() && run < words_in_a_row;) {
    const std::size_t length = std::find_if_not(line.begin() + at, line.end(), is_letter) - line.begin() - at;
    if (length == 0) {
      if (line[at] == '"') quoted = !quoted;
      if (line[at] != ' ' && line[at] != '\'') run = 0;
      ++at;
      continue;
    }
    const std::string_view word = line.substr(at, length);
    if (!quoted) run = is_operator_word(word, keywords) || starts_with_keyword(word, keywords) ? 0 : run + 1;
    at += length;
  }
  return run == words_in_a_row;
}

bool starts_with_keyword(std::string_view text, const Keywords& keywords) {
  const std::string head = head_of(text);
  const StatementName name = statement_at(head, keywords);
  return name.length > 0 && (!is_capital(head[name.length - 1]) || !is_capital(head[name.length]));
}

bool opens_statement(std::string_view text, const Keywords& keywords) {
  const std::string head = head_of(text);
  const std::string_view word = std::string_view(head).substr(0, word_length(head, keywords));
  const char next = head[skip_spaces(head, word.size())];
  const bool is_assigned =
      !word.empty() && !is_operator_word(word, keywords) && (next == '=' || next == '(' || next == '$');
  return is_assigned || (starts_with_keyword(head, keywords) && head[0] != '.');
}

}  // namespace atari::basic
