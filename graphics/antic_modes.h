// The shapes of ANTIC's mode lines, and where a playfield lies on the scanline.
#pragma once

#include <algorithm>
#include <array>

#include "graphics/display_list.h"
#include "graphics/frame.h"
#include "graphics/registers.h"

namespace atari::graphics {

struct AnticMode {
  int scanlines;
  int clocks_per_byte;
  int playfields;  // A bit for each that an object can hit in it.
};

// Indexed by the low four bits of an instruction. 0 and 1 are the blank lines and the jumps.
// clang-format off
inline constexpr std::array<AnticMode, 16> antic_modes{{
    {1, 0, 0},       {1, 0, 0},
    // Characters.
    {8, 4, 0b0100},  {10, 4, 0b0100}, {8, 4, 0b1111}, {16, 4, 0b1111}, {8, 8, 0b1111}, {16, 8, 0b1111},
    // Maps.
    {8, 16, 0b0111}, {4, 16, 0b0001}, {4, 8, 0b0111}, {2, 8, 0b0001},  {1, 8, 0b0001}, {2, 4, 0b0111},
    {1, 4, 0b0111},  {1, 4, 0b0100},
}};
// clang-format on

constexpr bool is_character_mode(int mode) { return mode >= 2 && mode <= 7; }
constexpr bool is_high_resolution_mode(int mode) { return mode == 2 || mode == 3 || mode == 15; }

// Horizontal positions, in color clocks. `right` is the first one past the range.
struct ClockRange {
  int left = 0;
  int right = 0;

  constexpr int size() const { return right - left; }
};

// Every playfield is centered on this position.
inline constexpr int center_clock = 128;

// What a playfield of a width from DMACTL covers.
constexpr ClockRange playfield_range(int width) {
  const int half = width == 0 ? 0 : 48 + 16 * width;
  return {center_clock - half, center_clock + half};
}

// Where a mode line's first byte starts. With fine scrolling that is left of what shows.
constexpr int first_byte_clock(const Scanline& scanline, const AnticRegisters& antic) {
  const int clocks = scanline.bytes * antic_modes[scanline.mode].clocks_per_byte;
  return center_clock - clocks / 2 + (scanline.scrolled ? antic.hscrol & 0x0F : 0);
}

// The part of a mode line that shows. ANTIC shows nothing left of the frame, even of a wide playfield.
constexpr ClockRange shown_range(const Scanline& scanline, const AnticRegisters& antic) {
  const int start = first_byte_clock(scanline, antic);
  const int end = start + scanline.bytes * antic_modes[scanline.mode].clocks_per_byte;
  const ClockRange window = playfield_range(antic.dmactl & dmactl::width);
  return {std::max({start, window.left, Frame::first_clock}), std::min(end, window.right)};
}

}  // namespace atari::graphics
