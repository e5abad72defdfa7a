// What a LiveRun does with keys, the mouse and the clipboard. live_run.cpp has its time.
#include <utility>

#include "interpreter/host/live/live_run.h"

namespace atari::host {
namespace {

constexpr int rows_per_notch = 3;

}  // namespace

std::optional<Shortcut> LiveRun::take(const Event& event) {
  if (const auto* key = std::get_if<KeyUp>(&event)) keys_.release(*key);
  if (const auto* typed = std::get_if<Typed>(&event)) keys_.type(*typed);
  if (const auto* pointer = std::get_if<Pointer>(&event)) held_.point(*pointer);
  if (const auto* pads = std::get_if<Pads>(&event)) held_.set_pads(*pads);
  if (std::holds_alternative<FocusLost>(event)) keys_.release_all();

  // A wheel is easily brushed in the middle of a game.
  if (const auto* wheel = std::get_if<Wheel>(&event); wheel && (stands_still() || !is_running()))
    scroll(wheel->notches * rows_per_notch);
  if (std::holds_alternative<MiddleClick>(event)) return Shortcut::paste_hint;
  const auto* key = std::get_if<KeyDown>(&event);
  if (key == nullptr || (is_scrolled_back() && scrollback_->takes(key->chord.key))) return std::nullopt;
  return press(*key);
}

std::optional<Shortcut> LiveRun::press(const KeyDown& key) {
  const std::optional<Shortcut> shortcut = keys_.press(key);
  // In a game, Ctrl is the fire button.
  if (!shortcut && pastes_elsewhere(key.chord) && !held_.joystick_is_read()) return Shortcut::paste_hint;
  if (shortcut == Shortcut::break_key) {
    queue_.press_break();
    set_paused(false);
  } else if (shortcut == Shortcut::reset) {
    queue_.press_reset();
    set_paused(false);
  } else if (shortcut == Shortcut::page_up || shortcut == Shortcut::page_down) {
    // One row stays in view, for the eye to go on from.
    scroll((shortcut == Shortcut::page_up ? -1 : 1) * (Scrollback::page_rows - 1));
  } else {
    if (shortcut == Shortcut::pause) set_paused(!is_paused());
    return shortcut;
  }
  return std::nullopt;
}

void LiveRun::scroll(int rows) {
  if (scrollback_) scrollback_->scroll(rows);
}

void LiveRun::paste(Paste pasted) {
  if (scrollback_) scrollback_->close();
  if (pasted.is_listing && !basic().at_prompt()) queue_.press_break();
  for (InputLine& line : pasted.lines) queue_.add(std::move(line), !pasted.is_listing);
}

}  // namespace atari::host
