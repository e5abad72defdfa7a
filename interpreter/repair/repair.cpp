#include "interpreter/repair/repair.h"

#include <algorithm>

#include "interpreter/check/foreign_dialect.h"
#include "interpreter/repair/draft.h"
#include "interpreter/repair/line_numbers.h"
#include "interpreter/repair/wraps.h"
#include "interpreter/source/find_dialect.h"

namespace atari::basic {
namespace {

// An Atari holds fewer than 6,400 lines and 38 KB of tokens. The limits bound the time that mending takes.
constexpr std::size_t max_program_lines = 10'000;
constexpr std::size_t max_program_text = std::size_t{256} << 10;

bool could_fit_in_an_atari(const std::vector<TextLine>& lines, const Keywords& keywords) {
  std::size_t count = 0;
  std::size_t size = 0;
  for (const TextLine& line : lines) {
    if (!may_have_number(line.text, keywords)) continue;
    ++count;
    size += line.text.size();
  }
  return count <= max_program_lines && size <= max_program_text;
}

// Some scanners end every row with a space, which would split each word and number that the printer cut.
void drop_padding(std::vector<TextLine>& rows) {
  constexpr std::size_t convincing_count = 4;
  const auto is_padded = [](const TextLine& row) { return !row.exact && row.text.ends_with(' '); };
  if (rows.size() < convincing_count || !std::ranges::all_of(rows, is_padded)) return;
  for (TextLine& row : rows) {
    row.text.pop_back();
    if (!row.columns.empty()) row.columns.pop_back();
  }
}

Draft mended(const std::vector<TextLine>& lines, bool is_scan, const Keywords& keywords) {
  Draft draft{.keywords = keywords, .lines = lines, .is_scan = is_scan};
  if (is_scan) drop_padding(draft.lines);
  mend_signs(draft);
  mend_line_starts(draft);
  mend_dollars(draft);
  mend_syntax(draft);
  mend_separators(draft);
  mend_names(draft);
  mend_data(draft);
  mend_order(draft);
  mend_jumps(draft);
  return draft;
}

Repair unchanged(DecodedText text, std::string why) {
  return {.listing = choose_lines(std::move(text)), .declined = {{0, std::move(why)}}};
}

}  // namespace

Repair repair(DecodedText text) {
  if (!text.dialect) text.dialect = dialect_of(text.lines);
  const Keywords& keywords = keywords_of(*text.dialect);
  if (!could_fit_in_an_atari(text.lines, keywords)) {
    return unchanged(std::move(text), "the listing is far more than an Atari can hold");
  }
  // Damage to the layout alone is no sign that characters were misread.
  Draft layout{.keywords = keywords, .lines = text.lines};
  drop_page_numbers(layout);
  part_lines(layout);
  Draft first = mended(layout.lines, false, keywords);
  // A printer wraps perfect listings too.
  const bool is_scan = !std::all_of(first.changes.begin(), first.changes.end(), is_about_wrapping);
  Draft draft = is_scan ? mended(layout.lines, true, keywords) : std::move(first);
  mend_escapes(draft);
  draft.changes.insert(draft.changes.begin(), layout.changes.begin(), layout.changes.end());
  // The notices about one line stay in the order in which they were made.
  std::ranges::stable_sort(draft.changes, {}, &Notice::file_line);
  std::ranges::stable_sort(draft.declined, {}, &Notice::file_line);
  std::swap(text.lines, draft.lines);
  Repair result{choose_lines(text), std::move(draft.changes), std::move(draft.declined)};

  // Damage can pass for a dialect, so the question is asked of the mended text.
  const std::optional<ForeignDialect> dialect = foreign_dialect(result.listing);
  if (!dialect) {
    const auto is_refused = [&](const ListingLine& line) { return !parse(line.text, keywords).accepted(); };
    result.refused_lines = std::ranges::count_if(result.listing.lines, is_refused);
    return result;
  }
  std::swap(text.lines, draft.lines);
  return unchanged(std::move(text), "a program in " + dialect->name + " is not mended");
}

}  // namespace atari::basic
