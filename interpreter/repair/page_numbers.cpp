// The rule for what a magazine prints at the foot of a page. A number alone would delete a line, and one
// before the magazine's name would replace it.
#include <fmt/format.h>

#include "interpreter/repair/draft.h"
#include "interpreter/repair/line_numbers.h"
#include "interpreter/source/characters.h"
#include "interpreter/source/surroundings.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

constexpr int last_page = 999;
constexpr std::size_t shortest_full_row = 30;

// The number of the nearest line that parses, going from `index` in steps of `step`.
std::optional<int> neighbor(const Draft& draft, std::size_t index, int step) {
  constexpr int reach = 40;
  for (int tried = 0; tried < reach && (index += step) < draft.lines.size(); ++tried) {
    if (!draft.lines[index].is_numbered()) continue;
    if (const ParsedLine line = parse(draft.lines[index].text, draft.keywords); line.is_sound())
      return line.number;
  }
  return std::nullopt;
}

bool is_page_number(const Draft& draft, std::size_t index, int spacing) {
  const std::vector<TextLine>& rows = draft.lines;
  const TextLine& row = rows[index];
  const std::optional<int> number = leading_number(row.text);
  if (row.exact || !number || number > last_page || index == 0) return false;
  const std::string_view rest = std::string_view(row.text).substr(body_start(row.text));
  const bool is_alone = trimmed(rest).empty();
  const TextLine& above = rows[index - 1];
  const bool gap_above = row.file_line > above.file_line + spacing;
  // Right under a long or unfinished row, it may be the end of a wrapped line.
  const bool is_complete = above.is_numbered() ? parse(above.text, draft.keywords).is_sound() &&
                                                     !trimmed(above.text).ends_with(',')
                                               : !has_any_of(above.text, ",=:(\"");
  const bool has_gap_before =
      !above.is_numbered() && index > 1 && above.file_line > rows[index - 2].file_line + spacing;
  const bool follows_an_end = is_complete && (has_gap_before || above.text.size() < shortest_full_row);
  if (!gap_above && !follows_an_end) return false;
  if (is_alone) return true;

  const bool is_named = rest.starts_with(' ') && is_letter(trimmed(rest)[0]) && !has_any_of(rest, ":;()") &&
                        (could_be_title(row.text, draft.keywords) || trimmed(rest).starts_with("COMPUT"));
  if (!is_named || parse(row.text, draft.keywords).is_sound()) return false;
  const std::optional<int> before = neighbor(draft, index, -1);
  const std::optional<int> after = neighbor(draft, index, 1);
  return before && after && !Gap{*before, *after}.holds(*number);
}

}  // namespace

void drop_page_numbers(Draft& draft) {
  const int spacing = row_spacing(draft.lines);
  std::vector<TextLine> kept;
  for (std::size_t i = 0; i < draft.lines.size(); ++i) {
    const TextLine& row = draft.lines[i];
    if (is_page_number(draft, i, spacing)) {
      draft.changes.push_back(notice_about(
          row, fmt::format("`{}` -> nothing (it is the number of a page)", printable(trimmed(row.text)))));
    } else {
      kept.push_back(row);
    }
  }
  draft.lines = std::move(kept);
}

}  // namespace atari::basic
