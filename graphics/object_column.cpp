#include "graphics/object_column.h"

#include <bit>
#include <cstring>

#include "graphics/frame.h"
#include "graphics/objects.h"

namespace atari::graphics {
namespace {

// The clocks that each shape covers, for each value of a size register.
constexpr auto widened_shapes = [] {
  std::array<std::array<ClockMask, 256>, object_widths.size()> masks{};
  for (std::size_t size = 0; size < masks.size(); ++size) {
    const int width = object_widths[size];
    for (int shape = 0; shape < 256; ++shape) {
      for (int bit = 0; bit < 8; ++bit) {
        if (shape & 0x80 >> bit) masks[size][shape] |= ((1U << width) - 1) << bit * width;
      }
    }
  }
  return masks;
}();

// The first is the lowest.
std::uint64_t eight_bytes(const std::uint8_t* bytes) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

}  // namespace

bool ObjectColumn::place(MemoryView memory, const DisplayRegisters& registers, int object, int first,
                         int end) {
  const auto& [antic, gtia] = registers;
  const bool is_player = object < 4;
  const int number = object % 4;
  shift_up_ = is_player ? 0 : 6 - 2 * number;
  bits_ = is_player ? 0xFF : 0xC0;
  first_row_ = first;
  end_row_ = end;

  if (is_player ? registers.loads_players() : registers.loads_missiles()) {
    // A delayed object shows on an even scanline what was fetched on the one before.
    const int delay = gtia.vdelay >> (is_player ? 4 + number : number) & 1;
    const bool single_line = (antic.dmactl & dmactl::single_line) != 0;
    shapes_ = &memory[antic.object_strip(is_player ? first_player_strip + number : missile_strip)];
    row_offset_ = Frame::first_scanline - delay;
    row_shift_ = single_line ? 0 : 1;
    odd_only_ = single_line ? delay : 0;
    if (!find_rows()) return false;
  } else {
    // Every row has the register's shape.
    shapes_ = is_player ? &gtia.grafp[number] : &gtia.grafm;
    row_offset_ = odd_only_ = 0;
    row_shift_ = 8;
    if (!(*shapes_ << shift_up_ & bits_)) return false;
  }

  object_ = object;
  left_ = is_player ? gtia.hposp[number] : gtia.hposm[number];
  widened_ = widened_shapes[(is_player ? gtia.sizep[number] : gtia.sizem >> 2 * number) & 3].data();
  reach_ = widened_[bits_] & within(unblanked);
  return reach_ != 0;
}

// Most of a strip is blank, and is passed over eight bytes at a time. Others lie before it, so the eight
// bytes that end at any place in it can be read.
bool ObjectColumn::find_rows() {
  const std::uint64_t own_in_each = (bits_ >> shift_up_) * 0x0101'0101'0101'0101ULL;
  const auto eight_before = [&](int index) { return eight_bytes(shapes_ + index - 8) & own_in_each; };
  int low = index_of(first_row_);
  int high = index_of(end_row_ - 1) + 1;
  while (high - low > 8 && eight_before(low + 8) == 0) low += 8;
  const int count = std::min(high - low, 8);
  const std::uint64_t first_shapes = eight_before(low + count) >> 8 * (8 - count);
  if (first_shapes == 0) return false;
  low += std::countr_zero(first_shapes) / 8;
  while (eight_before(high) == 0) high -= 8;
  high -= std::countl_zero(eight_before(high)) / 8;
  first_row_ = std::max(first_row_, (low << row_shift_) - row_offset_ - odd_only_);
  end_row_ = std::min(end_row_, (high << row_shift_) - row_offset_);
  return true;
}

}  // namespace atari::graphics
