// POKEY's four voices. Each is a timer whose pulses toggle an output bit or load it from a polynomial
// counter.
//
// Time moves from pulse to pulse, and only for the voices that can be heard. The others are caught up in one
// step.
#pragma once

#include <array>
#include <cstdint>

#include "runtime/sound/polynomial.h"
#include "runtime/time.h"
#include "runtime/types.h"

namespace atari::sound {

class Voices {
public:
  Voices();

  // `offset` counts from AUDF1. The write takes place at `now`.
  void write(int offset, Byte value);
  // Moves on to the next pulse that can change the level, and returns true, or else to `until`.
  bool step(Time until);
  // Moves on to `until` without regard to the level on the way.
  void skip(Time until);

  Time now() const { return {now_}; }
  // The sum of the voices, 0 to 60.
  int level() const;

private:
  static constexpr int count = 4;

  struct Voice {
    Byte frequency = 0;  // AUDF.
    Byte control = 0;    // AUDC.
    std::int64_t next_pulse = 0;
    bool output = false;
    bool filter = true;  // The output as the high-pass filter last sampled it.
  };

  // Voices count from 0 here. A joined pair is an even voice, the low byte, and the odd one after it.
  bool is_joined(int voice) const;
  bool is_fast(int voice) const;
  bool is_filtered(int voice) const;
  bool is_heard(int voice) const;
  // Whether it is heard, or times a voice that is.
  bool matters(int voice) const;
  // Whether SKCTL has stopped the slow clocks and the polynomial counters.
  bool is_held() const;
  int cycles_per_count(int voice) const;
  std::int64_t full_count(int voice) const;
  std::int64_t period(int voice) const;

  void set_clocks(Byte audctl, Byte skctl);
  void restart(int voice, std::int64_t when);
  void pulse(int voice);
  void shape(int voice);
  void catch_up(int voice);

  std::array<Voice, count> voices_;
  Byte audctl_ = 0;
  Byte skctl_;
  unsigned followed_ = 0;  // A bit for each voice whose every pulse matters.
  std::int64_t now_ = 0;
  std::int64_t origin_ = 0;  // When the slow clocks and the polynomial counters were last released.
  Polynomial poly4_{4, 3};
  Polynomial poly5_{5, 3};
  Polynomial poly9_{9, 4};
  Polynomial poly17_{17, 12};
};

}  // namespace atari::sound
