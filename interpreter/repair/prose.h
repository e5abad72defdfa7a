// Tells the sentences of an article from the lines of a program.
#pragma once

#include <string_view>

#include "interpreter/syntax/keywords.h"

namespace atari::basic {

// Whether the line, outside quotes, has three plain words in a row, which no statement has.
bool is_wordy(std::string_view line, const Keywords& keywords);

// Whether the first word of the text, in either case, is the whole name of a statement.
bool starts_with_keyword(std::string_view text, const Keywords& keywords);

// Whether the text starts as a statement does: with a keyword, or with a name that is being assigned to.
bool opens_statement(std::string_view text, const Keywords& keywords);

}  // namespace atari::basic
