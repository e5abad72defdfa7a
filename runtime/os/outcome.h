// How a native routine of the operating system answers. Its entry point is a trap in the generated ROM image.
#pragma once

#include "runtime/types.h"

namespace atari::os {

// The opcode of a trap. It jams a real 6502, and does so here below the ROM image.
inline constexpr Byte trap_opcode = 0x02;

// At eight bytes it is put together in a register, and at six it would be in memory.
struct alignas(8) Outcome {
  enum class Kind : Byte {
    done,     // Return to the caller, as RTS does.
    wait,     // No key is there yet: enter the same trap again later.
    pause,    // Output is held: enter the same trap again after the next vertical blank.
    call,     // Call `routine` as JSR does. It returns into the trap at `resume`.
    jump,     // Go on at `routine`.
    missing,  // Nothing is provided at this address.
    warm_start,
    cold_start,
    basic_warm_start,  // These two start the language again, and leave the machine as it is.
    basic_cold_start,
    quit,
  };

  Kind kind = Kind::done;
  Address routine = 0;
  Address resume = 0;
};

}  // namespace atari::os
