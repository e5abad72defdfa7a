#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>

#include "interpreter/syntax/saved_program.h"
#include "tests/syntax/support.h"

namespace atari::basic::test {
namespace {

Bytes tokens(std::string_view text) { return tokens_in(tokenize(text, {})); }

TEST(Tokenizer, LaysOutALineAsTheAtariDoes) {
  EXPECT_EQ(tokenize("RUN", {}).bytes, (Bytes{0, 128, 6, 6, 37, 22}));
  EXPECT_EQ(tokenize("300 A=1.5:REM X", {}).bytes,
            (Bytes{44, 1, 19, 15, 54, 128, 45, 14, 64, 1, 80, 0, 0, 0, 20, 19, 0, 'X', EOL}));
  EXPECT_EQ(tokenize("1 IF A THEN END", {}).bytes, (Bytes{1, 0, 10, 7, 7, 128, 27, 10, 21, 22}));
}

TEST(Tokenizer, ChoosesTokensByType) {
  EXPECT_EQ(tokens("A$(B,B)=C$"), (Bytes{54, 128, 55, 129, 60, 129, 44, 46, 130, 22}));
  EXPECT_EQ(tokens("A(B)=-(B=B)"), (Bytes{54, 128, 56, 129, 44, 45, 54, 43, 129, 34, 129, 44, 22}));
  EXPECT_EQ(tokens("DIM A(B,B),A$(B)"), (Bytes{20, 128, 57, 129, 60, 129, 44, 18, 130, 59, 129, 44, 22}));
  EXPECT_EQ(tokens("?A$<\"\",USR(B,B)"), (Bytes{40, 128, 50, 15, 0, 18, 63, 58, 129, 60, 129, 44, 22}));
  EXPECT_EQ(tokens("?--1"), (Bytes{40, 54, 14, 192, 1, 0, 0, 0, 0, 22}));
}

TEST(Tokenizer, AcceptsEveryStatement) {
  const std::vector<std::string> lines{"REM X",
                                       "DATA 1",
                                       "INPUT #1;A,B$",
                                       "COLOR 1",
                                       "LIST \"P:\",1,2",
                                       "ENTER A$",
                                       "LET A=1",
                                       "IF A THEN 10",
                                       "FOR A=1 TO 2 STEP 3",
                                       "NEXT A",
                                       "GOTO 1",
                                       "GO TO 1",
                                       "GOSUB 1",
                                       "TRAP 1",
                                       "BYE ",
                                       "CONT ",
                                       "COM A(1)",
                                       "CLOSE #1",
                                       "CLR ",
                                       "DEG ",
                                       "DIM A$(1)",
                                       "END ",
                                       "NEW ",
                                       "OPEN #1,2,3,A$",
                                       "LOAD A$",
                                       "SAVE A$",
                                       "STATUS #1,A(1)",
                                       "NOTE #1,A,B",
                                       "POINT #1,A,B",
                                       "XIO 1,#2,3,4,A$",
                                       "ON A GOTO 1,2",
                                       "POKE 1,2",
                                       "PRINT #6,;A;;",
                                       "RAD ",
                                       "READ A,B$",
                                       "RESTORE 1",
                                       "RETURN ",
                                       "RUN A$",
                                       "STOP ",
                                       "POP ",
                                       "? ",
                                       "GET #1,A",
                                       "PUT #1,2",
                                       "GRAPHICS 1",
                                       "PLOT 1,2",
                                       "POSITION 1,2",
                                       "DOS ",
                                       "DRAWTO 1,2",
                                       "SETCOLOR 1,2,3",
                                       "LOCATE 1,2,A",
                                       "SOUND 1,2,3,4",
                                       "LPRINT A,",
                                       "CSAVE ",
                                       "CLOAD ",
                                       "A=1"};
  ASSERT_EQ(lines.size(), revision_c_keywords.statements.size() - 1);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    EXPECT_EQ(tokens(lines[i])[0], i) << lines[i];
    EXPECT_EQ(listed(lines[i]), lines[i]);
  }
}

TEST(Tokenizer, TakesTheFirstStatementNameThatFits) {
  EXPECT_EQ(listed("LETTER=5"), "LET TER=5");
  EXPECT_EQ(listed("PRINTER=7"), "PRINT ER=7");
  EXPECT_EQ(listed("R.EAD"), "REM EAD");
  EXPECT_EQ(listed(".X"), "REM X");
  EXPECT_EQ(listed("GR.8:SE.1,2,3:PO.#1,A,B"), "GRAPHICS 8:SETCOLOR 1,2,3:POINT #1,A,B");
  EXPECT_EQ(listed("PRINT.5"), "PRINT 0.5");
}

TEST(Tokenizer, TellsNamesFromOperators) {
  EXPECT_EQ(listed("IFA=2THEN10"), "IF A=2 THEN 10");
  EXPECT_EQ(listed("A=NOTE"), "A= NOT E");
  EXPECT_EQ(listed("TO=SINE+RND"), "TO=SINE+RND");
  EXPECT_EQ(tokenize("?A;A$;A(1);A", {"B"}).new_names, (Names{"A", "A$", "A("}));
  EXPECT_EQ(tokenize("?NOTE$", {}).new_names, (Names{"E$", "NOTE$"}));
}

TEST(Tokenizer, MarksTheFurthestCharacterReached) {
  for (const std::string marked :
       {"PRINT 1+[ ]",  "PRINT 1+2[)]",      "A=1:B=[*]2",        "END[.]",
        "PRINT 1:[ ]",  "IF 1 THEN 10[+]10", "A=12[E]0",          "A=SIN [1]",
        "A=[T]O+1",     "A=RND[+]1",         "DIM [L]EN$(1)",     "B=A [(]1)",
        "A=\"X\"[ ]",   "READ A[(]1)",       "GET #1[,]A$",       "PRINT NOT [N]OT 1",
        "PRINT [1]E99", "[p]rint",           "[F]OR A(1)=1 TO 2", "[3]2768 END"}) {
    std::string text = marked.ends_with("[ ]") ? marked.substr(0, marked.size() - 3) : marked;
    std::erase_if(text, [](char c) { return c == '[' || c == ']'; });
    EXPECT_EQ(listed(text), "ERROR-   " + marked);
  }
}

TEST(Tokenizer, ShowsNoMarkWhereTheAtariHasNoAlternative) {
  EXPECT_EQ(listed("10 NEXT"), "10 ERROR-   NEXT");
  EXPECT_EQ(listed("10 OPEN 1"), "10 ERROR-   OPEN 1");
  EXPECT_EQ(tokenize("10 OPEN 1", {}).error_column, 8);
}

TEST(Tokenizer, ABadLineAddsNoNames) {
  const TokenizedLine line = tokenize("10 A=B+", {});
  EXPECT_TRUE(line.syntax_error);
  EXPECT_TRUE(line.new_names.empty());
}

TEST(Tokenizer, ReadsLineNumbersAsNumbers) {
  EXPECT_EQ(tokenize("19.5 END", {}).number, 20);
  EXPECT_EQ(tokenize(" 1E2 END", {}).number, 100);
  EXPECT_EQ(tokenize("15 ", {}).kind, LineKind::deletion);
  EXPECT_EQ(tokenize("  ", {}).kind, LineKind::blank);
  EXPECT_EQ(tokenize("65536 END", {}).error, Error::bad_value);
  EXPECT_EQ(tokenize("-1 END", {}).error, Error::bad_value);
}

TEST(Tokenizer, KeepsTheAtarisLimits) {
  const auto error = [](const std::string& text) { return tokenize(text, {}).error; };
  EXPECT_EQ(error("?A" + repeated("+A", 18)), Error::none);
  EXPECT_EQ(error("?A" + repeated("+A", 19)), Error::line_too_long);
  EXPECT_EQ(error("?" + repeated("(", 27) + "A" + repeated(")", 27)), Error::none);
  EXPECT_EQ(error("?" + repeated("(", 28) + "A" + repeated(")", 28)), Error::line_too_long);
  EXPECT_EQ(error("?" + repeated("(", 100'000)), Error::line_too_long);
  EXPECT_EQ(tokenize(repeated("A=1:", 20) + "?\"1234567\"", {}).bytes.size(), 255);
  EXPECT_EQ(error(repeated("A=1:", 20) + "?\"12345678\""), Error::line_too_long);
}

TEST(Tokenizer, RefusesThe129thName) {
  Names names;
  for (int i = 0; i < 127; ++i) names.push_back("V" + std::to_string(i));
  const TokenizedLine line = tokenize("A=B", names);
  EXPECT_EQ(line.error, Error::too_many_variables);
  EXPECT_EQ(line.new_names, Names{"A"});
}

TEST(Lister, SpacesAsTheAtariDoes) {
  EXPECT_EQ(listed("10IFA=1ORNOT(C)THEN?\"X"), "10 IF A=1 OR  NOT (C) THEN ? \"X\"");
  EXPECT_EQ(listed("20END:A=0010.500:DATA   1, 2"), "20 END :A=10.5:DATA 1, 2");
}

TEST(Lister, ShowsEachRecordedConstant) {
  std::ifstream vectors(SOURCE_DIR "/tests/math/vectors/literal.tsv");
  std::string text, result, expected;
  int rows = 0;
  std::getline(vectors, text);
  for (; std::getline(vectors, text, '\t') && std::getline(vectors, result, '\t') &&
         std::getline(vectors, expected);
       ++rows) {
    const bool refused = tokenize("R=" + text, {}).syntax_error;
    EXPECT_EQ(refused ? "R=E17" : listed("R=" + text), "R=" + expected) << text;
  }
  EXPECT_GT(rows, 100);
}

TEST(Lister, ListsOneStatement) {
  const TokenizedLine line = tokenize("10 END:?A", {});
  EXPECT_EQ(list_statement(line.bytes, line_header_size, line.new_names), "END");
  EXPECT_EQ(list_statement(line.bytes, line.bytes[line_header_size], line.new_names), "? A");
  EXPECT_EQ(list_statement(line.bytes, 200, line.new_names), "");
}

TEST(Lister, IsTheInverseOfTheTokenizer) {
  LineMaker maker(1);
  for (int i = 0; i < 3000; ++i) {
    const std::string text = maker.line(i);
    const TokenizedLine line = tokenize(text, {});
    ASSERT_TRUE(line.accepted()) << text;
    ASSERT_EQ(list_line(line.bytes, line.new_names), text);
  }
}

TEST(Lister, SurvivesAnyBytes) {
  LineMaker maker(2);
  for (int i = 0; i < 3000; ++i) {
    TokenizedLine line = tokenize(maker.line(i), {});
    for (int n = 0; n < 3; ++n)
      line.bytes[2 + maker.below(static_cast<int>(line.bytes.size()) - 2)] = low_byte(maker.below(256));
    ASSERT_TRUE(list_line(line.bytes, line.new_names).starts_with(std::to_string(i) + ' '));
  }
}

TEST(Tokenizer, GivesAWellFormedLineForAnyText) {
  LineMaker maker(3);
  for (int i = 0; i < 3000; ++i) {
    std::string text = maker.line(i);
    text.replace(maker.below(static_cast<int>(text.size())), 1, maker.bytes(3));
    const TokenizedLine line = tokenize(text, {});
    if (line.bytes.empty()) continue;
    ASSERT_EQ(line.bytes[line_length_offset], line.bytes.size());
    ASSERT_LE(line.error_column, text.size());
    std::size_t offset = line_header_size;
    while (offset < line.bytes.size() && line.bytes[offset] > offset) offset = line.bytes[offset];
    ASSERT_EQ(offset, line.bytes.size()) << text;
  }
}

class SavedFile : public testing::Test {
protected:
  const TokenizedLine line = tokenize("10 DIM AB$(C),D(C)", {});
  std::string file = write_saved_program({line.new_names, {line.bytes}});
  static constexpr std::size_t names_at = 14;
};

TEST_F(SavedFile, ReadsWhatItWrites) {
  ASSERT_EQ(saved_program_fault(file + "\x1A\x1A"), "");
  EXPECT_EQ(read_saved_program(file).names, (Names{"AB$", "C", "D("}));
  EXPECT_EQ(read_saved_program(file).lines, std::vector<Bytes>{line.bytes});
  EXPECT_FALSE(is_saved_program("10 END"));
  EXPECT_FALSE(is_saved_program(std::string(100, '\0')));
}

TEST_F(SavedFile, NamesItsFault) {
  for (std::size_t size = 4; size < file.size(); ++size) {
    EXPECT_NE(saved_program_fault(file.substr(0, size)).find("cut short"), std::string::npos);
  }
  file[7] = 9;
  EXPECT_NE(saved_program_fault(file).find("pointers"), std::string::npos);
}

TEST_F(SavedFile, AcceptsAProtectedProgram) {
  std::fill_n(file.begin() + names_at, 6, eol[0]);
  file[file.size() - 4] = 0;  // The direct line's length.
  ASSERT_EQ(saved_program_fault(file), "");
  const SavedProgram program = read_saved_program(file);
  EXPECT_EQ(list_line(program.lines.at(0), program.names), "10 DIM V0$(V1),V2(V1)");
}

TEST_F(SavedFile, AcceptsTheGrowthOfRevisionB) {
  for (std::size_t at = 2; at < names_at; at += 2) file[at] = static_cast<char>(file[at] + 32);
  ASSERT_EQ(saved_program_fault(file), "");
  EXPECT_EQ(read_saved_program(file).lines, std::vector<Bytes>{line.bytes});
}

}  // namespace
}  // namespace atari::basic::test
