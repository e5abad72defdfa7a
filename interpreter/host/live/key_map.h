// What each of the host's keys stands for: an Atari key, a button, or something that the host does.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "interpreter/host/live/events.h"
#include "runtime/types.h"

namespace atari::host {

enum class Shortcut {
  help,
  break_key,
  reset,
  pace,
  artifacts,
  fullscreen,
  screenshot,
  copy,
  paste,
  recover,
  pause,
  page_up,
  page_down,
  // Other programs paste with this key. It does what it does on the Atari, and a note names ours.
  paste_hint,
};

// What is held down rather than typed.
enum class Button { up, down, left, right, fire, start, select, option, shift };

std::optional<Shortcut> shortcut_for(const Chord& chord);
bool pastes_elsewhere(const Chord& chord);
std::optional<Button> button_for(const Chord& chord);

// The Atari's key code for a chord that types no character on the host.
std::optional<Byte> key_code_for(const Chord& chord);

// The key code for a character that the host's layout has made, with or without the Atari's CONTROL.
std::optional<Byte> key_code_for(char32_t character, bool control);

// The map that F1 shows. A line that starts with a space is an entry, and any other is a heading.
std::span<const std::string_view> key_map_lines();

}  // namespace atari::host
