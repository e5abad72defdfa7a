// Decodes one line of a text file into ATASCII: look-alikes, escapes and typography.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/source/conventions.h"
#include "interpreter/source/text.h"

namespace atari::basic {

struct DecodedLine {
  TextLine line;

  // The first character that the Atari has nothing for, and where its stand-in is in the line's text.
  std::optional<char32_t> foreign;
  std::size_t foreign_index = 0;

  // What is between the braces of an escape that would have overfilled the line, and was left as it is
  // written.
  std::string oversized_escape;
};

DecodedLine decode(std::string_view raw, const Conventions& conventions);

}  // namespace atari::basic
