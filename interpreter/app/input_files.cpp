#include "interpreter/app/input_files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "interpreter/app/disk/containers.h"
#include "interpreter/app/failure.h"
#include "interpreter/app/posix/console.h"
#include "interpreter/app/posix/descriptors.h"
#include "interpreter/host/disk/cut_program.h"
#include "interpreter/syntax/saved_program.h"

namespace atari::app {

std::string read_file(const std::string& path) {
  std::string bytes;
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const std::error_code error =
      descriptor < 0 ? last_error() : read_all(descriptor, basic::max_file_size, bytes);
  if (descriptor >= 0) ::close(descriptor);
  if (error) throw Failure("cannot read " + path + ": " + error.message());
  if (bytes.size() > basic::max_file_size) {
    throw Failure(
        fmt::format("{}: the file is too large: the limit is {} MB", path, basic::max_file_size >> 20));
  }
  return bytes;
}

std::string read_program_file(const std::string& path, const std::shared_ptr<DiskCache>& cache) {
  if (!container_of(path)) return read_file(path);
  FileContents contents = read_from_container(path, cache);
  if (contents.error != Error::none) throw Failure(contents.fault);
  return std::move(contents.bytes);
}

std::string read_good_part(const std::string& path) {
  FileContents contents =
      container_of(path) ? read_from_container(path) : FileContents{.bytes = read_file(path)};
  const auto warn = [](const std::string& fault) {
    say("warning: " + fault + "; only the lines before that are read");
  };
  if (std::optional<std::string> lines = host::whole_lines_of(contents.bytes)) {
    warn(contents.fault.empty() ? path + " is " + basic::saved_program_fault(contents.bytes)
                                : contents.fault);
    return std::move(*lines);
  }
  if (contents.error == Error::none) return std::move(contents.bytes);
  if (basic::is_saved_program(contents.bytes)) {
    if (!basic::saved_program_fault(contents.bytes).empty()) throw Failure(contents.fault);
  } else {
    const bool is_atascii = contents.bytes.find(static_cast<char>(EOL)) != std::string::npos;
    contents.bytes.resize(contents.bytes.rfind(is_atascii ? static_cast<char>(EOL) : '\n') + 1);
    if (contents.bytes.empty()) throw Failure(contents.fault);
  }
  warn(contents.fault);
  return std::move(contents.bytes);
}

std::string host_file_of(const std::string& path) { return container_of(path).value_or(path); }

host::ProgramFile read_program(const std::string& path, const host::ReadOptions& how) {
  return program_from(path, read_program_file(path), how);
}

host::ProgramFile program_from(const std::string& path, std::string bytes, const host::ReadOptions& how) {
  host::ParsedProgram parsed = host::parse_program(path, std::move(bytes), how);
  print_error(parsed.report);
  return value_or_throw(std::move(parsed.program));
}

host::ProgramFile with_merged(host::ProgramFile program, const Options& options) {
  host::ReadOptions how = options.reading;
  how.listing.reset();
  for (const std::string& path : options.merge)
    program = value_or_throw(host::merged(std::move(program), read_program(path, how)));
  return program;
}

std::optional<host::ProgramFile> program_of(const Options& options) {
  if (options.program.empty()) return std::nullopt;
  return with_merged(read_program(options.program, options.reading), options);
}

std::vector<std::string> source_files_of(const Options& options) {
  std::vector<std::string> paths = options.merge;
  paths.insert(paths.begin(), options.program);
  return paths;
}

}  // namespace atari::app
