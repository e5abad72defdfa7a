#include "interpreter/source/line_decoder.h"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "interpreter/source/characters.h"
#include "interpreter/source/escapes.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/ascii.h"

namespace atari::basic {
namespace {

constexpr std::u32string_view curly_quotes = U"“”„‟″«»";

// A string has at most 255 characters, and a name for one at most 12.
constexpr std::size_t max_extended_length = 4096;

// How far ahead the mark that ends inverse video is looked for: a full line, spelled in UTF-8.
constexpr std::size_t max_inverse_length = 4 * max_line_size;

struct Typography {
  std::u32string_view code_points;
  std::string_view plain;
};

// clang-format off
constexpr auto typography = std::to_array<Typography>({
    {U"‘’‚‛′´", "'"}, {U"−‐‑‒–—―", "-"}, {U"…", "..."}, {U"×∗", "*"}, {U"÷⁄∕", "/"}, {U"ˆ", "^"},
    {U"≠", "<>"}, {U"≤", "<="}, {U"≥", ">="}, {U"©", "(C)"}, {U"®", "(R)"}, {U"™", "(TM)"},
    {U"ﬀ", "ff"}, {U"ﬁ", "fi"}, {U"ﬂ", "fl"},
    // Spaces of other widths, and marks that take up no room.
    {U"\u00A0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000", " "},
    {U"\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFE0E\uFE0F\uFEFF", ""},
});
// clang-format on

constexpr bool is_combining_accent(char32_t code_point) { return code_point >= 0x300 && code_point <= 0x36F; }

// A letter of Latin-1 loses its accent. Anything else that the Atari lacks is a question mark.
char stand_in_for(char32_t code_point) {
  constexpr std::string_view letters = "AAAAAAACEEEEIIIIDNOOOOO?OUUUUY?saaaaaaaceeeeiiiidnooooo?ouuuuy?y";
  return code_point >= U'À' && code_point <= U'ÿ' ? letters[code_point - U'À'] : '?';
}

class LineDecoder {
public:
  LineDecoder(std::string_view raw, const Conventions& conventions) : rest_(raw), conventions_(conventions) {}

  DecodedLine run() && {
    while (!rest_.empty() && (rest_[0] == '\t' || rest_[0] == '\f' || rest_[0] == ' ')) {
      put(' ');
      skip(1);
    }
    while (!rest_.empty()) {
      if (!extended_string() && !brace_escape() && !backslash_escape()) character();
    }
    if (!result_.line.columns.empty()) result_.line.columns.push_back(column_);
    return std::move(result_);
  }

private:
  enum class Quote { none, straight, curly };

  // No statement can hold `["`, so there is no doubt about one outside strings, remarks and DATA.
  bool extended_string() {
    if (!conventions_.extended_strings || quote_ != Quote::none || !rest_.starts_with("[\"")) return false;
    const std::string& before = result_.line.text;
    if (before.size() > max_line_size) return false;
    const std::size_t end = rest_.substr(0, max_extended_length).find("\"]", 2);
    if (end == std::string_view::npos || text_part(before, revision_c_keywords).exists()) return false;
    const std::string_view after = rest_.substr(end + 2);
    put('"');
    skip(2);
    rest_ = rest_.substr(0, end - 2);
    while (!rest_.empty()) extended_character();
    inverse_ = false;
    put('"');
    column_ += 2;
    rest_ = after;
    return true;
  }

  void extended_character() {
    if (rest_[0] == '~') {
      inverse_ = !inverse_;
      return skip(1);
    }
    if (brace_escape(extended_escape_at)) return;
    if (rest_[0] == '\\' && rest_.size() > 1) {
      skip(1);
      if (const std::optional<Byte> byte = hex_byte_at(rest_)) {
        const bool was_inverse = std::exchange(inverse_, false);
        if (*byte == '"') put('"');
        put(*byte);
        inverse_ = was_inverse;
        return skip(2);
      }
    }
    if (rest_[0] != '"') return character();
    // Turbo-BASIC XL reads two quotes as one. Revision C cannot have a quote in a string.
    if (!inverse_) put('"');
    put('"');
    skip(1);
  }

  bool brace_escape(std::optional<Escape> (*read)(std::string_view) = escape_at) {
    const std::optional<Escape> escape = rest_[0] == '{' ? read(rest_) : std::nullopt;
    if (!escape) return false;
    if (escape->count > 1) repeated_ += escape->count;
    if (escape->kind != Escape::Kind::characters) {
      inverse_ = escape->kind == Escape::Kind::toggle_inverse && !inverse_;
    } else if (escape->count > 1 && repeated_ > max_line_size) {
      result_.oversized_escape = rest_.substr(1, escape->length - 2);
      return false;
    } else {
      for (std::size_t i = 0; i < escape->count; ++i) put(escape->character);
    }
    skip(escape->length);
    return true;
  }

  bool backslash_escape() {
    if (!conventions_.backslash_hex || rest_[0] != '\\') return false;
    const std::optional<Byte> byte = hex_byte_at(rest_.substr(1));
    if (!byte && !rest_.starts_with("\\\\")) return false;
    put(byte.value_or('\\'));
    skip(byte ? 3 : 2);
    return true;
  }

  void character() {
    const bool backquoted = conventions_.backquote_inverse && rest_[0] == '`' && rest_.size() > 1;
    if (backquoted) skip(1);
    inverse_ = inverse_ != backquoted;
    const char* next = rest_.data();
    if (!conventions_.utf8 || static_cast<Byte>(*next) < inverse_bit) {
      const char byte = *next++;
      if (byte == '"' && !backquoted) note_straight_quote();
      put(static_cast<Byte>(byte));
    } else {
      put_code_point(utf8::unchecked::next(next));
    }
    inverse_ = inverse_ != backquoted;
    rest_.remove_prefix(next - rest_.data());
    ++column_;
  }

  void put_code_point(char32_t code_point) {
    if (const std::optional<Byte> character = atascii_for(code_point)) return put(*character);
    if (curly_quotes.find(code_point) != std::u32string_view::npos) return put_curly_quote();
    if (is_combining_accent(code_point)) return;
    for (const Typography& entry : typography) {
      if (entry.code_points.find(code_point) == std::u32string_view::npos) continue;
      for (const char plain : entry.plain) put(plain);
      return;
    }
    if (!result_.foreign) {
      result_.foreign = code_point;
      result_.foreign_index = result_.line.text.size();
    }
    put(stand_in_for(code_point));
  }

  // Inverse video that is never turned off ends with its string.
  void note_straight_quote() {
    if (inverse_ && !inverse_is_closed()) inverse_ = false;
    if (!inverse_) quote_ = quote_ == Quote::none ? Quote::straight : Quote::none;
  }

  // Between straight quotes a curly one is part of the text, and must not end the string.
  void put_curly_quote() {
    const std::string_view ahead = rest_.substr(0, max_line_size);
    if (quote_ == Quote::straight && has_open_quote(ahead)) return put('\'');
    inverse_ = false;
    quote_ = quote_ == Quote::none ? Quote::curly : Quote::none;
    put('"');
  }

  [[nodiscard]] bool inverse_is_closed() const {
    const std::string_view ahead = rest_.substr(0, max_inverse_length);
    for (std::size_t at = ahead.find('{'); at != std::string_view::npos; at = ahead.find('{', at + 1)) {
      const std::optional<Escape> escape = escape_at(ahead.substr(at));
      if (escape && escape->kind != Escape::Kind::characters) return true;
    }
    return false;
  }

  void put(Byte character) {
    TextLine& line = result_.line;
    if (!line.columns.empty() || column_ != static_cast<int>(line.text.size()) + 1) {
      if (line.columns.empty()) {
        line.columns.resize(line.text.size());
        std::iota(line.columns.begin(), line.columns.end(), 1);
      }
      line.columns.push_back(column_);
    }
    line.text += static_cast<char>(inverse_ ? character | inverse_bit : character);
  }

  // Moves past ASCII characters.
  void skip(std::size_t count) {
    rest_.remove_prefix(count);
    column_ += static_cast<int>(count);
  }

  std::string_view rest_;
  Conventions conventions_;
  DecodedLine result_;
  int column_ = 1;
  std::size_t repeated_ = 0;
  bool inverse_ = false;
  Quote quote_ = Quote::none;
};

}  // namespace

DecodedLine decode(std::string_view raw, const Conventions& conventions) {
  // Nearly every line is plain, and is its own decoding.
  const auto is_plain = [](char c) { return c >= ' ' && c < '{' && c != '\\' && c != '`' && c != '['; };
  if (std::all_of(raw.begin(), raw.end(), is_plain)) return {.line = {.text = std::string(raw)}};
  return LineDecoder(raw, conventions).run();
}

}  // namespace atari::basic
