// Small questions about characters and text, for the grammar and for every tool that reads a listing.
#pragma once

#include <cstddef>
#include <string_view>

namespace atari::basic {

// These take any byte, unlike <cctype>, and know nothing of locales.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower_case(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_name_character(char c) { return is_capital(c) || is_digit(c); }
constexpr char to_capital(char c) { return is_lower_case(c) ? static_cast<char>(c - 'a' + 'A') : c; }

// The first index at or after `index` that is not a space, or the text's size.
constexpr std::size_t skip_spaces(std::string_view text, std::size_t index = 0) {
  while (index < text.size() && text[index] == ' ') ++index;
  return index;
}

// The text without spaces at either end.
constexpr std::string_view trimmed(std::string_view text) {
  text.remove_prefix(skip_spaces(text));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace atari::basic
