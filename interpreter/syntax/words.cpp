#include "interpreter/syntax/words.h"

#include <algorithm>
#include <charconv>

#include "runtime/math/text.h"

namespace atari::basic {
namespace {

// How much of the text is the name or an abbreviation of it, or 0.
std::size_t length_of_name(std::string_view text, std::string_view name) {
  const std::size_t same = std::ranges::mismatch(name, text).in1 - name.begin();
  if (same == name.size()) return same;
  return same < text.size() && text[same] == '.' ? same + 1 : 0;
}

}  // namespace

// The first name that fits wins, but for a later one that goes on from it: END yields to ENDIF.
StatementName statement_at(std::string_view text, const Keywords& keywords) {
  if (text.empty()) return {};
  if (text[0] == '.') return {Statement::rem, 1};
  const ByInitial& index = keywords.statements_by_initial;
  StatementName found;
  for (Byte row = index.first(text[0]); row != ByInitial::end; row = index.next(row)) {
    const StatementWord& word = keywords.statements[row];
    const std::size_t length = length_of_name(text, word.spelling);
    if (length <= found.length || word.shape == Shape::refused) continue;
    if (word.spelling.starts_with(keywords[found.statement].spelling)) found = {word.id, length};
  }
  return found;
}

std::string_view reserved_word_at(std::string_view text, const Keywords& keywords) {
  if (text.size() < 2 || !is_capital(text[0]) || !is_capital(text[1])) return {};
  const TokenWord* word = token_at(text, keywords, [](const TokenWord&) { return true; });
  return word != nullptr ? word->spelling : "";
}

std::size_t word_length(std::string_view text, const Keywords& keywords) {
  if (text.empty() || is_digit(text[0])) return 0;
  const auto is_in_word = [&](char c) {
    return is_name_character(c) || (c == '_' && keywords.has_underscore);
  };
  return std::find_if_not(text.begin(), text.end(), is_in_word) - text.begin();
}

bool is_number(std::string_view text) {
  const ScannedNumber number = scan_number(text);
  return !number.value.failed() && number.length == text.size();
}

std::optional<int> integer_at(std::string_view text) {
  int number = 0;
  const auto read = std::from_chars(text.data() + skip_spaces(text), text.data() + text.size(), number);
  return read.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

}  // namespace atari::basic
