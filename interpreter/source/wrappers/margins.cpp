// What stands to the left of a listing's lines: mail quoting, bullets, a viewer's numbers, a magazine's
// checksums.
#include <array>

#include "interpreter/source/wrappers/sheet.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// Each of these gives the length of its margin at the start of a row, or 0.
using Margin = std::size_t (*)(std::string_view row);

constexpr int max_margins = 6;

// A file may quote another version of its listing, so lines in a margin must far outnumber the others.
constexpr int outnumbering = 3;

// The index after one of `marks` at `index` and one blank, or 0.
std::size_t past_mark(std::string_view row, std::size_t index,
                      std::initializer_list<std::string_view> marks) {
  for (const std::string_view mark : marks) {
    if (!row.substr(index).starts_with(mark)) continue;
    const std::size_t end = index + mark.size();
    return end + (row.substr(end).starts_with(' ') || row.substr(end).starts_with('\t') ? 1 : 0);
  }
  return 0;
}

// One level of it: `>`, `|`, or the writer's initials and `>` as on bulletin boards.
std::size_t quoting(std::string_view row) {
  const std::size_t start = skip_blanks(row);
  constexpr std::size_t max_initials = 3;
  std::size_t end = start;
  while (end < row.size() && end < start + max_initials && is_capital(row[end])) ++end;
  return end > start ? past_mark(row, end, {"> "}) : past_mark(row, start, {">", "&gt;", "|"});
}

std::size_t bullet(std::string_view row) {
  return past_mark(row, skip_blanks(row), {"-", "*", "+", "•", "·"});
}

// As `cat -n`, `grep -n`, `bat` and paste sites write it.
std::size_t viewer_number(std::string_view row) {
  const std::size_t start = skip_blanks(row);
  const std::size_t end = skip_digits(row, start);
  if (end == start) return 0;
  if (const std::size_t past = past_mark(row, end, {":", ". ", ".\t", ")", "→"})) return past;
  if (const std::size_t past = past_mark(row, skip_blanks(row, end), {"|", "│"})) return past;
  return end == row.size() || skip_blanks(row, end) > end ? skip_blanks(row, end) : 0;
}

// Two letters or hexadecimal digits, perhaps in brackets. Two decimal digits would be a line number.
std::size_t checksum(std::string_view row) {
  std::size_t at = skip_blanks(row);
  const std::size_t bracket =
      at < row.size() ? std::string_view("<[({").find(row[at]) : std::string_view::npos;
  if (bracket != std::string_view::npos) ++at;
  if (at + 2 >= row.size() || !is_alphanumeric(row[at]) || !is_alphanumeric(row[at + 1])) return 0;
  if (bracket != std::string_view::npos) return row[at + 2] == ">])}"[bracket] ? skip_blanks(row, at + 3) : 0;
  if (is_digit(row[at]) && is_digit(row[at + 1])) return 0;
  const std::size_t end = skip_blanks(row, at + 2);
  if (const std::size_t past = past_mark(row, end, {":", "|"})) return skip_blanks(row, past);
  return end > at + 2 ? end : 0;
}

// The margin that has a program line behind it, or 0. A damaged line is no evidence.
template <Margin Length>
std::size_t before_line(std::string_view row) {
  const std::size_t length = Length(row);
  return length > 0 && holds_program_line(row.substr(length)) ? length : 0;
}

template <Margin Length>
bool is_usual(const Sheet& sheet) {
  const std::ptrdiff_t with = sheet.count(before_line<Length>);
  if (with == 0) return false;
  const auto is_bare = [](std::string_view row) {
    return before_line<Length>(row) == 0 && holds_program_line(row);
  };
  return with > outnumbering * sheet.count(is_bare);
}

void cut(RawRow& row, std::size_t length) {
  const auto starts_character = [](char c) { return (c & 0xC0) != 0x80; };
  row.margin += static_cast<int>(std::ranges::count_if(row.text.substr(0, length), starts_character));
  row.text.erase(0, length);
}

int number_in(std::string_view row) { return integer_at(row.substr(skip_blanks(row))).value_or(0); }

// Whether a damaged line follows, and not the rest of a wrapped one such as `TO 10 STEP 2`.
bool is_damaged_line(std::string_view text) {
  const std::size_t space = text.find(' ');
  const std::string_view number = text.substr(0, space);
  const bool is_slashed_zero = number == "©" || number == "®" || number == "@";
  if (space > max_line_digits || (std::ranges::none_of(number, is_digit) && !is_slashed_zero)) return false;
  const std::string_view rest = text.substr(skip_blanks(text, space));
  const std::size_t length = word_length(rest, revision_c_keywords);
  return !rest.empty() && (is_alphanumeric(rest[0]) || rest[0] == '?') &&
         (length == 0 || reserved_word_at(rest, revision_c_keywords).size() != length);
}

// A scanner misreads the small letters of a checksum as anything, and may lose the space after them.
std::size_t damaged_checksum(std::string_view row) {
  const std::size_t start = skip_blanks(row);
  const std::size_t space = row.find(' ', start);
  if (space != std::string_view::npos && space - start <= 3 && starts_program_line(row.substr(space)))
    return skip_blanks(row, space);
  const std::string_view code = row.substr(start, 2);
  return code.size() == 2 && std::ranges::all_of(code, is_capital) &&
                 starts_program_line(row.substr(start + 2))
             ? start + 2
             : 0;
}

}  // namespace

std::string_view program_line_in(std::string_view row) {
  constexpr std::array<Margin, 4> margins = {quoting, bullet, viewer_number, checksum};
  std::string_view line;
  for (int count = 0; count < max_margins; ++count) {
    if (starts_program_line(row)) line = row;
    std::size_t length = 0;
    for (const Margin margin : margins) length = length > 0 ? length : margin(row);
    if (length == 0) break;
    row.remove_prefix(length);
    // The line `10 ON 1 GOTO 20` has no checksum.
    if (!line.empty() && row.starts_with("ON ")) break;
  }
  return line;
}

bool cut_mail_quoting(Sheet& sheet) {
  if (!is_usual<quoting>(sheet)) return false;
  for (RawRow& row : sheet.rows) cut(row, quoting(row.text));
  return true;
}

bool cut_bullets(Sheet& sheet) {
  if (!is_usual<bullet>(sheet)) return false;
  for (RawRow& row : sheet.rows) cut(row, bullet(row.text));
  return true;
}

// A viewer counts in ones. A scan that reads 100 and 110 as `1 00` and `1 10` does not.
bool cut_viewer_numbers(Sheet& sheet) {
  const auto proves_it = [](std::string_view row) {
    return !starts_program_line(row) && before_line<viewer_number>(row) > 0;
  };
  if (sheet.count(proves_it) == 0 || !is_usual<viewer_number>(sheet)) return false;
  std::ptrdiff_t rows = 0;
  std::ptrdiff_t in_step = 0;
  int previous = -1;
  for (const RawRow& row : sheet.rows) {
    if (viewer_number(row.text) == 0) continue;
    const int number = number_in(row.text);
    if (before_line<viewer_number>(row.text) > 0) {
      ++rows;
      in_step += number - 1 == previous ? 1 : 0;
    }
    previous = number;
  }
  if (rows > 1 && 2 * in_step < rows) return false;
  for (RawRow& row : sheet.rows) {
    const int number = number_in(row.text);
    if (starts_program_line(row.text) && before_line<viewer_number>(row.text) == 0 && number - 1 != previous)
      continue;
    cut(row, viewer_number(row.text));
    previous = number;
  }
  return true;
}

// Copied from a page, a viewer's numbers can come on rows of their own, where each would delete a line.
bool drop_number_column(Sheet& sheet) {
  const auto is_bare_number = [](std::string_view row) {
    row = without_blanks(row);
    return !row.empty() && skip_digits(row) == row.size();
  };
  int count = 0;
  for (const RawRow& row : sheet.rows) {
    if (is_bare_number(row.text) && number_in(row.text) != ++count) return false;
  }
  constexpr int convincing_count = 3;
  if (count < convincing_count) return false;
  const std::ptrdiff_t lines = sheet.count(holds_program_line);
  if (lines < convincing_count || lines > count) return false;
  std::erase_if(sheet.rows, [&](const RawRow& row) { return is_bare_number(row.text); });
  return true;
}

bool cut_checksums_in_front(Sheet& sheet) {
  // In Turbo's source without line numbers, `ON 1 GOTO` is a statement.
  const auto proves_it = [](std::string_view row) {
    return before_line<checksum>(row) > 0 && !starts_in_any_case(without_blanks(row), "on");
  };
  if (!is_usual<checksum>(sheet) || sheet.count(proves_it) == 0) return false;
  std::size_t width = 0;
  for (RawRow& row : sheet.rows) {
    std::size_t length = checksum(row.text);
    if (length == 0 || (before_line<checksum>(row.text) == 0 && !is_damaged_line(row.text.substr(length))))
      length = damaged_checksum(row.text);
    if (length > 0) width = length;
    // The rest of a wrapped line is indented by the same width.
    cut(row, length > 0 ? length : std::min(width, skip_spaces(row.text)));
  }
  return true;
}

}  // namespace atari::basic
