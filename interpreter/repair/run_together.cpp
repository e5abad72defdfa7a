// The rule that parts lines which have lost their line ends, as when a page's text is copied as a paragraph.
#include <fmt/format.h>

#include <array>

#include "interpreter/repair/draft.h"
#include "interpreter/repair/prose.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/ascii.h"

namespace atari::basic {
namespace {

// After these a number belongs to the statement, whatever follows it.
bool wants_number(std::string_view line, const Keywords& keywords) {
  const std::string code(trimmed(code_of(line, keywords)));
  if (code.empty() || is_one_of(code.back(), "=+-*/^(<>#")) return true;
  return std::ranges::any_of(std::array{"THEN", "GOTO", "GOSUB", " TO", "STEP", " ON", " IF", ":ON", ":IF"},
                             [&](std::string_view word) { return code.ends_with(word); });
}

class Parter {
public:
  Parter(std::string_view text, int next_number, const Keywords& keywords)
      : text_(text), next_number_(next_number), keywords_(keywords) {}

  // Where each line after the first starts.
  std::vector<std::size_t> starts() {
    std::vector<std::size_t> found;
    for (std::size_t start = 0; (start = next_start(start, start + 1)) < text_.size();) {
      found.push_back(start);
    }
    return found;
  }

  // A line ended where no remark or DATA could have held the next.
  bool is_proved = false;

private:
  // The first place from `from` on where a higher number and a statement follow the line at `start`.
  [[nodiscard]] std::size_t candidate(std::size_t start, std::size_t from) const {
    const int number = leading_number(text_.substr(start)).value_or(direct_line_number);
    const std::size_t end = std::min(text_.size(), start + max_mended_length);
    for (std::size_t at = from; at < end; ++at) {
      if (text_[at - 1] != ' ' || !is_digit(text_[at])) continue;
      const std::string_view rest = text_.substr(at, max_mended_length);
      const int next = leading_number(rest).value_or(0);
      if (next <= number || next >= next_number_ ||
          !opens_statement(rest.substr(body_start(rest)), keywords_))
        continue;
      const std::string_view line = text_.substr(start, at - start);
      const bool in_text = text_part(line, keywords_).exists();
      if (in_text || (!has_open_quote(line) && !wants_number(line, keywords_))) return at;
    }
    return text_.size();
  }

  // A remark may say SEE 100 FOR MORE, so after one the next line must parse.
  std::size_t next_start(std::size_t start, std::size_t from) {
    for (std::size_t at = candidate(start, from); at < text_.size(); at = candidate(start, at + 1)) {
      const bool in_text = text_part(text_.substr(start, at - start), keywords_).exists();
      const bool parses = parse(text_.substr(at, candidate(at, at + 1) - at), keywords_).is_sound();
      is_proved = is_proved || (parses && !in_text);
      if (parses || !in_text) return at;
    }
    return text_.size();
  }

  std::string_view text_;
  int next_number_;
  const Keywords& keywords_;
};

std::optional<int> number_of_line(const TextLine& row, const Keywords& keywords) {
  const std::string_view text = row.text;
  return opens_statement(text.substr(body_start(text)), keywords) ? leading_number(text) : std::nullopt;
}

// A row that starts a line, with those after it that do not.
struct Stretch {
  std::size_t first = 0;
  std::size_t end = 0;
  std::string text;
  std::vector<std::size_t> starts;  // In the text, of each line after the first.
  bool is_proved = false;
};

Stretch stretch_at(const Draft& draft, std::size_t first) {
  const std::vector<TextLine>& rows = draft.lines;
  Stretch stretch{first, first + 1, rows[first].text};
  const std::optional<int> own =
      rows[first].exact ? std::nullopt : number_of_line(rows[first], draft.keywords);
  if (!own) return stretch;
  std::optional<int> next;
  for (std::size_t& end = stretch.end; end < rows.size(); ++end) {
    next = number_of_line(rows[end], draft.keywords);
    if (next || rows[end].file_line > rows[end - 1].file_line + 1) break;
    stretch.text += ' ' + rows[end].text;
  }
  Parter parter(stretch.text, next > own ? *next : direct_line_number, draft.keywords);
  stretch.starts = parter.starts();
  stretch.is_proved = parter.is_proved;
  return stretch;
}

// There are none unless one of them proves that lines have run together.
std::vector<Stretch> stretches_of(const Draft& draft) {
  std::vector<Stretch> stretches;
  bool is_proved = false;
  for (std::size_t first = 0; first < draft.lines.size(); first = stretches.back().end) {
    Stretch& stretch = stretches.emplace_back(stretch_at(draft, first));
    // Below the first row, a number may be a line's own with some damage before it.
    if (!stretch.starts.empty() && stretch.starts[0] >= draft.lines[first].text.size() && !is_proved) {
      stretch.starts.clear();
    } else {
      is_proved = is_proved || stretch.is_proved;
    }
  }
  if (!is_proved) stretches.clear();
  return stretches;
}

}  // namespace

void part_lines(Draft& draft) {
  std::vector<Stretch> stretches = stretches_of(draft);
  if (stretches.empty()) return;
  const std::vector<TextLine>& rows = draft.lines;
  std::vector<TextLine> lines;
  for (Stretch& stretch : stretches) {
    if (stretch.starts.empty()) {
      lines.insert(lines.end(), rows.begin() + stretch.first, rows.begin() + stretch.end);
      continue;
    }
    stretch.starts.push_back(stretch.text.size());
    std::size_t start = 0;
    for (const std::size_t end : stretch.starts) {
      lines.push_back(
          {rows[stretch.first].file_line, std::string(trimmed(stretch.text.substr(start, end - start)))});
      start = end;
    }
    draft.changes.push_back(
        notice_about(rows[stretch.first],
                     fmt::format("parted into {} lines (they had run together)", stretch.starts.size())));
  }
  draft.lines = std::move(lines);
}

}  // namespace atari::basic
