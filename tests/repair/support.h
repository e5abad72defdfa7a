// Helpers for the tests of repair.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/repair/article.h"
#include "interpreter/repair/repair.h"

namespace atari::basic::test {

inline std::string text_of(const Listing& listing) {
  std::string text;
  for (const ListingLine& line : listing.lines) text += line.text + '\n';
  return text;
}

// The lines of one of a file's listings, as a program file is read.
inline Listing listing_in(std::string_view file, std::optional<int> wanted = {}) {
  return choose_lines(choose_listing(decode_text(file), wanted).text);
}

inline Repair repair_of(std::string_view file) { return repair(decode_text(file)); }

inline std::string repaired(std::string_view file) { return text_of(repair_of(file).listing); }

}  // namespace atari::basic::test
