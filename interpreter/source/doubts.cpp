#include "interpreter/source/doubts.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "interpreter/source/characters.h"
#include "interpreter/source/escapes.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// Calls `visit(line, index)` for each `mark` that the file has written as itself in a string.
template <typename Visit>
void for_each_in_strings(const std::vector<TextLine>& lines, char mark, Visit visit) {
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const TextLine& line = lines[i];
    if (line.exact || line.text.find(mark) == std::string::npos) continue;
    bool quoted = false;
    const std::size_t end = text_part(line.text, revision_c_keywords).start;
    for (std::size_t at = 0; at < end; ++at) {
      quoted = quoted != (line.text[at] == '"');
      if (quoted && line.text[at] == mark && line.column_of(at + 1) == line.column_of(at) + 1) visit(i, at);
    }
  }
}

// Every backslash must start one. A path has \DA in \DATA, so one must have a digit.
std::vector<LikelyEscape> hex_escapes(const std::vector<TextLine>& lines, bool is_certain = false) {
  std::vector<LikelyEscape> found;
  bool has_digit = false;
  bool has_other = false;
  for_each_in_strings(lines, '\\', [&](std::size_t line, std::size_t at) {
    if (!found.empty() && found.back().line == line && at < found.back().index + found.back().length) return;
    const std::string_view rest = std::string_view(lines[line].text).substr(at + 1);
    if (const std::optional<Byte> byte = hex_byte_at(rest)) {
      has_digit = has_digit || is_digit(rest[0]) || is_digit(rest[1]);
      if (*byte != '"' && *byte != EOL) found.push_back({line, at, 3, {static_cast<char>(*byte)}});
    } else if (rest.starts_with('\\')) {
      found.push_back({line, at, 2, "\\"});
    } else {
      has_other = true;
    }
  });
  return is_certain || (has_digit && !has_other) ? found : std::vector<LikelyEscape>{};
}

// "PRESS [ESC]" and "[A] ADD" mean what they say. A string that starts with [CLEAR] or has [3 DOWN] does not.
std::vector<LikelyEscape> bracketed_keys(const std::vector<TextLine>& lines) {
  constexpr std::size_t longest = 20;
  constexpr char clear_screen = 0x7D;
  std::vector<LikelyEscape> found;
  bool is_convincing = false;
  for_each_in_strings(lines, '[', [&](std::size_t line, std::size_t at) {
    const std::string& text = lines[line].text;
    const std::size_t close = text.substr(at, longest).find(']');
    if (close == std::string::npos || close <= 2) return;
    const std::optional<Escape> escape = escape_at('{' + text.substr(at + 1, close - 1) + '}');
    if (!escape || escape->kind != Escape::Kind::characters || escape->count > max_line_size) return;
    const bool is_counted = is_digit(text[at + 1]) && text.find(' ', at) < at + close;
    const char after = text[at + close + 1];
    if (!is_counted && (after == ' ' || text[at - 1] == ' ') && escape->character != clear_screen) return;
    is_convincing = is_convincing || is_counted || (text[at - 1] == '"' && escape->character == clear_screen);
    found.push_back({line, at, close + 1, std::string(escape->count, static_cast<char>(escape->character))});
  });
  return is_convincing ? found : std::vector<LikelyEscape>{};
}

bool is_high(char c) { return static_cast<Byte>(c) >= inverse_bit; }

}  // namespace

std::vector<LikelyEscape> likely_escapes(const std::vector<TextLine>& lines) {
  std::vector<LikelyEscape> found = hex_escapes(lines);
  return found.empty() ? bracketed_keys(lines) : found;
}

void read_hex_escapes(std::vector<TextLine>& lines) {
  const std::vector<LikelyEscape> found = hex_escapes(lines, true);
  for (const LikelyEscape& escape : std::views::reverse(found)) {
    TextLine& line = lines[escape.line];
    line.text.replace(escape.index, escape.length, escape.characters);
    if (line.columns.size() <= escape.index + escape.length) continue;
    const auto first = line.columns.begin() + escape.index;
    line.columns.erase(first + 1, first + escape.length);
  }
}

std::optional<Notice> likely_escape_warning(const std::vector<TextLine>& lines) {
  const std::vector<LikelyEscape> found = likely_escapes(lines);
  if (found.empty()) return std::nullopt;
  const TextLine& line = lines[found[0].line];
  return Notice{line.file_line,
                fmt::format("{} is read as it stands; if it is meant for another character, use --repair",
                            printable(line.text.substr(found[0].index, found[0].length)))};
}

// Inverse video comes in whole words, or marks the capital that starts one. Accents come within words, and
// the small ones lie from $DF up. Only ATASCII has control characters.
std::optional<Notice> code_page_warning(const std::vector<TextLine>& lines) {
  constexpr std::ptrdiff_t max_accents_in_a_row = 4;
  constexpr Byte first_small_accent = 0xDF;
  std::optional<Notice> warning;
  int balance = 0;
  for (const TextLine& line : lines) {
    const std::string& text = line.text;
    if (line.columns.empty() && std::ranges::any_of(text, [](Byte c) { return c < ' ' && c != '\t'; }))
      return {};
    for (auto run = std::ranges::find_if(text, is_high); run != text.end();) {
      const auto end = std::find_if_not(run, text.end(), is_high);
      const int letters =
          (run != text.begin() && is_letter(run[-1])) + (end != text.end() && is_letter(*end));
      const bool has_small = std::any_of(run, end, [](Byte c) { return c >= first_small_accent; });
      const bool is_accent = end - run <= max_accents_in_a_row && letters >= (has_small ? 1 : 2);
      balance += is_accent ? 2 : -1;
      if (is_accent && !warning) {
        warning = {
            line.file_line,
            fmt::format("byte ${:02X} is read as inverse video; if it is an accent in a code page such as "
                        "Windows-1252 or ISO 8859-2, save the file as UTF-8",
                        static_cast<Byte>(*run))};
      }
      run = std::find_if(end, text.end(), is_high);
    }
  }
  return balance > 0 ? warning : std::nullopt;
}

}  // namespace atari::basic
