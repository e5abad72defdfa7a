// Recognizes single tokens in a line's text and adds them to the line. The grammar says which to try.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "interpreter/syntax/line_builder.h"

namespace atari::basic {

// An array's name is numeric.
enum class VariableKind { numeric, string, label };

// The first index at or after `index` that is not a space. A dialect that folds case does so here, to the
// word that starts there and one character more. `text` ends in its only EOL.
std::size_t start_of_token(std::span<char> text, std::size_t index, const Keywords& keywords);

// Each method looks at `at`, past any spaces, and moves it only if it finds its token.
class Scanner {
public:
  // `text` ends in its only EOL.
  Scanner(std::span<char> text, LineBuilder& line)
      : letters_(text), text_(text.data(), text.size()), line_(line), keywords_(line.keywords()) {}

  bool statement(const char*& at);
  bool token(const char*& at, Token wanted);
  bool any_token(const char*& at, Role role);
  // Only looks: whether the name of some function comes next.
  bool sees_function(const char* at);
  // The first function that comes next counts, even if its types are not these: TIME$ is never TIME.
  bool function(const char*& at, ValueType takes, ValueType gives);
  bool variable(const char*& at, VariableKind kind);
  bool array_parenthesis(const char*& at, Token open);
  bool number(const char*& at);
  bool quoted(const char*& at);
  bool text(const char*& at);
  bool skip_text(const char*& at);
  bool end_of_line(const char*& at);

  LineBuilder& line() { return line_; }

private:
  bool hex_number(const char*& at, std::size_t column);
  bool take(const char*& at, std::size_t column, const TokenWord* word);
  std::size_t next_column(const char* at) { return start_of_token(letters_, at - text_.data(), keywords_); }
  [[nodiscard]] std::size_t end_column() const { return text_.size() - 1; }
  bool advance(const char*& at, std::size_t column) const;
  bool miss(std::size_t column);

  std::span<char> letters_;
  std::string_view text_;  // The same characters.
  LineBuilder& line_;
  const Keywords& keywords_;
};

}  // namespace atari::basic
