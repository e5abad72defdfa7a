// The host's keys and mouse as the joystick, the console buttons and the paddles.
#include <gtest/gtest.h>

#include "runtime/addresses.h"
#include "runtime/os/key_codes.h"
#include "tests/host/rig.h"

namespace atari::host {
namespace {

constexpr Chord up{HostKey::up}, left{HostKey::left}, right{HostKey::right};

TEST(Joystick, TheArrowsMoveTheCursorAtThePrompt) {
  Rig rig;
  rig.type("? 1234");
  rig.tap(left);
  rig.tap(left);
  rig.type("9\n");
  EXPECT_TRUE(rig.prints("\n1294\n"));
}

TEST(Joystick, NoArrowIsTakenForTheStickInTheMiddleOfAKeyClick) {
  Rig rig;
  rig.tick(5);
  for (int count = 0; count < 30; ++count) {
    rig.tap(right);
    rig.tick(count % 3);
  }
  rig.tick(10);
  EXPECT_EQ(rig.machine().peek(COLCRS), 32);
}

TEST(Joystick, TheArrowsAreTheStickAloneWhileItIsRead) {
  Rig rig(watching("STICK(0)"));
  ASSERT_TRUE(rig.prints("[15]"));
  rig.tick(5);
  rig.hold(up);
  EXPECT_TRUE(rig.prints("[14]"));
  rig.hold(right);
  EXPECT_TRUE(rig.prints("[6]"));
  rig.hold(left);
  EXPECT_TRUE(rig.prints("[10]"));
  rig.live.keys().release_all();
  EXPECT_TRUE(rig.prints("[15]"));
  EXPECT_EQ(rig.machine().memory()[CH], os::Key::none);
}

TEST(Joystick, ATapLastsUntilASlowProgramHasLooked) {
  Rig rig("10 ? \"[\";STICK(0);\"]\";:FOR D=1 TO 150:NEXT D:GOTO 10\n");
  ASSERT_TRUE(rig.prints("[15][15]"));
  rig.tap(right);
  EXPECT_TRUE(rig.prints("[7][15]"));
}

TEST(Joystick, FireIsNotUsedUpByLooksAtTheStick) {
  Rig rig(
      "10 FOR I=1 TO 4:S=STICK(0):FOR D=1 TO 25:NEXT D:NEXT I:IF STRIG(0) THEN ? \".\";:GOTO 10\n20 ? "
      "\"FIRE\"\n");
  ASSERT_TRUE(rig.prints(".."));
  rig.tap({HostKey::control});
  EXPECT_TRUE(rig.prints("FIRE"));
}

TEST(Joystick, SpaceFiresUnlessTheProgramWantsKeysToo) {
  Rig stick_only(watching("STRIG(0)+1"));
  ASSERT_TRUE(stick_only.prints("[2]"));
  stick_only.type(" ");
  EXPECT_TRUE(stick_only.prints("[1][2]"));

  Rig both(watching("STRIG(0)*1000+PEEK(764)"));
  ASSERT_TRUE(both.prints("[1255]"));
  both.type(" ");
  EXPECT_TRUE(both.prints("[1033]"));
  both.tap({HostKey::control});
  EXPECT_TRUE(both.prints("[33]"));
}

TEST(Controls, TheFunctionKeysAreTheConsoleButtons) {
  Rig rig(watching("PEEK(53279)"));
  ASSERT_TRUE(rig.prints("[7]"));
  for (const auto& [key, value] :
       {std::pair{HostKey::f4, "[6][7]"}, {HostKey::f3, "[5][7]"}, {HostKey::f2, "[3][7]"}}) {
    rig.tap({key});
    EXPECT_TRUE(rig.prints(value));
  }
}

TEST(Controls, TheMouseIsAPaddleAndItsClickDoesNotPushTheStick) {
  Rig paddle(watching("PADDLE(0)+1000*PTRIG(0)"));
  ASSERT_TRUE(paddle.prints("[1228]"));
  paddle.live.held().point({.x = 1, .left = true});
  EXPECT_TRUE(paddle.prints("[1]"));

  Rig stick(watching("STICK(0)"));
  ASSERT_TRUE(stick.prints("[15]"));
  stick.live.held().point({.left = true});
  EXPECT_EQ(stick.ticks_until("[", 20), -1);
}

}  // namespace
}  // namespace atari::host
