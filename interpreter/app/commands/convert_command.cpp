// atari-basic convert IN OUT
#include <algorithm>

#include "interpreter/app/commands/commands.h"
#include "interpreter/app/commands/player_file.h"
#include "interpreter/app/commands/rewritten_file.h"
#include "interpreter/app/exit_status.h"
#include "interpreter/app/failure.h"
#include "interpreter/app/input_files.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/output_checks.h"
#include "interpreter/app/path_names.h"
#include "interpreter/app/posix/console.h"
#include "interpreter/convert/conversion.h"
#include "interpreter/convert/shorten.h"

namespace atari::app {
namespace {

// As on an Atari disk, .BAS is what SAVE writes and .LST what LIST writes.
std::optional<Form> form_named(const std::string& path) {
  const auto is_any = [ending = ending_of(path)](std::initializer_list<std::string_view> endings) {
    return std::ranges::count(endings, ending) > 0;
  };
  if (is_any({"BAS", "SAV", "TOK", "TUR", "TBX", "TBS"})) return Form::tokenized;
  if (is_any({"LST", "LIS", "ATA"})) return Form::atascii;
  if (is_any({"TXT", "UTF8"}) || path == standard_output_name) return Form::utf8;
  return std::nullopt;
}

Form form_for(const Options& options) {
  const std::optional<Form> form = options.to ? options.to : form_named(options.out);
  if (options.shortest) return form == Form::utf8 ? Form::utf8 : Form::atascii;
  if (!form)
    throw Failure(options.out +
                  ": end the name in .bas (tokenized), .lst (ATASCII), .txt (UTF-8) or .html (a player), "
                  "or use --to");
  return *form;
}

std::string_view name_of(Form form) {
  if (form == Form::tokenized) return "tokenized";
  return form == Form::atascii ? "ATASCII" : "UTF-8";
}

basic::Conversion convert_input(const Options& options, Form form) {
  const std::string file = read_good_part(options.program);
  const host::ReadOptions& how = options.reading;
  if (!how.repair && !how.listing && options.merge.empty() && !host::is_article(file))
    return basic::convert(file, form, how.dialect);
  const host::ProgramFile program = with_merged(program_from(options.program, file, how), options);
  return program.is_only_saved() ? basic::convert(program.saved, form, program.dialect)
                                 : basic::convert(program.listing, form);
}

basic::Shortened shorten_input(const Options& options, Form form) {
  const host::ProgramFile program = with_merged(read_program(options.program, options.reading), options);
  return program.is_only_saved() ? basic::shorten(program.saved, program.dialect, form)
                                 : basic::shorten(program.listing, form);
}

}  // namespace

int run_convert(const Options& options) {
  refuse_to_overwrite(options.out, source_files_of(options), options.force);
  if (wants_player(options)) {
    deliver(options, player_for(options), true, "a player");
    return exit_ok;
  }
  const Form form = form_for(options);
  const basic::Shortened result =
      options.shortest ? shorten_input(options, form) : basic::Shortened{convert_input(options, form)};
  if (!result.refusal.empty()) throw Failure(options.program + ": " + result.refusal);
  print_notices(result.warnings, "warning", options);
  if (options.out != standard_output_name) warn_of_name(options.out, name_of(form));
  deliver(options, result.file, form == Form::utf8, name_of(form));
  if (options.shortest) say(result.summary);
  return exit_ok;
}

}  // namespace atari::app
