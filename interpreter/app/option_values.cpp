#include "interpreter/app/option_values.h"

#include <fmt/format.h>

#include <filesystem>
#include <limits>

#include "interpreter/app/failure.h"
#include "interpreter/app/gallery.h"
#include "interpreter/app/limits.h"
#include "interpreter/app/parse_number.h"
#include "runtime/file_name.h"

namespace atari::app {
namespace {

[[noreturn]] void refuse(Argument argument, std::string_view expected) {
  throw Failure(fmt::format("{} takes {}, not \"{}\"", argument.flag, expected, argument.text));
}

void refuse_long_recording(const Options& options) {
  const double seconds = options.max_seconds.value_or(0);
  if ((!options.record.empty() && seconds / options.speedup > max_recording_seconds) ||
      (!options.audio.empty() && seconds > max_recording_seconds)) {
    throw Failure(fmt::format("a recording may play for {} seconds at most: lower --max-seconds",
                              max_recording_seconds));
  }
}

// Keys that are pressed on a guess may choose to delete or overwrite, so nothing that they do is kept.
void settle_exploring(Options& options) {
  const bool runs_program = options.command == Subcommand::render || !options.program.empty();
  if (!runs_program || options.line || options.interactive) throw Failure("--explore needs a program to run");
  options.seed = options.seed.value_or(1);
  options.discard_writes = true;
  options.headless = true;
}

}  // namespace

std::string read_path(Argument argument) {
  // A flag in the place of a name means that the name was left out.
  if (argument.text.empty() || argument.text.starts_with("--")) refuse(argument, "a name");
  return std::string(argument.text);
}

std::int64_t read_whole(Argument argument, std::int64_t least, std::int64_t most) {
  if (const auto value = parse_number(argument.text, least, most)) return *value;
  refuse(argument, fmt::format("a whole number from {} to {}", least, most));
}

double read_number(Argument argument, double least, double most) {
  if (const auto value = parse_number(argument.text, least, most)) return *value;
  refuse(argument, fmt::format("a number from {} to {}", least, most));
}

void read_drive(Argument argument, Options& options) {
  const std::string_view text = argument.text;
  if (text.size() < 3 || text[0] < '1' || text[0] > '8' || text[1] != '=')
    refuse(argument, "a drive from 1 to 8 and a folder or image, as in 2=data.atr");
  (text[0] == '1' ? options.disk : options.drives[text[0] - '0']) = text.substr(2);
}

std::uint32_t read_seed(Argument argument) {
  return static_cast<std::uint32_t>(read_whole(argument, 0, std::numeric_limits<std::uint32_t>::max()));
}

graphics::Artifacts read_artifacts(Argument argument) {
  using enum graphics::Artifacts;
  for (const graphics::Artifacts artifacts : {gtia, ctia, off}) {
    if (argument.text == word_for(artifacts)) return artifacts;
  }
  refuse(argument, "gtia, ctia or off");
}

TvStandard read_tv(Argument argument) {
  const std::string name = upper_case(argument.text);
  if (name != "NTSC" && name != "PAL") refuse(argument, "ntsc or pal");
  return name == "PAL" ? pal_tv : ntsc_tv;
}

bool read_has_banks(Argument argument) {
  std::string size = upper_case(argument.text);
  if (size.ends_with('K')) size.pop_back();
  if (size != "64" && size != "128") refuse(argument, "64 or 128");
  return size == "128";
}

Form read_form(Argument argument) {
  if (argument.text == "tokenized") return Form::tokenized;
  if (argument.text == "atascii") return Form::atascii;
  if (argument.text == "utf8" || argument.text == "utf-8") return Form::utf8;
  refuse(argument, "tokenized, atascii, utf8 or short");
}

std::optional<basic::DialectName> read_dialect(Argument argument) {
  if (argument.text == "auto") return std::nullopt;
  if (argument.text == "atari") return basic::DialectName::revision_c;
  if (argument.text == "turbo") return basic::DialectName::turbo;
  refuse(argument, "auto, atari or turbo");
}

std::string read_merged(Argument argument) {
  const std::string path = read_path(argument);
  std::error_code ignored;
  const bool is_file =
      std::filesystem::exists(path, ignored) && !std::filesystem::is_directory(path, ignored);
  return is_file ? path : find_subroutine(path).value_or(path);
}

std::pair<int, int> read_line_range(Argument argument) {
  const auto bound = [](std::string_view text, int missing) {
    return text.empty() ? missing : parse_number(text, 0, int{basic::max_line_number});
  };
  if (const std::size_t dash = argument.text.find_first_of("-,"); dash != std::string_view::npos) {
    const std::optional<int> first = bound(argument.text.substr(0, dash), 0);
    const std::optional<int> last = bound(argument.text.substr(dash + 1), basic::max_line_number);
    if (first && last && *first <= *last) return {*first, *last};
  }
  refuse(argument, "two line numbers in order, as in 100-250");
}

std::optional<double> read_speed(Argument argument) {
  if (argument.text == "auto") return std::nullopt;
  if (argument.text == "atari") return 1;
  if (argument.text == "max") return std::numeric_limits<double>::infinity();
  if (const auto factor = parse_number(argument.text, min_speed, max_speed)) return factor;
  refuse(argument, fmt::format("auto, atari, max or a factor from {} to {}", min_speed, max_speed));
}

void settle(Options& options) {
  if (!options.example.empty()) {
    if (!options.program.empty()) throw Failure("give a program or --example, not both");
    options.program = find_example(options.example);
    if (options.disk.empty()) options.disk = std::string(".");
  }
  if (options.command == Subcommand::debug && options.program.empty()) throw Failure("debug needs a program");
  if (options.watch && options.program.empty()) throw Failure("--watch needs a program to watch");
  if (!options.merge.empty() && options.program.empty() && options.files.empty())
    throw Failure("--merge needs a program to add to");
  if (options.speedup != 1 && options.record.empty()) throw Failure("--speedup needs --record");
  refuse_long_recording(options);
  if (options.explore) settle_exploring(options);
  options.headless |= options.line || options.screen_text || !options.render.empty() ||
                      !options.record.empty() || !options.audio.empty() || !options.script.empty();
}

}  // namespace atari::app
