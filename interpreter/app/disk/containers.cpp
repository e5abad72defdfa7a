#include "interpreter/app/disk/containers.h"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "interpreter/app/disk/drive.h"
#include "interpreter/app/failure.h"
#include "interpreter/host/disk/directory.h"
#include "interpreter/host/disk/images.h"
#include "interpreter/host/plain_text.h"

namespace atari::app {
namespace {

std::string archive_listing(const ZipArchive& archive) {
  std::vector<host::ListedFile> files;
  for (const auto& [name, member] : archive.members())
    files.push_back({host::harmless(name), sectors_for(member.size), false, member.size,
                     host::identify(archive.read(name), name)});
  return host::file_table(files);
}

}  // namespace

FileContents read_from_container(const std::string& path, const std::shared_ptr<DiskCache>& cache) {
  Location at = locate(path, cache);
  if (at.kind == Location::Kind::file) return {.bytes = std::move(at.bytes)};
  if (at.kind == Location::Kind::archive)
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
  if (at.kind == Location::Kind::file || !at.name.empty()) return std::nullopt;
  if (at.kind == Location::Kind::archive) return archive_listing(*at.archive);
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
  if (at.kind == Location::Kind::file || !at.name.empty()) return path;
  if (at.kind == Location::Kind::image) {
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
  return at.kind == Location::Kind::image && host::SectorImage::is_one(at.bytes);
}

}  // namespace atari::app
