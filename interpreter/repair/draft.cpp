#include "interpreter/repair/draft.h"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/source/characters.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

bool is_in_word(char c) { return is_alphanumeric(c) || c == '$'; }

// How many characters at either end all readings of a line have in common, counting only whole words.
struct Ends {
  std::size_t head = 0;
  std::size_t tail = 0;
};

Ends shared_ends(std::string_view line, std::initializer_list<std::string_view> readings) {
  Ends ends{line.size(), line.size()};
  for (const std::string_view other : readings) {
    ends.head = std::min<std::size_t>(ends.head, std::ranges::mismatch(line, other).in1 - line.begin());
  }
  for (const std::string_view other : readings) {
    const auto last =
        std::mismatch(line.rbegin(), line.rend() - ends.head, other.rbegin(), other.rend() - ends.head);
    ends.tail = std::min<std::size_t>(ends.tail, last.first - line.rbegin());
  }
  while (ends.head > 0 && is_in_word(line[ends.head - 1])) --ends.head;
  while (ends.tail > 0 && is_in_word(line[line.size() - ends.tail])) --ends.tail;
  return ends;
}

std::string between(Ends ends, std::string_view line) {
  const std::string_view part = trimmed(line.substr(ends.head, line.size() - ends.head - ends.tail));
  return part.empty() ? "nothing" : '`' + printable(part) + '`';
}

ParsedLine tokenized(std::string_view text, const Keywords& keywords) {
  ParsedLine line;
  line.keywords = &keywords;
  static_cast<TokenizedLine&>(line) = tokenize(text, {}, line.columns, keywords);
  return line;
}

}  // namespace

std::vector<StoredStatement> ParsedLine::statements() const {
  return is_sound() ? statements_of(bytes, *keywords) : std::vector<StoredStatement>{};
}

ParsedLine parse(std::string_view text, const Keywords& keywords) {
  ParsedLine line = tokenized(text, keywords);
  if (!line.syntax_error) return line;
  const std::string respelled = respell(text, keywords);
  return respelled == text ? line : tokenized(respelled, keywords);
}

std::optional<int> leading_number(std::string_view text) {
  text = trimmed(text);
  if (text.empty() || !is_digit(text[0])) return std::nullopt;
  const std::optional<int> number = integer_at(text);
  return number <= max_line_number ? number : std::nullopt;
}

std::size_t body_start(std::string_view text) { return skip_digits(text, skip_spaces(text)); }

int row_spacing(const std::vector<TextLine>& rows) {
  constexpr int convincing_count = 4;
  int pairs = 0;
  int spaced = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if (!rows[i].is_numbered() || !rows[i - 1].is_numbered()) continue;
    ++pairs;
    spaced += rows[i].file_line == rows[i - 1].file_line + 2 ? 1 : 0;
  }
  return spaced >= convincing_count && 4 * spaced > pairs ? 2 : 1;
}

Notice notice_about(const TextLine& line, std::string_view message) {
  return {line.file_line, fmt::format("line {}: {}", leading_number(line.text).value_or(0), message)};
}

void Draft::change(TextLine& line, const Edit& edit) {
  std::string mended = edit.applied_to(line.text);
  Ends ends = shared_ends(line.text, {mended});
  // A space that is taken out shows only between its neighbors.
  if (between(ends, line.text) == between(ends, mended)) {
    ends = {ends.head - std::min<std::size_t>(ends.head, 1), ends.tail - std::min<std::size_t>(ends.tail, 1)};
  }
  const std::string message =
      fmt::format("{} -> {} ({})", between(ends, line.text), between(ends, mended), edit.reason);
  if (mended.size() != line.text.size()) line.columns.clear();
  line.text = std::move(mended);
  line.exact = false;
  changes.push_back(notice_about(line, message));
}

void Draft::change_if_sound(TextLine& line, const Edit& edit) {
  if (parse(edit.applied_to(line.text), keywords).is_sound()) change(line, edit);
}

void Draft::decline(const TextLine& line, std::string_view why) {
  declined.push_back(notice_about(line, why));
}

void Draft::settle(TextLine& line, const std::vector<Edit>& edits) {
  if (edits.size() == 1) change(line, edits[0]);
  if (edits.size() > 1) decline_tie(line, edits[0].applied_to(line.text), edits[1].applied_to(line.text));
}

void Draft::decline_tie(const TextLine& line, std::string_view one, std::string_view other) {
  const Ends ends = shared_ends(line.text, {one, other});
  decline(line, fmt::format("{} could equally be {} or {}", between(ends, line.text), between(ends, one),
                            between(ends, other)));
}

}  // namespace atari::basic
