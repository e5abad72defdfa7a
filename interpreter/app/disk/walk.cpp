#include "interpreter/app/disk/walk.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "interpreter/app/disk/containers.h"
#include "interpreter/app/disk/drive.h"
#include "interpreter/app/disk/host_files.h"
#include "interpreter/app/failure.h"
#include "interpreter/app/path_names.h"
#include "interpreter/app/posix/signals.h"
#include "interpreter/host/disk/directory.h"
#include "interpreter/source/listing.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;
using host::FileRole;

// A Mac adds a folder of its own to an archive.
bool is_hidden(const std::string& name) {
  return fs::path(name).filename().string().starts_with('.') || name.starts_with("__MACOSX/");
}

FoundFile inside(const FoundFile& container, const std::string& name) {
  FoundFile file{container.path + ':' + name, container.names};
  file.names.push_back(name);
  return file;
}

class Walker {
public:
  Walker(std::shared_ptr<DiskCache> cache, const std::function<void(const FoundFile&)>& visit)
      : cache_(std::move(cache)), visit_(visit) {}

  void walk(const std::string& path, bool is_given) {
    stop_if_signalled();
    std::error_code error;
    if (fs::is_directory(path, error)) return walk_folder(path);
    FoundFile file{.path = path, .names = {path}, .is_given = is_given};
    const std::optional<std::string> container = container_of(path);
    if (!container) return visit_plain(std::move(file));
    if (*container != path) file.names = {*container, path.substr(container->size() + 1)};
    unpacked_ = 0;
    walk_packed(std::move(file));
  }

private:
  // Links to folders are not followed, since they can form a loop. Hidden folders hold what D: has set aside.
  void walk_folder(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
      std::error_code ignored;
      const bool is_wanted =
          entry->is_regular_file(ignored) || (entry->is_directory(ignored) && !entry->is_symlink(ignored));
      if (is_wanted && !is_hidden(entry->path().string())) paths.push_back(entry->path().string());
    }
    if (error) visit_unreadable({folder, {folder}}, "cannot read " + folder + ": " + error.message());
    std::ranges::sort(paths);
    for (const std::string& path : paths) walk(path, false);
  }

  void visit_unreadable(FoundFile file, std::string failure) {
    if (file.facts.kind.empty()) file.facts.kind = "unreadable file";
    file.failure = std::move(failure);
    visit_(file);
  }

  void visit_plain(FoundFile file) {
    std::error_code error;
    const fs::file_status status = fs::status(file.path, error);
    // A pipe can be read only once, and that is for whoever runs it.
    if (!error && !fs::is_regular_file(status)) {
      file.facts = {FileRole::listing, "pipe"};
      return visit_(file);
    }
    if (!error) error = read_regular_file(fs::canonical(file.path, error), basic::max_file_size, file.bytes);
    if (error == std::errc::file_too_large) file.facts.kind = "large file";
    if (error) return visit_unreadable(file, "cannot read " + file.path + ": " + error.message());
    file.facts = host::identify(file.bytes, file.path);
    visit_(file);
  }

  void walk_packed(FoundFile file) {
    stop_if_signalled();
    Location at;
    std::unique_ptr<Disk> disk;
    try {
      at = locate(file.path, cache_);
      unpacked_ += at.bytes.size();
      if (at.kind == Location::Kind::archive) {
        file.facts = {FileRole::archive, "ZIP archive"};
      } else if (at.kind == Location::Kind::file) {
        take(file, {.bytes = std::move(at.bytes)});
      } else if (!at.name.empty()) {
        take(file, read_from_container(file.path, cache_));
      } else {
        // It is known to be an image, which for one without a header only the name can say.
        file.facts = host::identify(at.bytes, ".XFD");
        const auto note = [&](const std::string& fault) { file.facts.damage = fault; };
        disk = open_disk(at, {.discard_writes = true, .warn = note, .cache = cache_});
      }
    } catch (const Failure& failure) {
      return visit_unreadable(file, failure.what());
    }
    visit_(file);
    if (disk) walk_image(file, *disk);
    if (at.kind == Location::Kind::archive) walk_archive(file, *at.archive);
  }

  static void take(FoundFile& file, FileContents contents) {
    file.facts = host::identify(contents, unpacked_name(file.names.back()));
    file.failure = std::move(contents.fault);
    file.bytes = std::move(contents.bytes);
  }

  void walk_image(const FoundFile& image, Disk& disk) {
    const std::optional<FileName> main = host::main_program(disk);
    for (const FileName& name : disk.names()) {
      stop_if_signalled();
      FoundFile file = inside(image, host::name_in_listing(name));
      take(file, disk.read(name));
      file.is_main = name == main;
      visit_(file);
    }
  }

  void walk_archive(const FoundFile& archive, const ZipArchive& zip) {
    for (const auto& [name, member] : zip.members()) {
      if (is_hidden(name)) continue;
      // Each archive is within the limit, but those that lie inside one another need not be.
      unpacked_ += member.size;
      if (unpacked_ > 2 * max_unpacked_total) {
        return visit_unreadable(
            inside(archive, name),
            fmt::format("cannot unpack the rest of {}: it comes to more than the limit of {} MB",
                        archive.path, max_unpacked_total >> 20));
      }
      walk_packed(inside(archive, name));
    }
  }

  std::shared_ptr<DiskCache> cache_;
  const std::function<void(const FoundFile&)>& visit_;
  std::size_t unpacked_ = 0;  // Of the host's file in hand. A member counts packed and again unpacked.
};

}  // namespace

void for_each_file(const std::string& path, const std::shared_ptr<DiskCache>& cache,
                   const std::function<void(const FoundFile&)>& visit) {
  Walker(cache ? cache : std::make_shared<DiskCache>(), visit).walk(path, true);
}

}  // namespace atari::app
