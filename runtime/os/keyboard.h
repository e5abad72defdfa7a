// K:, the keyboard handler. It takes a key code from CH, or else a character that a host has typed.
#pragma once

#include <deque>
#include <optional>

#include "runtime/os/device.h"

namespace atari {
class Machine;
}

namespace atari::os {

class Keyboard final : public Device {
public:
  explicit Keyboard(Machine& machine) : machine_(machine) {}

  // BREAK and Control-3 read as EOL, with their errors.
  Reply get(int channel) override;

  void type(Byte atascii) { typed_.push_back(atascii); }
  bool has_typed_keys() const { return !typed_.empty(); }
  void discard_typed_keys() { typed_.clear(); }

private:
  Reply next_character();
  // Nothing if the key only changes the keyboard's state.
  std::optional<Reply> decode(Byte key);
  Byte look_up(Byte key);

  Machine& machine_;
  std::deque<Byte> typed_;
};

inline constexpr Byte forced_read_bit = 1;  // Of ICAX1.
// Whether a get is to act as if RETURN had been pressed, which is what POKE 842,13 asks for.
bool reads_without_keys(const Machine& machine);

// Resets BRKKEY, and gives the error that reports the key.
Error acknowledge_break(Machine& machine);

}  // namespace atari::os
