// What D: and C: do for a program, on a disk in memory.
#include "runtime/memory_disk.h"
#include "tests/disk/dos_user.h"

namespace atari::app {
namespace {

class Dos : public testing::Test {
protected:
  MemoryDisk disk_;
  DosUser program_{&disk_};
};

TEST_F(Dos, WritesAppendsAndOverwrites) {
  EXPECT_EQ(program_.save("D:LOG", "ONE\n", 9), 170);
  EXPECT_EQ(program_.save("D:LOG", "ONE\n"), ok);
  EXPECT_EQ(program_.save("D:LOG", "TWO\n", 9), ok);
  EXPECT_EQ(program_.load("D:LOG"), "ONE\nTWO\n");
  EXPECT_EQ(program_.save("D:LOG", ""), ok);
  EXPECT_EQ(program_.load("D:LOG"), "");
}

TEST_F(Dos, UpdatesInPlaceButNotPastTheEnd) {
  EXPECT_EQ(program_.save("D:U", "X", 12), 170);
  program_.save("D:U", "ABCD");
  program_.open(1, 12, "D:U");
  EXPECT_EQ(program_.get(1, 1), "A");
  EXPECT_EQ(program_.put(1, "*"), ok);
  EXPECT_EQ(program_.get(1, 1), "C");
  EXPECT_EQ(program_.put(1, "xy"), 136);
  program_.close(1);
  EXPECT_EQ(program_.load("D:U"), "A*Cx");
}

TEST_F(Dos, ChannelsOnOneFileSeeEachOthersUpdates) {
  program_.save("D:U", "ABCD");
  program_.open(1, 12, "D:U");
  program_.put(1, "1");
  program_.open(2, 12, "D:U");
  EXPECT_EQ(program_.get(2, 2), "1B");
  program_.put(2, "3");
  program_.close(2);
  program_.close(1);
  EXPECT_EQ(program_.load("D:U"), "1B3D");
}

TEST_F(Dos, AChannelLeftOnAnOldFileDoesNotHideTheNew) {
  program_.save("D:U", "OLD");
  program_.open(1, 4, "D:U");
  program_.save("D:U", "NEW");
  EXPECT_EQ(program_.load("D:U"), "NEW");
}

TEST_F(Dos, TheLastByteComesWithStatusThree) {
  program_.save("D:S", "AB");
  program_.open(1, 4, "D:S");
  for (const int status : {1, 3, 136}) {
    program_.get(1, 1);
    EXPECT_EQ(program_.status(1), status);
  }
}

TEST_F(Dos, NamesAreCutAndPutInCapitals) {
  program_.save("D1:NAME1234.EXT", "FOUND");
  for (const char* name :
       {"D:NAME1234.EXT  ", "D:NAME1234.EXTRA", "D:NAME123456.EXT", "D:name1234.ext", "D:N*.?X?"}) {
    EXPECT_EQ(program_.load(name), "FOUND") << name;
  }
  EXPECT_EQ(program_.load("D:NAME1234"), "ERROR 170");
  EXPECT_EQ(program_.load("D:"), "ERROR 165");
  EXPECT_EQ(program_.load("D"), "ERROR 165");
  EXPECT_EQ(program_.load("D2:NAME1234.EXT"), "ERROR 160");
  EXPECT_EQ(program_.load("D:NAME1234.EXT", 5), "ERROR 168");
  EXPECT_EQ(program_.save("D:NEW?", "X"), 165);
}

TEST_F(Dos, TheDirectoryHasALineForEachMatchAndOneForTheRoom) {
  program_.save("D:XA.ONE", std::string(126, 'x'));
  program_.save("D:XLONGEST", "");
  program_.xio(35, "D:XA.ONE");
  EXPECT_EQ(program_.load("D:*.*", 6), "* XA      ONE 002\n  XLONGEST    001\n999+FREE SECTORS\n");
  EXPECT_EQ(program_.directory("D:X*"), "XLONGEST ");
  EXPECT_EQ(program_.directory("D:XA?.*"), "XA.ONE ");
  disk_.room = 1250;
  EXPECT_EQ(program_.load("D:Y*.*", 7), "010 FREE SECTORS\n");
}

TEST_F(Dos, AnyModeWithBit1ReadsTheDirectory) {
  program_.save("D:A", "");
  for (const int mode : {2, 3, 6, 7, 10, 14, 134})
    EXPECT_EQ(program_.load("D:*.*", mode), "  A           001\n999+FREE SECTORS\n") << mode;
}

TEST_F(Dos, WorkOnLargeFilesAndDirectoriesSpendsTime) {
  const auto cycles_to_open = [&](const std::string& name) {
    const Time start = program_.machine().now();
    program_.open(1, 4, name);
    program_.close(1);
    return (program_.machine().now() - start).cycles;
  };
  disk_.write(FileName::of("BIG"), std::string(1 << 20, 'x'));
  for (int count = 0; count < 1000; ++count) disk_.write(FileName::of("F" + std::to_string(count)), "");
  const std::int64_t plain = cycles_to_open("D:F1");
  EXPECT_GT(plain, 0);
  EXPECT_GT(cycles_to_open("D:BIG"), 10 * plain);
  EXPECT_GT(cycles_to_open("D:F1?"), 10 * plain);
}

TEST_F(Dos, RenameAndDeleteTakeEveryMatch) {
  for (const char* name : {"D:A.ONE", "D:B.TWO", "D:C.ONE"}) program_.save(name, name);
  EXPECT_EQ(program_.xio(32, "D:*.ONE,*.NEW"), ok);
  EXPECT_EQ(program_.xio(32, "D:B.TWO D:BB"), ok);
  EXPECT_EQ(program_.directory(), "A.NEW BB C.NEW ");
  EXPECT_EQ(program_.load("D:*.NEW"), "D:A.ONE");
  EXPECT_EQ(program_.xio(32, "D:BB"), 165);
  EXPECT_EQ(program_.xio(33, "D:*.NEW"), ok);
  EXPECT_EQ(program_.directory(), "BB ");
  for (const int command : {13, 32, 33, 35, 36})
    EXPECT_EQ(program_.xio(command, "D:A.NEW,X"), 170) << command;
}

TEST_F(Dos, ALockedFileCanOnlyBeRead) {
  program_.save("D:L", "KEEP");
  program_.save("D:M", "OTHER");
  EXPECT_EQ(program_.xio(35, "D:L"), ok);
  for (const int mode : {8, 9, 12}) EXPECT_EQ(program_.save("D:L", "X", mode), 167) << mode;
  for (const int command : {13, 32, 33}) EXPECT_EQ(program_.xio(command, "D:L,N"), 167) << command;
  EXPECT_EQ(program_.xio(32, "D:M,L"), 167);
  EXPECT_EQ(program_.load("D:L"), "KEEP");
  EXPECT_EQ(program_.xio(36, "D:*.*"), ok);
  EXPECT_EQ(program_.xio(13, "D:L"), ok);
}

TEST_F(Dos, FormattingIsRefused) {
  program_.save("D:A", "KEEP");
  EXPECT_EQ(program_.xio(254, "D:"), 144);
  EXPECT_EQ(program_.xio(253, "D:*.*"), 144);
  EXPECT_EQ(program_.xio(99, "D:A"), 168);
  EXPECT_EQ(program_.load("D:A"), "KEEP");
}

TEST_F(Dos, PointReturnsToWhatNoteGave) {
  std::vector<DosUser::Place> places;
  program_.open(1, 8, "D:R");
  for (char letter = 'A'; letter <= 'L'; ++letter) {
    places.push_back(program_.note(1));
    program_.put(1, std::string(25, letter));
  }
  EXPECT_EQ(program_.point(1, places[0]), 171);
  program_.close(1);
  // DOS stays in a full sector until it needs the next.
  EXPECT_EQ(places[5], DosUser::Place(places[0].first, 125));

  program_.open(1, 4, "D:R");
  for (int record = 11; record >= 0; --record) {
    EXPECT_EQ(program_.point(1, places[record]), ok);
    EXPECT_EQ(program_.note(1), places[record]);
    EXPECT_EQ(program_.get(1, 1)[0], 'A' + record);
  }
  EXPECT_EQ(program_.point(1, {places[11].first, 51}), 166);
  EXPECT_EQ(program_.point(1, {places[11].first + 1, 0}), 164);
  EXPECT_EQ(program_.point(1, {0, 0}), 164);
}

TEST_F(Dos, OnlyTheBytesThatAProgramPutsUseUpTheRoom) {
  disk_.room = 110;
  program_.save("D:BIG", std::string(100, 'x'));
  for (int count = 0; count < 10; ++count) EXPECT_EQ(program_.save("D:BIG", "y", 9), ok);
  EXPECT_EQ(program_.save("D:BIG", "z", 9), 162);
  EXPECT_EQ(program_.load("D:BIG").size(), 110);
}

TEST_F(Dos, ResetSavesWhatWasOpen) {
  program_.open(1, 8, "D:NEW");
  program_.put(1, "DATA");
  program_.machine().warm_start();
  EXPECT_EQ(program_.load("D:NEW"), "DATA");
}

TEST_F(Dos, TheCassetteIsOneFileOnTheDisk) {
  EXPECT_EQ(program_.load("C:"), "ERROR 138");
  EXPECT_EQ(program_.save("C:", "FIRST"), ok);
  EXPECT_EQ(program_.save("C:IGNORED", "SECOND"), ok);
  EXPECT_EQ(program_.load("C:"), "SECOND");
  EXPECT_EQ(program_.directory(), "CASSETTE.DAT ");
  EXPECT_EQ(program_.load("C:", 12), "ERROR 146");
}

TEST(NoDisk, NothingAnswers) {
  DosUser program(nullptr);
  EXPECT_EQ(program.save("D:A", "X"), 138);
  EXPECT_EQ(program.save("C:", "X"), 138);
  EXPECT_EQ(program.xio(33, "D:A"), 138);
}

}  // namespace
}  // namespace atari::app
