// `debug --headless` and --profile, as a user runs them.
#include <csignal>

#include "tests/app/command_line.h"

namespace atari::test {
namespace {

class Debug : public CommandLine {
protected:
  Finished debug(const std::string& listing, const std::string& commands, Words flags = {}) {
    box.write("p.bas", listing);
    flags.insert(flags.begin(), {"debug", "p.bas", "--headless", "--stats"});
    return basic(flags, commands);
  }
};

std::string last_line(const std::string& text) { return text.substr(text.rfind('\n', text.size() - 2) + 1); }

TEST_F(Debug, ADebuggedRunEqualsAPlainOne) {
  const std::string game =
      "10 DIM N$(9):INPUT N$:GRAPHICS 7:COLOR 1\n"
      "20 FOR I=1 TO 60:GOSUB 100:NEXT I\n"
      "30 ? N$;X;\" \";PEEK(20);\" \";RND(0):PLOT 999,0\n"
      "100 X=X+(STICK(0)=7):PLOT X+RND(0)*50,PEEK(53770)/4:RETURN\n";
  box.write("keys", "0.5 enter \"ADA\"\n0.9 hold RIGHT\n1.1 release RIGHT\n");
  std::string commands = "break 100 if RND(0)<2\nwatch X\nrun\n";
  for (int i = 0; i < 100; ++i)
    commands += "print RND(0)+PEEK(20)+STICK(0)\nvars\nwhere\nlist\nstep 2\nnext\n";
  commands += "delete\ncontinue\nprint RND(0)\n";

  for (const char* dialect : {"atari", "turbo"}) {
    const Words flags{"--dialect", dialect, "--seed", "5", "--script", "keys", "--render", "p.png"};
    const Finished plain = program(game, flags);
    const std::string picture = box.read("p.png");
    box.write("p.png", "");
    const Finished debugged = debug(game, commands, flags);
    EXPECT_TRUE(contains(plain.output, "ADA"));
    EXPECT_TRUE(contains(debugged.errors, "Watch 2: line 100 changed X from 0 to 1"));
    EXPECT_EQ(debugged.output, plain.output);
    EXPECT_TRUE(box.read("p.png") == picture);
    EXPECT_EQ(last_line(debugged.errors), last_line(plain.errors));
    EXPECT_EQ(debugged.status, 1);
  }
}

TEST_F(Debug, ALookAtALimitLengthensNoRecording) {
  const std::string listing = "10 SOUND 0,99,10,8\n20 X=ATN(0.3)^1.5:GOTO 20\n";
  program(listing, {"--max-seconds", "1", "--audio", "plain.wav"});
  debug(listing, "run\nvars\n", {"--max-seconds", "1", "--audio", "debugged.wav"});
  EXPECT_TRUE(box.read("plain.wav") == box.read("debugged.wav"));
}

TEST_F(Debug, AProgramThatWaitsForKeysTakesTheNextLine) {
  const Finished finished = debug("10 INPUT X\n20 ? X*2\n", "break 20\nrun\n21\nprint X+1\ncontinue");
  EXPECT_TRUE(contains(finished.errors, "Breakpoint 1, line 20: ? X*2\n22\nThe program has ended.\n"));
  EXPECT_TRUE(finished.output.ends_with("42\n"));
  EXPECT_EQ(finished.status, 0);
}

TEST_F(Debug, TheEndOfTheCommandsLeavesInTheMiddle) {
  const Finished finished = debug("10 ? 1\n20 ? 2\n", "b 20\nr\n");
  EXPECT_EQ(finished.output, "1\n");
  EXPECT_EQ(member(finished.errors, "stop"), "\"stop\"");
}

TEST_F(Debug, ASecondRunRepeatsTheFirst) {
  const Finished finished = debug("10 ? RND(0):X=1/0\n", "run\nrun\n");
  const std::string number = finished.output.substr(0, finished.output.find('\n') + 1);
  EXPECT_EQ(finished.output, number + number + "\nERROR-   11 AT LINE 10\n");
}

TEST_F(Debug, RunReadsTheFileAgainAndKeepsTheBreakpoints) {
  box.write("p.bas", "10 ? \"OLD\"\n20 END\n");
  Process process(launch({"debug", "p.bas", "--headless"}, true));
  ASSERT_TRUE(process.prints("(debug) "));
  process.send("break 20\nrun\n");
  ASSERT_TRUE(process.prints("Breakpoint 1, line 20"));
  box.write("p.bas", "10 ? \"NEW\"\n20 END\n");
  process.send("run\n");
  ASSERT_TRUE(process.prints("NEW"));
  ASSERT_TRUE(process.prints("Breakpoint 1, line 20"));
  process.send("quit\n");
  EXPECT_EQ(process.wait().status, 0);
}

TEST_F(Debug, CtrlCPausesAtInputAndInMachineCode) {
  box.write("p.bas", "10 INPUT N\n20 POKE 1536,76:POKE 1537,0:POKE 1538,6:? \"GO\"\n30 X=USR(1536)\n");
  Process process(launch({"debug", "p.bas", "--headless"}));
  process.send("break 30\nrun\n");
  ASSERT_TRUE(process.prints("?"));
  process.signal(SIGINT);
  ASSERT_TRUE(process.says("Paused at line 10: INPUT N\n"));
  process.send("continue\n77\nprint N\ncontinue\n");
  ASSERT_TRUE(process.says("77\n"));
  // One that comes before the last command is read only drops a line.
  ASSERT_TRUE(eventually([&] {
    process.signal(SIGINT);
    return process.errors().find("Paused at line 30: X=USR(1536)\n") != std::string::npos;
  }));
}

TEST_F(Debug, ABreakpointTakesTheNameOfAProc) {
  const Finished finished =
      debug("10 EXEC DRAW:END\n20 PROC DRAW\n30 X=1\n40 ENDPROC\n", "break draw\nrun\n");
  EXPECT_TRUE(contains(finished.errors, "Breakpoint 1, line 30: X=1\n"));
}

TEST_F(Debug, NeedsAProgramAndYieldsToAFileOfItsName) {
  expect_refusal(basic({"debug", "--headless"}), "needs a program");
  box.write("debug", "10 ? 7\n");
  EXPECT_EQ(basic({"debug", "--headless"}).output, "7\n");
}

TEST_F(Debug, AProfileComesBeforeTheStatsAndChangesNothing) {
  const std::string listing = "10 FOR I=1 TO 50:GOSUB 100:NEXT I:? RND(0):END\n100 X=SQR(I):RETURN\n";
  const Finished plain = program(listing, {"--seed", "1"});
  const Finished profiled = program(listing, {"--seed", "1", "--profile"});
  EXPECT_EQ(profiled.output, plain.output);
  EXPECT_TRUE(profiled.errors.starts_with("Profile: "));
  EXPECT_TRUE(profiled.errors.ends_with("100 X=SQR(I):RETURN\n" + plain.errors)) << profiled.errors;
}

}  // namespace
}  // namespace atari::test
