// A disk as its user sees it: the names of its files, their listing, and the program to run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interpreter/host/disk/file_facts.h"
#include "runtime/disk.h"

namespace atari::host {

// What follows `IMAGE:` to name this file, in UTF-8 that is safe for a terminal.
std::string name_in_listing(const FileName& name);

// The file that the user means by `text`: a name from the listing, or one as DOS takes it, wildcards and all.
std::optional<FileName> find_file(Disk& disk, const std::string& text);

// Makes the disk ready for this program: its subdirectory is what `D:` stands for, and a tape is wound past
// it.
void prepare_for(Disk& disk, const FileName& program);

std::vector<FileName> programs_on(Disk& disk);

// The program to run when only the disk is given: that of AUTORUN.SYS, one called AUTORUN or MENU, or the
// first.
std::optional<FileName> main_program(Disk& disk);

struct ListedFile {
  std::string name;  // In UTF-8 that is safe for a terminal.
  std::size_t sectors = 0;
  bool locked = false;
  std::size_t bytes = 0;
  FileFacts facts;
};

// A line for each file: the lock, the name, and its sectors, kind, dialect, bytes and damage, in columns.
std::string file_table(const std::vector<ListedFile>& files);

// The table for a disk, and a last line for its free space.
std::string directory_listing(Disk& disk);

}  // namespace atari::host
