// atari-basic extract IMAGE --out DIR
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "interpreter/app/commands/commands.h"
#include "interpreter/app/disk/drive.h"
#include "interpreter/app/disk/host_files.h"
#include "interpreter/app/exit_status.h"
#include "interpreter/app/failure.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/posix/console.h"
#include "interpreter/app/posix/signals.h"
#include "interpreter/host/disk/directory.h"
#include "interpreter/source/characters.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;

// A name on an image can hold any byte, and must become neither a path nor a hidden file nor a flag.
std::string host_name_for(std::string_view atascii) {
  std::string name = basic::printable(atascii);
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c == '/' || c == '\\'; }, '_');
  return name.empty() || name.starts_with('.') || name.starts_with('-') ? '_' + name : name;
}

class Extractor {
public:
  explicit Extractor(fs::path folder) : folder_(std::move(folder)) {}

  void copy(Disk& disk, const FileName& name) {
    const FileContents contents = disk.read(name);
    const bool is_whole = contents.error == Error::none;
    fs::path path;
    std::error_code error = place_for(name, is_whole ? "" : ".damaged", path);
    if (!error && (is_whole || !contents.bytes.empty())) error = write_new_file(path, contents.bytes);
    if (error) {
      say(error == std::errc::file_exists ? path.string() + " already exists, and stays as it is"
                                          : "cannot write " + path.string() + ": " + error.message());
      status_ = exit_failure;
    } else if (is_whole) {
      ++copied_;
    } else {
      say(contents.fault + (contents.bytes.empty() ? "" : "; the part before that is in " + path.string()));
      status_ = std::max(status_, exit_program_error);
    }
  }

  int status() const { return status_; }
  std::size_t copied() const { return copied_; }

private:
  // Makes the file's subdirectories. Two names that come out the same are numbered.
  std::error_code place_for(const FileName& name, const std::string& suffix, fs::path& path) {
    path = folder_;
    for (std::string_view rest = name.folder; !rest.empty();) {
      const std::string_view part = rest.substr(0, rest.find(FileName::folder_mark));
      rest.remove_prefix(part.size() + 1);
      path /= host_name_for(part);
      if (const std::error_code error = make_folder(path)) return error;
    }
    const std::string stem = (path / host_name_for(FileName{.fields = name.fields}.text())).string() + suffix;
    path = stem;
    for (int number = 2; !taken_.insert(path).second; ++number) path = stem + '.' + std::to_string(number);
    return {};
  }

  fs::path folder_;
  std::set<fs::path> taken_;
  std::size_t copied_ = 0;
  int status_ = exit_ok;
};

}  // namespace

int run_extract(const Options& options) {
  Location image = locate(options.program);
  if (image.kind == Location::Kind::archive) {
    throw Failure(fmt::format("{0} is an archive: unpack it with unzip, or name an image in it as {0}:NAME",
                              image.path));
  }
  if (image.kind == Location::Kind::file) throw Failure(image.path + " is not a disk image or a tape");
  const std::string path = image.path;
  const std::string wanted = std::exchange(image.name, "");
  const std::unique_ptr<Disk> disk = open_disk(std::move(image), {.discard_writes = true, .warn = say});
  std::vector<FileName> names = disk->names();
  if (!wanted.empty()) {
    const std::optional<FileName> only = host::find_file(*disk, wanted);
    if (!only) throw Failure(path + " has no file " + wanted + "; give the image alone to list its files");
    std::erase_if(names,
                  [&](const FileName& name) { return name != *only && !FileName::of(wanted).matches(name); });
  }

  make_output_folder(options.out);
  defer_signals();
  Extractor extractor(options.out);
  for (const FileName& name : names) {
    stop_if_signalled();
    extractor.copy(*disk, name);
  }
  say(fmt::format("copied {} of {} files to {}", extractor.copied(), names.size(), options.out));
  return extractor.status();
}

}  // namespace atari::app
