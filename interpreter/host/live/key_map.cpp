#include "interpreter/host/live/key_map.h"

#include <array>

#include "interpreter/source/characters.h"
#include "interpreter/syntax/words.h"
#include "runtime/os/atascii.h"
#include "runtime/os/key_codes.h"

namespace atari::host {
namespace {

using os::Atascii;
using os::Key;

constexpr auto map_lines = std::to_array<std::string_view>({
    "THE ATARI'S KEYS",
    " F2 F3 F4     OPTION, SELECT, START",
    " F5  F6       RESET, HELP",
    " F7, Pause    BREAK",
    " Ctrl+letter  Graphics (also , . ;)",
    " Ctrl+1       Hold or release output",
    " Alt+I  Alt+L Inverse, CAPS",
    " Ins  Del     A character (Shift: line)",
    " Ctrl+Home    Clear the screen",
    "CONTROLS",
    " Arrows       Cursor, or the joystick",
    "              while a program reads it",
    " Ctrl, Space  Fire",
    " Mouse        Paddles 0 and 1",
    "THE WINDOW (F1 closes this map)",
    " F10          Pause or resume",
    " PgUp  PgDn   Scroll back through text",
    " F8           Pace: auto, atari, max",
    " F9           Artifacts: gtia, ctia, off",
    " F11  F12     Full screen, screenshot",
    " Ctrl+Shift+C Copy the screen's text",
    " Ctrl+Shift+V Paste",
    " Alt+R        Recover an unsaved program",
});

Byte modifiers_of(const Chord& chord) {
  return low_byte((chord.shift ? Key::shift : 0) | (chord.control ? Key::control : 0));
}

std::optional<Shortcut> shortcut_for_legend(const Chord& chord) {
  // The Atari's keyboard cannot send C or V with both SHIFT and CONTROL, so no program misses them.
  const bool editing = chord.alt || (chord.control && chord.shift);
  if (editing && chord.legend == 'c') return Shortcut::copy;
  if (editing && chord.legend == 'v') return Shortcut::paste;
  if (chord.alt && chord.legend == 'r') return Shortcut::recover;
  return std::nullopt;
}

std::optional<Byte> key_code_for_legend(const Chord& chord) {
  if (chord.alt) {
    if (chord.legend == 'i') return Key::inverse;
    if (chord.legend == 'l') return Key::caps | modifiers_of(chord);
    return std::nullopt;
  }
  // Only the layout knows what Shift makes of a key that is no letter. The character follows as text.
  if (!chord.control || (chord.shift && !basic::is_lower_case(chord.legend))) return std::nullopt;
  const std::optional<Byte> key = key_code_for(static_cast<char32_t>(chord.legend), true);
  if (!key) return std::nullopt;
  return *key | modifiers_of(chord);
}

}  // namespace

std::optional<Shortcut> shortcut_for(const Chord& chord) {
  switch (chord.key) {
    case HostKey::f1: return Shortcut::help;
    case HostKey::f5: return Shortcut::reset;
    case HostKey::f7:
    case HostKey::pause: return Shortcut::break_key;
    case HostKey::f8: return Shortcut::pace;
    case HostKey::f9: return Shortcut::artifacts;
    case HostKey::f10: return Shortcut::pause;
    case HostKey::page_up: return Shortcut::page_up;
    case HostKey::page_down: return Shortcut::page_down;
    case HostKey::f11: return Shortcut::fullscreen;
    case HostKey::f12: return Shortcut::screenshot;
    case HostKey::enter: return chord.alt ? std::optional(Shortcut::fullscreen) : std::nullopt;
    case HostKey::legend: return shortcut_for_legend(chord);
    default: return std::nullopt;
  }
}

bool pastes_elsewhere(const Chord& chord) {
  return (chord.control && chord.legend == 'v') || (chord.shift && chord.key == HostKey::insert);
}

std::optional<Button> button_for(const Chord& chord) {
  switch (chord.key) {
    case HostKey::up: return Button::up;
    case HostKey::down: return Button::down;
    case HostKey::left: return Button::left;
    case HostKey::right: return Button::right;
    case HostKey::control: return Button::fire;
    case HostKey::shift: return Button::shift;
    case HostKey::f2: return Button::option;
    case HostKey::f3: return Button::select;
    case HostKey::f4: return Button::start;
    default: return std::nullopt;
  }
}

std::optional<Byte> key_code_for(const Chord& chord) {
  // Alt with these keys is the desktop's: it changes windows.
  if (chord.alt && chord.key != HostKey::legend) return std::nullopt;
  switch (chord.key) {
    case HostKey::legend: return key_code_for_legend(chord);
    case HostKey::enter: return Key::enter;
    case HostKey::escape: return Key::escape | modifiers_of(chord);
    case HostKey::tab: return Key::tab | modifiers_of(chord);
    // Shift is often still down after a capital, and on the Atari it would delete the whole line.
    case HostKey::backspace: return Key::backspace | (chord.control ? Key::control : 0);
    case HostKey::del: return os::key_for(chord.shift ? Atascii::delete_line : Atascii::delete_character);
    case HostKey::insert: return os::key_for(chord.shift ? Atascii::insert_line : Atascii::insert_character);
    case HostKey::home: return chord.control ? os::key_for(Atascii::clear) : std::nullopt;
    case HostKey::up: return Key::up;
    case HostKey::down: return Key::down;
    case HostKey::left: return Key::left;
    case HostKey::right: return Key::right;
    case HostKey::f6: return Key::help | modifiers_of(chord);
    default: return std::nullopt;
  }
}

std::optional<Byte> key_code_for(char32_t character, bool control) {
  const std::optional<Byte> atascii = basic::atascii_for(character);
  // ASCII's braces, tilde and grave accent have the codes of other things: } would clear the screen.
  if (!atascii || os::is_control_code(*atascii) || character == U'{' || character == U'`')
    return std::nullopt;
  const std::optional<Byte> key = os::key_for(*atascii);
  if (!key) return std::nullopt;
  return *key | (control ? Key::control : 0);
}

std::span<const std::string_view> key_map_lines() { return map_lines; }

}  // namespace atari::host
