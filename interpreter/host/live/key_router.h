// Sends each of the host's key events where it belongs: to the Atari's keyboard, to a control, or back to the
// host as a shortcut.
#pragma once

#include <optional>

#include "interpreter/host/live/dead_keys.h"
#include "interpreter/host/live/held_controls.h"
#include "interpreter/host/live/input_queue.h"

namespace atari::host {

class KeyRouter {
public:
  KeyRouter(InputQueue& queue, HeldControls& held) : queue_(queue), held_(held) {}

  std::optional<Shortcut> press(const KeyDown& event);
  // Characters come from here rather than from `press`, so that they follow the user's layout.
  void type(const Typed& event);
  void release(const KeyUp& event);
  void release_all();

private:
  bool press_button(const KeyDown& event);

  InputQueue& queue_;
  HeldControls& held_;
  DeadKeys dead_keys_;
  KeyDown last_;                   // The key that any text comes from.
  bool last_is_used_ = false;      // X11 sends text even for Ctrl+1 or Alt+I.
  std::optional<KeyId> steering_;  // The last key that went down as part of the joystick alone.
};

}  // namespace atari::host
