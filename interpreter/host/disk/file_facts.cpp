#include "interpreter/host/disk/file_facts.h"

#include <algorithm>

#include "interpreter/check/foreign_dialect.h"
#include "interpreter/host/disk/cut_program.h"
#include "interpreter/host/disk/images.h"
#include "interpreter/source/file_kind.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/source/listing.h"
#include "interpreter/syntax/saved_program.h"
#include "interpreter/syntax/tokenizer.h"

namespace atari::host {
namespace {

// This many lines tell what a file is, and this many good ones make a program of a text that is mostly prose.
constexpr std::size_t sampled_lines = 100;
constexpr std::size_t lines_amid_prose = 5;

// Old assemblers number their lines too, and BASIC takes their equates for LET and their directives for REM.
bool is_assembly(std::string_view line) {
  constexpr std::string_view words =
      " LDA LDX LDY STA STX STY JSR JMP RTS BNE BEQ BCC BCS BPL BMI CMP CPX CPY "
      "ADC SBC INX INY DEX DEY CLC SEC PLA PHA TAX TAY TXA TYA .BYTE .WORD *= ";
  // The line's number or a label, or both, may come before the instruction.
  for (int count = 0; count < 3; ++count) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const std::string word = upper_case(line.substr(0, line.find_first_of(" \t")));
    if (word == "REM" || word == "DATA") return false;
    if ((count < 2 && word.starts_with(';')) || words.find(' ' + word + ' ') != std::string_view::npos)
      return true;
    line.remove_prefix(word.size());
  }
  return false;
}

// What the first lines of a text are.
struct LineCounts {
  std::size_t all = 0;
  std::size_t assembly = 0;
  std::size_t numbered = 0;
  std::size_t good = 0;  // Those of the numbered that BASIC accepts.
};

LineCounts count_lines(std::string_view text, const basic::Listing& sample) {
  LineCounts counts{.numbered = sample.lines.size()};
  for (const basic::ListingLine& line : sample.lines) {
    const basic::TokenizedLine tokens = basic::tokenize(line.text, {}, sample.keywords());
    counts.good += tokens.kind == basic::LineKind::numbered && tokens.accepted();
  }
  while (!text.empty() && counts.all < sampled_lines) {
    const std::string_view line = text.substr(0, text.find_first_of("\n\r\x9B"));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.empty() || line.starts_with('#')) continue;
    ++counts.all;
    counts.assembly += is_assembly(line);
  }
  return counts;
}

// More than a fifth of it is instructions, and less than nine tenths is BASIC.
bool is_assembler_source(const LineCounts& lines) {
  return lines.assembly * 5 > lines.all && (lines.numbered == 0 || lines.good * 10 < lines.numbered * 9);
}

// Without line numbers, a few settings or another BASIC's source can come close to passing for a program.
bool has_enough_basic(const LineCounts& lines, bool is_free_form) {
  if (is_free_form) return lines.good >= lines_amid_prose && lines.good == lines.numbered;
  return lines.good >= lines_amid_prose || (lines.good > 0 && lines.good * 2 >= lines.all);
}

bool is_named_as_program(std::string_view name) {
  const std::string capitals = upper_case(name);
  return capitals.ends_with(".BAS") || capitals.ends_with(".LST");
}

FileFacts tokenized_facts(std::string_view bytes, std::string_view name) {
  FileFacts facts{FileRole::tokenized, "tokenized", "", basic::saved_program_fault(bytes)};
  const std::optional<std::string> part = whole_lines_of(bytes);
  // Data can start with the same four bytes by chance.
  if (!facts.damage.empty() && !part) return is_named_as_program(name) ? facts : FileFacts{.kind = "data"};
  const std::string_view sound = part ? *part : bytes;
  const auto foreign = basic::foreign_dialect_of_saved(sound);
  facts.dialect = foreign ? foreign->name : basic::keywords_of(basic::dialect_of_saved(sound)).name;
  if (!basic::read_saved_program(sound).complete) facts.damage = "a line has an impossible length";
  return facts;
}

FileFacts text_facts(std::string_view bytes, std::string_view name) {
  basic::Listing listing = basic::read_listing(bytes);
  listing.lines.resize(std::min(listing.lines.size(), sampled_lines));
  const LineCounts lines = count_lines(bytes, listing);
  if (is_assembler_source(lines)) return {.kind = "assembler source"};

  const bool is_named = is_named_as_program(name);
  if (is_named || has_enough_basic(lines, listing.is_free_form)) {
    if (const auto foreign = lines.good < lines.numbered ? basic::foreign_dialect(listing) : std::nullopt)
      return {FileRole::listing, "listing", foreign->name};
    if (lines.good > 0 && (is_named || lines.good * 2 >= lines.numbered))
      return {FileRole::listing, "listing", std::string(listing.keywords().name)};
  }
  const bool is_data = bytes.find('\0') != std::string_view::npos || basic::is_binary(bytes, true);
  return {.kind = is_data ? "data" : "text"};
}

// "a PNG picture" without its article, and without the advice that some kinds come with.
std::string bare(std::string_view kind) {
  if (kind.starts_with("a ") || kind.starts_with("an ")) kind.remove_prefix(kind.find(' ') + 1);
  return std::string(kind.substr(0, kind.find(" (")));
}

}  // namespace

bool is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B\x08"); }

FileFacts identify(std::string_view bytes, std::string_view name) {
  if (bytes.empty()) return {.kind = "empty file"};
  if (is_zip(bytes)) return {FileRole::archive, "ZIP archive"};
  if (is_gzip(bytes)) return {FileRole::archive, "gzip archive"};
  if (is_image(bytes, name)) return {FileRole::image, std::string(kind_of_image(bytes))};
  if (basic::is_saved_program(bytes)) return tokenized_facts(bytes, name);
  FileFacts facts = text_facts(bytes, name);
  const std::string_view known = basic::other_kind_of(bytes);
  if (!facts.is_program() && !known.empty()) facts.kind = bare(known);
  return facts;
}

FileFacts identify(const FileContents& contents, std::string_view name) {
  FileFacts facts = identify(contents.bytes, name);
  if (contents.error == Error::none) return facts;
  if (contents.bytes.empty()) facts.kind = "unreadable file";
  const std::size_t cause = contents.fault.rfind(is_corrupt_because);
  facts.damage = contents.fault.substr(cause == std::string::npos ? 0 : cause + is_corrupt_because.size());
  return facts;
}

}  // namespace atari::host
