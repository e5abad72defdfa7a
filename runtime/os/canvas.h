// Screen memory as a grid of pixels or characters. Its shape comes from DINDEX and its place from SAVMSC,
// both of which programs POKE, so a canvas is made afresh for each call.
#pragma once

#include <array>

#include "graphics/font.h"
#include "graphics/line.h"
#include "graphics/modes.h"
#include "runtime/addresses.h"
#include "runtime/machine.h"
#include "runtime/os/extent.h"

namespace atari::os {

using graphics::Point;

// A cell holds a pixel's bits or a screen code. Any point can be read or written: one outside the grid lands
// elsewhere in memory, as on the Atari.
class Canvas {
public:
  explicit Canvas(Machine& machine)
      : machine_(machine),
        shape_(shapes[screen_mode(machine.memory())]),
        base_(machine.memory().word(SAVMSC)) {}

  int columns() const { return shape_.columns; }
  int rows() const { return shape_.rows; }
  bool contains(Point point) const {
    return static_cast<unsigned>(point.x) < shape_.columns && static_cast<unsigned>(point.y) < shape_.rows;
  }

  // A pixel takes the low bits of a byte, which are the same in ATASCII and in a screen code.
  Byte to_cell(Byte atascii) const { return graphics::to_screen_code(atascii) & shape_.mask; }
  Byte to_atascii(Byte cell) const { return shape_.bits == 8 ? graphics::to_atascii(cell) : cell; }

  Address address(Point point) const {
    return wrap(base_ + point.y * shape_.bytes_per_row + (point.x * shape_.bits >> 3));
  }
  Byte read(Point point) const {
    return low_byte(machine_.peek(address(point)) >> shift(point.x) & shape_.mask);
  }
  void write(Point point, Byte cell) {
    const Address at = address(point);
    const int place = shift(point.x);
    machine_.poke(at, low_byte((machine_.peek(at) & ~(shape_.mask << place)) | cell << place));
  }

  // Writes blank cells from `start` rightward. Returns the first column that was not blank, or else `end`.
  int fill_blanks(Point start, int end, Byte cell);
  // Moves `count` whole rows from `from` to `to`.
  void move_rows(int from, int to, int count);
  void clear_row(int row);

private:
  struct Shape {
    Word columns;
    Byte rows, bytes_per_row, bits, mask;
  };
  static constexpr std::array<Shape, graphics::modes.size()> shapes = [] {
    std::array<Shape, graphics::modes.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
      const graphics::Mode& mode = graphics::modes[i];
      all[i] = {wrap(mode.columns), low_byte(mode.rows), low_byte(mode.bytes_per_row()),
                low_byte(mode.bits_per_pixel), low_byte((1 << mode.bits_per_pixel) - 1)};
    }
    return all;
  }();

  // The leftmost pixel of a byte is in its top bits.
  int shift(int column) const { return -(column + 1) * shape_.bits & 7; }

  Machine& machine_;
  Shape shape_;
  Address base_;
};

// Sets `count` bytes to zero, as that many POKEs would.
void clear_memory(Machine& machine, Address first, int count);

}  // namespace atari::os
