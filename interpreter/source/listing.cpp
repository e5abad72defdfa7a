#include "interpreter/source/listing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "interpreter/source/characters.h"
#include "interpreter/source/doubts.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/source/forgive.h"
#include "interpreter/source/free_form.h"
#include "interpreter/syntax/lister.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// More than this and the rest are only counted.
constexpr std::size_t max_warnings = 20;

constexpr std::string_view digits = "0123456789";

std::string excerpt(std::string_view text) {
  constexpr std::size_t max_length = 60;
  text = trimmed(text);
  return printable(text.substr(0, max_length)) + (text.size() > max_length ? "..." : "");
}

bool is_comment(std::string_view text) {
  text = trimmed(text);
  return has_any_of(text.substr(0, 1), "#;'") || text.starts_with("//");
}

// A program line with a stray mark before its number: "> 10 PRINT", "l0 PRINT".
bool hides_program_line(std::string_view text, const Keywords& keywords) {
  constexpr std::size_t max_stray = 8;
  for (std::size_t at = text.find_first_of(digits); at <= max_stray;
       at = text.find_first_of(digits, at + 1)) {
    const std::string_view rest = trimmed(text.substr(skip_digits(text, at)));
    const StatementName name = statement_at(rest, keywords);
    if (name.length > 2 && name.length == word_length(rest, keywords)) return true;
    if (has_any_of(rest, "=") && tokenize(rest, {}, keywords).accepted()) return true;
  }
  return false;
}

// Prose parses more often than one would think: "Notes" is no statement, but "Printing" prints ING.
bool looks_like_code(const TextLine& line, bool follows_program_line, const Keywords& keywords) {
  const std::string_view text = trimmed(line.text);
  if (text.empty() || is_comment(text) || text == "READY" || text.starts_with("---")) return false;
  const std::string respelled = respell(text, keywords);
  const Statement statement = statement_at(respelled, keywords).statement;
  if (statement == Statement::rem) return false;
  if (hides_program_line(text, keywords)) return true;
  if (statement == Statement::new_ || statement == Statement::run || statement == Statement::list) {
    if (respelled.size() == keywords[statement].spelling.size()) return false;
  }
  const bool has_punctuation = has_any_of(text, "=\"(:,");
  if (has_lower_case(text) && (statement == Statement::data || !has_any_of(text, "=\"(0123456789")))
    return false;
  if (tokenize(respelled, {}, keywords).accepted()) return true;
  // The second half of a wrapped line.
  return follows_program_line && has_punctuation && !has_lower_case(text.substr(0, text.find('"')));
}

bool parses(const TextLine& line, const Keywords& keywords) {
  const TokenizedLine tokenized = tokenize(forgive(line.text, {}, keywords), {}, keywords);
  return tokenized.kind == LineKind::numbered && !tokenized.syntax_error;
}

// The first or last numbered line that parses.
struct Bound {
  int file_line = 0;
  Word number = 0;
};

Bound bound_at(const TextLine& line, const Keywords& keywords) {
  return {line.file_line, tokenize(line.text, {}, keywords).number};
}

// A title or a credit may start with a digit: "3D Maze", "1983 COMPUTE! Publications". It differs from a line
// with a mistake in having nothing of BASIC about it, and in standing apart from the nearest line of the
// program.
bool is_title(const TextLine& line, Bound nearest, const Keywords& keywords) {
  const std::string_view text = trimmed(line.text);
  if (!could_be_title(text, keywords)) return false;
  const TokenizedLine own = tokenize(text, {}, keywords);
  const bool before = line.file_line < nearest.file_line;
  const bool out_of_order = own.kind != LineKind::numbered || before != (own.number < nearest.number);
  const bool set_apart = std::abs(line.file_line - nearest.file_line) > 1 && has_lower_case(text);
  return text[skip_digits(text)] != ' ' || out_of_order || set_apart;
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
    std::sort(warnings.begin(), warnings.end(),
              [](const Notice& a, const Notice& b) { return a.file_line < b.file_line; });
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

bool could_be_title(std::string_view line, const Keywords& keywords) {
  line = trimmed(line);
  const std::string words = respell(trimmed(line.substr(skip_digits(line))), keywords);
  if (words.empty() || has_any_of(words, "=\"$#")) return false;
  const StatementName name = statement_at(words, keywords);
  const bool keyword_by_chance =
      has_lower_case(line) && word_length(words, keywords) > name.length;  // COM in "Computer"
  return name.statement == Statement::implied_let || keyword_by_chance;
}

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
