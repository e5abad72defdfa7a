// The four chips between $D000 and $D7FF, and which of them answers at each address.
#pragma once

#include <array>

#include "runtime/addresses.h"
#include "runtime/chips/banks.h"
#include "runtime/chips/pokey.h"
#include "runtime/chips/ports.h"
#include "runtime/chips/video.h"
#include "runtime/peripherals.h"

namespace atari {

class Chips {
public:
  static constexpr bool covers(Address address) { return address >= GTIA && address < MATH_ROM; }
  // Each chip repeats its registers throughout its page. This is the address by which they are known.
  static constexpr Address unmirrored(Address address) {
    return address & register_bits[high_byte(address) % register_bits.size()];
  }

  Chips(Memory& memory, const Model& model, const Peripherals& peripherals, Activity& activity)
      : banks(memory, model),
        video(memory, banks, model.tv),
        pokey(peripherals.seed),
        ports(model.tv),
        sound_(peripherals.sound),
        activity_(activity) {}

  void reset(Moment when);

  // `address` is unmirrored.
  Byte read(Address address, Moment when) {
    // Programs poll VCOUNT, so it is spared the search for its chip.
    return address == VCOUNT ? video.line_count(when.cycle) : read_by_chip(address, when);
  }
  void write(Address address, Byte value, Moment when);

  // While time does not count, what is played is all heard at one instant.
  void set_sound_paused(bool paused) { sound_paused_ = paused; }

  Banks banks;
  Video video;
  Pokey pokey;
  Ports ports;

private:
  // For each page from GTIA's on.
  static constexpr std::array<Address, 8> register_bits{0xFF1F, 0xFF0F, 0xFF0F, 0xFF03,
                                                        0xFF0F, 0xFF0F, 0xFF0F, 0xFF0F};

  Byte read_by_chip(Address address, Moment when);
  Byte read_gtia(Address address, Moment when);
  Byte read_pokey(Address address);
  void write_pokey(Address address, Byte value, Moment when);
  void select_banks(Moment when);
  void write_console(Byte value, Moment when);
  Time sound_time(Moment when);

  SoundSink* sound_;
  Activity& activity_;
  Time last_sound_;
  bool sound_paused_ = false;
};

}  // namespace atari
