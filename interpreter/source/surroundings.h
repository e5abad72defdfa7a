// Tells what stands around a program in its file: comments, titles, and code that has lost its line number.
#pragma once

#include <string_view>

#include "interpreter/source/text.h"
#include "interpreter/syntax/keywords.h"

namespace atari::basic {

bool is_comment(std::string_view text);

// Whether a line without a number was probably meant to be part of the program.
bool looks_like_code(const TextLine& line, bool follows_program_line, const Keywords& keywords);

// Whether a line that starts with a number has nothing of BASIC about it. At either end of a program such a
// line may be skipped.
bool could_be_title(std::string_view line, const Keywords& keywords);

// The first or last numbered line that parses.
struct Bound {
  int file_line = 0;
  Word number = 0;
};

// Whether a line with a number, beyond the `nearest` end of the program, is to be skipped.
bool is_title(const TextLine& line, Bound nearest, const Keywords& keywords);

}  // namespace atari::basic
