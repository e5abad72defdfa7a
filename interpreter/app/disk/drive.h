// How a host gets its disks, from folders, images and archives.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "interpreter/app/disk/host_hooks.h"
#include "interpreter/app/disk/location.h"
#include "runtime/disk.h"

namespace atari::app {

struct DriveOptions {
  std::size_t write_limit = default_write_limit;
  // Whether what a program writes stays in memory and is gone after the run.
  bool discard_writes = false;
  // The folder that takes an image's changes, if not the one beside it.
  std::string changes_folder;
  // Hears of corrupt files, of the host's errors and of what a program did to the host's files, each message
  // once.
  Disk::Warn warn = [](const std::string&) {};
  // For a batch of runs that discard their writes.
  std::shared_ptr<DiskCache> cache;
  // Whether the path is that of the program, so that a bare tape has been played as far as that.
  bool holds_the_program = false;
  HostHooks host;
};

// Opens a folder, or an image or archive with the folder beside it that takes its changes. If the path goes
// on to a program, the disk is as that program needs it. Nothing is made on the host before a program writes.
// Throws a Failure that names the fault.
//
// The disk must outlive its Machine, whose destructor saves the files that a program has left open.
std::unique_ptr<Disk> open_disk(const std::string& path, const DriveOptions& options);
std::unique_ptr<Disk> open_disk(Location location, const DriveOptions& options);

// The program that a tape stands for when no file on it is named. Nothing for any other disk.
std::optional<FileName> only_program_of_tape(Disk& disk);

}  // namespace atari::app
