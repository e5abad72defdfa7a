// A host folder as a disk. It shows the folder's regular files and nothing else: no link, no subfolder and no
// name that starts with a dot. A file is locked when its owner may not write it.
#pragma once

#include <filesystem>
#include <map>
#include <set>

#include "interpreter/app/disk/backups.h"
#include "interpreter/app/disk/change_report.h"
#include "interpreter/app/disk/folder_index.h"
#include "interpreter/app/disk/host_files.h"
#include "interpreter/app/disk/host_hooks.h"
#include "runtime/disk.h"

namespace atari::app {

class FolderDisk : public Disk {
public:
  // How many different names a run may bring into the folder. Empty files cost no room, so they need a limit.
  static constexpr std::size_t max_new_names = 1024;

  // A folder that is not there yet is made by the first write.
  explicit FolderDisk(FolderIndex index, HostHooks hooks = {})
      : index_(std::move(index)), hooks_(std::move(hooks)), backups_(folder()), lock_(folder()) {}

  std::vector<FileName> names() override { return index_.names(); }
  std::optional<FileName> short_name(std::string_view text) override { return index_.short_name(text); }
  std::optional<DirectoryEntry> entry(const FileName& name) override;
  FileContents read(const FileName& name) override;
  Error write(const FileName& name, std::string_view bytes) override;
  Error amend(const FileName& name, std::span<const FilePatch> patches) override;
  Error remove(const FileName& name) override;
  Error rename(const FileName& from, const FileName& to) override;
  Error set_locked(const FileName& name, bool locked) override;
  void set_aside(const FileName& name, std::string_view bytes) override;
  void expect_conflict(const FileName& name) override { conflict_ = name; }
  void end_changes(std::string_view spelling) override;

private:
  struct HostFile {
    std::string name;
    FileState state;
  };

  const std::filesystem::path& folder() const { return index_.folder(); }
  std::optional<HostFile> find(const FileName& name);
  // Finds the host name under which `name` may be written.
  Error claim(const FileName& name, std::string& host);
  // Whether the file is an output of the run. If so, the user is told.
  bool is_reserved(const std::string& host);
  std::error_code ensure_folder() const;
  // Notes the file's present state, and tells whether someone else has changed it since the run last looked.
  bool look_at(const std::string& host);
  // Notes the state in which the run itself has just left the file.
  void note_own_write(const std::string& host);
  // Why the user should hear that this file is overwritten, however the program named it. Mostly empty.
  std::string loss_in(const FileName& name, const std::string& host, std::string_view bytes);
  Error replace(const FileName& name, const std::string& host, std::string_view bytes,
                const std::string& loss);
  std::error_code swap_in(const std::string& host, std::string_view bytes);
  Error amend_copy(const FileName& name, const std::string& host, std::span<const FilePatch> patches,
                   const std::string& loss);
  bool is_in_conflict(const FileName& name, const std::string& host);
  void note_change(HostChange change);
  // Tells the user of an error of the host's, and returns the nearest of the Atari's.
  Error report(std::string_view action, const FileName& name, std::error_code error);

  FolderIndex index_;
  HostHooks hooks_;
  Backups backups_;
  FolderLock lock_;
  std::set<FileName> new_names_;
  std::set<std::string> made_;             // The files that this run has brought into being.
  std::set<std::string> appended_;         // Those of which the user has heard that they were added to.
  std::map<std::string, FileState> seen_;  // Each file as the run last saw it.
  std::optional<FileName> conflict_;       // From `expect_conflict`, until the next write.
  std::vector<HostChange> changes_;        // Those of the command under way.
};

}  // namespace atari::app
