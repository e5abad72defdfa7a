#include "interpreter/source/conventions.h"

#include <utf8.h>

#include <algorithm>

#include "interpreter/source/escapes.h"
#include "interpreter/source/file_kind.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/ascii.h"

namespace atari::basic {
namespace {

// Whether the text has `count` groups in a row, each of `size` characters that start with `lead` and pass
// `test`.
template <typename Test>
bool has_run(std::string_view text, char lead, std::size_t size, int count, Test test) {
  for (std::size_t at = text.find(lead); at != std::string_view::npos; at = text.find(lead, at + 1)) {
    int found = 0;
    for (std::size_t i = at; i + size <= text.size() && text[i] == lead && test(text.substr(i + 1));
         i += size) {
      if (++found == count) return true;
    }
  }
  return false;
}

// One shows that the file is for tbxl-parser, in which every string may have escapes.
bool has_extended_string(std::string_view text) {
  constexpr std::size_t longest_program = std::size_t{256} << 10;
  text = text.substr(0, longest_program);
  for (std::size_t at = text.find("[\""); at != std::string_view::npos; at = text.find("[\"", at + 1)) {
    const std::size_t start = at - std::min(at, max_line_size);
    std::string_view before = text.substr(start, at - start);
    before.remove_prefix(before.find_last_of("\r\n") + 1);
    const std::string_view after = text.substr(at, max_line_size);
    if (after.find("\"]", 2) < after.find('\n') && !has_open_quote(before) &&
        !before.starts_with(exact_mark) && !text_part(before, revision_c_keywords).exists())
      return true;
  }
  return false;
}

}  // namespace

Conventions conventions_of(std::string_view text) {
  constexpr int convincing_run = 3;
  const auto is_hex = [](std::string_view after) { return hex_byte_at(after).has_value(); };
  const auto starts_word = [](std::string_view after) { return is_letter(after[0]); };
  const bool utf8 = is_plain_ascii(text) || utf8::is_valid(text.begin(), text.end());
  return {utf8, has_run(text, '\\', 3, convincing_run, is_hex) || has_extended_string(text),
          utf8 && has_run(text, '`', 2, convincing_run, starts_word)};
}

}  // namespace atari::basic
