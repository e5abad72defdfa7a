#include "interpreter/app/recovery.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <utility>

#include "interpreter/app/failure.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/posix/console.h"
#include "interpreter/app/posix/time_stamp.h"
#include "interpreter/host/unsaved_work.h"
#include "interpreter/interpreter.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "unsaved-";
constexpr std::chrono::milliseconds between_copies{250};

std::string marker_of(const fs::path& listing) { return fs::path(listing).replace_extension(".new"); }

// The oldest first.
std::vector<std::string> listings_in(const std::string& folder) {
  std::vector<std::pair<fs::file_time_type, std::string>> found;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename();
    if (name.starts_with(prefix) && name.ends_with(".bas"))
      found.emplace_back(entry.last_write_time(error), entry.path());
  }
  std::sort(found.begin(), found.end());
  std::vector<std::string> paths;
  paths.reserve(found.size());
  for (auto& [time, path] : found) paths.push_back(std::move(path));
  return paths;
}

std::string quoted_for_shell(std::string_view text) {
  std::string quoted = "'";
  for (const char character : text)
    quoted += character == '\'' ? std::string("'\\''") : std::string(1, character);
  return quoted + '\'';
}

enum class Marker { none, held, free };

Marker state_of(const std::string& marker) {
  const int descriptor = open(marker.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return Marker::none;
  const bool free = flock(descriptor, LOCK_SH | LOCK_NB) == 0;
  close(descriptor);
  return free ? Marker::free : Marker::held;
}

}  // namespace

std::string state_folder() {
  // The XDG specification says to ignore a relative path.
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && state[0] == '/') return fs::path(state) / "atari-basic";
  const char* home = std::getenv("HOME");
  if (home == nullptr || home[0] == '\0') return {};
  return fs::path(home) / ".local/state/atari-basic";
}

std::vector<std::string> Recovery::collect() const {
  std::vector<std::string> left = listings_in(folder_);
  std::erase_if(left, [](const std::string& path) { return state_of(marker_of(path)) != Marker::free; });
  for (const std::string& path : left) {
    unlink(marker_of(path).c_str());
    say_how_to_recover(path);
  }
  return left;
}

std::optional<std::string> Recovery::newest() const {
  std::vector<std::string> left = listings_in(folder_);
  std::erase_if(left, [](const std::string& path) { return state_of(marker_of(path)) == Marker::held; });
  if (left.empty()) return std::nullopt;
  return left.back();
}

bool Recovery::is_behind(const basic::Interpreter& basic) const {
  return basic.edits() != edits_ || basic.has_unsaved_changes() != unsaved_;
}

void Recovery::update(basic::Interpreter& basic) {
  if (!is_behind(basic)) return;
  const bool edited = std::exchange(edits_, basic.edits()) != basic.edits();
  unsaved_ = basic.has_unsaved_changes();

  const std::string text = unsaved_ ? host::text_as_typed(basic) : "";
  if (!text.empty()) {
    if (path_.empty()) claim();
    write_file(path_, text);
  } else if (!path_.empty()) {
    // After NEW or LOAD the copy stays, in case that was a slip, but the next start says nothing of it.
    if (!edited) unlink(path_.c_str());
    unmark();
  }
}

void Recovery::update_when_due(basic::Interpreter& basic) {
  if (!is_behind(basic) || std::chrono::steady_clock::now() < next_update_) return;
  next_update_ = std::chrono::steady_clock::now() + between_copies;
  update(basic);
}

std::optional<std::string> Recovery::leave() {
  edits_.reset();
  if (path_.empty()) return std::nullopt;
  close(std::exchange(marker_, -1));
  std::string path = std::exchange(path_, {});
  if (access(path.c_str(), F_OK) != 0) return std::nullopt;
  say_how_to_recover(path);
  return path;
}

void Recovery::say_how_to_recover(const std::string& path) const {
  say(fmt::format("an unsaved program was kept; to get it back, run: atari-basic {}--disk . -i {}", flags_,
                  quoted_for_shell(path)));
}

// Making the marker reserves the name against other windows.
void Recovery::claim() {
  if (folder_.empty()) throw WriteFailure("cannot keep the unsaved program: HOME is not set");
  std::error_code error;
  fs::create_directories(folder_, error);
  const std::string stem = fmt::format("{}/{}{}", folder_, prefix, time_stamp("%Y%m%d-%H%M%S"));
  for (int number = 1; marker_ < 0; ++number) {
    path_ = number == 1 ? stem + ".bas" : fmt::format("{}-{}.bas", stem, number);
    if (fs::exists(path_, error)) continue;
    marker_ = open(marker_of(path_).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (marker_ < 0 && errno != EEXIST) {
      path_.clear();
      throw WriteFailure(
          fmt::format("cannot keep the unsaved program in {}: {}", folder_, std::strerror(errno)));
    }
  }
  flock(marker_, LOCK_EX);
}

void Recovery::unmark() {
  unlink(marker_of(std::exchange(path_, {})).c_str());
  close(std::exchange(marker_, -1));
}

}  // namespace atari::app
