// A host folder as a disk: its names, what it keeps, and that nothing outside it is reached.
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "interpreter/app/disk/folder_disk.h"
#include "tests/disk/dos_user.h"
#include "tests/disk/host_folder.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;

class Folder : public HostFolder {
protected:
  // Ends the run, if there is one, and starts another.
  DosUser& run(const DriveOptions& options = {}) {
    program_.reset();
    disk_ = open("disk", options);
    return program_.emplace(disk_.get());
  }

  std::unique_ptr<Disk> disk_;
  std::optional<DosUser> program_;
};

TEST_F(Folder, ReadingMakesNothing) {
  write("disk/A", "DATA");
  EXPECT_EQ(run().load("D:A"), "DATA");
  EXPECT_EQ(std::distance(fs::directory_iterator(path("disk")), {}), 1);
}

TEST_F(Folder, AFileInLowerCaseKeepsItsName) {
  write("disk/scores.dat", "OLD");
  DosUser& program = run();
  EXPECT_EQ(program.load("D:SCORES.DAT"), "OLD");
  program.save("D:SCORES.DAT", "NEW");
  program.save("D:other.dat", "MORE");
  EXPECT_EQ(files(), (Files{{"scores.dat", "NEW"}, {"OTHER.DAT", "MORE"}}));
}

TEST_F(Folder, EveryHostNameGetsAShortOne) {
  for (const std::string name :
       {"chapter10.bas", "chapter11.bas", "my-game.v2.data", "A.TXT", "a.txt", "\x1b[;.\n"}) {
    write("disk/" + name, name);
  }
  DosUser& program = run();
  EXPECT_EQ(program.directory(), "A.TXT A_2.TXT CHAPTER1.BAS CHAPTE_2.BAS FILE MYGAMEV2.DAT ");
  EXPECT_EQ(program.load("D:a.txt"), "A.TXT");
  EXPECT_EQ(program.load("D:CHAPTER11.BAS"), "chapter11.bas");
  EXPECT_EQ(program.load("D:MY-GAME.V2.DATA"), "my-game.v2.data");
  program.xio(33, "D:CHAPTER1.BAS");
  EXPECT_EQ(program.load("D:CHAPTE_2.BAS"), "chapter11.bas");
}

TEST_F(Folder, ANewFileTakesTheFirstFreePlace) {
  DosUser& program = run();
  for (const char* name : {"D:Z", "D:Y", "D:X"}) program.save(name, "");
  program.xio(33, "D:Y");
  program.save("D:A", "");
  program.xio(32, "D:Z,B");
  EXPECT_EQ(program.directory(), "B A X ");
}

TEST_F(Folder, SeesWhatTheHostChangesDuringARun) {
  write("disk/OLD", "1");
  DosUser& program = run();
  EXPECT_EQ(program.directory(), "OLD ");
  fs::rename(path("disk/OLD"), path("disk/new"));
  EXPECT_EQ(program.directory(), "NEW ");
}

TEST_F(Folder, ALockLastsBeyondTheRun) {
  write("disk/A", "KEEP");
  run().xio(35, "D:A");
  EXPECT_EQ(run().save("D:A", "X"), 167);
  run().xio(36, "D:A");
  EXPECT_EQ(run().save("D:A", "X"), ok);
}

TEST_F(Folder, AReplacedFileKeepsItsPermissions) {
  write("disk/A", "PRIVATE");
  const fs::perms owner_only = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path("disk/A"), owner_only);
  run().save("D:A", "X");
  EXPECT_EQ(fs::status(path("disk/A")).permissions(), owner_only);
}

TEST_F(Folder, NoNameReachesOutside) {
  fs::create_directory(path("disk/SUB"));
  write("disk/A", "INSIDE");
  DosUser& program = run();
  for (const std::string& name :
       {std::string("../SECRET"), std::string("SUB/../../SECRET"), std::string("..\\SECRET"),
        std::string(".."), std::string("SUB/NEW"), path("SECRET")}) {
    EXPECT_EQ(program.load("D:" + name), "ERROR 165") << name;
    EXPECT_EQ(program.save("D:" + name, "X"), 165) << name;
    EXPECT_EQ(program.xio(33, "D:" + name), 165) << name;
    EXPECT_EQ(program.xio(32, "D:A," + name), 165) << name;
  }
  EXPECT_EQ(disk_->write({.fields = "../SECRET  "}, "X"), Error::bad_file_name);
  EXPECT_EQ(disk_->write({.folder = "../", .fields = "SECRET     "}, "X"), Error::bad_file_name);
  EXPECT_EQ(names(), (std::set<std::string>{"SECRET", "disk"}));
  EXPECT_EQ(files(), (Files{{"A", "INSIDE"}}));
}

TEST_F(Folder, LinksFoldersAndPipesAreNeitherSeenNorTouched) {
  fs::create_symlink(path("SECRET"), path("disk/LINK"));
  fs::create_symlink(path("MISSING"), path("disk/DANGLING"));
  fs::create_directory(path("disk/SUB"));
  mkfifo(path("disk/PIPE").c_str(), 0600);
  write("disk/A", "INSIDE");
  DosUser& program = run();
  EXPECT_EQ(program.directory(), "A ");
  for (const std::string name : {"LINK", "DANGLING", "SUB", "PIPE"}) {
    EXPECT_EQ(program.load("D:" + name), "ERROR 170") << name;
    EXPECT_EQ(program.save("D:" + name, "X"), 167) << name;
    EXPECT_EQ(program.xio(32, "D:A," + name), 167) << name;
    EXPECT_EQ(program.xio(35, "D:" + name), 170) << name;
  }
  EXPECT_TRUE(fs::is_symlink(path("disk/LINK")));
  EXPECT_FALSE(fs::exists(path("MISSING")));
}

TEST_F(Folder, AFileThatBecomesALinkWhileOpenIsNotFollowed) {
  write("disk/A", "OLD");
  DosUser& program = run();
  program.open(1, 9, "D:A");
  program.put(1, "MORE");
  fs::remove(path("disk/A"));
  fs::create_symlink(path("SECRET"), path("disk/A"));
  EXPECT_EQ(program.close(1), 167);
}

TEST_F(Folder, AHardLinkDoesNotCarryAWriteOutside) {
  fs::create_hard_link(path("SECRET"), path("disk/A"));
  EXPECT_EQ(run().save("D:A", "CHANGED", 12), ok);
  EXPECT_EQ(read("disk/A"), "CHANGED");
}

TEST_F(Folder, NothingIsChangedIfItCannotBeKept) {
  fs::create_directory(path("elsewhere"));
  fs::create_directory_symlink(path("elsewhere"), path("disk/" + std::string(Backups::folder_name)));
  write("disk/A", "OLD");
  EXPECT_EQ(run().save("D:A", "NEW"), 144);
  EXPECT_TRUE(warned("cannot write D:A"));
  EXPECT_EQ(run().xio(33, "D:A"), 144);
  EXPECT_EQ(files(), (Files{{"A", "OLD"}}));
  EXPECT_TRUE(fs::is_empty(path("elsewhere")));
}

TEST_F(Folder, TheOldestVersionOfEachRunIsKept) {
  write("disk/a", "FIRST");
  DosUser& program = run();
  program.save("D:A", "SECOND");
  program.save("D:A", "+THIRD", 9);
  run().xio(33, "D:A");
  EXPECT_EQ(kept(), (std::vector<Files>{{{"a", "FIRST"}}, {{"a", "SECOND+THIRD"}}}));
}

TEST_F(Folder, DeletingEverythingLosesNothingAndCannotReachTheKeep) {
  const Files before{{"A.BAS", "1"}, {"a long name.text", "2"}};
  for (const auto& [name, bytes] : before) write("disk/" + name, bytes);
  write("disk/.profile", "HIDDEN");
  DosUser& program = run();
  EXPECT_EQ(program.xio(33, "D:*.*"), ok);
  EXPECT_EQ(program.xio(33, "D:*.*"), 170);
  EXPECT_EQ(files(), (Files{{".profile", "HIDDEN"}}));
  EXPECT_EQ(kept(), std::vector{before});
}

TEST_F(Folder, RenamingOverOneNameAgainAndAgainLosesNothing) {
  for (const std::string name : {"A", "B", "C"}) write("disk/" + name, name);
  DosUser& program = run();
  EXPECT_EQ(program.xio(32, "D:?,X"), ok);
  EXPECT_EQ(program.xio(33, "D:X"), ok);
  EXPECT_EQ(
      kept(),
      (std::vector<Files>{{{"A", "A"}, {"B", "B"}, {"C", "C"}, {"X", "A"}, {"X.2", "B"}, {"X.3", "C"}}}));
}

TEST_F(Folder, ReplacingThroughATemporaryFileKeepsOneVersion) {
  write("disk/DATA", "FIRST");
  DosUser& program = run();
  for (const char* version : {"1", "2", "3"}) {
    program.save("D:TEMP", version);
    program.xio(33, "D:DATA");
    program.xio(32, "D:TEMP,DATA");
  }
  EXPECT_EQ(files(), (Files{{"DATA", "3"}}));
  EXPECT_EQ(kept(), (std::vector<Files>{{{"DATA", "FIRST"}}}));
}

TEST_F(Folder, AKillLeavesTheOldFileWhole) {
  write("disk/A", "OLD");
  const auto killed_while_writing = [&] {
    run().open(1, 8, "D:A");
    program_->put(1, std::string(20000, 'x'));
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(killed_while_writing(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(files(), (Files{{"A", "OLD"}}));
}

TEST_F(Folder, AFullHostDiskLeavesTheOldFileWhole) {
  write("disk/A", "OLD");
  const auto write_past_the_hosts_limit = [&] {
    const rlimit limit{1000, 1000};
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, SIG_IGN);
    const int status = run().save("D:A", std::string(2000, 'x'));
    _exit(disk_->write_failed && run().save("D:A", std::string(2000, 'x'), 9) == status ? status : 0);
  };
  EXPECT_EXIT(write_past_the_hosts_limit(), testing::ExitedWithCode(162), "");
  EXPECT_EQ(files(), (Files{{"A", "OLD"}}));
}

TEST_F(Folder, PastTheWriteLimitTheDiskIsFullAndTheOldFileWhole) {
  EXPECT_EQ(open()->room, 16 * 1024 * 1024);
  write("disk/A", "OLD");
  EXPECT_EQ(run({.write_limit = 4}).save("D:A", "TOO LONG"), 162);
  EXPECT_EQ(files(), (Files{{"A", "OLD"}}));
  EXPECT_TRUE(warned("the old file stays"));
}

TEST_F(Folder, EmptyFilesCannotBeMadeWithoutEnd) {
  const std::unique_ptr<Disk> disk = open();
  for (std::size_t count = 0; count < FolderDisk::max_new_names; ++count) {
    const FileName name = FileName::of("F" + std::to_string(count));
    ASSERT_EQ(disk->write(name, ""), Error::none);
    ASSERT_EQ(disk->remove(name), Error::none);
  }
  EXPECT_EQ(disk->write(FileName::of("ONEMORE"), ""), Error::directory_full);
  EXPECT_EQ(disk->write(FileName::of("F0"), ""), Error::none);
}

TEST_F(Folder, FilesLeftOpenLoseNothing) {
  for (const std::string name : {"REPLACED", "APPENDED", "UPDATED"}) write("disk/" + name, "OLD FILE");
  DosUser& program = run();
  program.open(1, 8, "D:NEW");
  program.open(2, 8, "D:REPLACED");
  program.open(3, 9, "D:APPENDED");
  program.open(4, 12, "D:UPDATED");
  for (const int channel : {1, 2, 3, 4}) program.put(channel, "new");
  program_.reset();
  EXPECT_EQ(
      files(),
      (Files{
          {"NEW", "new"}, {"REPLACED", "OLD FILE"}, {"APPENDED", "OLD FILEnew"}, {"UPDATED", "new FILE"}}));
  EXPECT_EQ(kept().at(0).at("REPLACED.unfinished"), "new");
  EXPECT_TRUE(warned("REPLACED.unfinished"));
}

TEST_F(Folder, DiscardedWritesAreSeenByTheRunAlone) {
  const Files before{{"A", "1"}, {"B", "2"}, {"C", "3"}};
  for (const auto& [name, bytes] : before) write("disk/" + name, bytes);
  DosUser& program = run({.discard_writes = true});
  program.save("D:A", "+", 9);
  program.xio(33, "D:B");
  program.xio(32, "D:C,D");
  program.xio(35, "D:A");
  EXPECT_EQ(program.directory(), "A D ");
  EXPECT_EQ(program.load("D:A"), "1+");
  EXPECT_EQ(run().xio(13, "D:A"), ok);
  EXPECT_EQ(files(), before);
  EXPECT_TRUE(kept().empty());
}

}  // namespace
}  // namespace atari::app
