#include "interpreter/source/text.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <numeric>

#include "interpreter/source/characters.h"
#include "interpreter/source/doubts.h"
#include "interpreter/source/escapes.h"
#include "interpreter/source/file_kind.h"
#include "interpreter/source/forgive.h"
#include "interpreter/source/line_decoder.h"
#include "interpreter/source/line_ends.h"
#include "interpreter/source/wrappers/peel.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";

// What DOS, XMODEM and sector copiers leave at the end of a file.
constexpr std::string_view padding = "\0\x1A"sv;

// A program has at most 32,768 lines. This leaves room for a book around it, and bounds the memory used.
constexpr std::size_t max_lines = 1'000'000;

// A paragraph of prose may be one line, but none is this long.
constexpr std::size_t max_line_length = 65'536;

DecodedText refused(std::string reason) { return {.refusal = std::move(reason)}; }

DecodedText refused_for_lines() { return refused("over a million lines, too many for a BASIC program"); }

DecodedText refused_for_length(int file_line) {
  return refused(
      fmt::format("line {} is over {} bytes long, too long for a BASIC program", file_line, max_line_length));
}

// The UTF-8 for UTF-16 that starts with its byte order mark, or nothing if it is not well formed.
std::optional<std::string> from_utf16(std::string_view file) {
  if (file.size() % 2 != 0) return std::nullopt;
  const std::size_t low = file[0] == '\xFF' ? 0 : 1;
  std::u16string units;
  for (std::size_t i = 2; i < file.size(); i += 2) {
    units.push_back(make_word(static_cast<Byte>(file[i + low]), static_cast<Byte>(file[i + 1 - low])));
  }
  // The library would throw at a surrogate that is not one of a pair.
  constexpr int kind_bits = 0xFC00, lead = 0xD800, trail = 0xDC00;
  const auto is_half = [&](std::size_t i, int kind) {
    return i < units.size() && (units[i] & kind_bits) == kind;
  };
  for (std::size_t i = 0; i <= units.size(); ++i) {
    if ((i > 0 && is_half(i - 1, lead)) != is_half(i, trail)) return std::nullopt;
  }
  return utf8::utf16to8(units);
}

// Only what a program would print or compute with is worth a warning.
void warn_of_foreign_character(const DecodedLine& decoded, DecodedText& text) {
  const TextLine& line = decoded.line;
  if (!decoded.foreign || !line.is_numbered()) return;
  const TextPart part = text_part(line.text, revision_c_keywords);
  if (part.statement == Statement::rem && decoded.foreign_index >= part.start) return;
  text.warnings.push_back(
      {line.file_line,
       fmt::format("the Atari has no character U+{:04X}; it is read as \"{}\"",
                   static_cast<unsigned>(*decoded.foreign), line.text[decoded.foreign_index])});
}

void warn_of_inner_eol(const TextLine& line, DecodedText& text) {
  const std::size_t at = line.text.find(eol_char);
  if (at == std::string::npos || at + 1 == line.text.size() || !line.is_numbered()) return;
  text.warnings.push_back(
      {line.file_line, "character $9B ends the line, and the rest is lost; use CHR$(155)"});
}

DecodedText split_literal(std::string_view rest) {
  DecodedText text{.literal = true};
  // Editors add a line end of their own.
  const std::size_t tail = rest.rfind(eol_char) + 1;
  if (rest.find_first_not_of("\0\x1A\r\n"sv, tail) == std::string_view::npos) rest = rest.substr(0, tail);
  for (int file_line = 1; !rest.empty() && text.lines.size() <= max_lines; ++file_line) {
    const std::string_view line = take_line(rest);
    if (line.size() > max_line_length) return refused_for_length(file_line);
    if (!trimmed(line).empty()) text.lines.push_back({file_line, std::string(line), {}, true});
  }
  return text;
}

// The columns of a line that stood further right in the file.
void shift_columns(TextLine& line, int margin) {
  if (margin == 0) return;
  if (line.columns.empty()) {
    line.columns.resize(line.text.size() + 1);
    std::iota(line.columns.begin(), line.columns.end(), 1);
  }
  for (int& column : line.columns) column += margin;
}

DecodedText decode_rows(const std::vector<RawRow>& rows, const Conventions& conventions) {
  DecodedText text;
  std::size_t size = 0;
  for (const RawRow& row : rows) {
    const int file_line = row.file_line;
    std::string_view raw = row.text;
    if (raw.size() > max_line_length) return refused_for_length(file_line);
    text.lacks_last_eol = raw.ends_with(no_eol_mark);
    if (text.lacks_last_eol) raw.remove_suffix(no_eol_mark.size());
    const bool exact = raw.starts_with(exact_mark);
    if (exact) raw.remove_prefix(exact_mark.size());

    DecodedLine decoded = decode(raw, exact ? conventions.for_exact_line() : conventions);
    if (!decoded.oversized_escape.empty()) {
      return refused(fmt::format("line {}: {{{}}} expands past the {} characters that a line can hold",
                                 file_line, printable(decoded.oversized_escape), max_line_size));
    }
    size += decoded.line.text.size();
    if (size > max_file_size) return refused("its escapes expand to more than 16 MB");
    decoded.line.file_line = file_line;
    decoded.line.exact = exact;
    shift_columns(decoded.line, row.margin);
    warn_of_foreign_character(decoded, text);
    warn_of_inner_eol(decoded.line, text);
    if (exact || !trimmed(decoded.line.text).empty()) text.lines.push_back(std::move(decoded.line));
  }
  return text;
}

DecodedText decode_host_lines(std::string_view rest, Conventions conventions) {
  std::vector<RawRow> rows;
  const bool has_line_feeds = rest.find('\n') != std::string_view::npos;
  for (int file_line = 1; !rest.empty() && rows.size() <= max_lines; ++file_line) {
    const std::string_view raw = take_host_line(rest, conventions.utf8, has_line_feeds);
    // In quoted-printable, a blank row may end the one before.
    if (!raw.empty() || (!rows.empty() && rows.back().text.ends_with('=')))
      rows.push_back({file_line, std::string(raw)});
  }
  if (rows.size() > max_lines) return refused_for_lines();

  const Peeled peeled = peel(std::move(rows), conventions.utf8);
  if (!peeled.taken_off.empty()) {
    std::string bare;
    for (const RawRow& row : peeled.rows) bare += row.text + '\n';
    conventions = conventions_of(bare);
  }
  DecodedText text = decode_rows(peeled.rows, conventions);
  if (!text.refusal.empty()) return text;
  if (peeled.is_page && std::ranges::none_of(text.lines, &TextLine::is_numbered))
    return refused("an HTML page with no listing in it");
  text.is_document = peeled.is_document;
  if (!peeled.taken_off.empty()) text.warnings.push_back({0, "read without " + peeled.taken_off});
  if (const auto warning = conventions.utf8 ? std::nullopt : code_page_warning(text.lines))
    text.warnings.push_back(*warning);
  return text;
}

DecodedText decode_bytes(std::string_view file) {
  const std::string_view unpadded = file.substr(0, file.find_last_not_of(padding) + 1);
  const Conventions conventions = conventions_of(file);
  const bool is_literal = !conventions.utf8 && has_atari_line_ends(unpadded);
  if (is_binary(unpadded, conventions.utf8, is_literal) || (unpadded.empty() && !file.empty())) {
    return refused(file.substr(0, 2).find('\0') != std::string_view::npos && file.substr(0, 2) != "\0\0"sv
                       ? "binary data, or UTF-16 without a byte order mark: not a BASIC program"
                       : "binary data, not a BASIC program");
  }
  if (!is_literal) return decode_host_lines(unpadded, conventions);
  DecodedText text = split_literal(file);
  return text.lines.size() > max_lines ? refused_for_lines() : text;
}

DecodedText decode_any_bytes(std::string_view file) {
  if (file.starts_with(utf8_bom)) file.remove_prefix(utf8_bom.size());
  const std::optional<std::string> atascii = from_resaved_atascii(file);
  if (!atascii) return decode_bytes(file);
  DecodedText text = decode_bytes(*atascii);
  text.warnings.push_back({0, "read as ATASCII that an editor has saved as UTF-8"});
  return text;
}

}  // namespace

int TextLine::column_of(std::size_t index) const {
  return columns.empty() ? static_cast<int>(index) + 1 : columns[std::min(index, columns.size() - 1)];
}

bool TextLine::is_numbered() const {
  const std::size_t start = skip_spaces(text);
  return start < text.size() && is_digit(text[start]);
}

DecodedText decode_text(std::string_view file) {
  if (file.size() > max_file_size) return refused("over 16 MB, too large for a BASIC program");
  if (const std::string_view kind = other_kind_of(file); !kind.empty()) {
    return refused(fmt::format("{}, not a BASIC listing", kind));
  }
  if (!file.starts_with("\xFF\xFE") && !file.starts_with("\xFE\xFF")) return decode_any_bytes(file);
  const std::optional<std::string> utf8 = from_utf16(file);
  return utf8 ? decode_any_bytes(*utf8) : refused("marked as UTF-16, but not valid UTF-16");
}

std::string decode_line(std::string_view utf8) { return decode(utf8, conventions_of(utf8)).line.text; }

}  // namespace atari::basic
