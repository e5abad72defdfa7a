// What the operating system's work costs an Atari, in processor cycles unless it is a Time.
#pragma once

#include "runtime/time.h"

namespace atari::os::cost {

inline constexpr int cio_transfer = 550, cio_byte = 100;

inline constexpr int screen_put = 800, screen_get = 550, line_point = 560, column_step = 80,
                     filled_pixel = 760;
inline constexpr int cleared_byte = 12, find_cell = 200;
// Finding that the cursor is off the screen, or that BREAK has been pressed.
inline constexpr int refusal = 100;
// The display is off during GRAPHICS, so these two are in cycles of the clock.
inline constexpr int graphics_byte = 13, graphics_row = 90;

inline constexpr int editor_character = 1270, editor_eol = 1020, cursor = 230, window_swap = 750;
inline constexpr int moved_row = 660, shifted_cell = 480, scanned_cell = 500;

// A drive takes a tenth of a second for a sector. These are far less, so that nobody waits for a disk, but
// enough that a limit on Atari time bounds the host's work on its files.
inline constexpr int file_search = 2000, directory_name = 40, file_change = 12'000, sector = 1000;
inline constexpr int file_bytes_per_cycle = 16;

inline constexpr int printer_byte = 100;
inline constexpr Time click{cycles_per_frame / 2}, bell{cycles_per_frame * 33 / 2};

// The floating-point package, as machine code calls it.
inline constexpr int copy_number = 100, add = 350, multiply = 1700, multiply_digit = 185, divide = 5250,
                     divide_digit = 125, conversion = 1000, scanned_digit = 200, polynomial_term = 9000;
inline constexpr int sine = 80'000, exponential = 97'000, arctangent = 125'000, common_log = 135'000,
                     natural_log = 144'000, square_root = 155'000;

}  // namespace atari::os::cost
