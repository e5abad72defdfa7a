// ANTIC's walk through the display list, a scanline at a time. It draws nothing, so it also serves to find
// interrupts and to count the cycles that the display takes from the processor.
#pragma once

#include <cstdint>

#include "graphics/registers.h"

namespace atari::graphics {

// In bytes, with the address that follows a jump or an LMS.
int instruction_length(std::uint8_t instruction);
// The list counter has only ten bits, so a list wraps within its 1K.
constexpr std::uint16_t later_in_list(std::uint16_t address, int bytes) {
  return static_cast<std::uint16_t>((address & 0xFC00) | ((address + bytes) & 0x03FF));
}

// What ANTIC does on one scanline.
struct Scanline {
  int row = 0;               // In the frame: 0-239.
  std::uint8_t mode = 0;     // ANTIC mode 2-15, or 0 if there is no playfield.
  std::uint8_t line = 0;     // Within the mode line: 0-15.
  bool first = false;        // A mode line starts here.
  bool interrupt = false;    // The list asks for an interrupt here; NMIEN decides whether it happens.
  bool scrolled = false;     // HSCROL applies.
  std::uint8_t bytes = 0;    // How much screen memory the mode line has.
  std::uint16_t screen = 0;  // Where that starts. It wraps within its 4K.
  int stolen_cycles = 0;     // For the list, the playfield, players and missiles, but not memory refresh.

  std::uint16_t screen_address(int index) const {
    return static_cast<std::uint16_t>((screen & 0xF000) | ((screen + index) & 0x0FFF));
  }
  std::uint8_t screen_byte(MemoryView memory, int index) const { return memory[screen_address(index)]; }
};

// Rows that follow one another in a mode line, or after the end of the list.
struct RowGroup {
  Scanline top;
  int rows = 1;
  int later_stolen_cycles = 0;  // On each row after the first.
  bool interrupt = false;       // On the last row.

  int end_row() const { return top.row + rows; }
  int line_of(int row) const { return (top.line + row - top.row) & 0x0F; }
};

// Use: `start_frame()`, then `next()` once for each of the frame's 240 rows. Registers may change in between.
class DisplayListWalker {
public:
  void start_frame();

  // Advances `antic.dlist` past whatever it reads.
  Scanline next(MemoryView memory, AnticRegisters& antic);

  // The same for as many rows as go together, if no register changes on them.
  RowGroup next_group(MemoryView memory, AnticRegisters& antic);
  // Takes back some rows of the last group, but not all.
  void rewind(int rows);

  // The row that `next` will give: 240 when the frame is complete.
  int row() const { return row_; }

  // The list has ended with its jump-and-wait, and the rest of the frame is blank.
  bool waiting() const { return waiting_; }

private:
  int fetch_instruction(MemoryView memory, AnticRegisters& antic);
  void start_mode_line(const AnticRegisters& antic);
  int last_line(const AnticRegisters& antic) const;

  int row_ = 0;
  std::uint8_t instruction_ = 0;
  std::uint8_t line_ = 0;
  std::uint8_t bytes_ = 0;
  std::uint16_t screen_ = 0;
  bool needs_instruction_ = true;
  bool waiting_ = false;
  bool scrolling_vertically_ = false;
  bool ends_vertical_scroll_ = false;
};

}  // namespace atari::graphics
