#include "interpreter/app/disk/backups.h"

#include "interpreter/app/disk/host_files.h"
#include "interpreter/app/posix/time_stamp.h"

namespace atari::app {

namespace fs = std::filesystem;

std::error_code Backups::make_run_folder() {
  std::error_code error;
  // The user may have cleared the folder away during a long session.
  if (fs::is_directory(run_folder_, error)) return {};
  if (error = make_folder(disk_folder_ / folder_name); error) return error;
  run_folder_ = unused_path(disk_folder_ / folder_name, time_stamp("%Y-%m-%d-%H%M%S"));
  return make_folder(run_folder_);
}

std::error_code Backups::preserve(const std::string& name) {
  const fs::path file = disk_folder_ / name;
  std::error_code error;
  if (fs::symlink_status(file, error).type() == fs::file_type::not_found) return {};
  const bool is_extra = extra_.erase(name) > 0;
  if (kept_.contains(name) && written_.contains(name)) {
    if (!is_extra) return {};
    if (++extra_count_ > max_extra_versions) return std::make_error_code(std::errc::no_space_on_device);
  }
  if (error = make_run_folder(); error) return error;

  // With a second link the file never leaves its place, but not every file system has links.
  latest_ = unused_path(run_folder_, name);
  fs::create_hard_link(file, latest_, error);
  if (error) fs::rename(file, latest_, error);
  if (!error) kept_.insert(name);
  return error;
}

bool Backups::link(const std::string& name) {
  if (kept_.contains(name) && (written_.contains(name) || linked_.contains(name))) return true;
  std::error_code error = make_run_folder();
  if (!error) fs::create_hard_link(disk_folder_ / name, unused_path(run_folder_, name), error);
  if (error) return false;
  kept_.insert(name);
  linked_.insert(name);
  return true;
}

std::error_code Backups::store_unfinished(const std::string& name, std::string_view bytes) {
  if (const std::error_code error = make_run_folder()) return error;
  // Only the latest attempt stays, so that a program that tries again and again cannot fill the host's disk.
  latest_ = run_folder_ / (name + ".unfinished");
  std::error_code ignored;
  if (!kept_.contains(latest_.filename().string())) fs::remove(latest_, ignored);
  return write_new_file(latest_, bytes);
}

void Backups::note_renamed(const std::string& from, const std::string& to) {
  written_.erase(to);
  if (written_.erase(from) > 0) written_.insert(to);
}

}  // namespace atari::app
