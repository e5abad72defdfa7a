// A file's rows while their wrappers come off, the rules that take them off, and what those rules ask of a
// row.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "interpreter/source/wrappers/peel.h"

namespace atari::basic {

struct Sheet {
  std::vector<RawRow> rows;
  bool utf8 = true;
  bool is_page = false;
  bool has_blocks = false;
  // A second decoding would spoil what the first has uncovered.
  bool html_is_decoded = false;
  bool mail_is_decoded = false;

  template <typename Test>
  [[nodiscard]] std::ptrdiff_t count(Test test) const {
    return std::ranges::count_if(rows, [&](const RawRow& row) { return test(std::string_view(row.text)); });
  }
};

// Each rule is true if it has changed the sheet.
bool decode_quoted_printable(Sheet& sheet);
bool cut_color_codes(Sheet& sheet);
bool decode_html(Sheet& sheet);
bool cut_code_marks(Sheet& sheet);
bool cut_mail_quoting(Sheet& sheet);
bool cut_bullets(Sheet& sheet);
bool cut_viewer_numbers(Sheet& sheet);
bool cut_checksums_in_front(Sheet& sheet);
bool cut_checksums_behind(Sheet& sheet);
bool cut_backquotes(Sheet& sheet);
bool cut_stray_tags(Sheet& sheet);
bool decode_stray_entities(Sheet& sheet);
bool drop_number_column(Sheet& sheet);
bool drop_numbered_prose(Sheet& sheet);
bool drop_output(Sheet& sheet);

// Sets `in_block` on the rows between HTML's marks for code, and takes those marks out.
bool cut_html_blocks(Sheet& sheet);

// The index after any spaces, tabs and no-break spaces at `index`, and the text without them at its ends.
std::size_t skip_blanks(std::string_view text, std::size_t index = 0);
std::string_view without_blanks(std::string_view text);

// Whether the text starts with `start`, which is in lower case, in either case.
bool starts_in_any_case(std::string_view text, std::string_view start);

// Whether the text starts with a line number and the beginning of a statement. This is quick, suits both
// dialects, and holds for a line that is damaged or still has wrappers on its right.
bool starts_program_line(std::string_view text);

// The program line that a row holds behind any quoting, bullet, viewer's number or checksum. Empty if none.
std::string_view program_line_in(std::string_view row);
inline bool holds_program_line(std::string_view row) { return !program_line_in(row).empty(); }

// Whether the row holds a program line that has `part` outside its strings, remark and DATA.
bool has_in_code(std::string_view row, std::string_view part);

// Whether the row holds a program line that some dialect accepts.
bool holds_sound_line(std::string_view row);

}  // namespace atari::basic
