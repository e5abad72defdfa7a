// atari-basic pack FILES... --out IMAGE
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "interpreter/app/commands/commands.h"
#include "interpreter/app/commands/rewritten_file.h"
#include "interpreter/app/exit_status.h"
#include "interpreter/app/failure.h"
#include "interpreter/app/input_files.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/output_checks.h"
#include "interpreter/app/path_names.h"
#include "interpreter/app/posix/console.h"
#include "interpreter/app/posix/signals.h"
#include "interpreter/check/check.h"
#include "interpreter/convert/conversion.h"
#include "interpreter/host/disk/directory.h"
#include "interpreter/host/disk/dos_2_layout.h"
#include "interpreter/host/disk/dos_2_writer.h"
#include "interpreter/host/disk/images.h"
#include "interpreter/host/disk/short_names.h"
#include "interpreter/host/loader.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;

struct PackInput {
  std::string path;
  host::PackedFile file;
  host::FileFacts facts;
};

// A file has the name that it has on D: when its folder is the disk, so programs find it as they did there.
PackInput read_input(const std::string& path) {
  std::error_code ignored;
  const bool is_loose = fs::exists(path, ignored);
  const std::string name = is_loose ? fs::path(path).filename().string() : last_name_in(path);
  std::string bytes = is_loose ? read_file(path) : read_program_file(path);
  host::FileFacts facts = host::identify(bytes, name);
  return {path, {host::ShortNames::shortened(name), std::move(bytes)}, std::move(facts)};
}

std::vector<PackInput> read_inputs(const std::vector<std::string>& paths) {
  std::vector<PackInput> inputs;
  for (const std::string& path : paths) {
    PackInput input = read_input(path);
    for (const PackInput& earlier : inputs) {
      if (earlier.file.name == input.file.name)
        throw Failure(fmt::format("{} and {} would both be {} on the disk", earlier.path, path,
                                  input.file.name.text()));
    }
    inputs.push_back(std::move(input));
    if (inputs.size() > host::dos_2::max_files)
      throw Failure(fmt::format("{} files do not fit: a disk's directory holds {}", paths.size(),
                                host::dos_2::max_files));
  }
  return inputs;
}

// ENTER cannot read a tokenized file.
bool is_entered(const FileName& name, const std::vector<PackInput>& inputs) {
  return std::ranges::any_of(inputs, [&](const PackInput& input) {
    if (!input.facts.is_program()) return false;
    // A tokenized file is spelled as LIST spells it.
    std::string bytes = input.file.bytes;
    if (input.facts.role == host::FileRole::listing) bytes = basic::convert(bytes, Form::tokenized).file;
    const std::string text = upper_case(basic::convert(bytes, Form::atascii).file);
    return text.find("ENTER \"D:" + name.text() + '"') != std::string::npos ||
           text.find("ENTER \"D1:" + name.text() + '"') != std::string::npos;
  });
}

std::string converted(const PackInput& input, Form form, const Options& options) {
  basic::Conversion conversion = basic::convert(input.file.bytes, form, options.reading.dialect);
  if (!conversion.refusal.empty()) throw Failure(input.path + ": " + conversion.refusal);
  for (const basic::Notice& notice : conversion.warnings) print_error(host::warning_line(input.path, notice));
  return std::move(conversion.file);
}

// A disk is what others get, so a program that lacks a merged part should not go out unnoticed.
void warn_of_missing_line(const PackInput& input) {
  const std::vector<basic::Diagnostic> found = basic::check_file(input.file.bytes).diagnostics;
  const auto missing = std::ranges::find_if(found, [](const basic::Diagnostic& each) {
    return each.code == "missing-line" && each.severity == basic::Severity::error;
  });
  if (missing != found.end())
    say(fmt::format("{}: line {}: {}; if another file has it, `convert` with --merge first", input.path,
                    missing->basic_line.value_or(0), missing->message));
}

host::PackedFile packed(const PackInput& input, const std::vector<PackInput>& inputs,
                        const Options& options) {
  host::PackedFile file = input.file;
  if (input.facts.role == host::FileRole::listing) {
    const bool stays_listing = is_entered(file.name, inputs);
    file.bytes = converted(input, stays_listing ? Form::atascii : Form::tokenized, options);
    if (!stays_listing) warn_of_missing_line(input);
  }
  // DOS 2.5 takes only letters and digits, and a letter first.
  const std::string name = file.name.text();
  if (name.front() < 'A' || name.find_first_of("_@") != std::string::npos)
    say(input.path + " is " + name + " on the disk, which MyDOS can name but DOS 2.5 only by a wildcard");
  return file;
}

void describe(const std::string& image, const std::string& path) {
  const std::unique_ptr<host::ImageDisk> disk = value_or_throw(host::open_image(image, path));
  print(host::directory_listing(*disk));
  const bool is_enhanced = image.size() > host::dos_2::enhanced_sectors * host::single_density;
  say(fmt::format("wrote {} (DOS 2.5, {})", path,
                  is_enhanced ? "enhanced density, which an 810 drive cannot read" : "single density"));
  if (std::error_code ignored; fs::exists(path + ".files", ignored))
    say(path +
        ".files holds what programs wrote to the earlier disk, and lies over this one until you remove it");
}

}  // namespace

int run_pack(const Options& options) {
  refuse_to_overwrite(options.out, options.files, options.force, "one of the files to pack");
  const std::vector<PackInput> inputs = read_inputs(options.files);
  std::vector<host::PackedFile> files;
  files.reserve(inputs.size());
  for (const PackInput& input : inputs) files.push_back(packed(input, inputs, options));

  const std::string image = value_or_throw(host::write_dos_2_image(files));
  warn_of_name(options.out, "ATR");
  defer_signals();
  if (options.out == standard_output_name) {
    if (::isatty(STDOUT_FILENO) != 0) throw Failure("a disk image cannot be shown on a terminal");
    print(image);
    return exit_ok;
  }
  write_file(options.out, image);
  describe(image, options.out);
  return exit_ok;
}

}  // namespace atari::app
