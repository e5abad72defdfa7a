#include "interpreter/app/output_checks.h"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <vector>

#include "interpreter/app/failure.h"
#include "interpreter/app/input_files.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/path_names.h"
#include "interpreter/app/posix/console.h"
#include "interpreter/host/disk/file_facts.h"
#include "interpreter/syntax/ascii.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view program_endings = " BAS LST ATR XFD CAS ATX DCM ";
constexpr std::string_view format_endings =
    " PNG APNG GIF JPG JPEG BMP WEBP TIF TIFF SVG AVIF HEIC ICO PPM PCX TGA"
    " WAV MP3 OGG OPUS FLAC AAC M4A AIF AIFF WMA MID MP4 M4V WEBM MOV AVI MKV MPG MPEG WMV"
    " PDF PS EPS DOC DOCX ODT RTF HTML ZIP GZ ATR XFD CAS ATX DCM XEX ";

struct NamedOutput {
  const std::string& path;
  std::string_view format;
};

// A file that is there is known by its inode, and one that is not by the path that it will have.
struct FileIdentity {
  dev_t device = 0;
  ino_t inode = 0;
  fs::path future_path;
  bool operator==(const FileIdentity&) const = default;
};

// Nothing for a device such as /dev/null, which any number may share.
std::optional<FileIdentity> identity_of(const struct stat& file) {
  if (S_ISCHR(file.st_mode)) return std::nullopt;
  return FileIdentity{file.st_dev, file.st_ino};
}

std::optional<FileIdentity> identity_of(int descriptor) {
  struct stat file {};
  return ::fstat(descriptor, &file) == 0 ? identity_of(file) : std::nullopt;
}

std::optional<FileIdentity> identity_of(const std::string& path) {
  if (path == standard_output_name) return identity_of(STDOUT_FILENO);
  if (struct stat file{}; ::stat(path.c_str(), &file) == 0) return identity_of(file);
  return FileIdentity{.future_path = resolved(path)};
}

std::vector<FileIdentity> files_in_use(const Options& options) {
  std::vector<FileIdentity> files;
  std::vector<std::string> inputs = source_files_of(options);
  inputs.insert(inputs.end(), {options.script, options.font, options.disk});
  for (const auto& [number, path] : options.drives) inputs.push_back(path);
  for (const std::string& input : inputs) {
    if (input.empty() || input == standard_output_name) continue;
    if (const auto file = identity_of(host_file_of(input))) files.push_back(*file);
  }
  if (struct stat keys{}; ::fstat(STDIN_FILENO, &keys) == 0 && S_ISREG(keys.st_mode)) {
    files.push_back(*identity_of(keys));
  }
  const bool prints_result = options.screen_text || options.command == Subcommand::disasm;
  // A printout is text too, and may share standard output under the name /dev/stdout.
  if (const auto file = identity_of(STDOUT_FILENO); file && prints_result && options.printer != "/dev/stdout")
    files.push_back(*file);
  return files;
}

std::string what_it_holds(const std::string& path) {
  const bool is_named = basic::is_among(program_endings, ending_of(path));
  std::string bytes;
  try {
    bytes = read_file(path);
  } catch (const Failure&) {
    return is_named ? "program or disk image" : "";
  }
  // A run may replace what the same command wrote before, whatever its name.
  const bool is_capture =
      bytes.starts_with("\x89PNG") || bytes.starts_with("GIF8") || bytes.starts_with("RIFF");
  if (bytes.empty() || is_capture) return "";
  const host::FileFacts facts = host::identify(bytes, path);
  if (facts.is_program()) return "program";
  if (facts.role == host::FileRole::image) return "disk or tape image";
  if (facts.role == host::FileRole::archive) return facts.kind;
  // A program may be too damaged to be known by its content. Printouts are often called .LST too.
  return is_named && ending_of(path) != "LST" ? "program or disk image" : "";
}

}  // namespace

void refuse_to_destroy(const std::string& path) {
  std::error_code ignored;
  if (path == standard_output_name || !fs::is_regular_file(path, ignored)) return;
  if (const std::string holds = what_it_holds(path); !holds.empty()) {
    throw Failure(fmt::format("{} is a {}: name another output, or use --force to replace it", path, holds));
  }
}

void warn_of_name(const std::string& path, std::string_view format) {
  const std::string ending = ending_of(path);
  if (ending != format && basic::is_among(format_endings, ending)) {
    say(fmt::format("{} is written as {}, not {}", path, format, ending));
  }
}

void check_outputs(const Options& options) {
  std::vector<NamedOutput> outputs;
  for (const NamedOutput& output :
       {NamedOutput{options.render, "PNG"}, NamedOutput{options.record, "GIF"},
        NamedOutput{options.audio, "WAV"}, NamedOutput{options.printer, "text"}}) {
    if (!output.path.empty()) outputs.push_back(output);
  }
  if (outputs.empty()) return;

  std::vector<FileIdentity> in_use = files_in_use(options);
  for (const auto& [path, format] : outputs) {
    if (format != "text" && is_standard_output(path) && ::isatty(STDOUT_FILENO) != 0) {
      throw Failure(
          fmt::format("a terminal cannot show {}: redirect standard output, or name a file", format));
    }
    const std::optional<FileIdentity> file = identity_of(path);
    if (!file) continue;
    if (std::find(in_use.begin(), in_use.end(), *file) != in_use.end()) {
      throw Failure(is_standard_output(path) ? "only one output can go to standard output"
                                             : path + " is named twice, and would be overwritten");
    }
    in_use.push_back(*file);
    if (!options.force && !is_standard_output(path)) refuse_to_destroy(path);
  }
  for (const auto& [path, format] : outputs) {
    warn_of_name(path, format);
    const std::string ending = ending_of(path);
    if (format != "text" && (ending == "BAS" || ending == "LST" || ending == "TXT"))
      say(fmt::format("{} is written as {}, not as text or a program", path, format));
  }
}

bool is_standard_output(const std::string& path) {
  if (path == standard_output_name || path == "/dev/stdout") return true;
  struct stat status {};
  if (path.empty() || ::stat(path.c_str(), &status) != 0) return false;
  const std::optional<FileIdentity> file = identity_of(status);
  return file && file == identity_of(STDOUT_FILENO);
}

// Text would spoil a picture or a sound, but a printout only if it was asked for alone.
int text_descriptor(const Options& options) {
  const bool is_taken = is_standard_output(options.render) || is_standard_output(options.record) ||
                        is_standard_output(options.audio) || options.printer == standard_output_name;
  return is_taken ? STDERR_FILENO : STDOUT_FILENO;
}

}  // namespace atari::app
