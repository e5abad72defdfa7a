#include "graphics/display_list.h"

#include <algorithm>
#include <utility>

#include "graphics/antic_modes.h"

namespace atari::graphics {
namespace {

// The fields of an instruction.
constexpr std::uint8_t mode_bits = 0x0F;
constexpr std::uint8_t horizontal_scroll = 0x10;
constexpr std::uint8_t vertical_scroll = 0x20;
constexpr std::uint8_t load_memory_scan = 0x40;  // In a jump: wait for the next frame.
constexpr std::uint8_t interrupt = 0x80;

constexpr int blank_lines = 0;
constexpr int jump = 1;
constexpr int widest = 3;

std::uint8_t next_list_byte(MemoryView memory, AnticRegisters& antic) {
  return memory[std::exchange(antic.dlist, later_in_list(antic.dlist, 1))];
}

std::uint16_t next_list_address(MemoryView memory, AnticRegisters& antic) {
  const std::uint8_t low = next_list_byte(memory, antic);
  return static_cast<std::uint16_t>(low | next_list_byte(memory, antic) << 8);
}

int object_cycles(const AnticRegisters& antic) {
  if (antic.dmactl & dmactl::players) return 5;
  return antic.dmactl & dmactl::missiles ? 1 : 0;
}

}  // namespace

int instruction_length(std::uint8_t instruction) {
  const int mode = instruction & mode_bits;
  return mode == jump || (mode != blank_lines && (instruction & load_memory_scan)) ? 3 : 1;
}

// The memory scan counter is not reset: a list without an LMS goes on from where the last frame ended.
void DisplayListWalker::start_frame() {
  row_ = 0;
  instruction_ = blank_lines;
  needs_instruction_ = true;
  waiting_ = false;
  scrolling_vertically_ = false;
}

Scanline DisplayListWalker::next(MemoryView memory, AnticRegisters& antic) {
  Scanline scanline{.row = row_++, .stolen_cycles = object_cycles(antic)};
  if (waiting_) {
    // A jump-and-wait that asks for an interrupt gets one on every scanline that is left.
    scanline.interrupt = (instruction_ & interrupt) != 0;
    return scanline;
  }

  if (needs_instruction_) {
    screen_ = static_cast<std::uint16_t>((screen_ & 0xF000) | ((screen_ + bytes_) & 0x0FFF));
    scanline.stolen_cycles += fetch_instruction(memory, antic);
    start_mode_line(antic);
    scanline.first = true;
  } else {
    line_ = (line_ + 1) & 0x0F;
  }
  needs_instruction_ = line_ == last_line(antic);
  scanline.interrupt = needs_instruction_ && (instruction_ & interrupt);
  scanline.line = line_;

  if (bytes_ != 0 && (antic.dmactl & dmactl::width)) {
    scanline.mode = instruction_ & mode_bits;
    scanline.scrolled = (instruction_ & horizontal_scroll) != 0;
    scanline.bytes = bytes_;
    scanline.screen = screen_;
    if (scanline.first) scanline.stolen_cycles += bytes_;
    if (is_character_mode(scanline.mode)) scanline.stolen_cycles += bytes_;
  }
  return scanline;
}

RowGroup DisplayListWalker::next_group(MemoryView memory, AnticRegisters& antic) {
  const bool was_waiting = waiting_;
  RowGroup group{.top = next(memory, antic), .later_stolen_cycles = object_cycles(antic)};
  group.interrupt = group.top.interrupt;
  if (was_waiting ? group.interrupt : needs_instruction_) return group;

  int more = Frame::height - row_;
  if (!was_waiting) {
    more = std::min(more, (last_line(antic) - line_) & 0x0F);
    line_ = (line_ + more) & 0x0F;
    needs_instruction_ = line_ == last_line(antic);
    group.interrupt = needs_instruction_ && (instruction_ & interrupt);
    if (is_character_mode(group.top.mode)) group.later_stolen_cycles += bytes_;
  }
  row_ += more;
  group.rows += more;
  return group;
}

void DisplayListWalker::rewind(int rows) {
  row_ -= rows;
  line_ = (line_ - rows) & 0x0F;
  needs_instruction_ = false;
}

// Returns the number of bytes read.
int DisplayListWalker::fetch_instruction(MemoryView memory, AnticRegisters& antic) {
  if (!(antic.dmactl & dmactl::display_list)) {
    // With its DMA off, ANTIC repeats the instruction that it has.
    instruction_ &= static_cast<std::uint8_t>(~interrupt);
    return 0;
  }
  instruction_ = next_list_byte(memory, antic);
  const int length = instruction_length(instruction_);
  if ((instruction_ & mode_bits) == jump) {
    antic.dlist = next_list_address(memory, antic);
    waiting_ = (instruction_ & load_memory_scan) != 0;
  } else if (length > 1) {
    screen_ = next_list_address(memory, antic);
  }
  return length;
}

void DisplayListWalker::start_mode_line(const AnticRegisters& antic) {
  const int mode = instruction_ & mode_bits;
  const bool has_playfield = mode > jump;

  // A vertically scrolled region loses lines from its first mode line, and gets them back in the one after
  // it.
  const bool scrolls = has_playfield && (instruction_ & vertical_scroll);
  line_ = scrolls && !scrolling_vertically_ ? antic.vscrol & 0x0F : 0;
  ends_vertical_scroll_ = scrolling_vertically_ && !scrolls && !waiting_;
  scrolling_vertically_ = scrolls;

  // A horizontally scrolled line is fetched as if it were one size wider.
  int width = has_playfield ? antic.dmactl & dmactl::width : 0;
  if (width != 0 && (instruction_ & horizontal_scroll)) width = std::min(width + 1, widest);
  bytes_ = static_cast<std::uint8_t>(
      width == 0 ? 0 : playfield_range(width).size() / antic_modes[mode].clocks_per_byte);
}

int DisplayListWalker::last_line(const AnticRegisters& antic) const {
  if (ends_vertical_scroll_) return antic.vscrol & 0x0F;
  const int mode = instruction_ & mode_bits;
  return mode == blank_lines ? instruction_ >> 4 & 7 : antic_modes[mode].scanlines - 1;
}

}  // namespace atari::graphics
