// Running a file: flags, stops, exit statuses and messages.
#include "tests/app/command_line.h"

namespace atari::test {
namespace {

class Flags : public CommandLine {};

TEST_F(Flags, HelpAndVersionGoToStandardOutput) {
  EXPECT_TRUE(contains(basic({"--help"}).output, "--render PNG"));
  EXPECT_TRUE(contains(basic({"render", "--help"}).output, "--out DIR"));
  EXPECT_TRUE(basic({"--version"}).output.starts_with("atari-basic 2."));
}

TEST_F(Flags, ABadOneIsOneLineAndStatusTwo) {
  box.write("p.bas", "10 PRINT 1\n");
  box.write("short.fnt", "x");
  const std::vector<std::pair<Words, std::string>> cases{
      {{"--colour"}, "unknown flag --colour"},
      {{"q.bas"}, "unexpected argument q.bas"},
      {{"--scale", "0"}, "--scale takes a whole number from 1 to 16"},
      {{"--scale", "17"}, "--scale"},
      {{"--seed", "-1"}, "--seed"},
      {{"--seed", "4294967296"}, "--seed"},
      {{"--max-seconds", "nan"}, "--max-seconds"},
      {{"--max-statements", "1.5"}, "--max-statements"},
      {{"--artifacts", "pal"}, "gtia, ctia or off"},
      {{"--speed", "0"}, "--speed"},
      {{"--render"}, "--render"},
      {{"--speedup", "2"}, "needs --record"},
      {{"--record", "a.gif", "--max-seconds", "3601"}, "3600 seconds"},
      {{"--render", "./p.bas"}, "overwritten"},
      {{"--render", "a", "--audio", "a"}, "overwritten"},
      {{"--render", "missing/a.png"}, "cannot write missing/a.png"},
      {{"--font", "short.fnt"}, "1,024 bytes"},
      {{"--disk", "missing"}, "missing"},
      {{"--example", "x"}, "not both"},
  };
  for (auto [arguments, cause] : cases) {
    arguments.insert(arguments.begin(), {"--headless", "p.bas"});
    const Finished finished = basic(arguments);
    expect_refusal(finished, cause);
    EXPECT_EQ(finished.output, "") << cause;
  }
  EXPECT_EQ(box.names(), (std::set<std::string>{"p.bas", "short.fnt"}));
}

TEST_F(Flags, AFileThatIsNoProgramIsRefused) {
  box.write("empty.bas", "");
  box.write("picture.bas", "\x89PNG\r\n\x1a\n1234");
  box.write("cut.bas", std::string("\0\0\0\1\3\1\4\1\x0C\1\x40\1\x50\1AB", 16));
  expect_refusal(basic({"--headless", "missing\x1b.bas"}), "missing?.bas: No such file");
  expect_refusal(basic({"--headless", "."}), "Is a directory");
  expect_refusal(basic({"--headless", "empty.bas"}), "empty");
  expect_refusal(basic({"--headless", "picture.bas"}), "PNG");
  expect_refusal(basic({"--headless", "cut.bas"}), "cut.bas: ");
  expect_refusal(basic({"--headless", "/dev/zero"}), "16 MB");
}

TEST_F(Flags, TheSeedIsFreshAndCanBeRepeated) {
  const std::string listing = "10 FOR I=1 TO 4:PRINT RND(0):NEXT I\n";
  const Finished first = program(listing);
  EXPECT_NE(program(listing).output, first.output);
  EXPECT_EQ(program(listing, {"--seed", member(first.errors, "seed")}).output, first.output);
}

class Stops : public CommandLine {};

TEST_F(Stops, EachHasItsNameAndStatus) {
  struct Case {
    std::string listing;
    Words flags;
    std::string stop, output;
    int status = 0;
  };
  for (const Case& each : std::vector<Case>{
           {"10 PRINT 1", {}, "end", "1\n"},
           {"10 BYE", {}, "end", ""},
           {"10 STOP", {}, "stop", "\nSTOPPED  AT LINE 10\n"},
           {"10 GOTO 10", {}, "idle", ""},
           {"10 INPUT A", {}, "input", "?"},
           {"10 PRINT 1:GOTO 10", {"--max-statements", "3"}, "statements", "1\n1\n"},
           {"10 A=A+1:GOTO 10", {"--max-seconds", "2"}, "time", ""},
           {"10 GOTO 20", {}, "error", "\nERROR-   12 AT LINE 10\n", 1},
       }) {
    const Finished finished = program(each.listing, each.flags);
    EXPECT_EQ(member(finished.errors, "stop"), '"' + each.stop + '"') << each.listing;
    EXPECT_EQ(finished.output, each.output) << each.listing;
    EXPECT_EQ(finished.status, each.status) << each.listing;
  }
}

TEST_F(Stops, OnlyRenderHasALimitOfItsOwn) {
  const std::string listing = "10 FOR I=1 TO 30000:A=2.5^1.5:NEXT I\n";
  const Finished rendered = program(listing, {"--render", "a.png"});
  EXPECT_TRUE(contains(rendered.errors, "an hour of Atari time"));
  EXPECT_NEAR(std::stod(member(rendered.errors, "seconds")), 3600, 1);
  EXPECT_EQ(member(program(listing).errors, "stop"), "\"end\"");
}

TEST_F(Stops, AScriptsEndIsNotTakenForThatLimit) {
  box.write("keys", "1 end\n");
  const Finished finished = program("10 A=A+1:GOTO 10", {"--render", "a.png", "--script", "keys"});
  EXPECT_EQ(member(finished.errors, "stop"), "\"time\"");
  EXPECT_FALSE(contains(finished.errors, "an hour"));
}

TEST_F(Stops, EndlessMachineCodeStopsAtTheLimit) {
  const Finished finished =
      program("10 POKE 1536,76:POKE 1537,0:POKE 1538,6:A=USR(1536)", {"--max-seconds", "1"});
  EXPECT_EQ(member(finished.errors, "stop"), "\"time\"");
}

class Messages : public CommandLine {};

TEST_F(Messages, AnErrorIsExplainedWithItsPlaceValuesAndCallers) {
  const Finished finished =
      program("\n10 GRAPHICS 7:GOSUB 20\n20 GOSUB 30\n30 X=200:PLOT X,3\n", {"--render", "a.png"});
  for (const char* part :
       {"p.bas:4: error 141 at line 30", "PLOT X,3", "200", "159", "line 20, from line 10"}) {
    EXPECT_TRUE(contains(finished.errors, part));
  }
  EXPECT_EQ(finished.status, 1);
  EXPECT_TRUE(box.has("a.png"));
}

TEST_F(Messages, ASyntaxErrorIsReportedAtOnceAndKept) {
  const Finished passed_by = program("10 END\n20 PRINT (1\n");
  EXPECT_TRUE(contains(passed_by.errors, "p.bas:2:"));
  EXPECT_EQ(passed_by.status, 0);
  EXPECT_TRUE(contains(program("20 PRINT (1\n").output, "ERROR-   17 AT LINE 20"));
}

TEST_F(Messages, ADeviceInLowerCaseIsPointedOut) {
  EXPECT_TRUE(contains(program("10 SAVE \"d:x\"").errors, "in capitals"));
  EXPECT_FALSE(contains(program("10 SAVE \"Z:X\"").errors, "in capitals"));
}

TEST_F(Messages, AJamNamesTheAddressAndTheLine) {
  const Finished finished = program("10 POKE 1536,2\n20 A=USR(1536)\n");
  EXPECT_TRUE(contains(finished.errors, "$0600"));
  EXPECT_TRUE(contains(finished.errors, "line 20"));
  EXPECT_EQ(finished.status, 1);
}

TEST_F(Messages, AnotherDialectIsNamedInPlaceOfItsErrors) {
  const Finished finished = program("10 WHILE A\n20 PMCLR 1\n30 ENDWHILE\n");
  EXPECT_TRUE(contains(finished.errors, "BASIC XL"));
  EXPECT_FALSE(contains(finished.errors, "syntax error:"));
}

TEST_F(Messages, AFunctionThatParsesIsExplainedWhenItFails) {
  const Finished finished = program("10 PRINT TAB(9);\"A\"\n20 PRINT TAB(5);\"B\"\n");
  EXPECT_TRUE(contains(finished.errors, "error 9 at line 10"));
  EXPECT_TRUE(
      contains(finished.errors, "p.bas:1: TAB() is never dimensioned; Atari BASIC has no TAB: POKE 85"));
}

TEST_F(Messages, AGivenLineGetsTheHintOfCheck) {
  EXPECT_TRUE(contains(basic({"-e", "PRNT 1"}).errors, "did you mean PRINT?"));
}

TEST_F(Messages, TheStatsOfAGivenLineThatDoesNotParseNameItsDialect) {
  EXPECT_EQ(member(basic({"-e", "PRINT (", "--dialect", "turbo", "--stats"}).errors, "dialect"), "\"turbo\"");
}

TEST_F(Messages, TraceShowsStatementsAndTrappedErrors) {
  const Finished finished = program("10 TRAP 20:A=1/0\n20 END\n", {"--trace"});
  EXPECT_TRUE(contains(finished.errors, "[10] TRAP 20\n[10] A=1/0\ntrapped error 11 at line 10"));
  EXPECT_TRUE(contains(finished.errors, "[20] END\n"));
}

class Text : public CommandLine {};

TEST_F(Text, IsUtf8OrAtascii) {
  const std::string listing = "10 DIM A$(9):INPUT A$:PRINT CHR$(0);CHR$(193);LEN(A$)\n";
  EXPECT_EQ(program(listing, {}, "♠b\r\n").output, "?♠b\n♥A2\n");
  EXPECT_EQ(program(listing, {"--atascii"}, "ab\n").output, std::string("?ab\x9B\0\xC1"
                                                                        "2\x9B",
                                                                        8));
}

TEST_F(Text, AnOpenPipeIsReadOnlyForAKey) {
  box.write("p.bas", "10 PRINT PEEK(764):OPEN #1,4,0,\"K:\":GET #1,K:PRINT K\n");
  Process process(launch({"--headless", "p.bas"}));
  ASSERT_TRUE(process.prints("255\n"));
  process.send("Y");
  EXPECT_EQ(process.wait().output, "255\n89\n");
}

TEST_F(Text, ScreenTextIsTheFinalScreenAlone) {
  EXPECT_EQ(program("10 ? \"GONE\":GRAPHICS 0:POSITION 5,1:? \"HERE\"", {"--screen-text"}).output,
            "\n     HERE\n");
}

TEST_F(Text, ThePrinterIsAFileOrStandardError) {
  EXPECT_TRUE(program("10 LPRINT \"HI\"").errors.starts_with("HI\n{"));
  EXPECT_EQ(program("10 LPRINT \"HI\"", {"--printer", "p.txt"}).output, "");
  EXPECT_EQ(box.read("p.txt"), "HI\n");
}

TEST_F(Text, GivenLinesPrintOnlyTheirOwnText) {
  EXPECT_EQ(basic({"-e", "PRINT 6*7"}).output, "42\n");
  EXPECT_EQ(basic({"-e", "10 print 1", "-e", "run", "-e", "? 2"}).output, "1\n2\n");
  EXPECT_EQ(basic({"-e", "INPUT A:? A+1"}, "4\n").output, "?4\n5\n");
  EXPECT_EQ(program("10 PRINT 1", {"-e", "LIST"}).output, "\n10 PRINT 1\n");
  EXPECT_EQ(basic({"-e", "? 1/0"}).status, 1);
  EXPECT_EQ(basic({"-e", "PRINT (1"}).status, 1);
}

class Files : public CommandLine {};

TEST_F(Files, TheDiskIsTheProgramsFolderAndTakesTokenizedFiles) {
  box.write("sub/p.bas", "10 IF PEEK(1536)=0 THEN SAVE \"D:T.BAS\"\n20 PRINT \"RAN\"\n");
  EXPECT_EQ(basic({"--headless", "sub/p.bas"}).output, "RAN\n");
  box.write("other/keep", "");
  EXPECT_EQ(basic({"--headless", "sub/T.BAS", "--disk", "other"}).output, "RAN\n");
  EXPECT_TRUE(box.has("other/T.BAS"));
}

TEST_F(Files, TheWriteLimitFillsTheDisk) {
  const std::string listing =
      "10 DIM A$(9999):A$(9999)=\"X\":OPEN #1,8,0,\"D:F\":FOR I=1 TO 120:? #1;A$:NEXT I\n";
  EXPECT_EQ(member(program(listing, {"--disk-limit", "1"}).errors, "error"), "162");
  EXPECT_EQ(program(listing, {"--disk-limit", "2"}).status, 0);
}

TEST_F(Files, AnInstalledExecutableFindsItsGalleryAndLeavesItAlone) {
  box.write("usr/share/atari-basic/programs/hello.bas", "10 REM A GREETING\n20 ? \"HI\":SAVE \"D:COPY\"\n");
  ASSERT_EQ(shell("mkdir usr/bin && cp $0 usr/bin/ && ln -s usr/bin/atari-basic link").status, 0);
  EXPECT_EQ(shell("./link examples").output, "hello  A GREETING\n");
  EXPECT_EQ(shell("./link --example HELLO --headless").output, "HI\n");
  EXPECT_TRUE(box.has("COPY"));
  EXPECT_EQ(box.names("usr/share/atari-basic/programs").size(), 1);
  expect_refusal(shell("./link --example ../hello"), "no example named");
}

}  // namespace
}  // namespace atari::test
