// Machine code often waits, for the clock, a button or an interrupt, in a loop that changes nothing. Until
// the machine's next event every pass is the same, so only their time need be spent.
#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/cpu/machine_bus.h"

namespace atari::cpu {

class LoopSkipper {
public:
  // Like `execute`, but it stops now and then to look for such a loop, and so may leave some `credit`.
  bool run(Machine& machine, std::int64_t& credit) {
    const std::int64_t span = std::min(credit, until_check_);
    if (!execute(machine, credit, span)) return false;
    until_check_ -= span;
    if (until_check_ == 0) check(machine, credit);
    return true;
  }

private:
  // In cycles. Code that has been found waiting is likely to wait again as soon as an interrupt is over.
  static constexpr std::int64_t shortest_interval = 100, longest_interval = 5000;

  void check(Machine& machine, std::int64_t& credit);

  std::int64_t interval_ = longest_interval;
  std::int64_t until_check_ = longest_interval;
};

}  // namespace atari::cpu
