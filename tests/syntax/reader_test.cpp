#include <gtest/gtest.h>

#include "interpreter/source/characters.h"
#include "interpreter/source/file_kind.h"
#include "interpreter/source/forgive.h"
#include "interpreter/source/listing.h"
#include "tests/syntax/support.h"

namespace atari::basic::test {
namespace {

using namespace std::string_literals;
using Lines = std::vector<std::string>;

Lines lines_of(std::string_view file, Reading reading = Reading::program) {
  Lines lines;
  for (const ListingLine& line : read_listing(file, reading).lines) lines.push_back(line.text);
  return lines;
}

testing::AssertionResult refused_as(std::string_view file, std::string_view cause) {
  const std::string refusal = read_listing(file).refusal;
  return testing::AssertionResult(refusal.find(cause) != std::string::npos) << "the refusal is: " << refusal;
}

std::string utf16(std::string_view ascii, bool big_endian) {
  std::string file = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) file += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return file;
}

TEST(Reader, TakesAnyLineEndsAndMarks) {
  for (const std::string& file :
       {"10 A=1\n20 END\n"s, "10 A=1\r\n20 END"s, "10 A=1\r20 END\r"s, "10 A=1\r\r\n\n20 END\x1A"s,
        "\uFEFF10 A=1\n20 END"s,
        "10 A=1\233"
        "20 END\233\x1A\x1A"s,
        "10 A=1\233\n20 END\233\n"s, utf16("10 A=1\r\n20 END", false), utf16("10 A=1\n20 END", true)}) {
    EXPECT_EQ(lines_of(file), (Lines{"10 A=1", "20 END"}));
  }
}

TEST(Reader, DecidesOnUtf8BeforeLookingForAtariLineEnds) {
  EXPECT_EQ(lines_of("10 ?\"\uE01B\"\n"), Lines{"10 ?\"\x1B\""});
}

TEST(Reader, SeesAByteThatIsNotAsciiWhereverItLies) {
  const std::string plain = repeated("10 END\r\n", 20);
  EXPECT_TRUE(is_plain_ascii(plain));
  for (std::size_t at = 0; at < plain.size(); ++at) {
    for (const char* odd : {"\t", "\x80"})
      EXPECT_FALSE(is_plain_ascii(std::string(plain).replace(at, 1, odd))) << at;
  }
}

TEST(Reader, TakesAtasciiLiterally) {
  EXPECT_EQ(lines_of("10 ?\"{UP}\n\r\"" + eol + "20 end" + eol), (Lines{"10 ?\"{UP}\n\r\"", "20 END"}));
  EXPECT_EQ(lines_of("10 ?\"\xC8\r{UP}\"\n20 end\n"), (Lines{"10 ?\"\xC8\r\x1C\"", "20 END"}));
}

TEST(Reader, SkipsWhatIsAroundAListing) {
  const Listing listing = read_listing(
      "#!/usr/bin/env atari-basic\n3D Maze\nPrinting mazes, for fun\n; X=1\nNEW\n\t10 END\n\n"
      "32768 SAVE \"D:X\"\nRUN\n1983 Computer Club\n");
  ASSERT_EQ(listing.lines.size(), 1);
  EXPECT_EQ(listing.lines[0].file_line, 6);
  ASSERT_EQ(listing.warnings.size(), 2);
  EXPECT_EQ(listing.warnings[0].file_line, 2);
}

TEST(Reader, KeepsAFirstLineThatHasAMistake) {
  EXPECT_EQ(lines_of("10 HELLO\n20 END\n"), (Lines{"10 HELLO", "20 END"}));
}

TEST(Reader, WarnsOfCodeWithNoNumberButEntersIt) {
  const std::string file = "10 A=1\nPRINT A\n# note\n";
  ASSERT_EQ(read_listing(file).warnings.size(), 1);
  EXPECT_EQ(read_listing(file).warnings[0].file_line, 2);
  EXPECT_EQ(lines_of(file, Reading::entered), (Lines{"10 A=1", "PRINT A"}));
}

TEST(Reader, WarnsOfAProgramLineBehindAStrayMark) {
  EXPECT_EQ(read_listing("> 10 REM One\n\nl5 A=1\n\nPart 2 of the story\n20 END\n").warnings.size(), 2);
}

TEST(Reader, DropsSpacesAfterALastNumberInDataOnly) {
  EXPECT_EQ(lines_of("1 DATA A,2 \t\n2 DATA 2,A \n3 ?\"2 \n"),
            (Lines{"1 DATA A,2", "2 DATA 2,A ", "3 ?\"2 "}));
}

TEST(Reader, WarnsOfAMissingCharacterOutsideRemarks) {
  const Listing listing = read_listing("10 REM café\n20 ?\"café\"\n");
  EXPECT_EQ(listing.lines.at(1).text, "20 ?\"cafe\"");
  ASSERT_EQ(listing.warnings.size(), 1);
  EXPECT_EQ(listing.warnings[0].file_line, 2);
}

TEST(Reader, WarnsOfAnEolInsideALine) { EXPECT_EQ(read_listing("10 ?\"A{$9B}B\"").warnings.size(), 1); }

TEST(Reader, KeepsEachCharactersColumn) {
  const TextLine line = decode_text("1 ?\"♥{3 UP}\"X").lines.at(0);
  EXPECT_EQ(line.column_of(line.text.find('X')), 13);
  EXPECT_EQ(line.column_of(line.text.size()), 14);
}

TEST(Reader, NamesWhatItRefuses) {
  EXPECT_TRUE(refused_as("", "empty"));
  EXPECT_TRUE(refused_as(" \n\n", "empty"));
  EXPECT_TRUE(refused_as("Just words.\n", "line number"));
  EXPECT_TRUE(refused_as("\x89PNG\r\n\x1A\n", "picture"));
  EXPECT_TRUE(refused_as("\xFF\xFF\x00\x06"s, "executable"));
  EXPECT_TRUE(refused_as("PK\x03\x04", "archive"));
  EXPECT_TRUE(refused_as("\xFF\xFE\x31", "UTF-16"));
  EXPECT_TRUE(refused_as(std::string(max_file_size + 1, '1'), "16 MB"));
  EXPECT_TRUE(refused_as("10 ?\"{99999999999999999999 SPACES}\"", "expands"));
  EXPECT_TRUE(refused_as("10 REM " + std::string(70'000, 'X'), "too long"));
  EXPECT_TRUE(refused_as("10 ?\"{200 R}{200 R}\"", "expands"));
  LineMaker maker(1);
  std::string noise;
  while (noise.size() < 10'000) noise += maker.bytes(500) + eol;
  EXPECT_TRUE(refused_as(noise, "binary"));
}

TEST(Escapes, AreReadInEachConvention) {
  EXPECT_EQ(decode_line("{CLEAR}{3 left}{2SPACES}{,}{T}{2 R}{$0A}{^}M{BACK S}{=}"),
            "}\x1E\x1E\x1E  \0\x14\x12\x12\n\r~|"s);
  EXPECT_EQ(decode_line("{Ctrl+A}{ctrl-b}{Inv Ctrl+A}{ESC Ctrl+<}{ESC Shift+>}{2*bell}"),
            "\x01\x02\x81}\x9D\xFD\xFD");
  EXPECT_EQ(decode_line("♥┣├●█\uE0C1\uE141🅰"), "\0\x01\x01\x14\xA0\xC1\x41\xC1"s);
  EXPECT_EQ(decode_line("\\00\\A0\\FF\\\\"), "\0\xA0\xFF\\"s);
  EXPECT_EQ(decode_line("`H`E`Y!"), "\xC8\xC5\xD9!");
}

TEST(Escapes, InverseVideoEndsAtItsMarkOrItsString) {
  EXPECT_EQ(decode_line("{inv}A\"{inv}B"), "\xC1\xA2\x42");
  EXPECT_EQ(decode_line("?\"{inv}A\";B"), "?\"\xC1\";B");
}

TEST(Escapes, OtherAsciiKeepsTheAtarisMeaning) {
  for (const std::string text :
       {"}", "{NOT A KEY", "{}", "{3}", "{^}", "{$0G}", "\\AFISH", "` ` ` `A", "A\tB~|"}) {
    EXPECT_EQ(decode_line(text), text);
  }
}

TEST(Typography, BecomesPlain) {
  EXPECT_EQ(decode_line("?\u00A0“It’s…”;2−1≠3\u200B"), "? \"It's...\";2-1<>3");
  EXPECT_EQ(decode_line("cafe\u0301"), "cafe");
  EXPECT_EQ(decode_line("?\"a “b” c\""), "?\"a 'b' c\"");
}

TEST(LookAlikes, AreNeverControlsAndReadBack) {
  for (int code = 0; code < 256; ++code) {
    const LookAlike shown = look_alike(low_byte(code));
    EXPECT_TRUE(static_cast<Byte>(shown.utf8[0]) >= ' ' && shown.utf8[0] != '\x7F');
    EXPECT_EQ(shown.inverse, code >= inverse_bit);
    EXPECT_EQ(decode_line(shown.utf8), std::string(1, static_cast<char>(code & ~inverse_bit)));
  }
}

TEST(Forgiveness, RespellsCodeAndNothingElse) {
  EXPECT_EQ(forgive("10 if a< >b then ?\"x\":rem y < >"), "10 IF A<> B THEN ?\"x\":REM y < >");
  EXPECT_EQ(forgive("10 if a then data x,y"), "10 IF A THEN DATA x,y");
  EXPECT_EQ(listed(forgive("10\tDRAW TO 1,2:go to 5:ON A GO SUB 1")), "10 DRAWTO 1,2:GO TO 5:ON A GOSUB 1");
  EXPECT_EQ(listed(forgive("ON A GO TO 1")), "ON A GOTO 1");
}

TEST(Forgiveness, LeavesALineThatItCannotMend) { EXPECT_EQ(forgive("10 print 1+"), "10 print 1+"); }

TEST(Forgiveness, NeverChangesALineThatTheAtariAccepts) {
  EXPECT_EQ(forgive("FOR I=DRAW TO 5"), "FOR I=DRAW TO 5");
  LineMaker maker(4);
  for (int i = 0; i < 2000; ++i) {
    const std::string line = maker.line(i);
    ASSERT_EQ(forgive(line), line);
  }
}

}  // namespace
}  // namespace atari::basic::test
