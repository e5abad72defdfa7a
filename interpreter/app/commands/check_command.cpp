// atari-basic check FILE..., where a folder, an image or an archive stands for the programs in it.
#include <filesystem>

#include "interpreter/app/catalog/collection.h"
#include "interpreter/app/commands/commands.h"
#include "interpreter/app/disk/containers.h"
#include "interpreter/app/exit_status.h"
#include "interpreter/app/failure.h"
#include "interpreter/app/input_files.h"
#include "interpreter/app/json.h"
#include "interpreter/app/posix/console.h"
#include "interpreter/check/check.h"
#include "interpreter/source/merge.h"

namespace atari::app {
namespace {

using basic::CheckResult;
using basic::Diagnostic;
using basic::Severity;

// A file that cannot be read does not stop the others from being checked.
CheckResult check(const FoundProgram& found, const Options& options,
                  const std::shared_ptr<DiskCache>& cache) {
  if (!found.failure.empty()) return {.refusal = found.failure};
  try {
    const host::ProgramFile program =
        with_merged(program_from(found.path, read_program_file(found.path, cache), options.reading), options);
    return program.is_only_saved() ? basic::check_file(program.saved, program.dialect)
                                   : basic::check_listing(program.listing);
  } catch (const Failure& failure) {
    return {.refusal = failure.what()};
  }
}

bool holds_files(const std::string& path) {
  std::error_code ignored;
  try {
    return std::filesystem::is_directory(path, ignored) ||
           (container_of(path) && listing_of_container(path, [](const std::string&) {}));
  } catch (const Failure&) {
    return false;
  }
}

// A file that is named is checked whatever it is, so that the user hears why it is no program.
Collection programs_to_check(const Options& options, const std::shared_ptr<DiskCache>& cache) {
  Collection all;
  for (const std::string& path : options.files) {
    if (!holds_files(path)) {
      all.programs.push_back({.path = path});
      continue;
    }
    const Collection found = collect({path}, options.reading, cache);
    if (found.programs.empty()) say(path + " has no BASIC program");
    all.programs.insert(all.programs.end(), found.programs.begin(), found.programs.end());
    for (const auto& [kind, count] : found.others) all.others[kind] += count;
  }
  return all;
}

JsonObject as_json(const Diagnostic& diagnostic, const std::string& path, const Options& options) {
  JsonObject json;
  const basic::ListingPlace place = basic::place_among(path, options.merge, diagnostic.file_line);
  if (!options.merge.empty()) json.text("file", place.path);
  const auto if_known = [](int number) { return number > 0 ? std::optional(number) : std::nullopt; };
  json.text("severity", basic::name_of(diagnostic.severity)).text("code", diagnostic.code);
  json.integer_or_null("line", if_known(place.line)).integer_or_null("column", if_known(diagnostic.column));
  json.integer_or_null("basic_line", diagnostic.basic_line);
  json.text("message", diagnostic.message)
      .text("text", diagnostic.text)
      .text("suggestion", diagnostic.suggestion);
  return json;
}

JsonObject as_json(const std::string& path, const CheckResult& result, const Options& options) {
  std::vector<JsonObject> diagnostics;
  diagnostics.reserve(result.diagnostics.size());
  for (const Diagnostic& diagnostic : result.diagnostics)
    diagnostics.push_back(as_json(diagnostic, path, options));
  JsonObject json;
  json.text("file", path).text_or_null("failure", result.refusal);
  json.integer("errors", result.count(Severity::error)).integer("warnings", result.count(Severity::warning));
  json.objects("diagnostics", diagnostics);
  return json;
}

std::string as_text(const std::string& path, const CheckResult& result, const Options& options) {
  std::string text;
  for (Diagnostic diagnostic : result.diagnostics) {
    const basic::ListingPlace place = basic::place_among(path, options.merge, diagnostic.file_line);
    diagnostic.file_line = place.line;
    text += basic::compiler_form(diagnostic, host::harmless(place.path));
  }
  return text;
}

}  // namespace

int run_check(const Options& options) {
  const auto cache = std::make_shared<DiskCache>();
  const Collection collection = programs_to_check(options, cache);
  bool failed = false;
  bool has_errors = false;
  std::vector<JsonObject> files;
  for (const FoundProgram& program : collection.programs) {
    const std::string& path = program.path;
    const CheckResult result = check(program, options, cache);
    if (!result.refusal.empty()) say(result.refusal);
    if (options.json) {
      files.push_back(as_json(path, result, options));
    } else {
      print(as_text(path, result, options));
    }
    failed = failed || !result.refusal.empty();
    has_errors = has_errors || result.count(Severity::error) > 0;
  }
  if (options.json) print(JsonObject().objects("files", files).str() + '\n');
  if (!collection.others.empty()) say("not programs: " + text_of(collection.others));
  if (failed) return exit_failure;
  return has_errors ? exit_program_error : exit_ok;
}

}  // namespace atari::app
