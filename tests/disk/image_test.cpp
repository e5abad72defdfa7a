// Images of DOS 2 and MyDOS: reading them, their faults, and the folder that takes their changes.
#include <random>

#include "interpreter/app/failure.h"
#include "interpreter/app/input_files.h"
#include "interpreter/host/disk/directory.h"
#include "interpreter/host/disk/images.h"
#include "tests/disk/dos_user.h"
#include "tests/disk/host_folder.h"
#include "tests/disk/image_builder.h"
#include "tests/disk/other_formats.h"

namespace atari::app {
namespace {

class Image : public HostFolder {
protected:
  std::unique_ptr<Disk> mount(const std::string& bytes) {
    write("games", bytes);
    return open("games");
  }

  // The bytes of the program `name`, or the message that refuses it.
  std::string program_in(const std::string& bytes, const std::string& name) {
    try {
      mount(bytes);
      return read_program_file(path("games") + ':' + name);
    } catch (const Failure& failure) {
      return failure.what();
    }
  }

  void expect_fault(const std::string& bytes, const std::string& words) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, words, program_in(bytes, "A"));
  }
};

TEST_F(Image, EveryDensityIsReadFromAtrAndXfd) {
  const std::string text = numbers(1000);
  for (const auto& [sectors, size] : {std::pair{720, 128}, {1040, 128}, {720, 256}, {1440, 256}}) {
    ImageBuilder image(sectors, size);
    image.file("FIRST", "").at(250, 7).file("A.BAS", text);
    for (const std::string& bytes : {image.atr(), image.atr(true), image.xfd(), image.xfd(true)}) {
      EXPECT_EQ(program_in(bytes, "A.BAS"), text) << sectors << " of " << size << " in " << bytes.size();
      EXPECT_TRUE(container_of(path("games")));
    }
  }
  EXPECT_TRUE(warnings_.empty());
}

TEST_F(Image, Dos25FilesAboveSector719AreFound) {
  EXPECT_EQ(
      program_in(ImageBuilder(1040).at(1000).file("A", numbers(300), ImageBuilder::dos_25_high).atr(), "A"),
      numbers(300));
}

TEST_F(Image, MyDosLinksReachBeyondSector1023) {
  EXPECT_EQ(program_in(ImageBuilder(9000).at(8000).file("A", numbers(300), ImageBuilder::my_dos).atr(), "A"),
            numbers(300));
}

TEST_F(Image, AProgramInASubdirectoryFindsItsNeighbours) {
  ImageBuilder image;
  image.file("DATA", "ROOT").record("GAMES      ", ImageBuilder::folder, 8, 400);
  image.file("CHESS.BAS", "PROGRAM", ImageBuilder::dos_2, 400)
      .file("DATA", "BESIDE", ImageBuilder::dos_2, 400);
  const std::unique_ptr<Disk> disk = mount(image.atr());
  DosUser program(disk.get());
  EXPECT_EQ(program.directory(), "DATA ");
  EXPECT_EQ(program.load("D:GAMES>DATA"), "BESIDE");

  EXPECT_EQ(read_program_file(path("games:games/chess.bas")), "PROGRAM");
  EXPECT_EQ(open("games:games/chess.bas")->working_folder, "GAMES>");
  host::prepare_for(*disk, FileName::of("GAMES>CHESS.BAS"));
  EXPECT_EQ(program.load("D:DATA"), "BESIDE");
  EXPECT_EQ(program.load("D1:DATA"), "ROOT");
  EXPECT_EQ(program.save("D:SCORE", "10"), ok);
  EXPECT_EQ(DosUser(open("games").get()).load("D1:GAMES:SCORE"), "10");
}

TEST_F(Image, TheListingLeavesOutDeletedAndUnclosedFiles) {
  ImageBuilder image;
  image.file("GONE", "x", 0x80).file("UNCLOSED", "x", 0x43).file("MENU.BAS", numbers(1500));
  image.file("DOS.SYS", "x", ImageBuilder::dos_2 | ImageBuilder::locked);
  EXPECT_EQ(host::directory_listing(*mount(image.atr())),
            "  MENU.BAS    12  text  -    1500 bytes\n"
            "* DOS.SYS      1  text  -       1 bytes\n"
            "707 free sectors (88375 bytes)\n");
}

TEST_F(Image, ADirectoryCannotSendAnEscapeSequence) {
  ImageBuilder image;
  image.record("\x1b[2J\x9b\n\a\x7f\r\b\x90", ImageBuilder::dos_2, 1, 0);
  const std::string listing = host::directory_listing(*mount(image.atr()));
  const std::string message = program_in(image.atr(), "*.*");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "is corrupt", message);
  for (const std::string& text : {listing.substr(0, listing.find(" bytes")), message}) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "[2J", text);
    EXPECT_EQ(text.find_first_of("\x1b\n\a\x7f\r\b\xc2"), std::string::npos) << text;
  }
}

TEST_F(Image, ArgumentsAreKnownByTheirContent) {
  write("a:b.bas", ImageBuilder().atr());
  write("text.atr", "10 PRINT\n" + numbers(92151));
  EXPECT_EQ(container_of(path("a:b.bas")), path("a:b.bas"));
  EXPECT_EQ(container_of(path("a:b.bas:D:X.BAS")), path("a:b.bas"));
  for (const char* name : {"text.atr", "missing.atr:X", "disk", "disk:X"}) {
    EXPECT_FALSE(container_of(path(name))) << name;
  }
  EXPECT_EQ(program_in(ImageBuilder().file("X.BAS", "FOUND").atr(), "d1:x.bas"), "FOUND");
}

TEST_F(Image, EachFaultOfAnImageIsNamed) {
  const std::string whole = ImageBuilder().at(600).file("A", numbers(300)).atr();
  expect_fault(whole.substr(0, 10), "cut short inside its ATR header");
  expect_fault(whole.substr(0, 20000), "is cut short: it ends before sector 361");
  expect_fault(whole.substr(0, 60000), "the image is cut short before its sector 600");
  expect_fault(whole.substr(16, 20000), "is not a disk image");
  expect_fault(std::string(whole).replace(4, 1, "\x07"), "has sectors of 7 bytes");
  expect_fault(whole.substr(0, 16) + numbers(92160), "has no directory of DOS 2");
  expect_fault(ImageBuilder().atr(), "has no file A");
}

TEST_F(Image, EachFaultOfAChainIsNamed) {
  const auto linked = [](int high, int low, int used) {
    ImageBuilder image;
    image.file("A", numbers(300))
        .sector(5)
        .replace(125, 3, {static_cast<char>(high), static_cast<char>(low), static_cast<char>(used)});
    return image.atr();
  };
  expect_fault(linked(0, 4, 125), "A is corrupt: its chain of sectors loops back to sector 4");
  expect_fault(linked(3, 0, 125), "sector 768, which is outside the disk");
  expect_fault(linked(4, 6, 125), "sector 5 belongs to another file");
  expect_fault(linked(0, 6, 127), "sector 5 claims more bytes");
}

TEST_F(Image, ACorruptDataFileIsError164WithOneMessage) {
  ImageBuilder image;
  image.file("A", numbers(300)).file("B", "WHOLE").sector(5)[126] = 4;
  const std::unique_ptr<Disk> disk = mount(image.atr());
  DosUser program(disk.get());
  EXPECT_EQ(program.load("D:A"), "ERROR 164");
  EXPECT_EQ(program.load("D:A"), "ERROR 164");
  EXPECT_EQ(program.load("D:B"), "WHOLE");
  EXPECT_TRUE(warned("loops back"));
}

TEST_F(Image, TheWholeFilesOfACutImageStillRun) {
  EXPECT_EQ(program_in(ImageBuilder().file("A", "WHOLE").atr().substr(0, 60000), "A"), "WHOLE");
  EXPECT_TRUE(warned("is cut short"));
}

TEST_F(Image, ASubdirectoryThatLoopsIsLeftOut) {
  ImageBuilder image;
  image.file("A", "WHOLE").record("SELF       ", ImageBuilder::folder, 8, ImageBuilder::root);
  EXPECT_EQ(mount(image.atr())->names().size(), 1);
  EXPECT_TRUE(warned("SELF is left out: it loops"));
}

TEST_F(Image, AnyDamageGivesAFileOrAMessage) {
  ImageBuilder image(400);
  image.file("A", numbers(300)).record("SUB        ", ImageBuilder::folder, 8, 5);
  const std::string whole = image.atr();
  std::mt19937 random(1);
  int faults = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string bytes = whole;
    for (const int start : {0, 16 + 3 * 128 + 120, 16 + 359 * 128, 16 + 360 * 128}) {
      if (random() % 2 == 0) bytes[start + random() % 24] = static_cast<char>(random());
    }
    const auto disk = host::open_image(bytes, "games");
    EXPECT_TRUE(disk.value || disk.failure.starts_with("games "));
    if (!disk.value) continue;
    for (const FileName& name : (*disk.value)->names()) {
      const FileContents contents = (*disk.value)->read(name);
      EXPECT_EQ(contents.error == Error::none, contents.fault.empty());
      faults += !contents.fault.empty();
    }
  }
  EXPECT_GT(faults, 50);
}

TEST_F(Image, ChangesGoToAFolderBesideItAndAreReadBack) {
  ImageBuilder image;
  image.file("CHANGED", "OLD")
      .file("DELETED", "1")
      .file("RENAMED", "2")
      .file("LOCKED", "3")
      .file("SAME", "4");
  image.record("\x1b{ ODD\n    ", ImageBuilder::dos_2, 1, 9);
  {
    const std::unique_ptr<Disk> disk = mount(image.atr());
    DosUser program(disk.get());
    EXPECT_EQ(program.load("D:SAME"), "4");
    EXPECT_EQ(program.xio(36, "D:*.*"), ok);
    EXPECT_FALSE(names().contains("games.files"));
    EXPECT_EQ(program.save("D:CHANGED", "+", 9), ok);
    EXPECT_EQ(program.save("D:NEW", "5"), ok);
    EXPECT_EQ(program.xio(33, "D:DELETED"), ok);
    EXPECT_EQ(program.xio(33, "D:???ODD?"), ok);
    EXPECT_EQ(program.xio(32, "D:RENAMED,OTHER"), ok);
    EXPECT_EQ(program.xio(35, "D:LOCKED"), ok);
  }
  EXPECT_TRUE(read("games") == image.atr());
  EXPECT_EQ(read("games.files/NEW"), "5");

  const std::unique_ptr<Disk> disk = open("games");
  DosUser program(disk.get());
  EXPECT_EQ(program.directory(), "CHANGED NEW OTHER LOCKED SAME ");
  EXPECT_EQ(program.load("D:CHANGED") + program.load("D:OTHER"), "OLD+2");
  EXPECT_EQ(program.xio(13, "D:LOCKED"), 167);
  EXPECT_EQ(program.save("D:@DELETED.TXT", ""), 165);
  EXPECT_EQ(program.xio(33, "D:CHANGED"), ok);
  EXPECT_EQ(program.load("D:CHANGED"), "ERROR 170");
  EXPECT_EQ(program.save("D:DELETED", "BACK"), ok);
  EXPECT_EQ(program.load("D:DELETED"), "BACK");
}

TEST_F(Image, TheFolderBesideItMayNotBeALink) {
  std::filesystem::create_directory_symlink(path("disk"), path("games.files"));
  expect_fault(ImageBuilder().atr(), "games.files is a symbolic link");
}

TEST_F(Image, PointTakesTheImagesOwnSectorsEvenAfterAnUpdate) {
  const std::unique_ptr<Disk> disk = mount(ImageBuilder().at(500, -9).file("R", numbers(300)).atr());
  DosUser program(disk.get());
  program.open(1, 12, "D:R");
  EXPECT_EQ(program.point(1, {4, 0}), 164);
  EXPECT_EQ(program.point(1, {491, 0}), ok);
  EXPECT_EQ(program.note(1), DosUser::Place(491, 0));
  EXPECT_EQ(program.get(1, 130), numbers(300).substr(125, 130));
  EXPECT_EQ(program.note(1), DosUser::Place(482, 5));
  program.put(1, "NEW");
  program.close(1);

  program.open(1, 9, "D:R");
  program.put(1, "MORE");
  const DosUser::Place added = program.note(1);
  program.put(1, "END");
  program.close(1);

  program.open(1, 4, "D:R");
  program.point(1, {482, 5});
  EXPECT_EQ(program.get(1, 3), "NEW");
  program.point(1, added);
  EXPECT_EQ(program.get(1, 9), "END");
}

}  // namespace
}  // namespace atari::app
