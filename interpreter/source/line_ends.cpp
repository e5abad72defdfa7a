#include "interpreter/source/line_ends.h"

#include <utf8.h>

#include <algorithm>

#include "interpreter/source/forgive.h"
#include "interpreter/source/wrappers/sheet.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

constexpr std::string_view long_line_ends[] = {"\r\r\n", "\r\n", "\x9B\r\n", "\x9B\n", "\u2028", "\u2029"};

// What Windows-1252 shows for the bytes from $80 to $9F. Latin-1 gives every byte its own number.
constexpr std::u32string_view windows_1252 = U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

// The valid lines that the text has when it is cut at `ends`, less the pieces that end within a string.
int merit_of(std::string_view text, std::string_view ends) {
  // A program is shorter than this, and a longer file should not take longer to judge.
  constexpr std::size_t max_weighed = std::size_t{256} << 10;
  text = text.substr(0, max_weighed);
  int merit = 0;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (has_open_quote(line) && !text_part(line, revision_c_keywords).exists()) {
      --merit;
    } else if (starts_program_line(line) && holds_sound_line(line)) {
      ++merit;
    }
  }
  return merit;
}

bool has_more_atari_line_ends(std::string_view text) {
  std::size_t atari = 0;
  std::size_t host = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char next = i + 1 < text.size() ? text[i + 1] : ' ';
    if (text[i] == eol_char && next != '\n' && next != '\r') ++atari;
    if ((text[i] == '\n' || text[i] == '\r') && is_digit(next)) ++host;
  }
  return atari > 0 && atari >= host;
}

}  // namespace

bool has_atari_line_ends(std::string_view text) {
  if (text.find(eol_char) == std::string_view::npos) return false;
  if (!has_any_of(text, "\r\n")) return true;
  const int gain = merit_of(text, "\x9B") - merit_of(text, "\x9B\r\n");
  return gain != 0 ? gain > 0 : has_more_atari_line_ends(text);
}

std::optional<std::string> from_resaved_atascii(std::string_view utf8) {
  if (utf8.find("\u009B") == std::string_view::npos && utf8.find("›") == std::string_view::npos)
    return std::nullopt;
  if (!utf8::is_valid(utf8.begin(), utf8.end())) return std::nullopt;
  std::string bytes;
  for (const char* next = utf8.data(); next != utf8.data() + utf8.size();) {
    const char32_t code_point = utf8::unchecked::next(next);
    const std::size_t place = code_point > 0xFF ? windows_1252.find(code_point) : 0;
    if (place == std::u32string_view::npos) return std::nullopt;
    bytes += static_cast<char>(code_point > 0xFF ? inverse_bit + place : code_point);
  }
  // Either it ends more lines than the host's line ends do, or it comes before each of them.
  const std::string_view text = std::string_view(bytes).substr(0, bytes.find_last_not_of("\r\n") + 1);
  const int gain = std::max(merit_of(text, "\x9B"), merit_of(text, "\x9B\r\n")) - merit_of(text, "\r\n");
  const bool ends_each =
      text.ends_with(eol_char) && std::ranges::count(text, eol_char) > std::ranges::count(text, '\n');
  return gain > 0 || ends_each ? std::optional(bytes) : std::nullopt;
}

std::string_view take_host_line(std::string_view& text, bool utf8, bool has_line_feeds) {
  const auto is_separator = [&](std::string_view rest) {
    return utf8 && (rest.starts_with("\u2028") || rest.starts_with("\u2029"));
  };
  // Where lines end in LF, a CR between quotes is the Atari's character 13.
  bool quoted = false;
  std::size_t end = 0;
  for (; end < text.size(); ++end) {
    const char c = text[end];
    if (c > '"' && c <= '~') continue;
    if (c == '"') quoted = !quoted;
    if (c == '\n' || (c == eol_char && !utf8) || (c == '\xE2' && is_separator(text.substr(end)))) break;
    if (c == '\r' && (!quoted || !has_line_feeds || text.substr(end + 1).starts_with('\n'))) break;
  }
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(end);
  for (const std::string_view ending : long_line_ends) {
    if (text.starts_with(ending)) text.remove_prefix(ending.size() - 1);
  }
  if (!text.empty()) text.remove_prefix(1);
  return line;
}

}  // namespace atari::basic
