// A file that appears whole or not at all.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

#include "interpreter/app/posix/descriptors.h"

namespace atari::app {

// The name that stands for standard output.
inline constexpr std::string_view standard_output_name = "-";

// Where a chain of symbolic links ends, whether or not a file is there yet.
std::filesystem::path follow_links(std::filesystem::path path);
// The same as an absolute path with no link or `..` on the way, by which to compare two.
std::filesystem::path resolved(const std::filesystem::path& path);

// Bytes go to a temporary file beside the target, which `commit` renames; without a commit the target stays
// as it was. A symbolic link is followed, and a device or a pipe, such as /dev/stdout, is written directly.
// Every error is a WriteFailure that names the file and the cause.
class OutputFile {
public:
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void write(std::span<const std::uint8_t> bytes);

  // Replaces the first bytes of the file, for a header that holds a length. A pipe or a device keeps the
  // header that it has already been sent.
  void rewrite_start(std::string_view bytes);

  // Sends what has been written so far.
  void flush();
  void commit();

  const std::string& path() const { return path_; }
  bool is_terminal() const;
  // Whether it is a pipe, a device or a standard stream, rather than a file of its own.
  bool is_stream() const { return temporary_.empty(); }

private:
  void open_temporary();
  [[noreturn]] void fail(std::error_code error = last_error()) const;

  std::string path_;
  std::string target_;
  std::string temporary_;  // Empty when the target is written directly.
  std::string buffer_;
  int descriptor_ = -1;
};

// Writes and commits a whole file.
void write_file(const std::string& path, std::string_view bytes);

// Makes a folder for outputs, and any on the way to it. One that cannot be made is a Failure.
void make_output_folder(const std::filesystem::path& folder);

}  // namespace atari::app
