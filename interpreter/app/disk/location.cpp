#include "interpreter/app/disk/location.h"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "interpreter/app/disk/host_files.h"
#include "interpreter/app/failure.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/path_names.h"
#include "interpreter/host/disk/file_facts.h"
#include "interpreter/host/disk/images.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;

// An archive can be made to hold itself.
constexpr int max_depth = 4;
// Every container but an XFD image shows what it is within this many bytes.
constexpr std::size_t signature_size = 16;

bool is_archive(std::string_view bytes) { return host::is_zip(bytes) || host::is_gzip(bytes); }

// The user has named the file, so it may be a link.
bool is_container(const std::string& path) {
  const fs::path file = follow_links(path);
  const std::optional<FileState> state = state_of(file);
  if (!state) return false;
  const std::string start = read_start(file, signature_size);
  if (is_archive(start) || host::is_image(start)) return true;
  const bool could_be_xfd =
      state->size >= host::vtoc_sector * host::single_density || has_ending(path, {".XFD"});
  return could_be_xfd && state->size <= host::SectorImage::max_size &&
         host::is_image(read_start(file, state->size), path);
}

std::string read_container(const std::string& path) {
  const fs::path file = follow_links(path);
  const bool packed = is_archive(read_start(file, signature_size));
  const std::size_t limit = packed ? max_archive_size : host::SectorImage::max_size;
  std::string bytes;
  const std::error_code error = read_regular_file(file, limit, bytes);
  if (error == std::errc::file_too_large)
    throw Failure(fmt::format("{}: the file is too large: the limit is {} MB", path, limit >> 20));
  if (error) throw Failure("cannot use " + path + " as a disk: " + error.message());
  return bytes;
}

// The longest start of `rest` that is a member's name, in any case if need be.
std::string member_named(const ZipArchive& archive, const std::string& rest) {
  const ZipArchive::Members& members = archive.members();
  for (std::size_t end = rest.size(); end != std::string::npos && end > 0; end = rest.rfind(':', end - 1)) {
    if (members.contains(std::string_view(rest).substr(0, end))) return rest.substr(0, end);
  }
  const std::string capitals = upper_case(rest) + ':';
  for (const auto& [name, member] : members) {
    if (capitals.starts_with(upper_case(name) + ':')) return name;
  }
  throw Failure(archive.path() + " has no file " + rest + "; give the archive alone to list its files");
}

void enter_member(Location& at) {
  at.member = member_named(*at.archive, at.name);
  at.name.erase(0, at.member.size() + 1);
  at.path += ':' + at.member;
  FileContents contents = at.archive->read(at.member);
  if (contents.error != Error::none) throw Failure(contents.fault);
  at.bytes = std::move(contents.bytes);
}

}  // namespace

std::optional<std::string> container_of(const std::string& path) {
  std::error_code ignored;
  if (fs::exists(path, ignored)) return is_container(path) ? std::optional(path) : std::nullopt;
  // A file with a name after it was meant as an image, and opening it says why it is none.
  for (auto colon = path.find(':'); colon != std::string::npos; colon = path.find(':', colon + 1)) {
    if (fs::is_regular_file(path.substr(0, colon), ignored)) return path.substr(0, colon);
  }
  return std::nullopt;
}

Location locate(const std::string& path, const std::shared_ptr<DiskCache>& cache) {
  const std::optional<std::string> container = container_of(path);
  Location at{.host_file = container.value_or(path)};
  at.path = at.host_file;
  if (path.size() > at.path.size()) at.name = path.substr(at.path.size() + 1);
  // A ZIP file is read only if the cache does not have it.
  at.bytes = read_start(follow_links(at.path), signature_size);
  bool is_read = !host::is_zip(at.bytes);
  if (is_read) at.bytes = read_container(at.path);

  for (int depth = 0; is_archive(at.bytes); ++depth, is_read = true) {
    if (depth == max_depth) throw Failure(at.path + " is packed in too many archives, one inside the other");
    if (host::is_gzip(at.bytes)) {
      at.bytes = gunzip(at.bytes, at.path);
      continue;
    }
    const auto open = [&] {
      return std::make_shared<const ZipArchive>(is_read ? std::move(at.bytes) : read_container(at.path),
                                                at.path);
    };
    at.archive = cache ? cache->archives.get(at.path, open) : open();
    if (at.name.empty()) return {Location::Kind::archive, at.host_file, at.path, "", "", at.archive};
    enter_member(at);
  }
  if (!container || !at.name.empty() || host::is_image(at.bytes, unpacked_name(at.path)))
    at.kind = Location::Kind::image;
  return at;
}

}  // namespace atari::app
