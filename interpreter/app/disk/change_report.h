// What the user is told when a program changes a file of the host that it did not name in full, or replaces a
// text.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace atari::app {

struct HostChange {
  enum class Kind { deleted, renamed, replaced, overwritten_by_rename, appended, locked, unlocked };

  Kind kind;
  std::string host_name;
  std::string new_name;      // Of a file that was renamed.
  std::size_t old_size = 0;  // Of a file that was appended to.
  bool is_kept = true;       // The backups have it as it was.
};

// One line about what a command did, and how to undo it. It is empty if the program's `spelling` was the very
// name of every file that changed. `kept` is the run's folder of backups.
std::string report_of(std::vector<HostChange> changes, std::string_view spelling,
                      const std::filesystem::path& kept);

// SAVE and LIST write only the program, so the comments and spelling of a text that someone wrote go with it.
// If writing `bytes` to `file` would do that, these are the words that follow its name. Mostly empty.
std::string text_lost(const std::filesystem::path& file, std::string_view bytes);

}  // namespace atari::app
