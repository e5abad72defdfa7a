// A listing while it is being mended. Each rule of `repair` looks at this, changes it and says why.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/source/text.h"
#include "interpreter/syntax/stored_line.h"
#include "interpreter/syntax/tokenizer.h"

namespace atari::basic {

// A line holds 255 bytes of tokens. Even with generous spacing, its text is shorter than this.
inline constexpr std::size_t max_mended_length = 600;

// A line on its own, so that `new_names` holds all of its names.
struct ParsedLine : TokenizedLine {
  std::vector<std::size_t> columns;
  const Keywords* keywords = nullptr;

  [[nodiscard]] bool is_sound() const { return kind == LineKind::numbered && accepted(); }
  [[nodiscard]] std::vector<StoredStatement> statements() const;  // None if the line is refused.
  [[nodiscard]] std::size_t index_of(const Byte* byte) const { return columns[byte - bytes.data()]; }
};

// Tokenizes the line as it stands or, failing that, as the reader would respell it.
ParsedLine parse(std::string_view text, const Keywords& keywords);

// The digits that a line starts with, if they are a line number.
std::optional<int> leading_number(std::string_view text);

// The index just after those digits.
std::size_t body_start(std::string_view text);

struct Edit {
  std::size_t index = 0;
  std::size_t length = 0;
  std::string text;
  std::string reason;

  [[nodiscard]] std::string applied_to(std::string line) const { return line.replace(index, length, text); }
};

struct Draft {
  const Keywords& keywords;
  std::vector<TextLine> lines;
  std::vector<Notice> changes;
  std::vector<Notice> declined;

  // An earlier pass found damage that no correct program has. Only then is weaker evidence enough: a program
  // that is otherwise perfect may well mean its oddities.
  bool is_scan = false;

  void change(TextLine& line, const Edit& edit);
  void decline(const TextLine& line, std::string_view why);

  // Makes the edit if the line then parses.
  void change_if_sound(TextLine& line, const Edit& edit);

  // Makes the edit if there is just one, and declines if there are more.
  void settle(TextLine& line, const std::vector<Edit>& edits);

  // Says that one reading of the line is as good as the other.
  void decline_tie(const TextLine& line, std::string_view one, std::string_view other);
};

// Keeps the choices that pass the test, unless none does.
template <typename Choice, typename Test>
void prefer(std::vector<Choice>& choices, Test test) {
  if (std::none_of(choices.begin(), choices.end(), test)) return;
  std::erase_if(choices, [&](const Choice& choice) { return !test(choice); });
}

// How far apart in the file two rows may be that were neighbors on the page. Some scanners put a blank line
// after most rows.
int row_spacing(const std::vector<TextLine>& rows);

// The message after the line's number.
Notice notice_about(const TextLine& line, std::string_view message);

// The rules, in the order in which they run.
void drop_page_numbers(Draft& draft);
void part_lines(Draft& draft);
void mend_signs(Draft& draft);
void mend_line_starts(Draft& draft);
void mend_dollars(Draft& draft);
void mend_syntax(Draft& draft);
void mend_separators(Draft& draft);
void mend_names(Draft& draft);
void mend_data(Draft& draft);
void mend_order(Draft& draft);
void mend_jumps(Draft& draft);
void mend_escapes(Draft& draft);

}  // namespace atari::basic
