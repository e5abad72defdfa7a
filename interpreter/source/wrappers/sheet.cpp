#include "interpreter/source/wrappers/sheet.h"

#include <array>
#include <string>

#include "interpreter/source/forgive.h"
#include "interpreter/source/text.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/turbo_keywords.h"
#include "interpreter/syntax/words.h"
#include "runtime/file_name.h"

namespace atari::basic {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

// No line that parses is longer, even with its characters spelled out.
constexpr std::size_t max_weighed = 2048;

}  // namespace

std::size_t skip_blanks(std::string_view text, std::size_t index) {
  while (index < text.size()) {
    if (text[index] == ' ' || text[index] == '\t') {
      ++index;
    } else if (text.substr(index).starts_with(no_break_space)) {
      index += no_break_space.size();
    } else {
      break;
    }
  }
  return index;
}

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(skip_blanks(text));
  while (text.ends_with(' ') || text.ends_with('\t') || text.ends_with(no_break_space))
    text.remove_suffix(text.ends_with(no_break_space) ? no_break_space.size() : 1);
  return text;
}

bool starts_in_any_case(std::string_view text, std::string_view start) {
  return std::ranges::equal(text.substr(0, start.size()), start, {}, to_capital, to_capital);
}

bool starts_program_line(std::string_view text) {
  text.remove_prefix(skip_blanks(text));
  const std::size_t digits = skip_digits(text);
  if (digits == 0 || digits > max_line_digits) return false;
  const std::size_t start = skip_blanks(text, digits);
  const bool is_spaced = start > digits;

  constexpr std::size_t long_enough = 24;
  const std::string_view body = text.substr(start, long_enough);
  if (body.starts_with('?') ||
      (is_spaced && (body.starts_with(". ") || body.starts_with("--") || body.starts_with("# "))))
    return true;
  const std::string head = upper_case(body);
  const std::size_t length = word_length(head, turbo_keywords);
  if (length == 0) return false;
  const char next = head[skip_spaces(head, length)];
  if (next == '=' || head[length] == '(' || head[length] == '$') return true;

  // In a sentence a word may begin with a keyword, as Computer does.
  const std::size_t keyword = statement_at(head, turbo_keywords).length;
  if (has_lower_case(body.substr(0, length))) return keyword >= length;
  return keyword > 0;
}

bool has_in_code(std::string_view row, std::string_view part) {
  if (row.find(part) == std::string_view::npos) return false;
  const std::string_view line = program_line_in(row).substr(0, max_weighed);
  const std::string_view code = line.substr(0, text_part(line, turbo_keywords).start);
  for (std::size_t at = code.find(part); at != std::string_view::npos; at = code.find(part, at + 1)) {
    if (!has_open_quote(code.substr(0, at))) return true;
  }
  return false;
}

bool holds_sound_line(std::string_view row) {
  const std::string_view line = program_line_in(row);
  if (line.empty() || line.size() > max_weighed) return false;
  const std::string text = decode_line(line);
  return std::ranges::any_of(std::array{DialectName::revision_c, DialectName::turbo},
                             [&](DialectName dialect) {
                               const Keywords& keywords = keywords_of(dialect);
                               return !tokenize(forgive(text, {}, keywords), {}, keywords).syntax_error;
                             });
}

}  // namespace atari::basic
