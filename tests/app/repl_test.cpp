// The REPL, on a pipe and on a terminal.
#include "tests/app/command_line.h"

namespace atari::test {
namespace {

const std::string control_c = "\x03";
const std::string control_d = "\x04";

class PipedRepl : public CommandLine {};

TEST_F(PipedRepl, GoesOnAfterErrorsAndEndsWithItsInput) {
  const Finished finished = basic({"--headless", "--stats"}, "? 1/0\nprint \"Hi\"");
  EXPECT_EQ(finished.output, "\nREADY\n? 1/0\n\nERROR-   11\nprint \"Hi\"\nHi\n\nREADY\n");
  EXPECT_TRUE(contains(finished.errors, "error 11"));
  EXPECT_EQ(member(finished.errors, "stop"), "\"input\"");
  EXPECT_EQ(finished.status, 0);
}

TEST_F(PipedRepl, LowerCaseIsAnErrorUnderAtascii) {
  EXPECT_TRUE(contains(basic({"--headless", "--atascii"}, "print 1\n").output, "ERROR-"));
}

TEST_F(PipedRepl, LoadsWithoutRunning) {
  EXPECT_EQ(program("10 PRINT 5", {"-i"}, "RUN\nBYE\n? 6\n").output, "\nREADY\nRUN\n5\n\nREADY\nBYE\n");
}

TEST_F(PipedRepl, RewritesThePictureAfterEachLine) {
  Process process(launch({"--render", "live.png"}));
  process.send("GRAPHICS 8\n");
  std::string before;
  for (const char* line : {"COLOR 1:PLOT 5,5\n", "DRAWTO 100,100\n", "SETCOLOR 2,3,4\n"}) {
    ASSERT_TRUE(eventually([&] { return box.read("live.png") != before; }));
    before = box.read("live.png");
    process.send(line);
  }
  EXPECT_TRUE(eventually([&] { return box.read("live.png") != before; }));
}

class TerminalRepl : public CommandLine {
protected:
  // Keys that are typed before the line editor has the terminal would be echoed twice.
  void type(const std::string& keys) {
    ASSERT_TRUE(eventually([this] { return terminal.takes_single_keys(); }));
    terminal.send(keys);
  }

  Process terminal{launch({"--headless"}, true)};
};

TEST_F(TerminalRepl, EditsLinesAndRecallsThem) {
  type(
      "print 6*8\x7f"
      "7\r");
  EXPECT_TRUE(terminal.prints("42\r\n\r\nREADY"));
  type("\x1b[A0\r");
  EXPECT_TRUE(terminal.prints("420\r\n\r\nREADY"));
  type(control_d);
  const Finished finished = terminal.wait();
  EXPECT_EQ(finished.status, 0);
  EXPECT_FALSE(contains(finished.output, "print 6*7\r\n42")) << "The Atari's echo is left out.";
}

TEST_F(TerminalRepl, CtrlCIsBreak) {
  for (const std::string wait : {"A=A+1:GOTO 20", "GOTO 20", "INPUT A"}) {
    type("10 ? 6*7\r20 " + wait + "\rRUN\r");
    ASSERT_TRUE(terminal.prints(wait == "INPUT A" ? "42\r\n?\r?" : "42"));
    terminal.send(control_c);
    ASSERT_TRUE(terminal.prints("STOPPED  AT LINE 20")) << terminal.output();
  }
}

TEST_F(TerminalRepl, CtrlCGetsPastADisabledBreakKey) {
  type("10 POKE 16,64:POKE 53774,64:? 6*7\r20 A=A+1:GOTO 20\rRUN\r");
  ASSERT_TRUE(terminal.prints("42"));
  terminal.send(control_c);
  EXPECT_TRUE(terminal.prints("STOPPED"));
}

TEST_F(TerminalRepl, KeysArriveAsTheyAreTyped) {
  type("OPEN #1,4,0,\"K:\":? 6*7:GET #1,K:? K*2\r");
  ASSERT_TRUE(terminal.prints("42"));
  type("Y");
  ASSERT_TRUE(terminal.prints("178"));
  type("? 7*7:FOR I=0 TO 1:I=PEEK(764)<255:NEXT I:? PEEK(764)*2\r");
  ASSERT_TRUE(terminal.prints("49"));
  type("a");
  EXPECT_TRUE(terminal.prints("126"));
}

TEST_F(TerminalRepl, AProgramCannotSendAnEscapeSequence) {
  type("? CHR$(27);\"[2J\";CHR$(193)\r");
  EXPECT_TRUE(terminal.prints("␛[2J\x1b[7mA\x1b[27m"));
}

class TerminalRun : public CommandLine {};

TEST_F(TerminalRun, ALongRunShowsProgress) {
  box.write("p.bas", "10 A=A+1:GOTO 10\n");
  Process terminal(launch({"p.bas", "--headless"}, true));
  EXPECT_TRUE(terminal.prints("of Atari time"));
}

TEST_F(TerminalRun, TheTerminalIsLeftAsItWasFound) {
  box.write("p.bas", "10 IF PEEK(764)=255 THEN 10\n");
  Process terminal(
      {.command = {"bash", "-c", "stty -g >before; $0 p.bas --headless; stty -g >after", atari_basic()},
       .folder = box.folder(),
       .on_terminal = true});
  ASSERT_TRUE(eventually([&] { return terminal.takes_single_keys(); }));
  terminal.send(" ");
  EXPECT_EQ(terminal.wait().status, 0);
  EXPECT_EQ(box.read("after"), box.read("before"));
}

}  // namespace
}  // namespace atari::test
