// What happens at the window or on the page, as plain data that needs neither SDL nor a browser.
#pragma once

#include <array>
#include <string>
#include <variant>

#include "runtime/controls.h"

namespace atari::host {

// The host's keys that type no character, and `legend` for all those that do.
enum class HostKey {
  // clang-format off
  other, legend, enter, escape, tab, backspace, del, insert, home, pause, up, down, left, right,
  shift, control, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  page_up, page_down, dead,
  // clang-format on
};

// A key with the modifiers that were held when it went down.
struct Chord {
  HostKey key = HostKey::other;
  char legend = 0;  // The ASCII character that the key has, unshifted, in the user's layout.
  bool shift = false, control = false, alt = false;
};

// Tells one physical key from another, so that a release can be matched with its press.
using KeyId = int;
inline constexpr KeyId no_key = 0;

struct KeyDown {
  KeyId id = no_key;
  Chord chord;
  bool repeat = false;
};

struct KeyUp {
  KeyId id = no_key;
};

// The UTF-8 that the layout has made of the last keys.
struct Typed {
  std::string text;
};

// The mouse. Its place runs from 0 to 1 across the window and down it.
struct Pointer {
  double x = 0, y = 0;
  bool left = false, right = false;
};

// The mouse's wheel has turned by this many notches, towards the user if it is positive.
struct Wheel {
  int notches = 0;
};

struct MiddleClick {};

// All game controllers together.
struct Pads {
  std::array<Joystick, 2> joysticks;
  bool start = false, select = false, option = false;
};

struct DroppedFile {
  std::string path;
};

struct DroppedText {
  std::string text;
};

struct FocusLost {};
struct Exposed {};  // The window has been uncovered or resized.
struct Closed {};

using Event = std::variant<KeyDown, KeyUp, Typed, Pointer, Wheel, MiddleClick, Pads, DroppedFile, DroppedText,
                           FocusLost, Exposed, Closed>;

}  // namespace atari::host
