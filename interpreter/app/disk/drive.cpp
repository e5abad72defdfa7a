#include "interpreter/app/disk/drive.h"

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

namespace atari::app {
namespace {

namespace fs = std::filesystem;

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

}  // namespace

std::unique_ptr<Disk> open_disk(Location location, const DriveOptions& options) {
  const DiskMaker maker(options);
  if (location.kind == Location::Kind::image) {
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

std::optional<FileName> only_program_of_tape(Disk& disk) {
  if (disk.tape.empty()) return std::nullopt;
  std::vector<FileName> programs = host::programs_on(disk);
  std::erase_if(programs,
                [&](const FileName& name) { return std::ranges::find(disk.tape, name) == disk.tape.end(); });
  return programs.size() == 1 ? std::optional(programs.front()) : std::nullopt;
}

}  // namespace atari::app
