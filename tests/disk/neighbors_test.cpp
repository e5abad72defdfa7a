// What a program does to files that are not its own, and what other runs and channels do to its files.
#include <sys/stat.h>

#include "interpreter/convert/conversion.h"
#include "runtime/os/kernel.h"
#include "tests/disk/dos_user.h"
#include "tests/disk/host_folder.h"

namespace atari::app {
namespace {

class Neighbors : public HostFolder {
protected:
  DosUser& run(const DriveOptions& options = {}) {
    disks_.push_back(open("disk", options));
    return *programs_.emplace_back(std::make_unique<DosUser>(disks_.back().get()));
  }

  bool is_kept(const std::string& bytes) const {
    for (const Files& files : kept()) {
      for (const auto& file : files) {
        if (file.second == bytes) return true;
      }
    }
    return false;
  }

  ino_t inode_of(const std::string& name) const {
    struct stat file {};
    stat(path(name).c_str(), &file);
    return file.st_ino;
  }

  std::vector<std::unique_ptr<Disk>> disks_;
  std::vector<std::unique_ptr<DosUser>> programs_;
};

TEST_F(Neighbors, EachChangeByAWildcardIsOneLineWithTheWayBack) {
  write("disk/a.txt", "1");
  write("disk/b.txt", "2");
  DosUser& program = run();
  const auto tells = [&](const std::string& words) {
    EXPECT_TRUE(warned(words));
    warnings_.clear();
  };
  program.xio(35, "D:*.*");
  tells("with D:*.* the program locked a.txt, b.txt; chmod u+w");
  program.xio(36, "D:?.TXT");
  tells("unlocked a.txt, b.txt; chmod a-w");
  program.xio(32, "D:*.TXT,*.OLD");
  tells("renamed a.txt to A.OLD, b.txt to B.OLD; to get them back, copy them from " +
        path("disk/.atari-basic-kept/"));
  program.save("D:A.*", "NEW");
  tells("replaced A.OLD; to get it back");
  program.xio(33, "D:*.*");
  tells("deleted A.OLD, B.OLD; to get them back");
  EXPECT_EQ(kept().at(0).at("a.txt") + kept().at(0).at("b.txt"), "12");
}

TEST_F(Neighbors, AChangeThroughAShortenedNameIsTold) {
  for (const auto& [host, spelled, mode] : {std::tuple{"thesis.docx", "D:THESIS.DOC", 8},
                                            {"taxes-2026.xls", "D:TAXES202.XLS", 12},
                                            {"diary.text", "D:DIARY.TEX", 9},
                                            {"CHAPTER1.TXT", "D:CHAPTER12.TXT", 8}}) {
    warnings_.clear();
    write(std::string("disk/") + host, host);
    EXPECT_EQ(run().save(spelled, "X", mode), ok);
    EXPECT_TRUE(warned(host));
    EXPECT_TRUE(is_kept(host) || read(std::string("disk/") + host).starts_with(host));
  }
}

TEST_F(Neighbors, ARenameThatReplacesAFileIsTold) {
  write("disk/A", "1");
  write("disk/B", "2");
  run().xio(32, "D:A,B");
  EXPECT_TRUE(warned("replaced B"));
  EXPECT_TRUE(is_kept("2"));
}

TEST_F(Neighbors, FullNamesAndTheRunsOwnFilesBringNoMessage) {
  for (const std::string name : {"scores.dat", "a-long-name.text", "OLD"}) write("disk/" + name, "1");
  DosUser& program = run();
  program.save("D:SCORES.DAT", "2");
  program.save("D:SCORES.DAT", "3", 9);
  program.xio(33, "D:a-long-name.text");
  program.xio(32, "D:OLD NEW");
  program.save("D:OWN.TMP", "4");
  program.xio(33, "D:*.TMP");
  EXPECT_EQ(warnings_, std::vector<std::string>{});
}

TEST_F(Neighbors, AProgramSavedOverItsTextSaysWhereTheTextIs) {
  const std::string text = "# A comment.\n10 PRINT 1\n";
  for (const basic::Form form : {basic::Form::tokenized, basic::Form::atascii}) {
    warnings_.clear();
    write("disk/game.bas", text);
    const std::string bytes = basic::convert(text, form).file;
    Disk& disk = *disks_.emplace_back(open());
    for (int count = 0; count < 2; ++count) {
      disk.entry(FileName::of("GAME.BAS"));
      disk.write(FileName::of("GAME.BAS"), bytes);
    }
    EXPECT_TRUE(warned("game.bas was a text"));
    EXPECT_TRUE(warned("kept in " + path("disk/.atari-basic-kept/")));
    EXPECT_EQ(kept().back().at("game.bas"), text);
  }
}

TEST_F(Neighbors, EveryEarlierTapeIsKept) {
  DosUser& program = run();
  for (const char* tape : {"ONE", "TWO", "TWO", "THREE", "FOUR"}) program.save("C:", tape);
  EXPECT_EQ(kept().at(0),
            (Files{{"CASSETTE.DAT", "ONE"}, {"CASSETTE.DAT.2", "TWO"}, {"CASSETTE.DAT.3", "THREE"}}));
  EXPECT_EQ(warnings_.size(), 3);
}

TEST_F(Neighbors, AppendsOfTwoRunsAndTwoChannelsAllArrive) {
  write("disk/LOG", "0");
  DosUser& slow = run();
  slow.open(1, 9, "D:LOG");
  slow.open(2, 9, "D:LOG");
  slow.put(1, "1");
  slow.put(2, "2");
  run().save("D:LOG", "3", 9);
  slow.close(1);
  slow.close(2);
  EXPECT_EQ(read("disk/LOG"), "0312");
  EXPECT_TRUE(warnings_.empty());
}

TEST_F(Neighbors, UpdatesOfTwoRunsBothArrive) {
  write("disk/U", "....");
  DosUser& slow = run();
  slow.open(1, 12, "D:U");
  slow.get(1, 3);
  slow.put(1, "S");
  run().save("D:U", "Q", 12);
  slow.close(1);
  EXPECT_EQ(read("disk/U"), "Q..S");
  EXPECT_TRUE(warned("another run"));
}

TEST_F(Neighbors, WhatAnotherRunOrChannelWroteIsKeptAndTold) {
  for (const bool by_channel : {false, true}) {
    warnings_.clear();
    const std::string other = by_channel ? "CHANNEL" : "RUN";
    DosUser& slow = run();
    for (const char* version : {"1", "2"}) slow.save("D:" + other, version);
    slow.open(1, 8, "D:" + other);
    slow.put(1, "LAST");
    (by_channel ? slow : run()).save("D:" + other, other);
    slow.close(1);
    EXPECT_EQ(read("disk/" + other), "LAST");
    EXPECT_TRUE(warned("another run or channel"));
    EXPECT_TRUE(is_kept(other));
  }
}

TEST_F(Neighbors, SmallChangesToALargeFileCopyItOnceAtMost) {
  write("disk/BIG", std::string(1000, '.'));
  DosUser& program = run({.write_limit = 1100});
  const ino_t original = inode_of("disk/BIG");
  EXPECT_EQ(program.save("D:BIG", "A", 9), ok);
  EXPECT_EQ(inode_of("disk/BIG"), original);
  for (int count = 0; count < 50; ++count) ASSERT_EQ(program.save("D:BIG", "U", 12), ok);
  EXPECT_EQ(disks_[0]->room, 1100 - 1 - 1001 - 50);
  EXPECT_EQ(read("disk/BIG"), 'U' + std::string(999, '.') + 'A');
}

TEST_F(Neighbors, ACopyThatWouldPassTheLimitIsRefusedAndKnownToTheHost) {
  write("disk/BIG", std::string(1000, '.'));
  DosUser& program = run({.write_limit = 500});
  program.open(1, 12, "D:BIG");
  program.put(1, "U");
  program.machine().os().close_files();
  EXPECT_TRUE(disks_[0]->write_failed);
  EXPECT_TRUE(warned("--disk-limit"));
  EXPECT_EQ(read("disk/BIG"), std::string(1000, '.'));
}

TEST_F(Neighbors, AProgramCannotWriteAnOutputOfItsRun) {
  EXPECT_EQ(run({.host = {.reserved = {path("disk/../disk/OUT.PNG")}}}).save("D:OUT.PNG", "X"), 144);
  EXPECT_TRUE(warned("an output of this run"));
}

TEST_F(Neighbors, RunsThatShareACacheReadTheFolderOnce) {
  write("disk/a", "1");
  const DriveOptions batch{.discard_writes = true, .cache = std::make_shared<DiskCache>()};
  EXPECT_EQ(run(batch).save("D:MINE", "X"), ok);
  write("disk/later", "2");
  EXPECT_EQ(run(batch).directory(), "A ");
}

TEST_F(Neighbors, ALargeFolderStillShowsAnotherRunsNewFileAtOnce) {
  for (int count = 0; count < 200; ++count) write("disk/f" + std::to_string(count), "");
  DosUser& program = run();
  EXPECT_EQ(program.load("D:NEW"), "ERROR 170");
  write("disk/NEW", "HERE");
  EXPECT_EQ(program.load("D:NEW"), "HERE");
}

}  // namespace
}  // namespace atari::app
