// The rule that finds where each line of the program starts, mends its number and joins the rows that
// continue it. The two go together: "1O0 PRINT" starts a line, and "100 THEN 20" is the end of one.
#include "interpreter/repair/draft.h"
#include "interpreter/repair/line_numbers.h"
#include "interpreter/repair/prose.h"
#include "interpreter/repair/wraps.h"
#include "interpreter/syntax/ascii.h"

namespace atari::basic {
namespace {

// The number of each row that is a line as it stands.
std::vector<std::optional<int>> sound_numbers(const std::vector<TextLine>& rows, const Keywords& keywords) {
  std::vector<std::optional<int>> numbers(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!leading_number(rows[i].text)) continue;
    const ParsedLine line = parse(rows[i].text, keywords);
    if (line.kind == LineKind::numbered && !line.syntax_error) numbers[i] = line.number;
  }
  return numbers;
}

std::vector<Paragraph> find_paragraphs(Draft& draft) {
  const std::vector<TextLine>& rows = draft.lines;
  const std::vector<std::optional<int>> numbers = sound_numbers(rows, draft.keywords);
  std::vector<Paragraph> paragraphs;
  Gap gap;
  std::size_t next_sound = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    while (next_sound < rows.size() && (next_sound <= i || !numbers[next_sound])) ++next_sound;
    gap.after = next_sound < rows.size() ? *numbers[next_sound] : direct_line_number;

    std::optional<LineStart> start;
    if (numbers[i]) {
      start = {*numbers[i], gap.before < *numbers[i], true};
    } else if (may_have_number(rows[i].text, draft.keywords)) {
      start = read_line_start(rows[i].text, gap, draft.is_scan, draft.keywords);
    }
    // A row such as `3 FOR EXIT"` can be the end of a string.
    const bool closes_string = in_string && has_open_quote(rows[i].text);
    const bool starts = start && (start->in_order || !closes_string);
    in_string = (in_string && !starts) != has_open_quote(rows[i].text);
    if (!starts) {
      if (!paragraphs.empty()) paragraphs.back().end = i + 1;
      continue;
    }
    paragraphs.push_back({i, i + 1, rows[i]});
    if (start->edit) draft.change(paragraphs.back().line, *start->edit);
    gap.before = start->number;
  }
  return paragraphs;
}

}  // namespace

void mend_line_starts(Draft& draft) {
  const std::vector<Paragraph> paragraphs = find_paragraphs(draft);
  const std::vector<TextLine> rows = std::move(draft.lines);
  const Unwrapper unwrapper(rows, paragraphs, draft.keywords);
  draft.lines.clear();
  std::size_t next = 0;
  for (const Paragraph& paragraph : paragraphs) {
    draft.lines.insert(draft.lines.end(), rows.begin() + next, rows.begin() + paragraph.first);
    draft.lines.push_back(unwrapper.join(paragraph, next));
    const std::size_t joined = next - paragraph.first - 1;
    if (joined > 0) draft.changes.push_back(unwrapper.notice(draft.lines.back(), joined));
  }
  draft.lines.insert(draft.lines.end(), rows.begin() + next, rows.end());
}

}  // namespace atari::basic
