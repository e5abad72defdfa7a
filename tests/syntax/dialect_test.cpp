// Finding a program's dialect, and reading source that has no line numbers.
#include <gtest/gtest.h>

#include "interpreter/convert/conversion.h"
#include "interpreter/source/find_dialect.h"
#include "tests/syntax/support.h"

namespace atari::basic::test {
namespace {

bool is_turbo(std::string_view file) { return read_listing(file).dialect == DialectName::turbo; }

std::string saved(std::string_view file, DialectName dialect = DialectName::turbo) {
  return convert(file, Form::tokenized, dialect).file;
}

std::string listed_text(std::string_view file) {
  const Listing listing = read_listing(file);
  std::string text = listing.refusal;
  for (const ListingLine& line : listing.lines) text += line.text + '|';
  return text;
}

TEST(DialectOfAListing, OneLineIsEnough) {
  for (const char* line : {"--", "cls", "POKE $2C6,0", "A=%1", "A=B MOD 2", "MY_NAME=1", "GET K",
                           "INPUT \"N\";A", "?\"A\"\"B\"", "TRAP #X"})
    EXPECT_TRUE(is_turbo(std::string("10 A=1\n20 ") + line + "\n30 END\n")) << line;
  EXPECT_TRUE(is_turbo("10 CLS\n20 PRINT\n"));
  EXPECT_TRUE(is_turbo("3D Maze\n\n10 CLS\n"));
}

TEST(DialectOfAListing, ASlipIsNot) {
  for (const char* lines :
       {"print a", "IF A=1", "IF A=1:PRINT", "DIM A (5)", "PRINT (", "CLS\n25 PRINT (", "CLS\n25 DONE=1"})
    EXPECT_FALSE(is_turbo(std::string("10 A=1\n20 ") + lines + "\n30 END\n")) << lines;
  EXPECT_FALSE(is_turbo("10 print" + eol + "20 \xC5ND" + eol));
}

TEST(DialectOfAListing, ATurboProgramMayHaveAMistake) {
  EXPECT_TRUE(is_turbo("10 DO\n20 PRINT (\n30 LOOP\n"));
}

TEST(DialectOfAListing, AFunctionIsANameThatNothingDefines) {
  for (const char* line :
       {"? RAND(6)", "A=TIME", "? HEX$(3)", "? DPEEK(88)", "TIME$=\"120000\"", "? INKEY$", "A=RND"})
    EXPECT_TRUE(is_turbo(std::string("10 ") + line)) << line;
  for (const char* line : {"DIM RAND(6):? RAND(6)", "TIME=1:A=TIME", "DIM TIME$(6):TIME$=\"1\"",
                           "INPUT ERR:? ERR", "? RAND;TIMER;ERRS", "? RND(0)", "? TIME(1)"})
    EXPECT_FALSE(is_turbo(std::string("10 ") + line)) << line;
}

TEST(DialectOfAListing, OnlyTurboHasA129thVariable) {
  std::string file;
  for (int i = 1; i <= 128; ++i) file += std::to_string(i) + " V" + std::to_string(i) + "=1\n";
  EXPECT_FALSE(is_turbo(file));
  EXPECT_TRUE(is_turbo(file + "200 A=1\n"));
}

TEST(DialectOfAListing, RandomProgramsStayInRevisionC) {
  LineMaker maker(11);
  for (int i = 0; i < 100; ++i) {
    const std::string file = maker.program();
    ASSERT_FALSE(is_turbo(file));
    ASSERT_EQ(dialect_of_saved(saved(file, DialectName::revision_c)), DialectName::revision_c);
  }
}

TEST(DialectOfASavedFile, IsShownByANewTokenOrForm) {
  for (const char* line : {"--", "CLS", "A=$10", "A=%1", "IF A", "CLOSE", "SOUND", "GET K", "PUT #1,2,3",
                           "INPUT \"N\";A", "LIST 5,", "TRAP #X"})
    EXPECT_EQ(dialect_of_saved(saved(std::string("10 ") + line)), DialectName::turbo) << line;
  EXPECT_EQ(dialect_of_saved(saved("10 GET #1,K:IF K THEN ?\"UZ\":REM \x55\x66")), DialectName::revision_c);
}

TEST(DialectOfASavedFile, RubbishShowsNothing) {
  const std::string file =
      write_saved_program({{"A"}, {{10, 0, 8, 8, 32, 0, 22, 22}, {20, 0, 7, 7, 70, 3, 9}}});
  EXPECT_EQ(dialect_of_saved(file), DialectName::revision_c);
  EXPECT_FALSE(evidence_in_saved(file).has_foreign_statements);
}

TEST(Conversion, CarriesTurboThroughEveryForm) {
  const std::string text = "10 PROC A\n20   REPEAT\n30     A=A+$0A\n40   UNTIL A\n50 ENDPROC\n";
  const std::string tokens = convert(text, Form::tokenized).file;
  EXPECT_EQ(convert(tokens, Form::utf8).file, text);
  EXPECT_EQ(convert(convert(tokens, Form::atascii).file, Form::tokenized).file, tokens);
  EXPECT_NE(convert("\xFB\xC2\x78\x25", Form::utf8).refusal.find("compiled Turbo-BASIC XL"),
            std::string::npos);
}

TEST(FreeForm, IsNumberedAndLosesItsComments) {
  const std::string file = "' A title\n  exec go : ' why\n\n\t? \"it's\":\nproc go\n  rem it's\nendproc\n";
  EXPECT_EQ(listed_text(file), "10 exec go|20 ? \"it's\"|30 proc go|40 rem it's|50 endproc|");
  EXPECT_TRUE(is_turbo(file));
  const ListingLine line = read_listing(file).lines[0];
  EXPECT_EQ(line.file_line, 2);
  EXPECT_EQ(line.column_of(line.text.find("go")), 8);
}

TEST(FreeForm, KeepsTheNumbersThatItHas) {
  EXPECT_EQ(listed_text("a=1\n30\n' no\nb=2\ng. 30\n100\n"), "10 a=1|30 b=2|40 g. 30|100 REM|");
  EXPECT_EQ(listed_text("0\na=1\nb=2\n1\nif a then end\nc=3\n3 d=4\n"),
            "0 a=1:b=2|1 if a then end|2 c=3|3 d=4|");
  EXPECT_EQ(listed_text("0\nif a then end\nb=2\n1\n"),
            "line 2: the lines from here on do not fit below the number 1");
  EXPECT_EQ(listed_text("20\na=1\nb=2\n10\n"), "line 4: its number is not above the one before it");
}

TEST(FreeForm, LetsANameStartWithAKeyword) {
  EXPECT_EQ(
      listed_text("done = 3\nif a then printed=1\nfori=1to2\nremain$=\"\"\ntime$ = \"000000\"\n"),
      "10 LET done = 3|20 if a then LET printed=1|30 fori=1to2|40 LET remain$=\"\"|50 time$= \"000000\"|");
}

TEST(FreeForm, NamesWhatOnlyTheParserToolDoes) {
  for (const auto& [line, name] : {std::pair("$define X = 1", "$define"),
                                   {"$ incbin a$, \"f\"", "$incbin"},
                                   {"? @X", "a name with @"},
                                   {"? [\"one\ntwo\n\"]", "a string over several lines"},
                                   {"exec a, 1", "a PROC with parameters or local variables"}}) {
    EXPECT_TRUE(listed_text(std::string("cls\n") + line)
                    .starts_with(std::string("line 2: ") + name + " is an extension of tbxl-parser"))
        << line;
  }
  EXPECT_EQ(read_listing("$options +optimize\ncls\n").warnings.at(0).message,
            "$options is a directive of tbxl-parser, and is ignored");
}

TEST(FreeForm, IsNotShownByARowOfBlocks) { EXPECT_EQ(listed_text("████\n10 ? 1\n"), "10 ? 1|"); }

TEST(FreeForm, IsNeitherProseNorAListingWithCommands) {
  EXPECT_TRUE(listed_text("Print this.\nThen read it twice.\nRemember it\n")
                  .starts_with("no line has a line number"));
  EXPECT_EQ(listed_text("NEW\n10 ? 1\nLIST\nRUN\nSAVE \"D:A\"\n"), "10 ? 1|");
  EXPECT_EQ(read_listing("a=1\nb=2\n", Reading::entered).lines.at(0).text, "A=1");
}

}  // namespace
}  // namespace atari::basic::test
