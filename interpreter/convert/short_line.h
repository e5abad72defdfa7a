// The fewest characters that the Atari reads as a given line.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "interpreter/syntax/variable_names.h"

namespace atari::basic {

// A token without regard to how it was written: $0A and 10 are one, and so are %1 and 1.
struct PlainToken {
  Token token = Token::end_of_line;
  std::string operand;
  std::size_t variable = 0;

  bool operator==(const PlainToken&) const = default;
};

// The same for a statement: PRINT and ? are one. It has no closing colon.
struct PlainStatement {
  Statement statement = Statement::error;
  std::vector<PlainToken> tokens;
  std::string text;  // Of a remark or DATA.

  [[nodiscard]] bool ends_in_then() const { return !tokens.empty() && tokens.back().token == Token::then; }
  bool operator==(const PlainStatement&) const = default;
};

using PlainLine = std::vector<PlainStatement>;

struct ShortStyle {
  const Keywords& keywords;
  Names names;
  bool keeps_constants = false;  // Hex constants and %1 stay what they are.
};

PlainLine plain_line_of(std::span<const Byte> line, const ShortStyle& style);

// Nothing if no text gives this line, as when POKEs have put a quote in a string.
std::optional<std::string> shortest_text(Word number, const PlainLine& line, const ShortStyle& style);

}  // namespace atari::basic
