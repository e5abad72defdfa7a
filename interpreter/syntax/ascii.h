// Small questions about characters and text, for the grammar and for every tool that reads a listing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "runtime/types.h"

namespace atari::basic {

inline constexpr char eol_char = static_cast<char>(EOL);

// These take any byte, unlike <cctype>, and know nothing of locales.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower_case(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_capital(c) || is_lower_case(c); }
constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }
constexpr bool is_name_character(char c) { return is_capital(c) || is_digit(c); }
constexpr char to_capital(char c) { return is_lower_case(c) ? static_cast<char>(c - 'a' + 'A') : c; }

// The first index at or after `index` that is not a space, or the text's size.
constexpr std::size_t skip_spaces(std::string_view text, std::size_t index = 0) {
  while (index < text.size() && text[index] == ' ') ++index;
  return index;
}

// The same for digits.
constexpr std::size_t skip_digits(std::string_view text, std::size_t index = 0) {
  while (index < text.size() && is_digit(text[index])) ++index;
  return index;
}

// The text without spaces at either end.
constexpr std::string_view trimmed(std::string_view text) {
  text.remove_prefix(skip_spaces(text));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

// Removes the first line and its EOL from `text`, and answers the line.
constexpr std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find(eol_char));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

constexpr bool has_lower_case(std::string_view text) { return std::ranges::any_of(text, is_lower_case); }
constexpr bool has_open_quote(std::string_view text) { return std::ranges::count(text, '"') % 2 == 1; }

constexpr bool has_any_of(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

constexpr bool is_one_of(char c, std::string_view characters) {
  return characters.find(c) != std::string_view::npos;
}

// Whether a word is in a list such as " CLS HOME ", which has each between spaces.
constexpr bool is_among(std::string_view words, std::string_view word) {
  for (std::size_t at = words.find(word, 1); at < words.size(); at = words.find(word, at + 1)) {
    if (words[at - 1] == ' ' && words[at + word.size()] == ' ') return true;
  }
  return false;
}

}  // namespace atari::basic
