#include "interpreter/repair/wraps.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "interpreter/repair/draft.h"
#include "interpreter/repair/prose.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// Magazines printed listings as the screen shows them, with or without its margin.
constexpr std::size_t screen_width = 40;
constexpr std::size_t screen_width_less_margin = 38;

// No printer wraps sooner than this.
constexpr std::size_t min_width = 24;

// Scanning may have added a mark or two to a row.
constexpr std::size_t width_slack = 2;

// Now and then it adds more than that, so one row in this many may be wider still.
constexpr std::size_t rows_for_a_wider_one = 6;

// More rows than the longest line can take.
constexpr std::size_t max_rows = 10;

constexpr std::string_view wrapping_reason = "the printer wrapped it";

// An escape such as {CLEAR} is one character, but took seven columns on the page.
std::size_t width_of(const TextLine& row) { return row.column_of(row.text.size()) - row.column_of(0); }

// The column at which most of the continued rows end, if hardly any row passes it.
std::size_t common_width(const std::vector<TextLine>& rows, const std::vector<Paragraph>& paragraphs) {
  std::map<std::size_t, std::size_t> counts;
  for (const auto& [first, end, line] : paragraphs) {
    if (end > first + 1 && width_of(rows[first]) >= min_width) ++counts[width_of(rows[first])];
  }
  if (counts.empty()) return 0;
  std::size_t continued = 0;
  for (const auto& entry : counts) continued += entry.second;
  // Of equal counts the widest wins, since a row that ends in a space may have lost it.
  const auto commonest = std::max_element(counts.rbegin(), counts.rend(),
                                          [](const auto& a, const auto& b) { return a.second < b.second; });
  const std::size_t width = commonest->first;
  const bool is_usual = width == screen_width || width == screen_width_less_margin;
  const auto is_wider = [&](const Paragraph& paragraph) {
    return width_of(rows[paragraph.first]) > width + width_slack;
  };
  // Rows that are broken between words reach the margin now and then too.
  const std::size_t count = commonest->second;
  const bool is_common = is_usual ? count * 2 >= continued : count > 1 && count * 3 >= continued * 2;
  const auto wider = static_cast<std::size_t>(std::ranges::count_if(paragraphs, is_wider));
  return is_common && wider <= (is_usual ? count / rows_for_a_wider_one : 0) ? width : 0;
}

std::size_t common_margin(const std::vector<TextLine>& rows, const std::vector<Paragraph>& paragraphs,
                          std::size_t width) {
  std::map<std::size_t, std::size_t> counts;
  for (const auto& [first, end, line] : paragraphs) {
    if (end > first + 1 && width_of(rows[first]) == width) ++counts[skip_spaces(rows[first + 1].text)];
  }
  if (counts.empty()) return 0;
  // A single space is likelier to be the line's own.
  const auto [least, count] = *counts.begin();
  return least == 1 && count < 3 ? 0 : least;
}

// What stands between the lines of a program that no printer has touched.
bool is_aside(std::string_view row, const Keywords& keywords) {
  const std::string text = respell(trimmed(row), keywords);
  return text == ";" || text.starts_with("; ") || text.starts_with("# ") || text.starts_with("//") ||
         text.starts_with("```") || text.starts_with("---") || text == "RUN" || text == "NEW" ||
         text == "LIST" || text == "READY";
}

bool looks_like_data(std::string_view row) {
  return !has_lower_case(row) &&
         (row.find(',') != std::string_view::npos || std::all_of(row.begin(), row.end(), is_digit));
}

// It is 0 for a line that parses, 1 for one that is only unfinished, and more the sooner the parser stops.
std::size_t unparsed_length(const std::string& text, const Keywords& keywords) {
  const ParsedLine line = parse(text, keywords);
  if (!line.syntax_error) return 0;
  return 1 + std::ranges::count_if(text.substr(line.error_column), [](char c) { return c != ' '; });
}

}  // namespace

// The place where a row would be joined to a line.
struct Unwrapper::Seam {
  const Keywords& keywords;
  const std::string& line;  // As far as it has been put together.
  const TextLine& above;
  const TextLine& below;
  int spacing = 1;
  bool is_indented = false;
  bool quote_closes = false;  // This row or a later one would close a string that is open.

  [[nodiscard]] Statement text_kind() const { return text_part(line, keywords).statement; }
  [[nodiscard]] bool is_in_string() const { return !holds_text(text_kind()) && has_open_quote(line); }
  [[nodiscard]] std::string_view rest() const { return trimmed(below.text); }

  // Whether the next word would have run past any printer's margin.
  [[nodiscard]] bool is_crowded() const {
    return width_of(above) + std::min(rest().find(' '), rest().size()) >= min_width + width_slack;
  }

  [[nodiscard]] bool is_adjacent() const { return below.file_line <= above.file_line + spacing; }
  [[nodiscard]] bool hangs() const { return is_indented && is_adjacent() && is_crowded(); }
  [[nodiscard]] bool ends_open() const {
    return trimmed(line).ends_with(',') || trimmed(line).ends_with(':');
  }
};

Unwrapper::Unwrapper(const std::vector<TextLine>& rows, const std::vector<Paragraph>& paragraphs,
                     const Keywords& keywords)
    : keywords_(keywords),
      rows_(rows),
      spacing_(row_spacing(rows)),
      width_(common_width(rows, paragraphs)),
      margin_(common_margin(rows, paragraphs, width_)) {
  const auto is_cut = [&](const Paragraph& paragraph) {
    return paragraph.end > paragraph.first + 1 && width_of(rows[paragraph.first]) == width_;
  };
  is_sure_ = std::ranges::count_if(paragraphs, is_cut) > 1;
}

TextLine Unwrapper::join(const Paragraph& paragraph, std::size_t& next) const {
  TextLine line = paragraph.line;
  const std::size_t end = std::min(paragraph.end, paragraph.first + max_rows);
  const auto has_quote = [](const TextLine& row) { return row.text.find('"') != std::string::npos; };
  for (next = paragraph.first + 1; next < end; ++next) {
    const TextLine& below = rows_[next];
    if (below.exact || line.text.size() + below.text.size() > max_mended_length) break;
    const bool is_indented = skip_spaces(below.text) > skip_spaces(rows_[paragraph.first].text);
    const bool quote_closes = std::any_of(rows_.begin() + next, rows_.begin() + end, has_quote);
    const Seam seam{keywords_, line.text, rows_[next - 1], below, spacing_, is_indented, quote_closes};
    std::string joined = glued(seam);
    if (!continues(seam, joined)) break;
    line.text = std::move(joined);
    line.columns.clear();
  }
  return line;
}

Notice Unwrapper::notice(const TextLine& line, std::size_t count) const {
  const std::string rows = count == 1 ? "row" : fmt::format("{} rows", count);
  const std::string column = width_ == 0 ? "" : fmt::format(" at column {}", width_);
  return notice_about(line, fmt::format("joined to the next {} ({}{})", rows, wrapping_reason, column));
}

bool Unwrapper::is_full(const Seam& seam) const {
  return is_sure_ && width_of(seam.above) + width_slack >= width_ &&
         width_of(seam.below) <= width_ + width_slack;
}

bool Unwrapper::is_cut(const Seam& seam) const { return is_full(seam) && seam.is_adjacent(); }

bool Unwrapper::continues(const Seam& seam, const std::string& joined) const {
  const std::string_view rest = seam.rest();
  if (!is_cut(seam) && is_aside(rest, keywords_)) return false;
  if (seam.text_kind() == Statement::rem) return is_full(seam) || seam.hangs();
  if (seam.is_in_string()) {
    return is_cut(seam) || seam.hangs() ||
           (seam.quote_closes && (seam.is_adjacent() || has_open_quote(rest)));
  }
  // A number too large for a line is still no part of the line before.
  if (is_digit(rest[0]) && rest.substr(body_start(rest)).starts_with(" DATA")) return false;
  if (seam.text_kind() == Statement::data) {
    const bool runs_on = (seam.ends_open() || rest[0] == ',' || is_digit(rest[0])) && looks_like_data(rest);
    return is_cut(seam) || seam.hangs() || (runs_on && (seam.is_adjacent() || is_full(seam)));
  }
  return (!is_wordy(rest, keywords_) || text_part(joined, keywords_).exists()) &&
         continues_code(seam, joined);
}

bool Unwrapper::continues_code(const Seam& seam, const std::string& joined) const {
  const std::string_view rest = seam.rest();
  const bool is_placed = is_full(seam) || (seam.is_adjacent() && (seam.is_indented || seam.is_crowded()));
  if (const std::size_t unparsed = unparsed_length(seam.line, keywords_); unparsed > 0) {
    if (unparsed_length(joined, keywords_) == 0) return true;
    // Two numbered lines that make no sense, as in assembly language, make no more together.
    const bool is_numbered = is_digit(rest[0]) && rest.substr(body_start(rest)).starts_with(' ');
    return is_full(seam) || (!is_numbered && (is_placed || (seam.is_adjacent() && unparsed == 1)));
  }
  // The line is complete as it stands, so the row has to be called for, or to make no sense on its own.
  if (!is_digit(rest[0]) && parse(rest, keywords_).accepted() && !seam.ends_open()) {
    return (is_cut(seam) || seam.hangs()) && unparsed_length(joined, keywords_) == 0;
  }
  return is_cut(seam) || rest[0] == ':' || (is_placed && unparsed_length(joined, keywords_) <= 1);
}

// At a fixed column the printer cuts words in two, and the spaces before the cut may have been trimmed since.
// Otherwise it breaks at a space or after punctuation.
std::string Unwrapper::glued(const Seam& seam) const {
  const std::string rest(seam.rest());
  const std::string tail = seam.below.text.substr(skip_spaces(seam.below.text));
  const std::string tight = seam.line + tail;
  const std::string spaced = seam.line.ends_with(' ') ? tight : seam.line + ' ' + tail;

  std::string likely = spaced;
  const bool ends_in_spaces = is_sure_ && seam.is_in_string();
  if (width_ != 0 && (ends_in_spaces || width_of(seam.above) + min_width / 2 >= width_)) {
    likely = seam.line + std::string(width_ - std::min(width_, width_of(seam.above)), ' ') +
             seam.below.text.substr(std::min(margin_, skip_spaces(seam.below.text)));
  } else if (seam.text_kind() == Statement::data) {
    const bool between_words = is_letter(seam.line.back()) && is_letter(rest[0]);
    if (!between_words) likely = tight;
  }
  if (holds_text(seam.text_kind()) || seam.is_in_string()) return likely;
  for (const std::string& other : {tight, spaced}) {
    if (other != likely && unparsed_length(other, keywords_) < unparsed_length(likely, keywords_))
      likely = other;
  }
  return likely;
}

bool is_about_wrapping(const Notice& change) {
  return change.message.find(wrapping_reason) != std::string::npos;
}

}  // namespace atari::basic
