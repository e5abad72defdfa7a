// The real window under Xvfb, as a person uses it.
#include <gtest/gtest.h>

#include <csignal>

#include "graphics/artifacts.h"
#include "tests/media/png_reader.h"
#include "tests/support/basic.h"
#include "tests/window/x_server.h"

namespace atari::test {
namespace {

using graphics::Rgb;

class Live : public testing::Test {
protected:
  static const XServer& server() {
    static const XServer shared;
    return shared;
  }

  Window open(std::vector<std::string> arguments = {}) {
    arguments.insert(arguments.begin(), atari_basic());
    return {server(), server().launch(std::move(arguments), sandbox)};
  }
  Window run_program(const std::string& text) { return open({sandbox.write("p.bas", text)}); }

  std::string clipboard() {
    return run(server().launch({"xclip", "-o", "-selection", "clipboard"}, sandbox)).output;
  }

  // The clipboard has the text for as long as the process lives.
  std::unique_ptr<Process> offer(const std::string& text) {
    const std::string file = sandbox.write("clipboard", text);
    auto owner = std::make_unique<Process>(
        server().launch({"xclip", "-quiet", "-selection", "clipboard", file}, sandbox));
    EXPECT_TRUE(eventually([&] { return clipboard() == text; }));
    return owner;
  }

  Sandbox sandbox;
};

// Waits for a pixel of mode 8 to take a color.
bool turns(const Window& window, int x, int y, bool (*is_right)(Rgb)) {
  return eventually([&] { return is_right(window.screenshot().at(2 * (x + 8), 2 * (y + 24))); });
}

bool is_blue(Rgb color) { return color.blue > color.red + 60 && color.blue > color.green; }
bool is_brown(Rgb color) { return color.red > color.blue + 60 && color.green > color.blue; }
bool is_white(Rgb color) { return color.red > 150 && color.red == color.green && color.red == color.blue; }

TEST_F(Live, DunnsVerticalLinesAreBlueAndBrownAndTheChipSwapsThem) {
  Window window = open();
  window.type("graphics 8\nsetcolor 2,0,0:setcolor 1,0,12:color 1\n");
  window.type("plot 160,150:drawto 160,5\nplot 101,150:drawto 101,5\n");
  ASSERT_TRUE(turns(window, 101, 50, is_brown)) << window.process().output();
  ASSERT_TRUE(turns(window, 160, 50, is_blue));
  window.press({"F9"});
  ASSERT_TRUE(turns(window, 160, 50, is_brown));
  ASSERT_TRUE(turns(window, 101, 50, is_blue));
  window.press({"F9"});
  ASSERT_TRUE(turns(window, 160, 50, is_white));
}

TEST_F(Live, TheDebuggerStepsBesideTheWindowAndF10GoesOn) {
  Window window =
      open({"debug", sandbox.write("p.bas", "10 INPUT N\n20 ? \"ONE\"\n30 ? \"TWO\"\n40 X=N:GOTO 40\n"),
            "--profile"});
  Process& process = window.process();
  process.send("break 20\nrun\n42\nstep\n");
  ASSERT_TRUE(process.says("Breakpoint 1, line 20: ? \"ONE\"\nline 30: ? \"TWO\"\n")) << process.errors();
  EXPECT_TRUE(window.shows("ONE"));
  EXPECT_EQ(window.text().find("TWO"), std::string::npos);
  window.press({"F10"});
  ASSERT_TRUE(window.shows("TWO"));
  process.signal(SIGINT);
  ASSERT_TRUE(process.says("Paused at line 40"));
  process.send("print N+1\nrun\n7\nprint N*111\nquit\n");
  const Finished finished = process.wait();
  EXPECT_NE(finished.errors.find("43\nProfile: "), std::string::npos) << finished.errors;
  EXPECT_NE(finished.errors.find("\n777\n"), std::string::npos) << finished.errors;
  EXPECT_EQ(finished.status, 0);
}

TEST_F(Live, AListedLineIsEditedWithTheArrows) {
  Window window = open();
  window.type("10 print \"Cat\";6*7\nlist\n");
  ASSERT_TRUE(window.shows("10 PRINT \"Cat\";6*7\n\n   READY"));
  EXPECT_EQ(window.title(), "atari-basic - untitled (unsaved) - auto");
  window.press({"Up", "Up", "Up"});
  window.press(std::vector<std::string>(11, "Right"));
  window.press({"Delete", "Insert", "Insert", "o", "l", "Return", "ctrl+Home"});
  window.type("run\n");
  EXPECT_TRUE(window.shows("run\n   Colt42\n")) << window.text();
}

TEST_F(Live, APasteOf300LinesGoesInWholeAndTheScreenCanBeCopied) {
  std::string listing;
  for (int line = 1; line <= 300; ++line) {
    listing +=
        std::to_string(line) + " S=S+" + std::to_string(line) + ":REM A REMARK THAT FILLS A SECOND ROW\n";
  }
  const std::unique_ptr<Process> owner = offer(listing);
  Window window = run_program("1 GOTO 1\n");
  window.press({"ctrl+shift+v"});
  window.type("999 print \"SUM \";s\nrun\n");
  EXPECT_TRUE(window.shows("SUM 45150")) << window.text();
  EXPECT_TRUE(window.process().prints(listing));
  window.press({"ctrl+shift+c"});
  EXPECT_TRUE(eventually([&] { return clipboard().find("SECOND ROW\n999 print") != std::string::npos; }));
}

TEST_F(Live, BreakAndResetEndEndlessLoops) {
  Window window = run_program(
      "10 ? \"GOING\"\n20 X=X+1:GOTO 20\n30 POKE 1536,76:POKE 1537,0:POKE 1538,6\n"
      "40 ? \"MACHINE CODE\"\n50 X=USR(1536)\n");
  ASSERT_TRUE(window.shows("GOING"));
  window.press({"F7"});
  EXPECT_TRUE(window.shows("STOPPED  AT LINE 20"));
  window.type("goto 30\n");
  ASSERT_TRUE(window.shows("MACHINE CODE"));
  window.press({"Pause"});
  EXPECT_TRUE(window.shows("STOPPED  AT LINE 50"));
  window.type("goto 50\n");
  window.press({"F5"});
  window.type("list 20\n");
  EXPECT_TRUE(window.shows("\n\n\n\n   READY\n   list 20\n\n   20 X=X+1")) << window.text();
}

TEST_F(Live, TheArrowsAreTheJoystickWhileAProgramReadsItAndThenTheCursorAgain) {
  Window window = run_program(
      "10 S=STICK(0):IF S<>L THEN L=S:? S;\" \";\n20 IF STRIG(0) THEN 10\n"
      "30 INPUT N:? N*2\n");
  ASSERT_TRUE(window.shows("15"));
  EXPECT_EQ(window.title(), "atari-basic - p.bas - auto: Atari time");
  window.press({"Right"});
  ASSERT_TRUE(window.shows("15 7 15"));
  window.press({"Up"});
  ASSERT_TRUE(window.shows("15 7 15 14 15"));
  window.press({"space"});
  ASSERT_TRUE(window.shows("14 15 ?"));
  window.press({"1", "2", "Left", "3", "Return"});
  EXPECT_TRUE(window.shows("?13\n   26\n")) << window.text();
}

TEST_F(Live, WatchRunsEachSaveAndOutlivesBadOnes) {
  Window window = open({"--watch", sandbox.write("p.bas", "10 INPUT N:? \"FIRST \";N\n")});
  window.process().send("7\n");
  window.process().close_input();
  ASSERT_TRUE(window.shows("FIRST 7"));
  sandbox.write("p.bas", "10 PRINT (\n");
  EXPECT_TRUE(window.shows("ERROR-   17 AT LINE 10"));
  EXPECT_TRUE(window.shows("p.bas:1:")) << window.text();
  sandbox.write("p.bas", "");
  EXPECT_TRUE(window.process().says("the file is empty"));
  std::rename(sandbox.write("new", "10 INPUT N:? \"SECOND \";N\n").c_str(), sandbox.path("p.bas").c_str());
  EXPECT_TRUE(window.shows("SECOND 7"));
  EXPECT_EQ(window.text().find("p.bas"), std::string::npos);
}

TEST_F(Live, WhatWasTypedSurvivesAKillAndASignal) {
  for (const int signal : {SIGKILL, SIGTERM}) {
    const std::string line = "10 PRINT " + std::to_string(signal);
    Window killed = open();
    killed.type(line + "\n? 6*7\n");
    ASSERT_TRUE(killed.shows("42"));
    killed.process().signal(signal);
    EXPECT_EQ(killed.process().wait().status, 128 + signal);

    Window next = open();
    EXPECT_TRUE(
        next.process().says("atari-basic --disk . -i '" + sandbox.path("state/atari-basic/unsaved-")));
    ASSERT_TRUE(next.shows("Alt+R"));
    next.press({"alt+r"});
    EXPECT_TRUE(next.shows(line));
    next.type("save \"D:KEPT\"\nbye\n");
    EXPECT_EQ(next.process().wait().status, 0);
  }
}

TEST_F(Live, TheTerminalIsASecondKeyboardAndItsEndClosesNothing) {
  Window window = open();
  window.process().send("print 6*7\n10 print \"Last\"");
  window.process().close_input();
  EXPECT_TRUE(window.shows("42"));
  ASSERT_TRUE(window.process().prints("Last"));
  window.type("run\nbye\n");
  const Finished finished = window.process().wait();
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.output, "\nREADY\nprint 6*7\n42\n\nREADY\n10 print \"Last\"\nrun\nLast\n\nREADY\nbye\n");
}

TEST_F(Live, AReaderThatTakesNothingDoesNotFreezeTheWindow) {
  sandbox.write("p.bas", "10 N=N+1:? \"LINE \";N;\" OF A GREAT DEAL OF TEXT\":GOTO 10\n");
  const std::string command = "mkfifo pipe && exec \"$0\" p.bas 1<>pipe";
  Window window(server(), server().launch({"sh", "-c", command, atari_basic()}, sandbox));
  // A pipe holds 64 KB, which is about 1,900 of these lines.
  ASSERT_TRUE(eventually([&] {
    const std::string text = window.text();
    const std::size_t found = text.find("LINE ");
    return found != std::string::npos && std::strtol(&text[found + 5], nullptr, 10) > 3000;
  }));
  window.press({"F7"});
  EXPECT_TRUE(window.shows("STOPPED"));
}

TEST_F(Live, ThePictureIsExactAtAnySizeAndSoIsTheScreenshot) {
  const std::string program =
      "10 GRAPHICS 24:COLOR 1:FOR X=0 TO 319 STEP 7:PLOT 160,0:DRAWTO X,191:NEXT X\n20 GOTO 20\n";
  Basic basic(program);
  basic.run();
  const graphics::Frame& frame = basic.interpreter.machine().settled_frame();
  Window window = run_program(program);
  const graphics::Image first = to_image(frame, {.scale = 2});
  EXPECT_TRUE(eventually([&] { return window.screenshot() == first; }));

  const graphics::Image picture = to_image(frame, {.scale = 3});
  graphics::Image framed(picture.width + 40, picture.height + 20);
  for (int y = 0; y < picture.height; ++y) std::ranges::copy(picture.row(y), &framed.row(y + 10)[20]);
  window.resize(framed.width, framed.height);
  EXPECT_TRUE(eventually([&] { return window.screenshot() == framed; }));
  window.press({"F12"});
  ASSERT_TRUE(eventually([&] { return sandbox.has("atari-basic-001.png"); }));
  EXPECT_TRUE(read_png(sandbox.path("atari-basic-001.png")) == framed);
}

TEST_F(Live, F1CoversTheScreenWithTheMapAndF8ChangesThePace) {
  Window window = open();
  ASSERT_TRUE(window.shows("READY"));
  window.press({"F1"});
  EXPECT_TRUE(window.shows("THE ATARI'S KEYS"));
  window.press({"F1", "F8"});
  EXPECT_TRUE(window.shows("READY"));
  EXPECT_TRUE(eventually([&] { return window.title() == "atari-basic - untitled - atari"; }));
}

TEST_F(Live, AFileThatCannotBeReadOpensNoWindow) {
  const Finished finished = run(server().launch({atari_basic(), "missing.bas"}, sandbox));
  EXPECT_EQ(finished.status, 2);
  EXPECT_EQ(finished.errors, "atari-basic: cannot read missing.bas: No such file or directory\n");
}

TEST(NoDisplay, TheRunIsHeadlessAndLoadsNoSdl) {
  const Sandbox sandbox;
  const Finished finished = run({{atari_basic(), sandbox.write("p.bas", "10 INPUT N:? N*2\n")},
                                 sandbox.folder(),
                                 {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "LD_DEBUG=files"}},
                                "21\n");
  EXPECT_EQ(finished.output, "?21\n42\n");
  EXPECT_NE(finished.errors.find("there is no display; running headless"), std::string::npos);
  EXPECT_NE(finished.errors.find("libc.so"), std::string::npos);
  EXPECT_EQ(finished.errors.find("SDL"), std::string::npos);
}

TEST(NoDisplay, OneThatDoesNotAnswerCountsAsNone) {
  const Sandbox sandbox;
  const Finished finished =
      run({{atari_basic(), sandbox.write("p.bas", "10 ? 42\n")},
           sandbox.folder(),
           {"DISPLAY", "WAYLAND_DISPLAY=missing", "XDG_RUNTIME_DIR=" + sandbox.folder(), "SDL_VIDEODRIVER"}});
  EXPECT_EQ(finished.output, "42\n");
  EXPECT_NE(finished.errors.find("running headless"), std::string::npos);
}

TEST_F(Live, OnlyTheFirstStartNamesTheKeys) {
  EXPECT_TRUE(open().shows("F1 shows the keys. F7 is BREAK."));
  const Window second = open();
  ASSERT_TRUE(second.shows("READY"));
  EXPECT_EQ(second.text().find("F1"), std::string::npos);
}

TEST_F(Live, ALongListCanBeScrolledBackAndTheMachinePaused) {
  std::string listing;
  for (int line = 1; line <= 300; ++line) listing += std::to_string(line) + " REM\n";
  const Window window = open({"-i", sandbox.write("p.bas", listing)});
  window.type("list\n");
  ASSERT_TRUE(window.shows("300 REM"));
  window.press({"Prior", "Home"});
  EXPECT_TRUE(window.shows("   1 REM\n   2 REM")) << window.text();
  window.press({"Escape", "F10"});
  EXPECT_TRUE(window.shows("300 REM"));
  EXPECT_TRUE(eventually([&] { return window.title().ends_with("paused"); }));
}

TEST_F(Live, TheKeysThatPasteElsewhereNameOurs) {
  for (const std::vector<std::string>& action : {std::vector<std::string>{"key", "ctrl+v"},
                                                 {"key", "shift+Insert"},
                                                 {"mousemove", "99", "99", "click", "2"}}) {
    const Window window = open();
    server().xdotool(action);
    EXPECT_TRUE(window.shows("To paste, press Ctrl+Shift+V.")) << action[1];
  }
}

// Keys are given by X's codes for their places: 36 is Return, 37 Ctrl, 50 Shift, 64 Alt and 65 Space.
class Layout : public Live {
protected:
  void TearDown() override { choose("us", ""); }

  // The first key that xdotool sends makes X take up its keyboard's layout, so that comes before ours.
  void choose(const std::string& layout, const std::string& variant) {
    server().xdotool({"key", "50"});
    ASSERT_EQ(run(server().launch({"setxkbmap", "-layout", layout, "-variant", variant}, sandbox)).status, 0);
  }
};

TEST_F(Layout, ADeadCircumflexIsThePowerSign) {
  choose("de", "");
  const Window window = open();
  window.press({"11", "49", "12", "11", "49", "65", "12", "11", "49", "49", "12", "11", "49", "56"});
  EXPECT_TRUE(window.shows("2^32^32^32^b")) << window.text();
}

TEST_F(Layout, ADeadQuoteOpensAndClosesAString) {
  choose("us", "intl");
  const Window window = open();
  window.press({"50+61", "50+48", "43", "48", "39", "50+48", "36"});
  EXPECT_TRUE(window.shows("?\"h's\"\n   h's\n")) << window.text();
}

TEST_F(Layout, ChordsWorkWhereLettersAreNotLatin) {
  const std::unique_ptr<Process> owner = offer("?ASC(\"");
  choose("ru", "");
  const Window window = open();
  window.press({"37+50+55"});
  ASSERT_TRUE(window.shows("?ASC(")) << window.text();
  window.press({"37+28", "50+11", "50+19", "36", "64+55"});
  EXPECT_TRUE(window.shows("   20\n\n   READY\n   ?ASC(")) << window.text();
}

}  // namespace
}  // namespace atari::test
