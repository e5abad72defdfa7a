#include "interpreter/source/deletions.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

bool is_bare_number(const ListingLine& line) {
  return line.numbered && line.text.find_first_not_of("0123456789. \t") == std::string::npos;
}

}  // namespace

std::vector<Notice> deletions_in(const Listing& listing) {
  std::vector<Notice> notices;
  if (std::none_of(listing.lines.begin(), listing.lines.end(), is_bare_number)) return notices;
  std::set<int> entered;
  for (const ListingLine& line : listing.lines) {
    const std::optional<int> number = integer_at(line.text);
    if (!number) continue;
    if (!is_bare_number(line)) {
      entered.insert(*number);
    } else if (entered.erase(*number) > 0) {
      notices.push_back(
          {line.file_line,
           fmt::format("a number alone deletes line {}; if it is a page number, remove it", *number)});
    }
  }
  return notices;
}

}  // namespace atari::basic
