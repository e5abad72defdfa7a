#include "interpreter/source/file_kind.h"

#include <algorithm>
#include <array>

#include "interpreter/syntax/saved_program.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view bytes;
  std::string_view kind;
  std::size_t offset = 0;
};

constexpr auto signatures = std::to_array<Signature>({
    {"\x89PNG", "a PNG picture"},
    {"GIF87a", "a GIF picture"},
    {"GIF89a", "a GIF picture"},
    {"\xFF\xD8\xFF", "a JPEG picture"},
    {"WEBPVP8", "a WebP picture", 8},
    {"WAVEfmt", "a WAV recording", 8},
    {"\xFF\xFF", "an Atari executable (XEX)"},
    {"\xFB\xC2", "a compiled Turbo-BASIC XL program (CTB)"},
    {"\x96\x02", "an Atari disk image (ATR)"},
    {"AT8X", "an Atari disk image (ATX)"},
    {"FUJI\0"sv, "an Atari cassette image (CAS)"},
    {"CART\0"sv, "an Atari cartridge image"},
    {"PK\x03\x04", "a ZIP archive"},
    {"\x1F\x8B", "a gzip archive"},
    {"BZh9", "a bzip2 archive"},
    {"\xFD\x37zXZ", "an xz archive"},
    {"7z\xBC\xAF", "a 7-Zip archive"},
    {"Rar!\x1A", "a RAR archive"},
    {"ustar\0"sv, "a tar archive", 257},
    {"ustar  \0"sv, "a tar archive", 257},
    {"%PDF-", "a PDF document"},
    {"{\\rtf", "an RTF document (save it as plain text)"},
    {"\x7F\x45LF", "an executable for this computer"},
    {"version https://git-lfs", "a Git LFS pointer"},
    {"\xFF\xFE\0\0"sv, "UTF-32 text (save it as UTF-8)"},
    {"\0\0\xFE\xFF"sv, "UTF-32 text (save it as UTF-8)"},
});

}  // namespace

std::string_view other_kind_of(std::string_view file) {
  if (is_saved_program(file)) return "a tokenized program";
  for (const Signature& signature : signatures) {
    if (signature.offset < file.size() && file.substr(signature.offset).starts_with(signature.bytes)) {
      return signature.kind;
    }
  }
  return {};
}

bool is_plain_ascii(std::string_view file) {
  const auto is_odd = [](Byte c) { return (c < ' ' && c != '\n' && c != '\r') || c >= inverse_bit; };
  // In a loop of fixed length with no early exit, the compiler tests many bytes at a time.
  constexpr std::size_t block = 64;
  for (; file.size() >= block; file.remove_prefix(block)) {
    Byte odd = 0;
    for (std::size_t i = 0; i < block; ++i) odd |= static_cast<Byte>(is_odd(file[i]));
    if (odd != 0) return false;
  }
  return std::ranges::none_of(file, is_odd);
}

bool is_binary(std::string_view file, bool utf8, bool has_atari_line_ends) {
  // A short title in inverse video is no proof, and random bytes score twice the share that is asked for.
  constexpr std::size_t tolerated = 40;
  constexpr std::size_t share = 5;

  if (is_plain_ascii(file)) return false;
  std::size_t unprintable = 0;
  bool line_start = true;
  bool numbered = false;
  bool quoted = false;
  for (const char c : file) {
    const auto byte = static_cast<Byte>(c);
    if (((c == '\n' || c == '\r') && !has_atari_line_ends) || (byte == EOL && !utf8)) {
      line_start = true;
      numbered = quoted = false;
    } else if (c != ' ' && c != '\t') {
      numbered = numbered || (line_start && is_digit(c));
      quoted = quoted != (c == '"');
      line_start = false;
      if (!numbered && !quoted && (byte < ' ' || (byte >= inverse_bit && !utf8))) ++unprintable;
    }
  }
  return unprintable > tolerated && unprintable > file.size() / share;
}

}  // namespace atari::basic
