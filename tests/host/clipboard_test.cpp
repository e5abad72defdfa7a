// Text that is pasted into the machine, and copied from its screen.
#include "interpreter/host/live/clipboard.h"

#include <gtest/gtest.h>

#include "tests/host/rig.h"

namespace atari::host {
namespace {

TEST(Paste, AListingIsToldFromAnswersAndFromPartOfALine) {
  const Paste listing = *read_paste("10 print “a”\r\n20 goto 10").value;
  ASSERT_EQ(listing.lines.size(), 2U);
  EXPECT_TRUE(listing.is_listing && listing.lines[1].entered);
  EXPECT_EQ(listing.lines[0].text, "10 PRINT \"a\"");

  const Paste answers = *read_paste("12\n\n3,4\n").value;
  EXPECT_FALSE(answers.is_listing);
  EXPECT_EQ(answers.lines.size(), 3U);
  EXPECT_FALSE(read_paste("PLOT 1,").value->lines.at(0).entered);
  EXPECT_EQ(read_paste("\x89PNG\r\n\x1a\n").failure.substr(0, 12), "cannot paste");
}

TEST(Paste, GoesInAtOnceEvenAtTheAtarisPace) {
  Rig rig("", atari_speed);
  for (int line = 1; line <= 300; ++line) rig.live.queue().add({std::to_string(line) + " X=X+1"});
  rig.tick(4);
  EXPECT_EQ(rig.live.basic().listing().size(), 300U);
}

TEST(Paste, AProgramThatPollsGetsItKeyByKey) {
  Rig rig(
      "10 K=PEEK(764):IF K=255 THEN 10\n20 PRINT K;\" \";:POKE 764,255:IF K<>12 THEN 10\n30 INPUT A:PRINT "
      "A*2\n");
  rig.tick(5);
  rig.live.paste(read_paste("abbc\n21\n").value.value());
  EXPECT_TRUE(rig.prints("63 21 21 18 12 "));
  EXPECT_TRUE(rig.prints("42"));
}

TEST(Paste, ALineFromAPipeWaitsForInput) {
  Rig rig("10 FOR I=1 TO 99:K=PEEK(764):NEXT I:INPUT A:PRINT K;\" \";A\n");
  rig.live.queue().add({"21"});
  EXPECT_TRUE(rig.prints("255 21"));
}

TEST(Paste, TheKeysOfOtherProgramsBringANoteAndStillWork) {
  Rig rig;
  rig.type("?ASC(\"");
  rig.tap({.key = HostKey::legend, .legend = 'v', .control = true});
  EXPECT_EQ(rig.shortcut, Shortcut::paste_hint);
  rig.type("\")\n");
  EXPECT_TRUE(rig.prints("22"));
}

TEST(Paste, AListingLosesItsWrappingAsInAFile) {
  for (const char* text :
       {"> 10 PRINT 1\n> 20 PRINT 2\n", "10 PRINT 1\n20 IF 1&lt;2 THEN PRINT &quot;A&quot;\n",
        "GD 10 PRINT 1\nSS 20 PRINT 2\nKL 30 END\n"}) {
    Rig rig;
    rig.live.paste(read_paste(text).value.value());
    rig.type("RUN\n");
    rig.tick(30);
    EXPECT_GE(rig.live.basic().listing().size(), 2) << text;
    EXPECT_EQ(rig.editor.text.find("ERROR"), std::string::npos) << rig.editor.text;
  }
}

TEST(Copy, JoinsTheRowsOfALogicalLine) {
  Rig rig;
  const std::string line = "10 PRINT \"THIS LINE IS TOO LONG FOR ONE ROW OF THE SCREEN\"";
  rig.type(line + '\n');
  rig.tick(30);
  EXPECT_EQ(copy_screen(rig.machine()), "\nREADY\n" + line + '\n');
}

TEST(Copy, InverseVideoIsMarkedAndTheCursorIsNot) {
  const Chord inverse{.key = HostKey::legend, .legend = 'i', .alt = true};
  for (const std::string setup : {"", "GR.8\n"}) {
    Rig rig;
    rig.type(setup + "10 PRINT \"A");
    rig.tap(inverse);
    rig.type("INV");
    rig.tap(inverse);
    rig.type("\"");
    rig.tap({HostKey::left});
    rig.tick(60);
    const std::string copied = copy_screen(rig.machine());
    EXPECT_TRUE(copied.ends_with("10 PRINT \"A{inv}INV{inv}\"\n")) << copied;
    EXPECT_TRUE(read_paste(copied).value.value().lines.back().text.ends_with("\"A\xC9\xCE\xD6\""));
  }
}

}  // namespace
}  // namespace atari::host
