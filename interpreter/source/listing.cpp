#include "interpreter/source/listing.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "interpreter/source/characters.h"
#include "interpreter/source/doubts.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/source/forgive.h"
#include "interpreter/source/free_form.h"
#include "interpreter/source/surroundings.h"
#include "interpreter/syntax/lister.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// More than this and the rest are only counted.
constexpr std::size_t max_warnings = 20;

std::string excerpt(std::string_view text) {
  constexpr std::size_t max_length = 60;
  text = trimmed(text);
  return printable(text.substr(0, max_length)) + (text.size() > max_length ? "..." : "");
}

bool parses(const TextLine& line, const Keywords& keywords) {
  const TokenizedLine tokenized = tokenize(forgive(line.text, {}, keywords), {}, keywords);
  return tokenized.kind == LineKind::numbered && !tokenized.syntax_error;
}

Bound bound_at(const TextLine& line, const Keywords& keywords) {
  return {line.file_line, tokenize(line.text, {}, keywords).number};
}

// Tools that list a tokenized file also list the direct line that saved it.
bool is_saving_line(const TextLine& line) {
  return !line.exact && (line.text.starts_with("32768 SAVE") || line.text.starts_with("32768 CSAVE"));
}

// Editors leave spaces at the ends of lines, and READ would stop at them. After a word they may be meant.
void trim_after_last_number(std::string& text, const Keywords& keywords) {
  if (!text.ends_with(' ') && !text.ends_with('\t')) return;
  const TextPart part = text_part(text, keywords);
  const std::size_t end = text.find_last_not_of(" \t") + 1;
  if (part.statement != Statement::data || end <= part.start) return;
  const std::size_t start = std::max(part.start, text.rfind(',') + 1);
  if (is_number(std::string_view(text).substr(start, end - start))) text.resize(end);
}

class Chooser {
public:
  Chooser(DecodedText& text, DialectName dialect, Reading reading)
      : lines_(text.lines),
        keywords_(keywords_of(dialect)),
        reading_(reading),
        forgives_literal_(text.literal && reading == Reading::program),
        listing_{.dialect = dialect, .is_free_form = text.is_free_form} {
    listing_.warnings = std::move(text.warnings);
    const auto is_sound = [&](const TextLine& line) { return line.is_numbered() && parses(line, keywords_); };
    const auto first = std::find_if(lines_.begin(), lines_.end(), is_sound);
    if (first == lines_.end()) return;
    first_ = bound_at(*first, keywords_);
    last_ = bound_at(*std::find_if(lines_.rbegin(), lines_.rend(), is_sound), keywords_);
  }

  Listing choose() && {
    const std::optional<Notice> likely = likely_escape_warning(lines_);
    for (TextLine& line : lines_) {
      if (belongs(line)) keep(line);
    }
    if (likely) listing_.warnings.push_back(*likely);
    limit_warnings();
    return std::move(listing_);
  }

private:
  bool belongs(const TextLine& line) {
    if (trimmed(line.text).empty()) return false;
    if (reading_ == Reading::entered) return line.exact || !is_comment(line.text);
    if (line.is_numbered()) {
      if (is_saving_line(line)) return false;
      if (line.exact || !is_title_around_program(line)) return true;
      warn(line, "skipped as a title, although it starts with a number");
      return false;
    }
    const bool follows = !listing_.lines.empty() && listing_.lines.back().file_line + 1 == line.file_line;
    if (looks_like_code(line, follows, keywords_))
      warn(line, "skipped because it does not start with a line number");
    return false;
  }

  [[nodiscard]] bool is_title_around_program(const TextLine& line) const {
    if (first_.file_line == 0) return false;
    if (line.file_line < first_.file_line) return is_title(line, first_, keywords_);
    return line.file_line > last_.file_line && is_title(line, last_, keywords_);
  }

  void keep(TextLine& line) {
    const bool numbered = line.is_numbered();
    ListingLine& kept = listing_.lines.emplace_back(ListingLine{std::move(line), numbered});
    if (kept.exact && !forgives_literal_) return;
    std::string text = kept.exact ? forgive(kept.text, {}, keywords_) : corrected(kept.text, keywords_);
    if (text != kept.text) kept.as_written = std::exchange(kept.text, std::move(text));
  }

  void warn(const TextLine& line, std::string_view reason) {
    listing_.warnings.push_back({line.file_line, fmt::format("{}: {}", reason, excerpt(line.text))});
  }

  void limit_warnings() {
    std::vector<Notice>& warnings = listing_.warnings;
    std::ranges::sort(warnings, {}, &Notice::file_line);
    if (warnings.size() <= max_warnings + 1) return;
    warnings[max_warnings].message =
        fmt::format("{} more warnings like these, from here on", warnings.size() - max_warnings);
    warnings.resize(max_warnings + 1);
  }

  std::vector<TextLine>& lines_;
  const Keywords& keywords_;
  Reading reading_;
  bool forgives_literal_;  // A program that ENTERs a file gets what the Atari would make of it.
  Listing listing_;
  Bound first_;
  Bound last_;
};

}  // namespace

std::string corrected(std::string line, const Keywords& keywords) {
  trim_after_last_number(line, keywords);
  return forgive(line, {}, keywords);
}

Listing choose_lines(DecodedText text, Reading reading) {
  if (reading == Reading::program) text = numbered_if_free_form(std::move(text));
  if (!text.refusal.empty()) return {.refusal = std::move(text.refusal)};
  if (text.is_free_form) read_hex_escapes(text.lines);
  if (text.is_document && std::ranges::any_of(text.lines, &TextLine::is_numbered)) reading = Reading::program;
  if (reading == Reading::program && text.lines.empty()) return {.refusal = "the file is empty"};
  Listing listing = Chooser(text, text.dialect ? *text.dialect : dialect_of(text.lines), reading).choose();
  if (reading == Reading::program && listing.lines.empty()) {
    return {.refusal = "no line has a line number, so it is not an Atari BASIC program"};
  }
  return listing;
}

Listing listing_of(const SavedProgram& program, DialectName dialect) {
  Listing listing{.dialect = dialect};
  Indentation indentation;
  for (const std::vector<Byte>& line : program.lines) {
    const int place = static_cast<int>(listing.lines.size()) + 1;
    listing.lines.push_back(
        {{place, list_line(line, program.names, listing.keywords(), indentation), {}, true}, true});
  }
  if (!program.complete) {
    listing.warnings.push_back({static_cast<int>(listing.lines.size()),
                                "the next line has an impossible length, so the rest cannot be listed"});
  }
  return listing;
}

Listing read_listing(std::string_view file, Reading reading, std::optional<DialectName> dialect) {
  DecodedText text = decode_text(file);
  text.dialect = dialect;
  return choose_lines(std::move(text), reading);
}

}  // namespace atari::basic
