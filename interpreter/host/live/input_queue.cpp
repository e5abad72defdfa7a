#include "interpreter/host/live/input_queue.h"

#include <algorithm>
#include <utility>

#include "interpreter/host/live/pace.h"
#include "interpreter/interpreter.h"
#include "interpreter/source/text.h"
#include "interpreter/syntax/words.h"
#include "runtime/addresses.h"
#include "runtime/os/key_codes.h"

namespace atari::host {
namespace {

using os::Key;

// Any faster, and the Atari would start to repeat a key within an ordinary keystroke.
constexpr double fastest_for_holding = 2;

// SDL takes a key that is struck twice within 2 ms for a repeat, so a few repeats are always let through.
constexpr int max_waiting_repeats = 2;

bool is_letter_key(Byte code) {
  return basic::is_lower_case(static_cast<char>(os::character_for(code & ~Key::shift).value_or(0)));
}

}  // namespace

void InputQueue::press(Byte code, KeyId id, bool repeat) {
  repeats_ = repeat && !keys_.empty() ? repeats_ + 1 : 0;
  if (repeats_ > max_waiting_repeats && !keeps_up_) return;
  const Stroke stroke{next_order_++, Kind::key, code, id, true};
  // Control-1 never reaches CH, and is of use only while the machine is too busy to take other keys.
  if (code == Key::start_stop) {
    keys_.push_front(stroke);
  } else {
    keys_.push_back(stroke);
  }
}

void InputQueue::release(KeyId id) {
  for (Stroke& stroke : keys_) stroke.held = stroke.held && stroke.id != id;
  if (down_ && down_->id == id) down_->held = false;
}

void InputQueue::release_all() {
  for (Stroke& stroke : keys_) stroke.held = false;
  if (down_) down_->held = false;
}

void InputQueue::press_break() { keys_.push_back({next_order_++, Kind::break_key}); }
void InputQueue::press_reset() { keys_.push_back({next_order_++, Kind::reset}); }
void InputQueue::add(InputLine line, bool as_keys) {
  lines_.push_back({next_order_++, std::move(line), as_keys});
}

bool InputQueue::serve(basic::Interpreter& basic) {
  restore_capitals(basic);
  entering_line_ = false;
  keeps_up_ = basic.at_prompt();
  if (keys_.empty() && lines_.empty()) return false;
  since_served_ = {};
  if (lines_.empty() || (!keys_.empty() && keys_.front().order <= lines_.front().order)) {
    hand_over_key(basic);
  } else {
    hand_over_line(basic);
  }
  return true;
}

void InputQueue::pass(basic::Interpreter& basic, Time span, double speed, bool polled) {
  since_key_ = since_key_ + span;
  since_served_ = since_served_ + span;
  if (key_waits() && speed != flat_out) stalled_ = stalled_ + span;
  seen_ = seen_ || polled;
  keeps_up_ = basic.at_prompt() || (keeps_up_ && since_served_ < courtesy);

  interrupt_if_asked(basic);
  if (key_waits() && keys_.front().code == Key::start_stop) return hand_over_key(basic);
  if (down_ && !stays_down(speed)) {
    // The next key follows after a step, so that the program can see the keyboard at rest.
    if (since_key_ >= shortest_press) lift(basic);
    return;
  }
  if (polled && !basic.at_prompt() && last_key_is_done(basic)) take_key_from_line();
  if (!key_waits() || basic.at_prompt()) return;

  // GRAPHICS empties CH, so what is typed ahead stays here until it is wanted. A single key pressed in the
  // middle of a run goes in unasked, for the program that looks only once or has an interrupt of its own.
  const bool is_single = keys_.size() == 1 && speed != flat_out && since_served_ >= courtesy;
  if ((polled || is_single) && last_key_is_done(basic)) {
    hand_over_key(basic);
  } else if (stalled_ >= longest_wait && keys_.back().kind == Kind::key) {
    keys_.erase(keys_.begin(), keys_.end() - 1);
    hand_over_key(basic);
  }
}

bool InputQueue::is_being_swallowed(const basic::Interpreter& basic) const {
  return since_served_ < courtesy && (entering_line_ || (basic.at_prompt() && !keys_.empty()));
}

void InputQueue::hand_over_key(basic::Interpreter& basic) {
  const Stroke stroke = keys_.front();
  keys_.pop_front();
  restore_capitals(basic);
  lift(basic);
  switch (stroke.kind) {
    case Kind::break_key: return basic.press_break();
    case Kind::reset: return basic.press_reset();
    case Kind::key: break;
  }
  basic.machine().press_key(with_case(basic, stroke.code));
  down_ = stroke;
  since_key_ = stalled_ = {};
  seen_ = false;
}

void InputQueue::hand_over_line(basic::Interpreter& basic) {
  const InputLine& line = lines_.front().line;
  entering_line_ = basic.at_prompt() && basic::TextLine{.text = line.text}.is_numbered();
  hand_over(line, basic);
  lines_.pop_front();
}

// A character that no key types is passed over.
void InputQueue::take_key_from_line() {
  while (keys_.empty() && !lines_.empty() && lines_.front().as_keys) {
    auto& [order, line, as_keys] = lines_.front();
    std::optional<Byte> code;
    if (!line.text.empty()) {
      code = os::key_for(static_cast<Byte>(line.text.front()));
      line.text.erase(0, 1);
    } else if (std::exchange(line.entered, false)) {
      code = Key::enter;
    }
    if (code) keys_.push_back({order, Kind::key, *code});
    if (line.text.empty() && !line.entered) lines_.pop_front();
  }
}

// The Atari starts with capitals locked. At the prompt the lock is lifted for each small letter, so that
// strings keep their case. A program gets capitals, and by the bare key, which is the code it looks for in
// CH.
Byte InputQueue::with_case(basic::Interpreter& basic, Byte code) {
  if (!is_letter_key(code) || basic.machine().peek(SHFLOK) != Key::shift) return code;
  if (!basic.at_prompt()) return code & ~Key::shift;
  basic.machine().poke(SHFLOK, 0);
  capitals_lifted_ = true;
  return code;
}

void InputQueue::restore_capitals(basic::Interpreter& basic) {
  if (std::exchange(capitals_lifted_, false)) basic.machine().poke(SHFLOK, Key::shift);
}

void InputQueue::lift(basic::Interpreter& basic) {
  if (std::exchange(down_, std::nullopt)) basic.machine().release_key();
}

void InputQueue::interrupt_if_asked(basic::Interpreter& basic) {
  const auto found =
      std::find_if(keys_.begin(), keys_.end(), [](const Stroke& stroke) { return stroke.kind != Kind::key; });
  if (found == keys_.end() || since_served_ < courtesy) return;
  keys_.erase(keys_.begin(), found);
  hand_over_key(basic);
}

bool InputQueue::stays_down(double speed) const {
  return down_->held && speed <= fastest_for_holding && (!key_waits() || keys_.front().id == down_->id);
}

bool InputQueue::last_key_is_done(basic::Interpreter& basic) const {
  // A look through `peek` would count as the program's own poll.
  const bool taken = basic.machine().memory()[CH] == Key::none;
  return taken || (seen_ && since_key_ >= time_to_take);
}

}  // namespace atari::host
