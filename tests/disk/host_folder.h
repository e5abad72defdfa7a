// A fixture with a disk folder, something outside it that must stay as it is, and a record of the warnings.
#pragma once

#include <map>
#include <vector>

#include "interpreter/app/disk/backups.h"
#include "interpreter/app/disk/drive.h"
#include "tests/media/scratch_folder.h"

namespace atari::app {

class HostFolder : public ScratchFolder {
protected:
  using Files = std::map<std::string, std::string>;

  HostFolder() {
    std::filesystem::create_directory(path("disk"));
    write("SECRET", "outside");
  }
  void TearDown() override { EXPECT_EQ(read("SECRET"), "outside"); }

  std::unique_ptr<Disk> open(const std::string& name = "disk", DriveOptions options = {}) {
    options.warn = [this](const std::string& message) { warnings_.push_back(message); };
    return open_disk(path(name), options);
  }

  // The regular files directly in a folder.
  Files files(const std::string& folder = "disk") const {
    Files found;
    for (const auto& entry : std::filesystem::directory_iterator(path(folder))) {
      if (is_regular_file(entry.symlink_status()))
        found[entry.path().filename()] = read(folder / entry.path().filename());
    }
    return found;
  }

  // What each run has kept, the oldest run first.
  std::vector<Files> kept(const std::string& folder = "disk") const {
    std::error_code none_yet;
    const std::filesystem::directory_iterator first(path(folder + '/' + std::string(Backups::folder_name)),
                                                    none_yet);
    std::vector<Files> runs;
    for (const auto& run : std::set<std::filesystem::path>(begin(first), end(first)))
      runs.push_back(files(run.lexically_relative(Sandbox::folder())));
    return runs;
  }

  // Whether there has been one warning, and it holds `words`.
  testing::AssertionResult warned(const std::string& words) const {
    if (warnings_.size() == 1 && warnings_[0].find(words) != std::string::npos)
      return testing::AssertionSuccess();
    return testing::AssertionFailure() << testing::PrintToString(warnings_);
  }

  std::vector<std::string> warnings_;
};

}  // namespace atari::app
