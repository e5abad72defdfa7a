#include "interpreter/app/media/output_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "interpreter/app/failure.h"
#include "interpreter/app/posix/descriptors.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_size = std::size_t{64} * 1024;

// Linux gives up on a chain of symbolic links at the same length.
constexpr int max_links = 40;

// The standard stream that is open on this file, or -1. Renaming over such a file would cut the stream off.
int standard_stream(const struct stat& file) {
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    struct stat stream {};
    if (::fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev && stream.st_ino == file.st_ino) {
      return descriptor;
    }
  }
  return -1;
}

}  // namespace

fs::path follow_links(fs::path path) {
  std::error_code not_a_link;
  for (int count = 0; count < max_links; ++count) {
    const fs::path next = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

fs::path resolved(const fs::path& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(follow_links(path), ignored), ignored);
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  struct stat existing {};
  if (path_ == standard_output_name) {
    path_ = "standard output";
    descriptor_ = ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  } else if (::stat(path_.c_str(), &existing) != 0) {
    if (errno != ENOENT || path_.empty()) fail();
    open_temporary();
  } else if (const int stream = standard_stream(existing); stream >= 0) {
    descriptor_ = ::fcntl(stream, F_DUPFD_CLOEXEC, 0);
  } else if (!S_ISREG(existing.st_mode)) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    // A rename would replace a read-only file without asking.
    if (::access(path_.c_str(), W_OK) != 0) fail();
    open_temporary();
    ::fchmod(descriptor_, existing.st_mode & ACCESSPERMS);
  }
  if (descriptor_ < 0) fail();
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void OutputFile::open_temporary() {
  const fs::path target = follow_links(path_);
  target_ = target.string();
  const std::string stem =
      (target.parent_path() / ".atari-basic-").string() + std::to_string(::getpid()) + '-';
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    temporary_ = stem + std::to_string(attempt) + ".tmp";
    descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    if (descriptor_ < 0 && errno != EEXIST) fail();
  }
}

void OutputFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() >= buffer_size) flush();
}

void OutputFile::write(std::span<const std::uint8_t> bytes) {
  write(std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
}

void OutputFile::rewrite_start(std::string_view bytes) {
  if (temporary_.empty()) return;
  flush();
  if (::lseek(descriptor_, 0, SEEK_SET) < 0) fail();
  write(bytes);
  flush();
  if (::lseek(descriptor_, 0, SEEK_END) < 0) fail();
}

void OutputFile::commit() {
  flush();
  if (::close(std::exchange(descriptor_, -1)) != 0) fail();
  if (!temporary_.empty() && ::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
}

bool OutputFile::is_terminal() const { return ::isatty(descriptor_) != 0; }

void OutputFile::flush() {
  if (const std::error_code error = write_all(descriptor_, buffer_)) fail(error);
  buffer_.clear();
}

void OutputFile::fail(std::error_code error) const {
  throw WriteFailure("cannot write " + path_ + ": " + error.message());
}

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

void make_output_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw Failure("cannot make the folder " + folder.string() + ": " + error.message());
}

}  // namespace atari::app
