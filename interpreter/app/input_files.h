// Reads the files that the command line names.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/app/options.h"
#include "interpreter/host/loader.h"

namespace atari::app {

struct DiskCache;

// The bytes of a file. One that is unreadable or over `basic::max_file_size` is a Failure.
std::string read_file(const std::string& path);

// The same, where `path` may also lead into an image or an archive, as IMAGE:NAME does.
std::string read_program_file(const std::string& path, const std::shared_ptr<DiskCache>& cache = nullptr);

// The same, but of a program that is cut short or corrupt it gives the lines before the fault, with a
// warning.
std::string read_good_part(const std::string& path);

// The file of the host that a path leads to: for IMAGE:NAME, the image.
std::string host_file_of(const std::string& path);

// Reads a program, and tells standard error of its repairs. A file that is no program is a Failure.
host::ProgramFile read_program(const std::string& path, const host::ReadOptions& how);

// The same for bytes that have been read already.
host::ProgramFile program_from(const std::string& path, std::string bytes, const host::ReadOptions& how);

// The program with each file of --merge added to it.
host::ProgramFile with_merged(host::ProgramFile program, const Options& options);

// Reads the program that the options name, if any, with all that is merged into it.
std::optional<host::ProgramFile> program_of(const Options& options);

// The program's path, and then those of --merge.
std::vector<std::string> source_files_of(const Options& options);

}  // namespace atari::app
