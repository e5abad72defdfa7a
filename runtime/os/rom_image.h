// The generated ROM image: the tables, constants and character sets that programs read, and traps for the
// routines that they call. The rest is filler.
#pragma once

#include <cstdint>

#include "runtime/types.h"

namespace atari {
class Machine;
}

namespace atari::os {

inline constexpr Byte jmp_opcode = 0x4C, rts_opcode = 0x60;

void write_rom_image(Machine& machine);

// Programs read the ROM as a source of noise, so filler is a hash of its address.
constexpr Byte filler(Address address) {
  const std::uint32_t mixed = address * 0x9E3779B1U;
  return low_byte((mixed ^ mixed >> 15) * 0x85EBCA6BU >> 24);
}

// Whether there is filler at an address above RAM's top, in the ROM or in a copy that a program has made of
// it. A jump there is a trap too.
bool holds_filler(const Machine& machine, Address address);

}  // namespace atari::os
