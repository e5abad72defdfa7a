#include "runtime/chips/pokey.h"

#include <algorithm>

#include "runtime/addresses.h"

namespace atari {
namespace {

// The bits of SKSTAT, which are 0 when true.
constexpr Byte key_is_down = 0x04, shift_is_down = 0x08;
// The same bit of IRQST, which says that the serial port has nothing to send.
constexpr Byte serial_idle = 0x08;
constexpr Byte shifted = 0x40;

// The bits of AUDCTL.
constexpr Byte slow_clock = 0x01, joins_3_and_4 = 0x08, joins_1_and_2 = 0x10, fast_3 = 0x20, fast_1 = 0x40;
constexpr int cycles_at_64_khz = 28;

}  // namespace

Byte Pokey::read(Address address, bool shift_held) const {
  switch (address) {
    case ALLPOT: return 0;
    case KBCODE: return kbcode_;
    case IRQST: return low_byte(~(requests_ | serial_idle));
    case SKSTAT: {
      const bool shift = shift_held || (key_down_ && (kbcode_ & shifted));
      return low_byte(~((key_down_ ? key_is_down : 0) | (shift ? shift_is_down : 0)));
    }
    default: return 0xFF;
  }
}

void Pokey::write(Address address, Byte value) {
  if (address <= AUDCTL) audio_[address - AUDF1] = value;
  if (address == IRQEN) {
    irqen_ = value;
    requests_ &= value;
  }
}

bool Pokey::is_sounding() const { return is_audible(audio_[1] | audio_[3] | audio_[5] | audio_[7]); }

void Pokey::press_key(Byte code) {
  kbcode_ = code;
  key_down_ = true;
  requests_ |= irqen_ & key;
}

void Pokey::start_timers(Byte which, Time now) {
  for (int timer = 0; timer < 3; ++timer) {
    if (which >> timer & 1) timeouts_[timer] = now + Time{period(timer)};
  }
}

Time Pokey::next_timeout(Byte which) const {
  Time next = Time::never();
  for (int timer = 0; timer < 3; ++timer) {
    if (which >> timer & 1) next = std::min(next, timeouts_[timer]);
  }
  return next;
}

bool Pokey::run_timers(Byte which, Time now) {
  bool any = false;
  for (int timer = 0; timer < 3; ++timer) {
    if (!(which >> timer & 1) || timeouts_[timer] > now) continue;
    requests_ |= low_byte(1 << timer);
    const int length = period(timer);
    timeouts_[timer] = now + Time{length - (now - timeouts_[timer]).cycles % length};
    any = true;
  }
  return any;
}

// The three timers are voices 1, 2 and 4. A voice on the processor's clock loses a few cycles in reloading.
int Pokey::period(int timer) const {
  const Byte audctl = audio_[AUDCTL - AUDF1];
  const int voice = timer == 2 ? 3 : timer;
  const bool joined = timer != 0 && (audctl & (timer == 1 ? joins_1_and_2 : joins_3_and_4));
  const bool fast = (timer == 0 || joined) && (audctl & (timer == 2 ? fast_3 : fast_1));
  const int count = joined ? make_word(audio_[2 * voice - 2], audio_[2 * voice]) : audio_[2 * voice];
  if (fast) return count + (joined ? 7 : 4);
  return (count + 1) * (audctl & slow_clock ? cycles_per_scanline : cycles_at_64_khz);
}

}  // namespace atari
