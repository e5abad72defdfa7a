// The screen's mode as DINDEX gives it, and how far the cursor may go in that mode.
#pragma once

#include "graphics/modes.h"
#include "runtime/addresses.h"
#include "runtime/memory.h"

namespace atari::os {

inline constexpr int mode_bits = 15;

inline int screen_mode(const Memory& memory) { return memory[DINDEX] & mode_bits; }

struct Extent {
  int columns, rows;
};

inline Extent screen_extent(const Memory& memory) {
  const auto& mode = graphics::modes[screen_mode(memory)];
  return {mode.columns, mode.rows};
}

}  // namespace atari::os
