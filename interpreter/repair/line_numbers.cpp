#include "interpreter/repair/line_numbers.h"

#include <algorithm>
#include <iterator>
#include <vector>

#include "interpreter/repair/prose.h"
#include "interpreter/repair/shapes.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// A quote mark before a number is how people switch a line off.
std::size_t first_digit_of(std::string_view line, bool is_scan) {
  const std::size_t at = skip_spaces(line);
  if (at == line.size() || digit_like(line[at]) != '\0') return at;
  const bool is_speck = line[at] == '\'' ? is_scan : line[at] == '.' || line[at] == ',' || is_stray(line[at]);
  return is_speck ? at + 1 : at;
}

// Every number that the line may start with, shortest first, as the edit that would write it plainly.
std::vector<Edit> possible_numbers(std::string_view line, bool is_scan) {
  std::vector<Edit> numbers;
  const std::size_t start = skip_spaces(line);
  std::string digits;
  for (std::size_t at = first_digit_of(line, is_scan); at < line.size() && digits.size() < max_line_digits;
       ++at) {
    const char digit = digit_like(line[at]);
    if (digit == '\0') {
      const bool is_gap = line[at] == ' ' || is_stray(line[at]);
      if (!is_gap || digits.empty() || digit_like(line[at - 1]) == '\0') break;
      continue;
    }
    digits += digit;
    const std::size_t length = at + 1 - start;
    const bool is_plain = line.substr(start, length) == digits;
    const char next = at + 1 < line.size() ? line[at + 1] : '\0';
    if (!is_digit(next) && (is_plain || next == ' ')) numbers.push_back({start, length, digits});
  }
  return numbers;
}

// The rest of a wrapped line may start with a number too, as in "10 THEN 200" or "4 ,5".
bool may_be_damaged_statement(std::string_view body, const Keywords& keywords) {
  if (!body.starts_with(' ') || is_wordy(body, keywords)) return false;
  body = trimmed(body);
  const std::string_view word = reserved_word_at(body, keywords);
  if (body.empty() || (!word.empty() && word.size() == word_length(body, keywords))) return false;
  return !is_one_of(body[0], ",:;=+-*/)<>^\"");
}

// "SO" is 50 only before a perfect statement in capitals, for it is also a word.
bool is_believable(const LineStart& start, Gap gap, std::string_view line, const Edit& number,
                   const Keywords& keywords) {
  const std::string_view written = line.substr(number.index, number.length);
  const std::string_view body = line.substr(number.index + number.length);
  if (std::any_of(written.begin(), written.end(), is_digit)) {
    // One of the neighbors may be misnumbered itself.
    const bool has_place = start.in_order || (written == number.text && gap.is_near(start.number));
    return start.opens_statement || (has_place && may_be_damaged_statement(body, keywords));
  }
  const bool is_in_capitals = !has_lower_case(trimmed(body).substr(0, 3));
  const bool is_no_word = written.size() > 1 && written.find_first_not_of("lIO") == std::string_view::npos;
  return start.in_order && start.opens_statement && is_in_capitals &&
         (is_no_word || parse(number.applied_to(std::string(line)), keywords).is_sound());
}

std::string_view past_speck(std::string_view body) {
  return body.size() > 1 && body[0] != '?' && is_stray(body[0]) ? body.substr(1) : body;
}

int merit_of(const LineStart& start) { return (start.opens_statement ? 2 : 0) + (start.in_order ? 1 : 0); }

}  // namespace

bool may_have_number(std::string_view line, const Keywords& keywords) {
  if (possible_numbers(line, true).empty()) return false;
  return leading_number(line) || !is_wordy(line.substr(0, line.find("REM")), keywords);
}

std::optional<LineStart> read_line_start(std::string_view line, Gap gap, bool is_scan,
                                         const Keywords& keywords) {
  std::vector<Edit> edits = possible_numbers(with_bars_as_specks(line.substr(0, max_mended_length)), is_scan);
  std::ranges::move(possible_numbers(line, is_scan), std::back_inserter(edits));
  std::optional<LineStart> best;
  for (Edit& edit : edits) {
    const std::optional<int> number = leading_number(edit.text);
    if (!number) continue;
    LineStart start{*number, gap.holds(*number),
                    opens_statement(past_speck(line.substr(edit.index + edit.length)), keywords)};
    if (!is_believable(start, gap, line, edit, keywords) || (best && merit_of(*best) >= merit_of(start)))
      continue;
    if (line.substr(edit.index, edit.length) != edit.text) {
      edit.reason = start.in_order ? "as a line number it fits between its neighbors"
                                   : "a statement follows, so it is a line number";
      start.edit = std::move(edit);
    }
    best = std::move(start);
  }
  return best;
}

}  // namespace atari::basic
