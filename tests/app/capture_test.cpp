// Pictures, recordings and scripts, and what becomes of them when a run is cut short.
#include <gif_lib.h>

#include <csignal>
#include <filesystem>

#include "tests/app/command_line.h"

namespace atari::test {
namespace {

const std::string endless = "10 GRAPHICS 19:? \"GO\":GRAPHICS 19\n20 POKE 712,A:A=(A+2)*(A<250):GOTO 20\n";
const std::string endless_tone = "10 SOUND 0,121,10,8\n20 GOTO 20\n";

class Capture : public CommandLine {
protected:
  static double seconds(const Finished& finished) { return std::stod(member(finished.errors, "seconds")); }

  int png_width(const std::string& name) {
    const std::string png = box.read(name);
    return png.size() < 20 ? 0
                           : static_cast<unsigned char>(png[18]) * 256 + static_cast<unsigned char>(png[19]);
  }

  struct Animation {
    int pictures = 0;
    double seconds = 0;
    double last_change = 0;
  };

  Animation animation(const std::string& name) {
    Animation found;
    GifFileType* const gif = DGifOpenFileName(box.path(name).c_str(), nullptr);
    if (gif != nullptr && DGifSlurp(gif) == GIF_OK) found.pictures = gif->ImageCount;
    for (int index = 0; index < found.pictures; ++index) {
      GraphicsControlBlock control{};
      DGifSavedExtensionToGCB(gif, index, &control);
      if (gif->SavedImages[index].ImageDesc.Height > 1) found.last_change = found.seconds;
      found.seconds += control.DelayTime / 100.0;
    }
    DGifCloseFile(gif, nullptr);
    return found;
  }

  Finished scripted(const std::string& listing, const std::string& script, Words flags = {},
                    const std::string& input = {}) {
    flags.insert(flags.end(), {"--script", box.write("s.txt", script)});
    return program(listing, flags, input);
  }
};

TEST_F(Capture, ThePictureIsTakenBeforeTheMessage) {
  program("10 ? \"A\"", {"--render", "end.png"});
  program("10 ? \"A\":STOP", {"--render", "stop.png"});
  program("10 ? \"B\"", {"--render", "other.png"});
  EXPECT_EQ(png_width("end.png"), 672);
  EXPECT_EQ(box.read("end.png"), box.read("stop.png"));
  EXPECT_NE(box.read("end.png"), box.read("other.png"));
}

TEST_F(Capture, ATimeLapsePlaysFaster) {
  program(endless, {"--record", "a.gif", "--scale", "1", "--max-seconds", "1"});
  program(endless, {"--record", "b.gif", "--scale", "1", "--max-seconds", "20", "--speedup", "20"});
  EXPECT_GT(animation("a.gif").pictures, 20);
  EXPECT_GT(animation("b.gif").pictures, 20);
  EXPECT_NEAR(animation("a.gif").seconds, animation("b.gif").seconds, 0.1);
}

TEST_F(Capture, ATimeLapseShowsWhatInterruptsDraw) {
  // Halfway down, an interrupt routine turns the background white.
  const std::string listing =
      "10 GRAPHICS 19:FOR I=0 TO 7:READ B:POKE 1536+I,B:NEXT I:DATA 72,169,14,141,26,208,104,64\n"
      "20 POKE PEEK(560)+256*PEEK(561)+16,136:POKE 512,0:POKE 513,6:POKE 54286,192\n30 GOTO 30\n";
  program(listing, {"--record", "a.gif", "--scale", "1", "--max-seconds", "60", "--speedup", "50"});
  // The picture never changes, unless only the settled one at the end has the white half.
  EXPECT_LE(animation("a.gif").last_change, 0.1);
}

TEST_F(Capture, ARecordingOutlastsIdleOnlyWhileSomethingHappens) {
  const Finished sounding = program(endless_tone, {"--audio", "a.wav", "--max-seconds", "2"});
  EXPECT_EQ(member(sounding.errors, "stop"), "\"time\"");
  EXPECT_EQ(member(sounding.errors, "statements"), "2");
  EXPECT_NEAR(static_cast<double>(box.read("a.wav").size()), 2 * 2 * 44100, 200);
  EXPECT_EQ(member(program("20 GOTO 20", {"--audio", "a.wav", "--max-seconds", "2"}).errors, "stop"),
            "\"idle\"");
  EXPECT_EQ(member(program(endless_tone, {"--max-seconds", "2"}).errors, "stop"), "\"idle\"");
}

TEST_F(Capture, ARecordingWithNoLimitEndsAndSaysWhen) {
  const Finished finished = program(endless_tone, {"--record", "a.gif", "--speedup", "0.1"});
  EXPECT_TRUE(contains(finished.errors, "ends after 6 seconds"));
  EXPECT_NEAR(animation("a.gif").seconds, 60, 1);
}

TEST_F(Capture, AScriptMovesTheControls) {
  const std::string listing =
      "10 S=STICK(0)+100*STRIG(0)+1000*PEEK(53279)+10000*PADDLE(1):IF S<>L THEN ? S:L=S\n20 GOTO 10\n";
  const Finished finished =
      scripted(listing, "1 hold up\n2 hold fire\n3 release all\n4 press start\n5 paddle 1 9\n6 end\n");
  std::size_t place = 0;
  for (const char* state : {"2287115", "2287114", "2287014", "2287115", "2286115", "2287115", "\n97115"}) {
    place = finished.output.find(state, place);
    ASSERT_NE(place, std::string::npos) << state << " in " << finished.output;
  }
  EXPECT_NEAR(seconds(finished), 6, 0.1);
}

TEST_F(Capture, ASlowPollerMissesNoTypedKey) {
  const std::string listing =
      "10 FOR I=1 TO 300:NEXT I:K=PEEK(764):IF K=255 THEN 10\n20 ? K:POKE 764,255:IF K<>12 THEN 10\n";
  EXPECT_EQ(scripted(listing, "1 enter \"AAB\"", {"--max-seconds", "20"}).output, "63\n63\n21\n12\n");
}

TEST_F(Capture, AWaitingProgramTakesThePipeAndThenTheScript) {
  const Finished finished = scripted("10 DIM A$(9):INPUT A$:INPUT A$:INPUT A$",
                                     "3 enter \"Two\"\n5 press x\n6 press return", {}, "One\n");
  EXPECT_EQ(finished.output, "?One\n?Two\n?X\n");
  EXPECT_NEAR(seconds(finished), 6, 0.3);
}

TEST_F(Capture, IdleWaitsForTheScript) {
  EXPECT_TRUE(contains(scripted("10 GOTO 10", "2 press break").output, "STOPPED"));
}

TEST_F(Capture, ABadScriptIsRefusedBeforeTheRun) {
  const Finished finished = scripted("10 PRINT 1", "1 press a\n2 wiggle\n", {"--record", "a.gif"});
  expect_refusal(finished, "s.txt:2:");
  EXPECT_EQ(finished.output, "");
  EXPECT_EQ(box.names(), (std::set<std::string>{"p.bas", "s.txt"}));
}

TEST_F(Capture, WatchOutlastsItsFolderEvenIfThatIsTheCurrentOne) {
  box.write("a/b/p.bas", "10 PRINT \"ROUND 0\"\n");
  test::Launch watching = launch({"p.bas", "--watch", "--headless"});
  watching.folder = box.path("a/b");
  Process process(watching);
  for (const std::string round : {"0", "1", "2"}) {
    ASSERT_TRUE(process.prints("ROUND " + round)) << process.errors();
    std::filesystem::remove_all(box.path("a"));
    box.write("a/b/p.bas", "10 PRINT \"ROUND \";" + round + "+1\n");
  }
}

TEST_F(Capture, WatchRendersEachSaveWithTheSameKeys) {
  box.write("p.bas", "10 INPUT A:? \"FIRST\";A\n");
  Process process(launch({"p.bas", "--watch", "--render", "a.png"}));
  process.send("7\n");
  ASSERT_TRUE(eventually([&] { return box.has("a.png"); }));
  const std::string first = box.read("a.png");
  box.write("p.bas", "");
  ASSERT_TRUE(process.says("empty"));
  std::filesystem::rename(box.write("new", "10 INPUT A:? \"SECOND\";A\n"), box.path("p.bas"));
  EXPECT_TRUE(process.prints("SECOND7"));
  EXPECT_TRUE(eventually([&] { return box.read("a.png") != first; }));
  process.signal(SIGINT);
  EXPECT_EQ(process.wait().status, 128 + SIGINT);
}

TEST_F(Capture, ASaveCutsAnEndlessRunShort) {
  box.write("p.bas", endless);
  Process process(launch({"p.bas", "--watch", "--headless"}));
  ASSERT_TRUE(process.prints("GO"));
  box.write("p.bas", "10 ? \"NEXT\"\n");
  EXPECT_TRUE(process.prints("NEXT"));
}

TEST_F(Capture, ASaveEndsAWaitForAKey) {
  for (const bool on_terminal : {false, true}) {
    box.write("p.bas", "10 ? \"GO\":OPEN #1,4,0,\"K:\":GET #1,K\n");
    test::Launch watching = launch({"p.bas", "--watch", "--headless"});
    watching.on_terminal = on_terminal;
    Process process(watching);
    ASSERT_TRUE(process.prints("GO"));
    box.write("p.bas", "10 ? \"NEXT\"\n");
    EXPECT_TRUE(process.prints("NEXT"));
  }
}

TEST_F(Capture, CtrlCIsBreakAndKeepsTheRecording) {
  box.write("p.bas", endless);
  Process process(launch({"p.bas", "--record", "a.gif", "--scale", "1", "--max-seconds", "3600"}));
  ASSERT_TRUE(process.prints("GO"));
  process.signal(SIGINT);
  const Finished finished = process.wait();
  EXPECT_TRUE(contains(finished.output, "STOPPED"));
  EXPECT_EQ(finished.status, 128 + SIGINT);
  EXPECT_GT(animation("a.gif").pictures, 0);
}

TEST_F(Capture, TerminationLeavesTheEarlierFiles) {
  box.write("p.bas", endless);
  box.write("a.gif", "earlier");
  Process process(launch({"p.bas", "--record", "a.gif", "--audio", "a.wav", "--max-seconds", "3600"}));
  ASSERT_TRUE(process.prints("GO"));
  process.signal(SIGTERM);
  EXPECT_EQ(process.wait().status, 128 + SIGTERM);
  EXPECT_EQ(box.read("a.gif"), "earlier");
  EXPECT_EQ(box.names(), (std::set<std::string>{"p.bas", "a.gif"}));
}

TEST_F(Capture, TerminationGetsPastAReaderThatTakesNothing) {
  box.write("p.bas", "10 PRINT \"A LINE OF TEXT\":GOTO 10\n");
  EXPECT_EQ(shell("mkfifo f; exec 3<>f; timeout --preserve-status -k 30 0.3 $0 p.bas --headless >f").status,
            128 + SIGTERM);
}

TEST_F(Capture, AFullDiskLeavesTheEarlierFile) {
  box.write("p.bas", endless_tone);
  box.write("a.wav", "earlier");
  expect_refusal(shell("ulimit -f 8; $0 p.bas --audio a.wav"), "cannot write a.wav");
  EXPECT_EQ(box.read("a.wav"), "earlier");
  EXPECT_EQ(box.names(), (std::set<std::string>{"p.bas", "a.wav"}));
}

TEST_F(Capture, OutputThatCannotBeWrittenEndsAnEndlessRun) {
  box.write("p.bas", "10 PRINT 1:GOTO 10\n");
  box.write("l.bas", "10 LPRINT 1:GOTO 10\n");
  expect_refusal(shell("set -o pipefail; $0 p.bas --headless | head -1"), "Broken pipe");
  expect_refusal(shell("$0 p.bas --headless >/dev/full"), "No space left");
  expect_refusal(shell("$0 p.bas --headless --printer p.txt >&-"), "standard output");
  expect_refusal(shell("$0 l.bas --headless --printer /dev/full"), "No space left");
}

TEST_F(Capture, WatchIsNotSetOffByTheProgramsOwnWrites) {
  box.write("p.bas",
            "10 PRINT \"FIRST\":LIST \"D:P.BAS\":OPEN #1,9,0,\"D:P.BAS\":PRINT #1;\"20 REM\":CLOSE #1\n");
  Process process(launch({"p.bas", "--watch", "--headless"}));
  ASSERT_TRUE(process.says("watching"));
  box.write("p.bas", "10 PRINT \"SECOND\"\n");
  ASSERT_TRUE(process.prints("SECOND"));
  EXPECT_TRUE(process.output().starts_with("FIRST\n\nSECOND\n"));
}

}  // namespace
}  // namespace atari::test
