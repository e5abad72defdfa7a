#include "interpreter/repair/sections.h"

#include <algorithm>
#include <string>

#include "interpreter/repair/draft.h"
#include "interpreter/repair/prose.h"
#include "interpreter/syntax/words.h"
#include "runtime/file_name.h"

namespace atari::basic {
namespace {

// An article's listings may differ in dialect. These words are common to all, and the fewest are English.
constexpr const Keywords& keywords = revision_c_keywords;

// A subtitle, a note on typing and a code fence may come between a heading and its listing.
constexpr std::size_t max_lines_under_heading = 5;
constexpr std::size_t max_heading_length = 100;

// A title between the parts of a program, or the rest of a wrapped line, is shorter than this.
constexpr std::size_t min_sentence_length = 44;

bool is_sentence(std::string_view line) {
  const std::string_view text = trimmed(line);
  // A remark may follow a line number that is too damaged to count as one.
  constexpr std::size_t number_and_rem = 10;
  const bool is_remark = text.find_first_of("#;'/") == 0 ||
                         text.substr(0, number_and_rem).find("REM ") != std::string_view::npos;
  const bool is_long = text.size() >= min_sentence_length || text.ends_with('.') || text.ends_with(':');
  return is_long && !is_remark && is_wordy(text, keywords);
}

// "PROGRAM 4. Title", "## Listing 2" or "Listing 1: Title", but not "Program 4 is the one that draws".
std::optional<Heading> heading_at(const std::vector<TextLine>& lines, std::size_t index) {
  const std::string_view line = lines[index].text;
  if (line.size() > max_heading_length) return std::nullopt;
  std::string text(line.substr(std::min(line.find_first_not_of(" #*_=-["), line.size())));
  const bool in_capitals = text.size() > 1 && is_capital(text[1]);
  text = upper_case(text);
  if (text.starts_with("PROGRAM LISTING")) text.erase(0, text.find('L'));
  if (!text.starts_with("PROGRAM") && !text.starts_with("LISTING")) return std::nullopt;

  std::string_view rest = std::string_view(text).substr(std::string_view("PROGRAM").size());
  rest.remove_prefix(std::min(rest.find_first_not_of(" #"), rest.size()));
  const std::optional<int> number = leading_number(rest);
  rest = trimmed(rest.substr(body_start(rest)));
  const bool is_set_off = rest.empty() || rest.find_first_of(".:-*_=(]") == 0;
  return is_set_off || (number && in_capitals) ? std::optional(Heading{index, number}) : std::nullopt;
}

// What has been passed since the last line with a number.
struct Interlude {
  std::optional<Heading> heading;
  std::size_t after_prose = 0;
  bool has_text = false;
  bool has_sentence = false;
};

class SectionCutter {
public:
  SectionCutter(const std::vector<TextLine>& lines, const std::vector<bool>& prose)
      : lines_(lines), prose_(prose) {}

  std::vector<Section> cut() && {
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      if (!prose_[i] && leading_number(lines_[i].text)) {
        take_numbered(i);
      } else {
        take_text(i);
      }
    }
    if (sections_.empty()) return {};
    sections_.back().end = lines_.size();
    if (interlude_.heading && !sections_[0].heading) move_captions_up(*interlude_.heading);
    return std::move(sections_);
  }

private:
  void take_text(std::size_t index) {
    interlude_.has_text = true;
    const std::optional<Heading> heading = heading_at(lines_, index);
    // "Program: NAME" under "Listing 2" does not take its place.
    const bool is_subtitle = heading && !heading->number && is_under_heading(index);
    if (heading && !is_subtitle) interlude_.heading = heading;
    if (!heading && !prose_[index]) return;
    interlude_.after_prose = index + 1;
    interlude_.has_sentence = true;
  }

  void take_numbered(std::size_t index) {
    if (!is_under_heading(index) || continues_listing()) interlude_.heading.reset();
    const std::optional<int> number = number_at(index);
    const bool may_start = number || interlude_.heading;
    // A damaged line, or a row of a table, leaves the question to the next line.
    if (!may_start && (sections_.empty() || interlude_.has_sentence)) return;
    if (sections_.empty() || interlude_.heading || (number && starts_again(*number))) open_section(index);
    sections_.back().last = index;
    if (number) {
      lowest_ = std::min(lowest_.value_or(*number), *number);
      previous_ = *number;
    }
    interlude_ = {};
  }

  // The number of a line that is surely code, and not the rest of a wrapped one.
  [[nodiscard]] std::optional<int> number_at(std::size_t index) const {
    const std::string_view line = lines_[index].text;
    const std::optional<int> number = leading_number(line);
    const bool simply_follows = lowest_ && !interlude_.has_text && number > previous_;
    return simply_follows || opens_statement(line.substr(body_start(line)), keywords) ? number : std::nullopt;
  }

  [[nodiscard]] bool is_under_heading(std::size_t index) const {
    return interlude_.heading && index - interlude_.heading->line <= max_lines_under_heading;
  }

  // A listing that runs over two pages has its heading on both, the second with "Cont." or "continued".
  [[nodiscard]] bool continues_listing() const {
    return !sections_.empty() && sections_.back().heading && interlude_.heading->number &&
           sections_.back().heading->number == interlude_.heading->number &&
           lines_[interlude_.heading->line].text.find("ont") != std::string::npos;
  }

  // Under a mere title or comment, lower numbers are more of the same program unless they repeat its start.
  [[nodiscard]] bool starts_again(int number) const {
    if (!interlude_.has_text || !lowest_ || number > previous_) return false;
    return number == lowest_ || interlude_.has_sentence;
  }

  void open_section(std::size_t index) {
    const std::size_t begin = interlude_.after_prose > 0 ? interlude_.after_prose
                              : sections_.empty()        ? 0
                                                         : index;
    if (!sections_.empty()) sections_.back().end = interlude_.heading ? interlude_.heading->line : begin;
    sections_.push_back({.begin = begin, .first = index, .heading = interlude_.heading});
    lowest_.reset();
  }

  // If the first listing has no heading and the last heading no listing, they are captions underneath.
  void move_captions_up(Heading last) {
    if (last.line - sections_.back().last > max_lines_under_heading) return;
    for (std::size_t i = 0; i + 1 < sections_.size(); ++i) sections_[i].heading = sections_[i + 1].heading;
    sections_.back().heading = last;
  }

  const std::vector<TextLine>& lines_;
  const std::vector<bool>& prose_;
  std::vector<Section> sections_;
  Interlude interlude_;
  std::optional<int> lowest_;  // Of the line numbers in the last section.
  int previous_ = 0;
};

// `after_prose` is whether the line above is a sentence, of which this may be more.
bool is_numbered_prose(std::string_view line, bool after_prose) {
  const std::string_view body = line.substr(body_start(line));
  const bool is_list_item = body.starts_with(". ") || body.starts_with(") ");
  if (is_list_item) return has_lower_case(body.substr(0, body.find('"')));
  const std::string_view start = trimmed(body).substr(0, 2);
  if (!has_lower_case(start) && opens_statement(body, keywords)) return false;
  if (!is_wordy(body, keywords)) return false;
  if (!starts_with_keyword(body, keywords))
    return !opens_statement(body, keywords) && (after_prose || parse(line, keywords).syntax_error);
  return after_prose && parse(line, keywords).syntax_error;
}

}  // namespace

std::vector<bool> find_prose(const std::vector<TextLine>& lines) {
  std::vector<bool> prose(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i)
    prose[i] = !lines[i].is_numbered() && is_sentence(lines[i].text);
  // In a plain program, a numbered line that makes no sense is a mistake to report.
  if (std::find(prose.begin(), prose.end(), true) == prose.end()) return prose;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (!lines[i].is_numbered() || lines[i].exact) continue;
    const bool is_adjacent = i > 0 && lines[i - 1].file_line + 1 == lines[i].file_line;
    if (is_adjacent && !prose[i - 1] && has_open_quote(lines[i - 1].text)) continue;
    prose[i] = is_numbered_prose(lines[i].text, is_adjacent && prose[i - 1]);
  }
  return prose;
}

std::vector<Section> sections_of(const std::vector<TextLine>& lines, const std::vector<bool>& prose) {
  return SectionCutter(lines, prose).cut();
}

}  // namespace atari::basic
