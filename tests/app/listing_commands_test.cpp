// The check and convert commands, as a user runs them.
#include "tests/app/command_line.h"

namespace atari::test {
namespace {

class ListingCommands : public CommandLine {
protected:
  ListingCommands() {
    box.write("good.txt", "10 PRINT \"♥\"\n");
    box.write("odd.txt", "10 PRINT A\n");
    box.write("bad.txt", "10 GOTO 5\n");
  }
};

TEST_F(ListingCommands, CheckFailsForErrorsButNotForWarnings) {
  EXPECT_EQ(basic({"check", "good.txt"}).output, "");
  const Finished odd = basic({"check", "odd.txt"});
  EXPECT_EQ(odd.status, 0);
  EXPECT_TRUE(odd.output.starts_with("odd.txt:1:10: warning: line 10:")) << odd.output;
  EXPECT_EQ(basic({"check", "bad.txt", "good.txt"}).status, 1);
}

TEST_F(ListingCommands, CheckGoesOnAfterAFileThatItCannotRead) {
  const Finished finished = basic({"check", "none.txt", "bad.txt"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_NE(finished.errors.find("none.txt"), std::string::npos);
  EXPECT_TRUE(finished.output.starts_with("bad.txt:1:9: error:")) << finished.output;
}

TEST_F(ListingCommands, CheckWritesJson) {
  const std::string json = basic({"check", "--json", "bad.txt"}).output;
  EXPECT_TRUE(json.starts_with(R"({"files": [{"file": "bad.txt", "failure": null, "errors": 1,)")) << json;
  EXPECT_NE(json.find(R"("code": "missing-line", "line": 1, "column": 9, "basic_line": 10)"),
            std::string::npos);
}

TEST_F(ListingCommands, ConvertChoosesTheFormByName) {
  ASSERT_EQ(basic({"convert", "good.txt", "GOOD.BAS"}).status, 0);
  ASSERT_EQ(basic({"convert", "GOOD.BAS", "good.lst"}).status, 0);
  EXPECT_EQ(box.read("good.lst"), std::string("10 PRINT \"") + '\0' + "\"\x9B");
  EXPECT_EQ(basic({"convert", "good.lst", "-"}).output, box.read("good.txt"));
  EXPECT_EQ(basic({"convert", "good.txt", "good.xyz"}).status, 2);
  EXPECT_EQ(basic({"convert", "good.txt", "good.xyz", "--to", "utf8"}).status, 0);
}

TEST_F(ListingCommands, ConvertOverwritesOnlyWhenToldAndNeverItsInput) {
  EXPECT_EQ(basic({"convert", "good.txt", "odd.txt"}).status, 2);
  EXPECT_EQ(box.read("odd.txt"), "10 PRINT A\n");
  EXPECT_EQ(basic({"convert", "good.txt", "odd.txt", "--force"}).status, 0);
  EXPECT_EQ(box.read("odd.txt"), box.read("good.txt"));
  EXPECT_EQ(basic({"convert", "bad.txt", "./bad.txt", "--force", "--to", "tokenized"}).status, 2);
  EXPECT_EQ(box.read("bad.txt"), "10 GOTO 5\n");
}

TEST_F(ListingCommands, ConvertWritesNothingForAFileThatIsNoProgram) {
  box.write("empty.txt", "");
  EXPECT_EQ(basic({"convert", "empty.txt", "empty.lst"}).status, 2);
  EXPECT_FALSE(box.has("empty.lst"));
}

}  // namespace
}  // namespace atari::test
