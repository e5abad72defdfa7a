// Finds every file under a path, through folders, images and archives, and tells what each is by its content.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "interpreter/app/disk/disk_cache.h"
#include "interpreter/host/disk/file_facts.h"

namespace atari::app {

struct FoundFile {
  std::string path;  // As the command line takes it, such as `all.zip:disks/games.atr:CHESS.BAS`.
  // The parts of that: the host's file, and then its name in each container.
  std::vector<std::string> names;
  // Unpacked. Empty for an image, an archive, a pipe and a file too large to be a program.
  std::string bytes;
  host::FileFacts facts;
  std::string failure;    // Why it cannot be read, or opened if it holds files, in a sentence with its path.
  bool is_given = false;  // It is the very path that was asked for.
  bool is_main = false;   // It is the `main_program` of its image.
};

// Visits the files in order of name, or of an image's directory. An image or an archive comes before the
// files in it. Hidden files and links to folders are left out. Only what `visit` throws, or a signal, ends
// the walk.
void for_each_file(const std::string& path, const std::shared_ptr<DiskCache>& cache,
                   const std::function<void(const FoundFile&)>& visit);

}  // namespace atari::app
