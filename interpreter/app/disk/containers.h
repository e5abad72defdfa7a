// The programs and other files inside images and archives, for those who want a file rather than a drive.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "interpreter/app/disk/location.h"
#include "runtime/disk.h"

namespace atari::app {

// The next three take a path for which there is a `container_of`, and throw a Failure if it leads nowhere.

// The file that the path names. A bare tape stands for its program if it has only one. A corrupt file comes
// with its fault and its good part.
FileContents read_from_container(const std::string& path, const std::shared_ptr<DiskCache>& cache = nullptr);

// The files of the image or archive that the path names, in columns. Nothing if it names a single file.
std::optional<std::string> listing_of_container(const std::string& path, const Disk::Warn& warn);

// The path itself if it names a file, and otherwise that of the main program of the image or archive.
std::string main_program_in(const std::string& path);

// Whether any path leads to a file on a disk image, where a program would have had DOS in memory.
bool is_on_disk_image(const std::string& path, const std::shared_ptr<DiskCache>& cache = nullptr);

}  // namespace atari::app
