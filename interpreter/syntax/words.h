// How BASIC cuts text into words: statement names, reserved words, variable names and numbers.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "interpreter/syntax/ascii.h"
#include "interpreter/syntax/revision_c_keywords.h"

namespace atari::basic {

inline constexpr std::size_t max_line_digits = 5;  // Of a line's number.

struct StatementName {
  Statement statement = Statement::implied_let;
  std::size_t length = 0;
};

// The first statement whose name, or an abbreviation ending in a period, begins the text.
StatementName statement_at(std::string_view text, const Keywords& keywords = revision_c_keywords);

// The first token that is `wanted` and whose spelling begins the text, or null.
template <typename Wanted>
const TokenWord* token_at(std::string_view text, const Keywords& keywords, Wanted wanted) {
  if (text.empty()) return nullptr;
  const ByInitial& index = keywords.tokens_by_initial;
  for (Byte row = index.first(text[0]); row != ByInitial::end; row = index.next(row)) {
    const TokenWord& word = keywords.tokens[row];
    if (wanted(word) && text.starts_with(word.spelling)) return &word;
  }
  return nullptr;
}

// The name of the operator word or function that begins the text. It is empty if there is none.
std::string_view reserved_word_at(std::string_view text, const Keywords& keywords = revision_c_keywords);

// The length of the run of letters and digits, led by a letter, that begins the text.
std::size_t word_length(std::string_view text, const Keywords& keywords = revision_c_keywords);

// Whether the whole text is a number, as READ would take it.
bool is_number(std::string_view text);

// The whole number that begins the text, after any spaces. Nothing if there is none, or it is too large.
std::optional<int> integer_at(std::string_view text);

}  // namespace atari::basic
