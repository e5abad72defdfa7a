#include "runtime/chips/frame_plan.h"

#include <algorithm>

#include "graphics/antic_modes.h"

namespace atari {
namespace {

constexpr int longest_line = cycles_per_scanline - FramePlan::refresh_cycles;

// A mode line wraps within its 4K.
Memory::Blocks blocks_of(const graphics::Scanline& scanline) {
  return Memory::block_of(scanline.screen) | Memory::block_of(scanline.screen_address(scanline.bytes - 1));
}

int free_cycles(const graphics::Scanline& scanline) {
  // The first line of a row of small characters is so busy that memory is refreshed only once.
  const bool crowded = scanline.first && graphics::is_character_mode(scanline.mode) && scanline.bytes >= 32;
  return cycles_per_scanline - scanline.stolen_cycles - (crowded ? 1 : FramePlan::refresh_cycles);
}

}  // namespace

FramePlan::FramePlan(Memory& memory, Banks& banks, const TvStandard& tv)
    : memory_(memory),
      banks_(banks),
      tv_(tv),
      top_(blank_lines() * longest_line),
      cycles_(tv.scanlines * longest_line),
      interrupts_{0, tv.scanlines} {
  for (int line = 0; line <= tv.scanlines; ++line) {
    line_starts_[line] = line * longest_line;
  }
}

void FramePlan::make(const graphics::AnticRegisters& antic) {
  for (const Address address : watched_) memory_.unwatch(address, Watch::display);
  watched_.clear();
  screen_blocks_ = 0;
  starts_[0] = {.antic = antic};
  walk(0);
  valid_ = true;
}

void FramePlan::revise(int row, int offset, Byte value) {
  if (row >= rows) return;
  const graphics::RowGroup& group = groups_.at(row);
  const bool splits = row != group.top.row;
  const int index = groups_.index_at(row) + (splits ? 1 : 0);
  Start& start = starts_[index];
  const graphics::AnticRegisters before = start.antic;
  start.antic.write(offset, value);
  if (start.antic == before) return;
  if (splits) {
    start.walker.rewind(group.end_row() - row);
    groups_.cut_short(row);
  }
  valid_ = false;
  walk(index);
}

void FramePlan::walk(int index) {
  auto [walker, antic] = starts_[index];
  int line = blank_lines() + walker.row();
  int cycle = start_of(line);
  interrupts_.erase(std::ranges::lower_bound(interrupts_, line), interrupts_.end());
  const graphics::MemoryView view = banks_.antic_view();
  while (walker.row() < rows) {
    const Address instruction = antic.dlist;
    const graphics::RowGroup group = walker.next_group(view, antic);
    groups_.set(index, group);
    starts_[++index] = {walker, antic};
    if (group.top.first) watch_instruction(view, instruction);
    if (group.top.mode != 0) screen_blocks_ |= blocks_of(group.top);

    line_starts_[++line] = cycle += free_cycles(group.top);
    const int later_cycles = longest_line - group.later_stolen_cycles;
    for (int row = 1; row < group.rows; ++row) line_starts_[++line] = cycle += later_cycles;
    if (group.interrupt) interrupts_.push_back(line - 1);
  }
  interrupts_.push_back(line);
  next_interrupt_ = 1;
  next_list_ = antic.dlist;
  cycles_ = cycle;
}

void FramePlan::watch_instruction(graphics::MemoryView view, Address address) {
  const int length = graphics::instruction_length(view[address]);
  for (int index = 0; index < length; ++index) {
    const Address byte = graphics::later_in_list(address, index);
    if (memory_.watches(byte) & Watch::display) continue;
    memory_.watch(byte, Watch::display);
    watched_.push_back(byte);
  }
}

// No line is longer than `longest_line`, so a step by that many cycles a line cannot go too far.
void FramePlan::find_line(int cycle) const {
  cycle = std::clamp(cycle, 0, cycles_ - 1);
  int line = last_line_;
  while (cycle < start_of(line)) line -= 1 + (start_of(line) - 1 - cycle) / longest_line;
  while (cycle >= start_of(line + 1)) line += 1 + (cycle - start_of(line + 1)) / longest_line;
  last_line_ = line;
}

Time FramePlan::time_of(Moment moment) const {
  const int line = line_at(moment.cycle);
  const int within =
      (moment.cycle - start_of(line)) * cycles_per_scanline / (start_of(line + 1) - start_of(line));
  return tv_.frames(moment.frame) + Time{line * cycles_per_scanline + within};
}

Moment FramePlan::moment_of(Time time) const {
  const std::int64_t frame = tv_.in_frames(time);
  const auto cycles_into_frame = static_cast<int>((time - tv_.frames(frame)).cycles);
  const int line = cycles_into_frame / cycles_per_scanline;
  const int within = cycles_into_frame % cycles_per_scanline;
  last_line_ = line;  // A timer that runs out then will ask for it.
  const int length = start_of(line + 1) - start_of(line);
  const int cycle = start_of(line) + (within * length + cycles_per_scanline - 1) / cycles_per_scanline;
  return cycle < cycles() ? Moment{frame, cycle} : Moment{frame + 1, 0};
}

}  // namespace atari
