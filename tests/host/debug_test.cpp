// The debugger's commands and the profile's tables, on a live run.
#include <gtest/gtest.h>

#include "graphics/frame.h"
#include "interpreter/host/debug_commands.h"
#include "interpreter/host/profile_report.h"
#include "tests/host/rig.h"

namespace atari::host {
namespace {

using Next = DebugCommands::Next;

const std::string program =
    "10 DIM A$(9),L(2):A$=\"HI\":FOR I=1 TO 3\n"
    "20 GOSUB 100:L(1)=X\n"
    "30 NEXT I:END\n"
    "100 X=X+I:GOSUB 200:RETURN\n"
    "200 Y=X*2:RETURN";

class Debugged {
public:
  explicit Debugged(const std::string& text = program, bool is_typed = false)
      : rig(text), commands(is_typed) {
    commands.attach(rig.computer);
    rig.live.set_debugger(&commands.debugger());
    rig.live.on_stop = [this](basic::Stop stop) { commands.note_end(stop); };
    commands.news();
  }

  // The answer to a command, and the news of the pause that it leads to.
  std::string operator()(std::string_view line) {
    const DebugCommands::Answer answer = commands.take(line);
    for (int tick = 0; tick < 200 && !rig.live.is_paused(); ++tick) rig.tick();
    return answer.text + commands.news();
  }

  Rig rig;
  DebugCommands commands;
};

TEST(DebugCommands, BreakStepAndLook) {
  Debugged say;
  EXPECT_EQ(say("break 200 if i>1"), "Breakpoint 1 at line 200 if i>1\n");
  EXPECT_EQ(say("run"), "Breakpoint 1, line 200: Y=X*2\n");
  EXPECT_EQ(say("where"),
            "#0 line 200: Y=X*2\n#1 line 100: X=X+I:GOSUB 200:RETURN\n#2 line 20: GOSUB 100:L(1)=X\n");
  EXPECT_EQ(say("vars"), "A$(9) = \"HI\"\nL(2) = [0, 1, 0]\nI = 2\nX = 3\nY = 2\n");
  EXPECT_EQ(say("p x*10"), "30\n");
  EXPECT_EQ(say("?A$(2)"), "\"I\"\n");
  EXPECT_EQ(say("print L"), "L(2) = [0, 1, 0]\n");
  EXPECT_EQ(say("finish"), "line 100: RETURN\n");
  EXPECT_EQ(say("s 2"), "line 30: NEXT I\n");
  EXPECT_EQ(say("delete 1"), "");
  EXPECT_EQ(say("n 2"), "line 20: L(1)=X\n");
  EXPECT_EQ(say("finish"), "No subroutine is under way.\n");
  EXPECT_EQ(say("c"), "The program has ended.\n");
  EXPECT_EQ(say("print X"), "6\n");
  EXPECT_EQ(say("step"), "The program cannot go on. Type run to start it again.\n");
  EXPECT_EQ(say.commands.take("run").next, Next::restart);
  EXPECT_EQ(say.commands.take("q").next, Next::quit);
}

TEST(DebugCommands, AWatchSeesEveryChangeTheLastIncluded) {
  Debugged say("10 X=1:X=1\n20 X=2");
  EXPECT_EQ(say("watch X"), "Watch 1: X = 0\n");
  EXPECT_EQ(say("run"), "Watch 1: line 10 changed X from 0 to 1\nline 10: X=1\n");
  EXPECT_EQ(say("continue"), "Watch 1: line 20 changed X from 1 to 2\nThe program has ended.\n");
}

TEST(DebugCommands, AnErrorPausesBeforeTheAtariSaysAnything) {
  Debugged say("10 GOSUB 100\n100 X=7:Y=1/0");
  EXPECT_NE(say("run").find("error 11 at line 100"), std::string::npos);
  EXPECT_EQ(say("bt"), "#0 line 100: Y=1/0\n#1 line 10: GOSUB 100\n");
  EXPECT_EQ(say("print X"), "7\n");
  EXPECT_EQ(say("list"), "      10 GOSUB 100\n=>   100 X=7:Y=1/0\n");
  EXPECT_EQ(say.rig.editor.text, "");
}

TEST(DebugCommands, MistakesAreNamedAndSetNothing) {
  Debugged say;
  EXPECT_EQ(say("break 95"), "The program has no line 95. The next is 100.\n");
  EXPECT_EQ(say("break 99999999999"), "99999999999 is not a line number, a PROC or a label.\n");
  EXPECT_EQ(say("break 20 when X"), "Write a condition as in break 100 if X>5.\n");
  EXPECT_EQ(say("break 20 if X==5"),
            "Cannot test X==5: that is not an expression. BASIC writes =, <>, AND and OR.\n");
  EXPECT_EQ(say("break 20 if A$"), "Cannot test A$: a string is neither true nor false.\n");
  EXPECT_EQ(say("watch Q"), "Cannot watch Q: the program has no variable Q.\n");
  EXPECT_EQ(say("print #1"), "Cannot print #1: that is not an expression.\n");
  EXPECT_EQ(say("step -1"), "Give the number of statements, as in step 5.\n");
  EXPECT_EQ(say("run 20"), "Nothing may follow run.\n");
  EXPECT_EQ(say("frob"), "There is no command frob. Type help for the commands.\n");
  EXPECT_TRUE(say("delete 4").starts_with("No breakpoint or watch has the number 4."));
  EXPECT_EQ(say("info b"), "There are no breakpoints or watches.\n");
}

TEST(DebugCommands, AConditionThatFailsPausesAndSaysWhy) {
  Debugged say;
  say("break 20 if L(I+2)");
  EXPECT_TRUE(say("run").starts_with("Cannot test L(I+2): a bad DIM or subscript"));
}

TEST(DebugCommands, OnlyAPersonRepeatsAStepWithAnEmptyLine) {
  Debugged typed(program, true);
  EXPECT_EQ(typed("step"), "line 10: DIM A$(9),L(2)\n");
  EXPECT_EQ(typed(""), "line 10: A$=\"HI\"\n");
  typed("vars");
  EXPECT_EQ(typed(""), "");
  Debugged piped;
  piped("step");
  EXPECT_EQ(piped(""), "");
}

TEST(DebugCommands, AProgramsTextIsNoEscape) {
  Debugged say("10 DIM A$(9):A$=\"\x1B[2J\x07\"\n20 END");
  std::string all;
  for (const char* line :
       {"watch A$", "step 2", "vars", "print A$", "list", "where", "\x1B[2J", "b \x1B", "p \x1B"})
    all += say(line);
  EXPECT_NE(all.find("[2J"), std::string::npos);
  EXPECT_EQ(all.find_first_of("\x1B\x07"), std::string::npos);
}

TEST(DebugCommands, OnlyAPersonIsGreetedAndOnlyOnce) {
  for (const bool is_typed : {true, false}) {
    Rig rig(program);
    DebugCommands commands(is_typed);
    commands.attach(rig.computer);
    EXPECT_EQ(commands.news().starts_with("The program is loaded."), is_typed);
    EXPECT_FALSE(commands.has_news());
    EXPECT_EQ(commands.news(), "");
  }
}

TEST(DebuggedLiveRun, APauseIsNotTheEndAndShowsWhatHasJustBeenDrawn) {
  Debugged say("10 GRAPHICS 19:COLOR 1:FOR I=1 TO 200:NEXT I\n20 PLOT 5,5\n30 ? \"DONE\"");
  say("break 20");
  say("run");
  const Time paused_at = say.rig.machine().now();
  const auto before = std::make_unique<graphics::Frame>(say.rig.live.frame());
  say.rig.tick(5);
  EXPECT_EQ(say.rig.machine().now(), paused_at);
  EXPECT_FALSE(say.rig.live.final_stop());
  say("step");
  EXPECT_FALSE(say.rig.live.frame() == *before);
  say.rig.live.set_paused(false);
  EXPECT_TRUE(say.rig.prints("DONE"));
}

TEST(DebuggedLiveRun, MachineCodeThatNeverReturnsCanBePaused) {
  Debugged say("10 POKE 1536,76:POKE 1537,0:POKE 1538,6\n20 X=USR(1536):END");
  say.commands.take("run");
  say.rig.live.tick([strides = 0]() mutable { return ++strides < 10; }, say.rig.samples);
  say.rig.live.set_paused(true);
  EXPECT_EQ(say.commands.news(), "Paused at line 20: X=USR(1536)\n");
}

TEST(ProfileReport, NamesTheCostliestFirstAndLeavesOutTheTimeAtReady) {
  Rig rig("10 FOR I=1 TO 20:GOSUB 100:NEXT I:END\n100 X=SQR(I+0.3):RETURN");
  basic::Profiler profiler(rig.live.basic());
  ASSERT_TRUE(rig.prints("READY"));
  const Time once = profiler.profile().total;
  rig.live.rest(100);
  rig.type("RUN\n");
  ASSERT_TRUE(rig.prints("READY"));
  EXPECT_NEAR(profiler.profile().total.in_seconds(), 2 * once.in_seconds(), 0.1);

  const std::string report = profile_report(profiler.profile(), rig.live.basic());
  const std::size_t cheaper = report.find(" 10 FOR I=1 TO 20");
  ASSERT_NE(cheaper, std::string::npos) << report;
  EXPECT_LT(report.find(" 100 X=SQR(I+0.3):RETURN\n"), cheaper) << report;
  EXPECT_TRUE(report.ends_with(" 40            100 X=SQR(I+0.3):RETURN\n")) << report;
}

TEST(ProfileReport, CutsALongLineToFitATerminal) {
  Rig rig("10 A=1:REM " + std::string(60, 'X'));
  basic::Profiler profiler(rig.live.basic());
  ASSERT_TRUE(rig.prints("READY"));
  const std::string report = profile_report(profiler.profile(), rig.live.basic());
  EXPECT_TRUE(report.ends_with(" 10 A=1:REM " + std::string(26, 'X') + "...\n")) << report;
}

}  // namespace
}  // namespace atari::host
