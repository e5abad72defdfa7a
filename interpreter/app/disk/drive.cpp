#include "interpreter/app/disk/drive.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "interpreter/app/disk/archive_disk.h"
#include "interpreter/app/disk/folder_disk.h"
#include "interpreter/app/failure.h"
#include "interpreter/host/disk/directory.h"
#include "interpreter/host/disk/images.h"
#include "interpreter/host/disk/writable_image.h"
#include "interpreter/host/plain_text.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;
using LocationKind = Location::Kind;

// Added to an image's path, this names the folder that takes its changes.
constexpr std::string_view changes_suffix = ".files";

// A program that traps an error and tries again would repeat its message without end.
Disk::Warn once_each(Disk::Warn warn) {
  return
      [warn = std::move(warn), said = std::make_shared<std::set<std::string>>()](const std::string& message) {
        if (said->insert(message).second) warn(message);
      };
}

class DiskMaker {
public:
  explicit DiskMaker(const DriveOptions& options) : options_(options), warn_(once_each(options.warn)) {}

  std::unique_ptr<Disk> folder(const std::string& path) const {
    return options_.discard_writes ? host::OverlayDisk::scratch(plain_folder(path)) : plain_folder(path);
  }

  std::unique_ptr<Disk> image(Location at) const {
    const std::shared_ptr<host::ImageDisk> image =
        value_or_throw(host::open_image(std::move(at.bytes), at.path));
    for (const std::string& fault : image->faults()) warn_(fault);
    auto disk = make<host::WritableImage>(image, changes_for(at.host_file, at.path));
    if (!options_.changes_folder.empty()) disk->lift_limits_if_overfull();
    if (const auto program = at.name.empty() ? std::nullopt : host::find_file(*disk, at.name))
      host::prepare_for(*disk, *program);
    return disk;
  }

  // A program in an archive has the files beside it there.
  std::unique_ptr<Disk> archive_folder(const Location& at) const {
    const std::string folder = at.member.substr(0, at.member.rfind('/') + 1);
    const std::string path =
        at.archive->path() + (folder.empty() ? "" : ':' + folder.substr(0, folder.size() - 1));
    const auto list = [&] { return ArchiveDisk::names_in(*at.archive, folder); };
    auto names = options_.cache ? options_.cache->folders.get(path, list) : list();
    return make<host::OverlayDisk>(make<ArchiveDisk>(at.archive, folder, std::move(names)),
                                   changes_for(at.host_file, path));
  }

private:
  template <class Made, class... Arguments>
  std::unique_ptr<Made> make(Arguments&&... arguments) const {
    auto disk = std::make_unique<Made>(std::forward<Arguments>(arguments)...);
    disk->warn = warn_;
    disk->room = options_.write_limit;
    return disk;
  }

  std::unique_ptr<Disk> plain_folder(const std::string& path) const {
    if (!options_.cache || !options_.discard_writes)
      return make<FolderDisk>(FolderIndex(path), options_.host);
    return make<FolderDisk>(
        FolderIndex(path, options_.cache->folders.get(path, [&] { return FolderIndex::snapshot(path); })));
  }

  // What lies inside an archive has its changes beside the archive too, as in
  // `all.zip-disks-games.atr.files`.
  std::unique_ptr<Disk> changes_for(const std::string& host_file, const std::string& path) const {
    std::string changes = options_.changes_folder;
    if (changes.empty()) {
      std::string inner = path.substr(host_file.size());
      std::replace_if(
          inner.begin(), inner.end(), [](char c) { return c == '/' || c == ':'; }, '-');
      changes = host_file + inner + std::string(changes_suffix);
      if (std::error_code ignored; fs::is_symlink(changes, ignored))
        throw Failure(changes +
                      " is a symbolic link, but must be a folder for what programs write to the image");
    }
    if (!options_.discard_writes) return plain_folder(changes);
    return host::OverlayDisk::scratch(make<FolderDisk>(FolderIndex(changes)));
  }

  const DriveOptions& options_;
  Disk::Warn warn_;
};

std::optional<FileName> only_program_of_tape(Disk& disk) {
  if (disk.tape.empty()) return std::nullopt;
  std::vector<FileName> programs = host::programs_on(disk);
  std::erase_if(programs,
                [&](const FileName& name) { return std::ranges::find(disk.tape, name) == disk.tape.end(); });
  return programs.size() == 1 ? std::optional(programs.front()) : std::nullopt;
}

std::string archive_listing(const ZipArchive& archive) {
  std::vector<host::ListedFile> files;
  for (const auto& [name, member] : archive.members())
    files.push_back({host::harmless(name), sectors_for(member.size), false, member.size,
                     host::identify(archive.read(name), name)});
  return host::file_table(files);
}

}  // namespace

std::unique_ptr<Disk> open_disk(Location location, const DriveOptions& options) {
  const DiskMaker maker(options);
  if (location.kind == LocationKind::image) {
    const bool is_bare = location.name.empty();
    std::unique_ptr<Disk> disk = maker.image(std::move(location));
    if (const auto program =
            is_bare && options.holds_the_program ? only_program_of_tape(*disk) : std::nullopt)
      host::prepare_for(*disk, *program);
    return disk;
  }
  if (location.archive) return maker.archive_folder(location);
  // A program that is only compressed has the folder in which it lies.
  const fs::path parent = fs::path(location.host_file).parent_path();
  return maker.folder(!options.changes_folder.empty() ? options.changes_folder
                      : parent.empty()                ? "."
                                                      : parent.string());
}

std::unique_ptr<Disk> open_disk(const std::string& path, const DriveOptions& options) {
  if (std::error_code ignored; fs::is_directory(path, ignored)) return DiskMaker(options).folder(path);
  return open_disk(locate(path, options.cache), options);
}

FileContents read_from_container(const std::string& path, const std::shared_ptr<DiskCache>& cache) {
  Location at = locate(path, cache);
  if (at.kind == LocationKind::file) return {.bytes = std::move(at.bytes)};
  if (at.kind == LocationKind::archive)
    throw Failure(path + " is an archive: name a file in it as " + path + ":NAME");
  const std::string image = at.path;
  const std::string text = std::exchange(at.name, "");
  const std::unique_ptr<Disk> disk = open_disk(std::move(at), {.discard_writes = true, .cache = cache});
  const std::optional<FileName> name =
      text.empty() ? only_program_of_tape(*disk) : host::find_file(*disk, text);
  if (name) return disk->read(*name);
  if (text.empty()) {
    throw Failure(image + (disk->tape.empty()
                               ? " is a disk image: name a file on it as " + image + ":NAME"
                               : " is a tape: name a file on it by its number, as " + image + ":1"));
  }
  throw Failure(image + " has no file " + text +
                (disk->names().empty() ? ": it is blank" : "; give the image alone to list its files"));
}

std::optional<std::string> listing_of_container(const std::string& path, const Disk::Warn& warn) {
  Location at = locate(path);
  if (at.kind == LocationKind::file || !at.name.empty()) return std::nullopt;
  if (at.kind == LocationKind::archive) return archive_listing(*at.archive);
  std::vector<std::string> faults;
  const auto collect = [&](const std::string& fault) { faults.push_back(fault); };
  const std::unique_ptr<Disk> disk = open_disk(std::move(at), {.discard_writes = true, .warn = collect});
  if (only_program_of_tape(*disk)) return std::nullopt;
  for (const std::string& fault : faults) warn(fault);
  if (disk->names().empty())
    warn(path + " has no files: it is blank, or a boot disk with an empty directory");
  return host::directory_listing(*disk);
}

std::string main_program_in(const std::string& path) {
  Location at = locate(path);
  if (at.kind == LocationKind::file || !at.name.empty()) return path;
  if (at.kind == LocationKind::image) {
    const std::optional<FileName> name =
        host::main_program(*open_disk(std::move(at), {.discard_writes = true}));
    if (!name) throw Failure(path + ": the disk has no BASIC program");
    return path + ':' + host::name_in_listing(*name);
  }
  for (const auto& [name, member] : at.archive->members()) {
    const FileContents contents = at.archive->read(name);
    if (host::identify(contents, name).is_program()) return fmt::format("{}:{}", path, name);
    const auto image = host::open_image(contents.bytes, name);
    if (const auto program = image.value ? host::main_program(**image.value) : std::nullopt)
      return fmt::format("{}:{}:{}", path, name, host::name_in_listing(*program));
  }
  throw Failure(path + ": the archive has no BASIC program");
}

bool is_on_disk_image(const std::string& path, const std::shared_ptr<DiskCache>& cache) {
  if (!container_of(path)) return false;
  const Location at = locate(path, cache);
  return at.kind == LocationKind::image && host::SectorImage::is_one(at.bytes);
}

}  // namespace atari::app
