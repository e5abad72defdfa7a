#include "runtime/os/keyboard.h"

#include "runtime/addresses.h"
#include "runtime/machine.h"
#include "runtime/os/atascii.h"
#include "runtime/os/key_codes.h"
#include "runtime/os/speaker.h"

namespace atari::os {
namespace {

constexpr Byte both_modifiers = Key::shift | Key::control;

Reply ended_by(Error error) { return Reply::byte(EOL, static_cast<Byte>(error)); }

}  // namespace

bool reads_without_keys(const Machine& machine) { return (machine.memory()[ICAX1Z] & forced_read_bit) != 0; }

Error acknowledge_break(Machine& machine) {
  machine.poke(BRKKEY, static_cast<Byte>(Error::break_key));
  return Error::break_key;
}

Reply Keyboard::get(int /*channel*/) {
  const Reply reply = next_character();
  if (reply.finished()) machine_.memory()[ATACHR] = reply.value;
  return reply;
}

Reply Keyboard::next_character() {
  if (reads_without_keys(machine_)) return Reply::byte(EOL);
  if (machine_.peek(BRKKEY) == 0) return ended_by(acknowledge_break(machine_));
  // Going round peek keeps this from counting as a program that polls the keyboard.
  if (const Byte key = machine_.memory()[CH]; key != Key::none) {
    machine_.poke(CH, Key::none);
    machine_.memory()[HOLDCH] = key;
    if (machine_.peek(NOCLIK) == 0) click(machine_);
    if (const std::optional<Reply> reply = decode(key)) return *reply;
  }
  if (typed_.empty()) return Reply::later(Outcome::Kind::wait);
  const Byte atascii = typed_.front();
  typed_.pop_front();
  return Reply::byte(atascii);
}

Byte Keyboard::look_up(Byte key) {
  if ((key & both_modifiers) == both_modifiers) return KeyAction::nothing;
  return machine_.peek(wrap(machine_.peek_word(KEYDEF) + key));
}

std::optional<Reply> Keyboard::decode(Byte key) {
  Memory& memory = machine_.memory();
  Byte entry = look_up(key);
  // The locks act on letters alone.
  if ((key & both_modifiers) == 0 && entry >= 'a' && entry <= 'z') entry = look_up(key | memory[SHFLOK]);

  switch (entry) {
    case KeyAction::nothing: break;
    case KeyAction::inverse: memory[INVFLG] ^= Atascii::inverse; break;
    case KeyAction::caps: memory[SHFLOK] = memory[SHFLOK] == 0 ? Key::shift : 0; break;
    case KeyAction::shift_lock: memory[SHFLOK] = Key::shift; break;
    case KeyAction::control_lock: memory[SHFLOK] = Key::control; break;
    case KeyAction::click: memory[NOCLIK] ^= 0xFF; break;
    case KeyAction::end_of_file: return ended_by(Error::end_of_file);
    case KeyAction::f1: return Reply::byte(Atascii::up);
    case KeyAction::f2: return Reply::byte(Atascii::down);
    case KeyAction::f3: return Reply::byte(Atascii::left);
    case KeyAction::f4: return Reply::byte(Atascii::right);
    default: return Reply::byte(is_control_code(entry) ? entry : entry ^ memory[INVFLG]);
  }
  return std::nullopt;
}

}  // namespace atari::os
