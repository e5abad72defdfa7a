// Follows a path into the files that hold others, as in `games.atr:CHESS.BAS`, `tape.cas:1`, `games.atr.gz`
// or `all.zip:disks/games.atr:CHESS.BAS`. They are known by their content.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "interpreter/app/disk/disk_cache.h"

namespace atari::app {

// The image or archive of the host that `path` is or leads into. Nothing for any other path. A pipe is never
// read.
std::optional<std::string> container_of(const std::string& path);

struct Location {
  enum class Kind { file, image, archive };

  Kind kind = Kind::file;
  std::string host_file;
  std::string path;   // Of the file, image or archive itself.
  std::string bytes;  // Of the file or image, unpacked.
  std::string name;   // The rest of the path: a name on the image, or nothing.
  // For an archive, itself. For the others, the archive that holds them, if any, and their name in it.
  std::shared_ptr<const ZipArchive> archive;
  std::string member;
};

// `path` is, or starts with, a regular file. Throws a Failure if a part of it cannot be found or unpacked.
Location locate(const std::string& path, const std::shared_ptr<DiskCache>& cache = nullptr);

}  // namespace atari::app
