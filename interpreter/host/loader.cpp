#include "interpreter/host/loader.h"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/check/advice.h"
#include "interpreter/check/foreign_dialect.h"
#include "interpreter/host/dos_pokes.h"
#include "interpreter/host/plain_text.h"
#include "interpreter/interpreter.h"
#include "interpreter/source/characters.h"
#include "interpreter/source/deletions.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/source/forgive.h"
#include "interpreter/source/merge.h"
#include "interpreter/syntax/saved_program.h"
#include "interpreter/syntax/words.h"

namespace atari::host {
namespace {

// More than a screenful would bury the first ones, and `check` lists them all.
constexpr std::size_t max_messages = 20;

std::string place(const Origin& origin, int file_line) {
  const auto [path, line] = basic::place_among(origin.path, origin.merged, file_line);
  return line > 0 ? fmt::format("{}:{}", harmless(path), line) : harmless(path);
}

int number_of(const basic::ListingLine& line) { return basic::integer_at(line.text).value_or(0); }

std::string syntax_error(const Origin& origin, const basic::ListingLine& line,
                         const basic::Keywords& keywords) {
  const basic::Advice advice =
      basic::advise(line.exact ? line.text : basic::respell(line.text, keywords), keywords);
  return fmt::format("{}:{}: line {}: {}\n    {}\n    {:>{}}\n{}", place(origin, line.file_line),
                     line.column_of(advice.index), number_of(line), advice.message,
                     basic::printable(line.text), '^', advice.index + 1,
                     advice.suggestion.empty() ? "" : "    " + advice.suggestion + '\n');
}

std::string refused_line(const Origin& origin, const basic::ListingLine& line, Error error) {
  return fmt::format("{}: error {}: {}; the line is left out\n", place(origin, line.file_line),
                     static_cast<int>(error), basic::meaning(error));
}

Result<Loaded> enter_program(const ProgramFile& program, basic::Interpreter& basic) {
  Loaded loaded{.origin = {.path = program.path, .merged = program.listing.merged}};
  basic.set_dialect(program.dialect);
  if (program.saved.empty()) {
    basic.clear();
  } else if (const Error error = basic.load(program.saved); error != Error::none) {
    return {.failure = fmt::format("{}: error {}: {}", program.path, static_cast<int>(error),
                                   basic::meaning(error))};
  }
  std::vector<basic::Notice> warnings = basic::deletions_in(program.listing);
  warnings.insert(warnings.end(), program.listing.warnings.begin(), program.listing.warnings.end());
  for (const basic::Notice& warning : warnings)
    loaded.messages.push_back(warning_line(program.path, warning, program.listing.merged));
  for (const basic::ListingLine& line : program.listing.lines) {
    if (!program.saved.empty() && line.file_line < basic::lines_per_file) continue;
    const basic::Entry entry = basic.enter(line.text);
    if (entry.error == Error::out_of_memory) {
      return {.failure =
                  place(loaded.origin, line.file_line) + ": the program does not fit in the Atari's memory"};
    }
    if (entry.error != Error::none) {
      loaded.messages.push_back(refused_line(loaded.origin, line, entry.error));
    } else {
      loaded.origin.file_lines[number_of(line)] = line.file_line;
      if (!entry.syntax_error_column) continue;
      // Advice takes time, and those past the limit are only counted.
      loaded.messages.push_back(loaded.messages.size() < max_messages
                                    ? syntax_error(loaded.origin, line, program.listing.keywords())
                                    : "");
    }
    loaded.has_errors = true;
  }
  return {.value = std::move(loaded)};
}

std::optional<basic::ForeignDialect> foreign_dialect_of(const ProgramFile& program, const Loaded& loaded) {
  if (!program.saved.empty()) return basic::foreign_dialect_of_saved(program.saved, program.dialect);
  return loaded.has_errors ? basic::foreign_dialect(program.listing) : std::nullopt;
}

void warn_of_dos_poke(basic::Interpreter& basic, Loaded& loaded) {
  const std::optional<DosPoke> poke =
      basic.machine().model().has_dos ? std::nullopt : first_dos_poke(basic.saved_program());
  if (!poke) return;
  loaded.messages.push_back(fmt::format(
      "{}: warning: line {} POKEs {}, which is DOS's on an Atari with a disk drive but the program's "
      "own memory here; if it was written for DOS, run it with --dos\n",
      loaded.origin.place_of(poke->line), poke->line, poke->address));
}

void shorten(std::vector<std::string>& messages, const std::string& path) {
  if (messages.size() <= max_messages) return;
  const std::size_t rest = messages.size() - max_messages;
  messages.resize(max_messages);
  messages.push_back(fmt::format("{}: and {} more, which `atari-basic check` lists\n", harmless(path), rest));
}

}  // namespace

std::string warning_line(const std::string& path, const basic::Notice& warning,
                         const std::vector<std::string>& merged) {
  return fmt::format("{}: warning: {}\n", place({.path = path, .merged = merged}, warning.file_line),
                     warning.message);
}

ParsedProgram parse_program(const std::string& path, std::string bytes, const ReadOptions& how) {
  ProgramFile program{.path = path};
  std::string refusal;
  std::string report;
  if (basic::is_saved_program(bytes)) {
    refusal = basic::saved_program_fault(bytes);
    program.dialect = how.dialect ? *how.dialect : basic::dialect_of_saved(bytes);
    program.saved = std::move(bytes);
  } else {
    auto file = std::make_shared<const ListingFile>(ListingFile{path, std::move(bytes), how});
    ChosenListing chosen = read_chosen_listing(*file);
    program.listing = std::move(chosen.listing);
    program.dialect = program.listing.dialect;
    report = std::move(chosen.report);
    if (!how.repair) program.unrepaired = std::move(file);
    refusal = program.listing.refusal;
  }
  if (!refusal.empty()) return {{.failure = path + ": " + refusal}, std::move(report)};
  return {{.value = std::move(program)}, std::move(report)};
}

Result<ProgramFile> merged(ProgramFile program, ProgramFile more) {
  if (more.listing.is_free_form)
    return {.failure = more.path + ": a file without line numbers cannot be merged"};
  if (program.listing.merged.size() == basic::max_merged_files)
    return {.failure = fmt::format("at most {} files can be merged", basic::max_merged_files)};
  for (ProgramFile* part : {&program, &more}) {
    if (!part->is_only_saved()) continue;
    part->listing = basic::listing_of(
        basic::read_saved_program(part->saved, basic::keywords_of(part->dialect)), part->dialect);
  }
  basic::merge_into(program.listing, program.path, std::move(more.listing), more.path);
  program.dialect = program.listing.dialect;
  return {.value = std::move(program)};
}

std::string Origin::place_of(int line) const {
  const auto found = file_lines.find(line);
  return place(*this, found == file_lines.end() ? 0 : found->second);
}

std::string Origin::take_hint() {
  const std::shared_ptr<const ListingFile> file = std::move(unrepaired);
  return file ? failure_hint(*file) : "";
}

std::string Loaded::headline() const {
  const auto is_error = [](const std::string& message) {
    return message.find(": warning: ") == std::string::npos;
  };
  const auto found = std::find_if(messages.begin(), messages.end(), is_error);
  if (found == messages.end()) return origin.path + " has errors";
  const std::string line = found->substr(0, found->find('\n'));
  return line.starts_with(origin.path) ? line.substr(origin.path.rfind('/') + 1) : line;
}

Result<Loaded> load_program(const ProgramFile& program, basic::Interpreter& basic) {
  Result<Loaded> result = enter_program(program, basic);
  if (!result.value) return result;
  Loaded& loaded = *result.value;
  basic.mark_saved();
  if (const std::optional<basic::ForeignDialect> dialect = foreign_dialect_of(program, loaded)) {
    loaded.messages = {fmt::format("{}: {}\n", place(loaded.origin, dialect->file_line), dialect->message())};
    loaded.has_errors = true;
  } else {
    loaded.origin.unrepaired = program.unrepaired;
  }
  if (!loaded.has_errors) warn_of_dos_poke(basic, loaded);
  shorten(loaded.messages, program.path);
  if (loaded.has_errors) {
    if (std::string hint = loaded.origin.take_hint(); !hint.empty()) loaded.messages.push_back(hint);
  }
  return result;
}

}  // namespace atari::host
