// What the host's keys type at a running machine, and how BREAK and RESET get through.
#include <gtest/gtest.h>

#include <set>

#include "runtime/os/key_codes.h"
#include "tests/host/rig.h"

namespace atari::host {
namespace {

std::set<Byte> reachable_codes() {
  std::set<Byte> codes;
  const auto add = [&](std::optional<Byte> code) { codes.insert(code.value_or(os::Key::none)); };
  for (int modifiers = 0; modifiers < 8; ++modifiers) {
    Chord chord{.shift = (modifiers & 1) != 0, .control = (modifiers & 2) != 0, .alt = (modifiers & 4) != 0};
    for (int key = 0; key <= static_cast<int>(HostKey::f12); ++key) {
      for (char legend = ' '; legend <= '~'; ++legend) {
        chord.key = static_cast<HostKey>(key);
        chord.legend = legend;
        if (!shortcut_for(chord)) add(key_code_for(chord));
        add(key_code_for(static_cast<char32_t>(legend), false));
      }
    }
  }
  return codes;
}

TEST(Keys, EveryCharacterAndSpecialKeyOfTheAtariCanBeReached) {
  const std::set<Byte> codes = reachable_codes();
  for (int character = 0; character < 256; ++character) {
    const std::optional<Byte> key = os::key_for(low_byte(character));
    const auto gives_it = [&](Byte code) { return os::character_for(code) == character; };
    EXPECT_TRUE(!key || std::any_of(codes.begin(), codes.end(), gives_it)) << character;
  }
  using os::Key;
  for (const int key : {+Key::inverse, +Key::caps, Key::caps | Key::shift, Key::caps | Key::control,
                        +Key::help, +Key::start_stop, +Key::end_of_file}) {
    EXPECT_TRUE(codes.contains(low_byte(key))) << key;
  }
}

TEST(Keys, CharactersComeFromTheLayoutAndNotFromTheKey) {
  Rig rig;
  // Shift and 2 are a quote in Germany, where the text is all that says so.
  const Chord two{.key = HostKey::legend, .legend = '2', .shift = true};
  rig.type("?");
  rig.hold(two);
  rig.live.keys().type({"\""});
  rig.let_go(two);
  rig.live.keys().type({"♥é}x"});
  rig.type("\"\n");
  EXPECT_TRUE(rig.prints(std::string("\n\0x\n", 4)));
}

TEST(Keys, TheTextThatComesWithAChordIsNotTyped) {
  Rig rig("10 OPEN #1,4,0,\"K:\"\n20 GET #1,K:? \"[\";K;\"]\";:GOTO 20\n");
  const Chord heart{.key = HostKey::legend, .legend = ',', .control = true};
  const Chord inverse{.key = HostKey::legend, .legend = 'i', .alt = true};
  for (const Chord& chord : {heart, inverse}) {
    rig.hold(chord);
    rig.live.keys().type({{chord.legend}});
    rig.let_go(chord);
  }
  rig.type("a");
  EXPECT_TRUE(rig.prints("[0][193]"));
}

TEST(Keys, ThePromptKeepsTheCaseAndAProgramGetsCapitals) {
  Rig rig;
  rig.type("10 dim a$(9):input a$:print \"Got \";a$;peek(702)\nrun\nyes\n");
  EXPECT_TRUE(rig.prints("Got YES64"));
  rig.type("5 poke 702,0\nrun\nYes\n");
  EXPECT_TRUE(rig.prints("Got Yes0"));
}

TEST(Keys, ABurstLosesNothingAtAnyPace) {
  for (const std::optional<double> speed : {std::optional<double>(), {atari_speed}, {10}, {flat_out}}) {
    Rig rig("", speed);
    std::string typed;
    for (int line = 1; line <= 20; ++line) typed += std::to_string(line) + " x=x+1100:rem aabb\n";
    rig.type(typed + "30 for i=1 to 200:y=i:next i:input z:? x+z\nrun\n77\n");
    EXPECT_TRUE(rig.prints(typed));
    EXPECT_TRUE(rig.prints("22077"));
  }
}

TEST(Keys, GraphicsDoesNotSwallowWhatIsTypedAfterIt) {
  for (int pause = 0; pause < 12; ++pause) {
    Rig rig("", atari_speed);
    rig.type("graphics 8\n");
    rig.tick(pause);
    rig.type("p");
    rig.tick(3);
    rig.type("rint 6*7\n");
    EXPECT_TRUE(rig.prints("42")) << pause;
  }
}

TEST(Keys, AProgramThatLooksOnlyOnceFindsTheKey) {
  Rig rig("10 FOR D=1 TO 500:NEXT D:? PEEK(764)\n");
  rig.tick(20);
  rig.type("a");
  EXPECT_TRUE(rig.prints("63"));
}

TEST(Keys, AProgramThatPollsSeesEachKeyByItsUsualCode) {
  for (const std::optional<double> speed : {std::optional<double>(), {flat_out}}) {
    Rig taking("10 K=PEEK(764):IF K=255 THEN 10\n20 POKE 764,255:? \"[\";K;\"]\";:GOTO 10\n", speed);
    taking.type("yYn1");
    EXPECT_TRUE(taking.prints("[43][43][35][31]"));
  }
  Rig looking(watching("PEEK(764)"));
  ASSERT_TRUE(looking.prints("[255]"));
  looking.type("abc");
  EXPECT_TRUE(looking.prints("[63][21][18]"));
}

TEST(Keys, TheHardwareShowsAKeyForAsLongAsItIsHeld) {
  Rig rig(watching("PEEK(53775)"));
  ASSERT_TRUE(rig.prints("[255]"));
  const Chord key{HostKey::legend, 'a'};
  rig.hold(key);
  rig.live.keys().type({"a"});
  ASSERT_TRUE(rig.prints("[251]"));
  EXPECT_EQ(rig.ticks_until("[255]", 30), -1);
  rig.let_go(key);
  EXPECT_TRUE(rig.prints("[255]"));
}

TEST(Keys, RepeatsAllReachThePromptButDoNotPileUpBeforeAProgram) {
  const auto repeat_one = [](Rig& rig) {
    for (int count = 0; count < 8; ++count) rig.live.queue().press(*os::key_for('1'), 1, count > 0);
    rig.live.queue().release(1);
  };
  Rig prompt;
  prompt.type("?");
  repeat_one(prompt);
  prompt.type("\n");
  EXPECT_TRUE(prompt.prints("\n11111111\n"));

  Rig program("10 IF PEEK(764)<>255 THEN POKE 764,255:? \"*\";\n20 GOTO 10\n");
  program.tick(5);
  repeat_one(program);
  program.tick(100);
  EXPECT_EQ(program.editor.text, "***");
}

TEST(Keys, AKeyHeldAtAHighSpeedIsNotRepeated) {
  Rig rig("", 50);
  rig.hold({HostKey::legend, 'a'});
  rig.live.keys().type({"a"});
  rig.tick(6);
  rig.type("=1\n");
  EXPECT_TRUE(rig.prints("\na=1\n"));
}

TEST(Keys, ThoseThatNobodyLookedForDoNotPileUp) {
  Rig rig("10 FOR D=1 TO 4000:NEXT D:? \"OVER\"\n");
  rig.tick(10);
  rig.type("junk?");
  ASSERT_TRUE(rig.prints("OVER"));
  rig.type("6*7\n");
  EXPECT_TRUE(rig.prints("\n?6*7\n42"));
}

TEST(Keys, ControlOneHoldsAndReleasesTheOutput) {
  Rig rig("10 N=N+1:? N:GOTO 10\n");
  const Chord control_1{.key = HostKey::legend, .legend = '1', .control = true};
  rig.tick();
  rig.tap(control_1);
  rig.tick(2);
  const std::size_t printed = rig.editor.text.size();
  rig.tick(30);
  EXPECT_EQ(rig.editor.text.size(), printed);
  EXPECT_FALSE(rig.live.is_flat_out());
  rig.tap(control_1);
  rig.tick(3);
  EXPECT_GT(rig.editor.text.size(), printed);
}

TEST(DeadKeys, AComposedCharacterIsTakenApartOnlyAfterADeadKey) {
  DeadKeys keys;
  EXPECT_EQ(keys.characters_for(U'ä'), U"ä");
  for (const auto& [composed, typed] :
       {std::pair{U'³', U"^3"}, {U'ḧ', U"\"h"}, {U'¨', U"\""}, {U'x', U"x"}}) {
    keys.press();
    EXPECT_EQ(keys.characters_for(composed), typed);
  }
}

TEST(DeadKeys, OneThatIsReportedAloneTypesAtOnceAndSwallowsASpace) {
  DeadKeys keys;
  std::u32string typed;
  for (const char32_t character : std::u32string(U"\u0302 2\u0302\u0302 \u0308\u0308  "))
    typed += keys.characters_for(character);
  EXPECT_EQ(typed, U"^2^ \"\" ");
}

// JMP to itself, called by USR or by the vertical blank.
const std::string trap = "10 POKE 1536,76:POKE 1537,0:POKE 1538,6\n";

TEST(Break, GetsThroughWhateverRuns) {
  for (const std::string& program :
       {std::string("20 GOTO 20\n"), std::string("20 POKE 16,64:POKE 53774,64:GOTO 20\n"),
        trap + "20 X=USR(1536)\n"}) {
    Rig rig(program);
    rig.tick(5);
    rig.type("ignored");
    rig.live.queue().press_break();
    EXPECT_GT(rig.ticks_until("STOPPED  AT LINE 20", 8), 0) << program;
  }
}

TEST(Break, WaitsForTheLinesTypedBeforeIt) {
  Rig rig;
  rig.type("10 x=x+1:goto 10\nrun\n");
  rig.live.queue().press_break();
  rig.type("? 6*7\n");
  EXPECT_TRUE(rig.prints("STOPPED  AT LINE 10"));
  EXPECT_TRUE(rig.prints("42"));
}

TEST(Break, ResetEndsAnInterruptThatNeverReturnsAndKeepsTheProgram) {
  Rig rig(trap + "20 POKE 54286,0:POKE 546,0:POKE 547,6:POKE 54286,64\n30 GOTO 30\n");
  rig.tick(5);
  rig.live.queue().press_reset();
  rig.type("list 30\n");
  EXPECT_TRUE(rig.prints("30 GOTO 30"));
}

}  // namespace
}  // namespace atari::host
