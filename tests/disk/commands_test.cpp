// Images, tapes and archives on the command line, and the commands that unpack and pack them.
#include "interpreter/app/disk/walk.h"
#include "interpreter/convert/conversion.h"
#include "tests/app/command_line.h"
#include "tests/disk/archive_builder.h"
#include "tests/disk/image_builder.h"

namespace atari::app {
namespace {

using test::contains;
using test::Finished;

std::string tokenized(const std::string& text) { return basic::convert(text, basic::Form::tokenized).file; }

class Containers : public test::CommandLine {
protected:
  std::string output_of(const std::string& path) {
    const Finished finished = basic({"--headless", path});
    return finished.output + finished.errors;
  }

  const std::string hello = tokenized("10 PRINT \"HELLO\"\n");
  const std::string reader =
      "10 DIM A$(9):OPEN #1,4,0,\"D:WORD.TXT\":INPUT #1,A$:PRINT A$\n"
      "20 OPEN #2,8,0,\"D:OUT\":PUT #2,65\n";
};

TEST_F(Containers, ABareTapeRunsItsOneProgramAndListsMore) {
  box.write("one", tape_image({tokenized("10 OPEN #1,4,0,\"C:\":GET #1,A:PRINT A\n"), "\1\2"}));
  box.write("two", tape_image({tokenized("10 RUN \"C:\"\n"), hello}));
  EXPECT_EQ(output_of("one"), "1\n");
  EXPECT_TRUE(contains(output_of("two"), "  2     1  tokenized  Atari BASIC"));
  EXPECT_EQ(output_of("two:1"), "HELLO\n");
}

TEST_F(Containers, APathLeadsThroughArchives) {
  const std::string image = ImageBuilder().file("HI.BAS", hello).atr();
  box.write("hi.gz", gzip_of(hello));
  box.write("d.atr.gz", gzip_of(image));
  box.write("all.zip", zip_of({{"disks/d.atr", image}, {"in.zip", zip_of({{"a:b.gz", gzip_of(hello)}})}}));
  for (const char* path : {"hi.gz", "d.atr.gz:HI.BAS", "all.zip:disks/d.atr:hi.bas", "all.zip:in.zip:a:b.gz"})
    EXPECT_EQ(output_of(path), "HELLO\n") << path;
  EXPECT_TRUE(contains(output_of("all.zip"), "DOS 2 disk"));
  EXPECT_TRUE(contains(output_of("all.zip:disks/d.atr"), "HI.BAS"));
}

TEST_F(Containers, AProgramInAnArchiveHasItsFolderThereAsItsDisk) {
  box.write("g.zip",
            zip_of({{"../up/read.bas", reader}, {"../up/word.txt", "BESIDE\x9B"}, {"word.txt", "ROOT\x9B"}}));
  EXPECT_EQ(output_of("g.zip:../up/read.bas"), "BESIDE\n");
  EXPECT_EQ(box.read("g.zip-..-up.files/OUT"), "A");
}

TEST_F(Containers, ACorruptOrOverlargeArchiveIsRefusedWithItsCause) {
  const std::string zip = zip_of({{"a.bas", numbers(900)}});
  const std::size_t size_field = zip.rfind("PK\x01\x02") + 24;
  const NamedFiles faults{
      {"cut short, or its list", zip.substr(0, 100)},
      {"its data is corrupt", std::string(zip).replace(60, 4, "????")},
      {"limit of 32 MB", std::string(zip).replace(size_field, 4, low_first(40 << 20, 4))},
      {"limit of 1024 MB", std::string(zip).replace(size_field, 4, low_first(2000U << 20, 4))},
      {"it is cut short", gzip_of(zip).substr(0, 50)},
      {"too many archives", gzip_of(gzip_of(gzip_of(gzip_of(zip))))}};
  for (const auto& [cause, bytes] : faults) {
    box.write("x", bytes);
    expect_refusal(basic({"--headless", "x:a.bas"}), cause);
  }
  std::string bomb;
  for (const std::string part = gzip_of(std::string(1 << 20, 'x')); bomb.size() < 40 * part.size();)
    bomb += part;
  box.write("x", bomb);
  expect_refusal(basic({"--headless", "x"}), "limit of 32 MB");
}

TEST_F(Containers, AWalkFindsEveryFileByItsContent) {
  box.write("top/a.dat",
            zip_of({{"d", ImageBuilder().file("A", hello).file("MENU", hello).atr()}, {"__MACOSX/d", ""}}));
  box.write("top/sub/blank", RawImage(720, 128).atr());
  box.write("top/.hidden", hello);
  std::string found;
  for_each_file(box.path("top"), nullptr, [&](const FoundFile& file) {
    found += file.path.substr(box.path("top/").size()) + '=' + file.facts.kind;
    found += file.is_main ? "* " : file.failure.empty() ? " " : "! ";
  });
  EXPECT_EQ(found,
            "a.dat=ZIP archive a.dat:d=DOS 2 disk a.dat:d:A=tokenized a.dat:d:MENU=tokenized* "
            "sub/blank=blank disk! ");
}

TEST_F(Containers, AnErrorAfterRunNamesTheFileThatWasRun) {
  ImageBuilder image;
  image.file("MENU", tokenized("10 RUN \"D:NEXT.BAS\"\n")).file("NEXT.BAS", tokenized("20 PRINT 1/0\n"));
  box.write("d.atr", image.atr());
  EXPECT_TRUE(contains(output_of("d.atr:MENU"), "D:NEXT.BAS: error 11 at line 20"));
}

TEST_F(Containers, MoreDrivesAreFoldersOrImages) {
  box.write("two/A", "FOLDER\x9B");
  box.write("five.atr", ImageBuilder().file("A", "IMAGE\x9B").atr());
  const std::string line =
      R"(DIM A$(9):OPEN #1,4,0,"D2:A":OPEN #2,4,0,"D5:A":INPUT #1,A$:? A$:INPUT #2,A$:? A$)";
  EXPECT_EQ(basic({"--drive", "2=two", "--drive", "5=five.atr", "-e", line}).output, "FOLDER\nIMAGE\n");
  expect_refusal(basic({"--drive", "9=two", "-e", "END"}), "--drive takes a drive from 1 to 8");
  expect_refusal(basic({"--drive", "2=none", "-e", "END"}), "none");
}

TEST_F(Containers, ConvertListsTheLinesBeforeACutOrABrokenSector) {
  std::string text;
  for (int line = 1; line <= 40; ++line) text += std::to_string(line) + " END \n";
  const std::string saved = tokenized(text);
  std::string listed = text;
  std::ranges::replace(listed, '\n', '\x9B');
  box.write("cut.bas", saved.substr(0, 130));
  ImageBuilder image;
  image.file("A", saved).file("B", listed);
  image.sector(5)[125] = image.sector(8)[125] = 40;
  box.write("d.atr", image.atr());
  for (const char* path : {"cut.bas", "d.atr:A", "d.atr:B"}) {
    const Finished finished = basic({"convert", path, "-"});
    EXPECT_EQ(finished.status, 0) << finished.errors;
    EXPECT_TRUE(contains(finished.output, "15 END")) << path;
    EXPECT_EQ(finished.output.find("40 END"), std::string::npos);
    EXPECT_TRUE(contains(finished.errors, "warning"));
  }
}

TEST_F(Containers, ExtractCopiesByteForByteAndStaysInItsFolder) {
  ImageBuilder image;
  image.file("A.BAS", hello).record("../../X    ", ImageBuilder::dos_2, 1, 9);
  image.record("..         ", ImageBuilder::folder, 8, 400);
  image.file("INNER", numbers(300), ImageBuilder::dos_2, 400).sector(9)[125] = 4;
  box.write("d.atr", image.atr());
  EXPECT_EQ(basic({"extract", "d.atr", "--out", "o"}).status, 0);
  EXPECT_EQ(box.names("o"), (std::set<std::string>{"A.BAS", "_.._.._X", "_.."}));
  EXPECT_EQ(box.read("o/A.BAS"), hello);
  EXPECT_EQ(box.read("o/_../INNER"), numbers(300));
}

TEST_F(Containers, ExtractOverwritesNothingAndMarksADamagedFile) {
  ImageBuilder image;
  image.file("BROKEN", numbers(300)).file("MINE", "DISK").file("NEW", "NEW").sector(5)[125] = 40;
  box.write("d.atr", image.atr());
  box.write("o/MINE", "MINE");
  const Finished finished = basic({"extract", "d.atr", "--out", "o"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_TRUE(contains(finished.errors, "o/MINE already exists"));
  EXPECT_EQ(box.read("o/MINE") + box.read("o/NEW") + box.read("o/BROKEN.damaged"), "MINENEW" + numbers(125));
}

TEST_F(Containers, PackTokenizesListingsButNotThoseThatAreEntered) {
  box.write("read.bas", reader + "30 enter \"D:PART.LST\"\n");
  box.write("part.lst", "40 END\n");
  box.write("data/word.txt", "PACKED\x9B");
  EXPECT_EQ(basic({"pack", "read.bas", "part.lst", "data/word.txt", "--out", "g.atr"}).status, 0);
  EXPECT_EQ(output_of("g.atr:READ.BAS"), "PACKED\n");
  basic({"extract", "g.atr", "--out", "o"});
  EXPECT_EQ(box.read("o/READ.BAS"), tokenized(box.read("read.bas")));
  EXPECT_EQ(box.read("o/PART.LST"), "40 END\x9B");
}

TEST_F(Containers, PackRefusesWhatItCannotDoWhole) {
  box.write("big", std::string(127000, '\0'));
  for (const char* name : {"chapter10.txt", "chapter11.txt", "old.atr"}) box.write(name, "x");
  expect_refusal(basic({"pack", "big", "--out", "g.atr"}), "do not fit");
  expect_refusal(basic({"pack", "chapter10.txt", "chapter11.txt", "--out", "g.atr"}), "both be CHAPTER1.TXT");
  expect_refusal(basic({"pack", "chapter10.txt", "--out", "old.atr"}), "--force");
  expect_refusal(basic({"pack", "old.atr", "--out", "old.atr", "--force"}), "one of the files");
  EXPECT_FALSE(box.has("g.atr"));
  EXPECT_EQ(basic({"pack", "chapter10.txt", "--out", "old.atr", "--force"}).status, 0);
}

TEST_F(Containers, AFileNamedPackOrExtractRuns) {
  for (const char* name : {"pack", "extract"}) {
    box.write(name, hello);
    EXPECT_EQ(basic({name, "--headless"}).output, "HELLO\n");
  }
  EXPECT_EQ(basic({"pack", "extract", "--out", "g.atr"}).status, 0);
}

TEST_F(Containers, ALooseProgramThatPokesIntoDosIsToldOfTheFlag) {
  EXPECT_TRUE(contains(program("10 POKE 1913,80\n").errors, "line 10 POKEs 1913"));
  EXPECT_TRUE(contains(program("10 FOR A=5533 TO 5534:POKE A,0:NEXT A\n").errors, "--dos"));
  EXPECT_EQ(program("10 A=2000:A=1536:POKE A,0:POKE 7420,0\n").errors.find("--dos"), std::string::npos);
}

}  // namespace
}  // namespace atari::app
