// Accepts the spellings that people and typesetters use and the Atari refuses: lower case, `< >`, `DRAW TO`.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "interpreter/syntax/variable_names.h"

namespace atari::basic {

// The line respelled, if the Atari refuses it as it stands and accepts it respelled. Otherwise the line
// itself. Strings, remarks and DATA are never touched, and the length stays the same.
std::string forgive(std::string_view line, const Names& names = {},
                    const Keywords& keywords = revision_c_keywords);

// The remark or DATA that ends a line, whatever the case of its keyword.
struct TextPart {
  Statement statement = Statement::implied_let;  // Neither REM nor DATA if the line has no such part.
  std::size_t start = 0;                         // Just after the keyword, or the line's size.

  [[nodiscard]] bool exists() const { return holds_text(statement); }
};

TextPart text_part(std::string_view line, const Keywords& keywords = revision_c_keywords);

// The respelled line with its strings' contents blanked and its remark or DATA cut off. Indexes stay the
// same.
std::string code_of(std::string_view line, const Keywords& keywords = revision_c_keywords);

// The respelling alone, whether or not it helps.
std::string respell(std::string_view line, const Keywords& keywords = revision_c_keywords);

}  // namespace atari::basic
