// POKEY as a program sees it: RANDOM, the keyboard, the timers and their interrupts. Its sound is made
// elsewhere, from the same writes.
#pragma once

#include <array>
#include <random>

#include "runtime/time.h"
#include "runtime/types.h"

namespace atari {

class Pokey {
public:
  // The bits of IRQEN and IRQST.
  static constexpr Byte timer_1 = 0x01, timer_2 = 0x02, timer_4 = 0x04, timers = 0x07, key = 0x40,
                        break_key = 0x80;
  // AUDF1 to AUDCTL.
  static constexpr int audio_registers = 9;

  explicit Pokey(std::uint32_t seed) : random_(seed) {}

  Byte random() { return low_byte(static_cast<std::int64_t>(random_() >> 24)); }

  // These take a register's own address, not a mirror.
  Byte read(Address address, bool shift_held) const;
  void write(Address address, Byte value);
  static bool is_audible(Byte audc) { return (audc & 0x0F) != 0; }
  bool is_sounding() const;

  void press_key(Byte code);
  void release_key() { key_down_ = false; }
  bool key_down() const { return key_down_; }
  Byte key_code() const { return kbcode_; }

  Byte enabled() const { return irqen_; }
  Byte requests() const { return requests_; }
  void acknowledge(Byte sources) { requests_ &= low_byte(~sources); }

  // Reloads some timers, as STIMER does for all three.
  void start_timers(Byte which, Time now);
  Time next_timeout(Byte which) const;
  // Those of them that have run out ask for an interrupt and start again. True if any has.
  bool run_timers(Byte which, Time now);

private:
  int period(int timer) const;

  std::array<Byte, audio_registers> audio_{};
  std::array<Time, 3> timeouts_{};
  Byte irqen_ = 0;
  Byte requests_ = 0;
  Byte kbcode_ = 0xFF;
  bool key_down_ = false;
  std::mt19937 random_;
};

}  // namespace atari
