#include "interpreter/convert/conversion.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "interpreter/check/foreign_dialect.h"
#include "interpreter/source/deletions.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/source/merge.h"
#include "interpreter/source/writer.h"
#include "interpreter/syntax/lister.h"
#include "interpreter/syntax/stored_line.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// FRE(0) with no program. Turbo-BASIC XL is loaded from a disk, and so always has DOS beside it.
constexpr std::size_t free_memory(DialectName dialect) {
  return dialect == DialectName::turbo ? 34021 : 37902;
}

Conversion as_text_file(std::string atascii, Form form, std::optional<DialectName> dialect,
                        std::vector<Notice> warnings = {}) {
  return {form == Form::utf8 ? encode_listing(atascii, dialect) : std::move(atascii), std::move(warnings)};
}

// LIST shows a bad line as ERROR- and its marked text. Tokenizing that would mark it a second time.
std::optional<std::vector<Byte>> listed_bad_line(std::string_view text, Word number) {
  std::vector<Byte> line{low_byte(number), high_byte(number), 0, 0, static_cast<Byte>(Statement::error)};
  const std::string digits = std::to_string(number) + ' ';
  const std::string mark = fmt::format("{}   ", revision_c_keywords[Statement::error].spelling);
  if (!text.starts_with(digits)) return std::nullopt;
  text.remove_prefix(skip_spaces(text, digits.size()));
  if (!text.starts_with(mark) || line.size() + text.size() - mark.size() >= max_line_size)
    return std::nullopt;
  line.insert(line.end(), text.begin() + mark.size(), text.end());
  line.push_back(EOL);
  line[line_length_offset] = line[line_header_size] = static_cast<Byte>(line.size());
  return line;
}

std::string meaning_of(const TokenizedLine& line, const Keywords& keywords) {
  if (line.error == Error::too_many_variables)
    return fmt::format("it brings a {}th variable", keywords.max_variables + 1);
  if (line.error == Error::line_too_long) return "it is too long or too deeply nested";
  return "its number is above 32767";
}

// Renumbers the variables so that the table holds only the names that some line uses. A token keeps its size,
// so dead names stay for as long as any variable needs two bytes.
void drop_dead_names(SavedProgram& program, const Keywords& keywords) {
  std::vector<Byte*> references;
  std::vector<bool> used(max_variables);
  for (std::vector<Byte>& line : program.lines) {
    for (const StoredStatement& statement : statements_of(line, keywords)) {
      for (const Element& element : statement.elements()) {
        if (!element.is_variable() || element.variable >= program.names.size()) continue;
        if (element.size > 1) return;
        references.push_back(line.data() + (element.place - line.data()));
        used[element.variable] = true;
      }
    }
  }
  Names live;
  std::vector<Byte> new_token(max_variables);
  for (std::size_t i = 0; i < program.names.size(); ++i) {
    new_token[i] = static_cast<Byte>(first_variable + live.size());
    if (used[i]) live.push_back(program.names[i]);
  }
  for (Byte* token : references) *token = new_token[*token - first_variable];
  program.names = std::move(live);
}

Conversion as_saved_file(SavedProgram program, DialectName dialect, std::vector<Notice> warnings) {
  drop_dead_names(program, keywords_of(dialect));
  std::string file = write_saved_program(program);
  if (file.size() > free_memory(dialect)) {
    return {.refusal = fmt::format("the program takes {} bytes, and an Atari has {}", file.size(),
                                   free_memory(dialect))};
  }
  return {std::move(file), std::move(warnings)};
}

// Another dialect's text can be carried over as it is, but its tokens can be neither made nor listed.
Conversion tokenize_listing(const Listing& listing) {
  if (const std::optional<ForeignDialect> dialect = foreign_dialect(listing))
    return {.refusal = dialect->message()};
  SavedProgram program;
  std::vector<Notice> warnings = listing.warnings;
  for (Notice& deletion : deletions_in(listing)) warnings.push_back(std::move(deletion));
  std::map<Word, std::vector<Byte>> lines;
  for (const ListingLine& source : listing.lines) {
    if (!source.numbered) continue;
    TokenizedLine line = tokenize(source.text, program.names, listing.keywords());
    if (line.error != Error::none || line.kind == LineKind::direct) {
      const ListingPlace place = place_among("the file", listing.merged, source.file_line);
      return {.refusal = fmt::format("line {} of {} cannot be tokenized: {}", place.line, place.path,
                                     meaning_of(line, listing.keywords()))};
    }
    program.names.insert(program.names.end(), line.new_names.begin(), line.new_names.end());
    if (line.syntax_error) {
      warnings.push_back(
          {source.file_line, fmt::format("line {} has a syntax error, and is saved with it", line.number)});
      line.bytes = listed_bad_line(source.text, line.number).value_or(line.bytes);
    }
    if (line.kind == LineKind::deletion) lines.erase(line.number);
    if (line.kind == LineKind::numbered) lines[line.number] = std::move(line.bytes);
  }
  for (auto& [number, bytes] : lines) program.lines.push_back(std::move(bytes));
  return as_saved_file(std::move(program), listing.dialect, std::move(warnings));
}

// POKEs can leave in a line what no text gives, such as a quote inside a string.
bool survives_listing(const std::vector<Byte>& stored, const ListingLine& listed, const Names& names,
                      const Keywords& keywords) {
  if (listed.text.find(eol_char) != std::string::npos) return false;
  if (listed_bad_line(listed.text, line_number_of(stored))) return true;
  const TokenizedLine again = tokenize(listed.text, names, keywords);
  return again.accepted() && list_line(again.bytes, names, keywords) == list_line(stored, names, keywords);
}

Conversion convert_saved(std::string_view file, Form form, std::optional<DialectName> wanted) {
  if (std::string fault = saved_program_fault(file); !fault.empty()) return {.refusal = std::move(fault)};
  if (const std::optional<ForeignDialect> foreign = foreign_dialect_of_saved(file, wanted))
    return {.refusal = foreign->message()};
  const DialectName dialect = wanted ? *wanted : dialect_of_saved(file);
  const Keywords& keywords = keywords_of(dialect);
  const SavedProgram program = read_saved_program(file, keywords);
  Listing listing = listing_of(program, dialect);
  if (form == Form::tokenized) return as_saved_file(program, dialect, listing.warnings);

  for (std::size_t i = 0; i < program.lines.size(); ++i) {
    ListingLine& line = listing.lines[i];
    if (!survives_listing(program.lines[i], line, program.names, keywords)) {
      listing.warnings.push_back(
          {line.file_line, fmt::format("line {} holds what cannot be typed, and will not read back the same",
                                       line_number_of(program.lines[i]))});
    }
    // LIST leaves a space after a last keyword, which git would complain of.
    const std::vector<StoredStatement> statements = statements_of(program.lines[i], keywords);
    if (form == Form::utf8 && !statements.empty() && statements.back().body.size() <= 1) {
      line.text = std::string(trimmed(line.text));
    }
  }
  return convert(listing, form);
}

// The lines of the program, with those marked {exact} among them whatever they are.
Conversion convert_text(DecodedText text, Form form) {
  const bool lacks_last_eol = text.lacks_last_eol;
  std::vector<ListingLine> marked;
  for (const TextLine& line : text.lines) {
    if (line.exact && !line.is_numbered()) marked.push_back({line});
  }
  const bool only_marked = !marked.empty() && marked.size() == text.lines.size();
  std::erase_if(text.lines, [](const TextLine& line) { return line.exact && !line.is_numbered(); });
  Listing listing = only_marked ? Listing{} : choose_lines(std::move(text));
  if (!listing.refusal.empty()) return {.refusal = listing.refusal};

  listing.lines.insert(listing.lines.end(), marked.begin(), marked.end());
  std::ranges::stable_sort(listing.lines, {}, &TextLine::file_line);
  std::string atascii = convert(listing, Form::atascii).file;
  if (lacks_last_eol) atascii.pop_back();
  return as_text_file(std::move(atascii), form, listing.dialect, std::move(listing.warnings));
}

// One file keeps its own order. The lines of several are put in the program's, without the deletions.
std::vector<const ListingLine*> in_order(const Listing& listing) {
  std::multimap<Word, const ListingLine*> by_number;
  for (const ListingLine& line : listing.lines) {
    if (listing.merged.empty()) {
      by_number.emplace(0, &line);
    } else if (const TokenizedLine tokens = tokenize(line.text, {}, listing.keywords());
               tokens.kind != LineKind::deletion) {
      by_number.emplace(tokens.number, &line);
    }
  }
  std::vector<const ListingLine*> lines(by_number.size());
  std::ranges::transform(by_number, lines.begin(), [](const auto& entry) { return entry.second; });
  return lines;
}

}  // namespace

Conversion convert(const Listing& listing, Form form) {
  if (!listing.refusal.empty()) return {.refusal = listing.refusal};
  if (form == Form::tokenized) return tokenize_listing(listing);
  std::string atascii;
  for (const ListingLine* line : in_order(listing)) atascii += line->text + eol_char;
  return as_text_file(std::move(atascii), form, listing.dialect, listing.warnings);
}

Conversion convert(std::string_view file, Form form, std::optional<DialectName> dialect) {
  if (is_saved_program(file)) return convert_saved(file, form, dialect);
  DecodedText text = decode_text(file);
  text.dialect = dialect;
  if (form == Form::tokenized) return convert(choose_lines(std::move(text)), form);
  return text.literal ? as_text_file(std::string(file), form, dialect) : convert_text(std::move(text), form);
}

}  // namespace atari::basic
