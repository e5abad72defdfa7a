// What xdotool cannot do: controllers and dropped files, made up by SDL itself on its dummy display.
#include <dlfcn.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "interpreter/app/failure.h"
#include "interpreter/app/window/desktop.h"
#include "interpreter/app/window/document.h"
#include "interpreter/app/window/sdl/library.h"
#include "tests/disk/image_builder.h"
#include "tests/support/sandbox.h"

// One of SDL's functions that the product has no use for.
#define SDL(name) \
  reinterpret_cast<decltype(&SDL_##name)>(::dlsym(::dlopen(sdl_library_name, RTLD_LAZY), "SDL_" #name))

namespace atari::app::window {
namespace {

using namespace host;

class SdlDevices : public testing::Test {
protected:
  void SetUp() override {
    ::setenv("SDL_VIDEODRIVER", "dummy", 1);
    ::setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    desktop.emplace();
    desktop->open_window("test", 1, false);
    desktop->find_controllers();
  }
  void TearDown() override { ::unsetenv("SDL_VIDEODRIVER"); }

  template <typename Wanted>
  std::optional<Wanted> last() {
    std::optional<Wanted> found;
    for (const Event& event : desktop->wait({})) {
      if (const auto* wanted = std::get_if<Wanted>(&event)) found = *wanted;
    }
    return found;
  }

  // The machine that runs the tests may have a real controller in the first place.
  Joystick pushed() {
    const Pads pads = last<Pads>().value();
    return pads.joysticks[0] != Joystick{} ? pads.joysticks[0] : pads.joysticks[1];
  }

  std::optional<Desktop> desktop;
};

TEST_F(SdlDevices, AControllerCanComeAndGoAtAnyTime) {
  desktop->wait({});
  const int index = SDL(JoystickAttachVirtual)(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_MAX, 0);
  EXPECT_EQ(pushed(), Joystick{});
  SDL_Joystick* const device = SDL(JoystickFromInstanceID)(SDL(JoystickGetDeviceInstanceID)(index));
  SDL(JoystickSetVirtualButton)(device, SDL_CONTROLLER_BUTTON_A, 1);
  SDL(JoystickSetVirtualButton)(device, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
  SDL(JoystickSetVirtualAxis)(device, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
  EXPECT_EQ(pushed(), (Joystick{.up = true, .left = true, .fire = true}));
  SDL(JoystickSetVirtualButton)(device, SDL_CONTROLLER_BUTTON_START, 1);
  EXPECT_TRUE(last<Pads>().value().start);
  SDL(JoystickDetachVirtual)(index);
  EXPECT_EQ(pushed(), Joystick{});
}

TEST_F(SdlDevices, AJoystickWithNoKnownLayoutWorksToo) {
  const int index = SDL(JoystickAttachVirtual)(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 1, 1);
  desktop->wait({});
  SDL_Joystick* const device = SDL(JoystickFromInstanceID)(SDL(JoystickGetDeviceInstanceID)(index));
  SDL(JoystickSetVirtualHat)(device, 0, SDL_HAT_RIGHTDOWN);
  SDL(JoystickSetVirtualButton)(device, 0, 1);
  EXPECT_EQ(pushed(), (Joystick{.down = true, .right = true, .fire = true}));
}

TEST_F(SdlDevices, WhatOnlyCallsItselfAJoystickNeitherPushesNorTakesAPort) {
  const auto attach = [](int buttons) {
    const int index = SDL(JoystickAttachVirtual)(SDL_JOYSTICK_TYPE_UNKNOWN, 2, buttons, 0);
    return SDL(JoystickOpen)(index);
  };
  SDL_Joystick* const sensor = attach(0);
  attach(1);
  SDL_Joystick* const real = attach(1);
  EXPECT_EQ(pushed(), Joystick{});
  SDL(JoystickSetVirtualAxis)(sensor, 1, SDL_JOYSTICK_AXIS_MAX);
  SDL(JoystickSetVirtualAxis)(real, 0, SDL_JOYSTICK_AXIS_MAX);
  const Pads pads = last<Pads>().value();
  EXPECT_EQ(pads.joysticks[0], Joystick{.right = true});
  EXPECT_EQ(pads.joysticks[1], Joystick{});
}

TEST(FirstWindow, ItGrowsWithADenseDisplayAndFitsASmallOne) {
  EXPECT_EQ(first_scale(2, {1920, 1050}), 2);
  EXPECT_EQ(first_scale(2, {2560, 1570}), 3);
  EXPECT_EQ(first_scale(2, {3840, 2100}), 4);
  EXPECT_EQ(first_scale(2, {1440, 2530}), 2);
  EXPECT_EQ(first_scale(3, {1366, 738}), 2);
  EXPECT_EQ(first_scale(2, {320, 200}), 1);
}

TEST_F(SdlDevices, ADropGivesItsPath) {
  SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL(strdup)("/games/a b.bas")}};
  SDL(PushEvent)(&event);
  EXPECT_EQ(last<DroppedFile>().value().path, "/games/a b.bas");
}

TEST(Title, ItShowsProgramChangesAndPace) {
  EXPECT_EQ(title_for("", false, "auto", basic::DialectName::revision_c), "atari-basic - untitled - auto");
  EXPECT_EQ(title_for("a/b\x1b.bas", true, "max", basic::DialectName::turbo),
            "atari-basic - b?.bas (unsaved) - Turbo-BASIC XL - max");
}

class Drop : public testing::Test {
protected:
  std::string screen_after_running() {
    std::vector<std::int16_t> samples;
    for (int tick = 0; tick < 5; ++tick) document.live().tick([] { return false; }, samples);
    return document.live().computer().machine().screen_text();
  }

  test::Sandbox sandbox;
  std::string notice;
  Document document{{}, sandbox.path("state"), [this](std::string message) { notice = std::move(message); }};
};

TEST_F(Drop, AFileRunsWithItsFolderAsTheDiskAndWhatWasTypedIsKept) {
  document.live().basic().enter("10 REM TYPED");
  sandbox.write("game/DATA", "42\x9B");
  document.open(sandbox.write("game/a.bas", "10 OPEN #1,4,0,\"D:DATA\":INPUT #1,N:PRINT N\n"));
  EXPECT_NE(screen_after_running().find("42"), std::string::npos);
  EXPECT_EQ(document.title(), "atari-basic - a.bas - auto");
  EXPECT_NE(notice.find("Alt+R"), std::string::npos);
  document.recover();
  EXPECT_EQ(document.live().basic().listing(), std::vector<std::string>{"10 REM TYPED"});
}

TEST_F(Drop, ADiskImageRunsItsMenu) {
  ImageBuilder image;
  image.file("NOTES.TXT", "HELLO").file("GAME.BAS", "10 PRINT \"GAME\"\x9B");
  document.open(sandbox.write("a.xfd", image.file("MENU.BAS", "10 PRINT \"CHOOSE\"\x9B").xfd()));
  EXPECT_NE(screen_after_running().find("CHOOSE"), std::string::npos);
}

TEST_F(Drop, WhatIsNoProgramChangesNothing) {
  document.live().basic().enter("10 REM TYPED");
  EXPECT_THROW(document.open(sandbox.write("a.txt", "Dear reader")), Failure);
  EXPECT_THROW(document.open(sandbox.write("a.xfd", ImageBuilder().file("NOTES.TXT", "HELLO").xfd())),
               Failure);
  EXPECT_EQ(document.title(), "atari-basic - untitled (unsaved) - auto");
}

}  // namespace
}  // namespace atari::app::window
