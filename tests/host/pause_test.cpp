// Stopping the machine, and reading what has gone by.
#include <gtest/gtest.h>

#include "tests/host/rig.h"

namespace atari::host {
namespace {

constexpr Chord page_up{HostKey::page_up}, page_down{HostKey::page_down}, pause{HostKey::f10};

TEST(Pause, NoTimePassesAndKeysWait) {
  Rig rig("10 IF PEEK(764)=255 THEN 10\n20 PRINT \"KEY\"\n");
  rig.tick(5);
  rig.tap(pause);
  const Time paused_at = rig.machine().now();
  rig.type("a");
  rig.tick(50);
  rig.live.rest(10);
  EXPECT_TRUE(rig.live.is_at_rest());
  EXPECT_EQ(rig.machine().now(), paused_at);
  rig.tap(pause);
  EXPECT_TRUE(rig.prints("KEY"));
}

TEST(Pause, BreakEndsIt) {
  Rig rig("10 A=A+1:GOTO 10\n", 1);
  rig.tick();
  rig.tap(pause);
  rig.tap({HostKey::f7});
  EXPECT_TRUE(rig.prints("STOPPED"));
}

TEST(Scrollback, PagesThroughWhatHasGoneByAndReturnsAtTheNextKey) {
  Rig rig("10 FOR I=1 TO 100:PRINT I:NEXT I\n");
  ASSERT_TRUE(rig.prints("READY"));
  rig.tap(page_down);
  EXPECT_FALSE(rig.scrollback.is_open());
  rig.tap(page_up);
  EXPECT_EQ(rig.scrollback.page().front(), "57");
  EXPECT_NE(&rig.live.frame(), &rig.machine().frame());
  rig.tap({HostKey::home});
  rig.live.take(Wheel{1});
  rig.tap({HostKey::up});
  EXPECT_EQ(rig.scrollback.page().front(), "3");
  rig.type("?6*7+1000\n");
  EXPECT_TRUE(rig.prints("1042"));
}

TEST(Scrollback, ItKeepsTheLatestTextAndShowsEditingCharactersOnlyInQuotes) {
  Scrollback text;
  for (const Byte byte : std::string(3 * Scrollback::bytes_kept, 'x') + "}A?~ \"}\"") text.put(byte);
  text.scroll(-1);
  text.scroll(1);
  EXPECT_EQ(text.page().back(), "A \"}\"");
  text.scroll(1);
  EXPECT_FALSE(text.is_open());
}

}  // namespace
}  // namespace atari::host
