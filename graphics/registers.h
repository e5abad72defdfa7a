// What the picture is made from: memory, and the registers of ANTIC and GTIA under their usual names.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace atari::graphics {

// The address space as ANTIC sees it, ROM included.
using MemoryView = std::span<const std::uint8_t, 0x10000>;

// The fields of DMACTL.
namespace dmactl {
inline constexpr std::uint8_t width = 0x03;  // None, narrow, normal, wide.
inline constexpr std::uint8_t missiles = 0x04;
inline constexpr std::uint8_t players = 0x08;  // Fetches the missiles too.
inline constexpr std::uint8_t single_line = 0x10;
inline constexpr std::uint8_t display_list = 0x20;
}  // namespace dmactl

// The fields of CHACTL.
namespace chactl {
inline constexpr std::uint8_t blank = 0x01;
inline constexpr std::uint8_t invert = 0x02;
inline constexpr std::uint8_t reflect = 0x04;
}  // namespace chactl

// The fields of GRACTL.
namespace gractl {
inline constexpr std::uint8_t missiles = 0x01;
inline constexpr std::uint8_t players = 0x02;
}  // namespace gractl

// The fields of PRIOR.
namespace prior {
inline constexpr std::uint8_t fifth_player = 0x10;
inline constexpr std::uint8_t multicolor = 0x20;
inline constexpr std::uint8_t gtia_mode = 0xC0;
inline constexpr std::uint8_t mode_9 = 0x40;
inline constexpr std::uint8_t mode_10 = 0x80;
inline constexpr std::uint8_t mode_11 = 0xC0;
}  // namespace prior

inline constexpr int missile_strip = 3, first_player_strip = 4;

struct AnticRegisters {
  std::uint8_t dmactl = 0;
  std::uint8_t chactl = 0;
  std::uint16_t dlist = 0;  // A counter: it advances as the display list is read.
  std::uint8_t hscrol = 0;
  std::uint8_t vscrol = 0;
  std::uint8_t pmbase = 0;
  std::uint8_t chbase = 0;

  // The area at PMBASE is eight strips: three unused, one for the missiles, and one for each player.
  int strip_size() const { return dmactl & dmactl::single_line ? 256 : 128; }
  int object_strip(int number) const { return (pmbase << 8 & -8 * strip_size()) + number * strip_size(); }

  // Stores to $D400 + offset. WSYNC, NMIEN and NMIRES do not shape the picture and are ignored.
  void write(int offset, std::uint8_t value);

  friend bool operator==(const AnticRegisters&, const AnticRegisters&) = default;
};

struct GtiaRegisters {
  std::array<std::uint8_t, 4> hposp{};
  std::array<std::uint8_t, 4> hposm{};
  std::array<std::uint8_t, 4> sizep{};
  std::uint8_t sizem = 0;
  std::array<std::uint8_t, 4> grafp{};
  std::uint8_t grafm = 0;
  std::array<std::uint8_t, 4> colpm{};
  std::array<std::uint8_t, 4> colpf{};
  std::uint8_t colbk = 0;
  std::uint8_t prior = 0;
  std::uint8_t vdelay = 0;
  std::uint8_t gractl = 0;
  bool is_pal = false;  // Which of the two chips this is.

  // Stores to $D000 + offset. HITCLR and CONSOL do not shape the picture and are ignored.
  void write(int offset, std::uint8_t value) {
    // The registers lie in the chip's order, so that a store needs no search.
    constexpr int count = 30;
    static_assert(offsetof(GtiaRegisters, gractl) == count - 1);
    offset &= 0x1F;
    if (offset < count) reinterpret_cast<std::uint8_t*>(this)[offset] = value;
  }

  // Whether a player or a missile has any pixel set on this scanline.
  bool has_objects() const { return (grafp[0] | grafp[1] | grafp[2] | grafp[3] | grafm) != 0; }

  friend bool operator==(const GtiaRegisters&, const GtiaRegisters&) = default;
};

struct DisplayRegisters {
  AnticRegisters antic;
  GtiaRegisters gtia;

  // Whether each scanline loads their shapes from memory.
  bool loads_players() const { return (antic.dmactl & dmactl::players) && (gtia.gractl & gractl::players); }
  bool loads_missiles() const { return fetches_objects() && (gtia.gractl & gractl::missiles); }
  bool fetches_objects() const { return (antic.dmactl & (dmactl::missiles | dmactl::players)) != 0; }
  // If false, no scanline can show a player or a missile until a register is written, so nothing collides.
  bool objects_possible() const { return loads_players() || loads_missiles() || gtia.has_objects(); }

  friend bool operator==(const DisplayRegisters&, const DisplayRegisters&) = default;
};

// GTIA's collision registers. They add up until HITCLR, which is `collisions = {}`.
struct Collisions {
  std::array<std::uint8_t, 4> missile_playfield{};
  std::array<std::uint8_t, 4> player_playfield{};
  std::array<std::uint8_t, 4> missile_player{};
  std::array<std::uint8_t, 4> player_player{};

  // Loads from $D000 + offset, for offsets 0-15.
  std::uint8_t read(int offset) const;

  friend bool operator==(const Collisions&, const Collisions&) = default;
};

}  // namespace atari::graphics
