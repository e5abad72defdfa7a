// Finds from a whole text file how it writes the characters that ASCII lacks.
#pragma once

#include <string_view>

namespace atari::basic {

// A backslash and a backquote are ordinary characters in most programs, so they are escapes only in a file
// that plainly uses them so.
struct Conventions {
  bool utf8 = true;                // Otherwise a byte above 127 is ATASCII.
  bool backslash_hex = false;      // \A0
  bool backquote_inverse = false;  // `H`I
  bool extended_strings = true;    // ["{3*hline}~HI~"], as tbxl-parser has them.

  [[nodiscard]] Conventions for_exact_line() const { return {utf8, backslash_hex, backquote_inverse, false}; }
};

Conventions conventions_of(std::string_view text);

}  // namespace atari::basic
