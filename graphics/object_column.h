// One player or missile over some rows of a frame, as a mask of color clocks for each row.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "graphics/antic_modes.h"

namespace atari::graphics {

// Bit 0 is an object's leftmost clock. The widest player has 32.
using ClockMask = std::uint32_t;

class ObjectColumn {
public:
  static constexpr int widest = 32;

  // Objects 0-3 are the players, and 4-7 the missiles. Returns false if the object has no pixel that can
  // collide in the rows from `first` up to `end`. If VDELAY is set, `first` must be an odd scanline's.
  bool place(MemoryView memory, const DisplayRegisters& registers, int object, int first, int end);

  int object() const { return object_; }
  int left() const { return left_; }
  // The object is blank outside these rows.
  int first_row() const { return first_row_; }
  int end_row() const { return end_row_; }

  // The clocks that it covers on some row, or may.
  ClockMask reach() const { return reach_; }
  ClockMask clocks(int row) const { return widened_[(shapes_[index_of(row)] << shift_up_) & bits_] & reach_; }
  ClockMask within(ClockRange range) const {
    const auto below = [&](int clock) {
      return (std::uint64_t{1} << std::clamp(clock - left_, 0, widest)) - 1;
    };
    return static_cast<ClockMask>(below(range.right) & ~below(range.left));
  }

private:
  int index_of(int row) const { return (row + row_offset_) >> row_shift_ | odd_only_; }
  [[gnu::always_inline]] inline bool find_rows();

  const std::uint8_t* shapes_;
  const ClockMask* widened_;
  int object_, left_, first_row_, end_row_;
  int row_offset_, row_shift_, odd_only_;
  int shift_up_, bits_;  // A missile's two bits are moved to where a player's first two are.
  ClockMask reach_;
};

}  // namespace atari::graphics
