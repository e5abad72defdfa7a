#include "interpreter/source/writer.h"

#include <fmt/format.h>

#include "interpreter/source/characters.h"
#include "interpreter/source/escapes.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/source/forgive.h"
#include "interpreter/source/listing.h"
#include "interpreter/source/surroundings.h"
#include "interpreter/syntax/ascii.h"

namespace atari::basic {
namespace {

// The characters that the reader could take for something else are written in hex.
bool needs_hex(std::string_view rest) {
  const auto character = static_cast<Byte>(rest[0]);
  if (character == ('"' | inverse_bit) || character == EOL) return true;
  if ((character & ~inverse_bit) != '\\' || rest.size() < 3) return false;
  const char after[] = {static_cast<char>(rest[1] & ~inverse_bit), static_cast<char>(rest[2] & ~inverse_bit)};
  return hex_byte_at({after, sizeof after}).has_value();
}

// Editors strip spaces from the ends of lines, so one that the program can see is spelled out.
bool ends_in_meaningful_space(std::string_view line) {
  if (!line.ends_with(' ')) return false;
  const TextPart part = text_part(line, revision_c_keywords);
  if (part.statement == Statement::data)
    return line.find_first_not_of(' ', part.start) != std::string_view::npos;
  return part.statement != Statement::rem && has_open_quote(line);
}

bool is_read_as_it_stands(std::string_view line, const Keywords& keywords) {
  const TextLine text{.text = std::string(line)};
  return text.is_numbered() && !could_be_title(line, keywords) && !line.starts_with("32768") &&
         corrected(text.text, keywords) == line;
}

}  // namespace

std::string encode_line(std::string_view atascii) {
  const bool spell_last_space = ends_in_meaningful_space(atascii);
  if (spell_last_space) atascii.remove_suffix(1);

  std::string text;
  bool inverse = false;
  const auto set_inverse = [&](bool wanted) {
    if (wanted != inverse) text += "{inv}";
    inverse = wanted;
  };
  for (; !atascii.empty(); atascii.remove_prefix(1)) {
    const auto character = static_cast<Byte>(atascii[0]);
    if ((character & inverse_bit) == 0) set_inverse(false);
    if (const std::string_view name = editing_key_name(character); !name.empty()) {
      text += fmt::format("{{{}}}", name);
    } else if (needs_hex(atascii)) {
      text += fmt::format("{{${:02X}}}", character);
    } else {
      const LookAlike shown = look_alike(character);
      set_inverse(shown.inverse);
      text += shown.utf8;
    }
  }
  set_inverse(false);
  return spell_last_space ? text + "{SPACE}" : text;
}

std::string encode_listing(std::string_view atascii, std::optional<DialectName> dialect) {
  const Keywords& keywords = keywords_of(dialect ? *dialect : dialect_of(decode_text(atascii).lines));
  std::string text;
  while (!atascii.empty()) {
    const bool has_eol = atascii.find(eol_char) != std::string_view::npos;
    const std::string_view line = take_line(atascii);
    const std::string encoded = encode_line(line);
    const bool seems_extended = encoded.find("[\"") != std::string::npos && decode_line(encoded) != line;
    if (seems_extended || !is_read_as_it_stands(line, keywords)) text += exact_mark;
    text += encoded;
    if (!has_eol) text += no_eol_mark;
    text += '\n';
  }
  // One such mark keeps the reader from taking any wrapper off the file.
  if (decode_text(text).is_document) text.insert(0, exact_mark);
  return text;
}

}  // namespace atari::basic
