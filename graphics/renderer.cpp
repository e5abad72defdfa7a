#include "graphics/renderer.h"

#include <algorithm>
#include <cstring>

#include "graphics/gtia_modes.h"

namespace atari::graphics {
namespace {

constexpr ClockRange framed{Frame::first_clock, Frame::first_clock + Frame::width / 2};

constexpr int column_of(int clock) { return 2 * (clock - framed.left); }

void put(Frame::Row& row, int clock, ClockColors colors) {
  std::memcpy(&row.pixels[column_of(clock)], colors.data(), colors.size());
}

template <typename Mode>
void draw_playfield(const GtiaRegisters& gtia, const Playfield& playfield, Frame::Row& row) {
  if (playfield.shown.size() == 0) {
    row.pixels.fill(Mode::colors(gtia, 0, 0)[0]);
    return;
  }
  std::array<ClockColors, 16> colors{};
  for (int pixel = 0; pixel < 16; ++pixel) colors[pixel] = Mode::colors(gtia, pixel, 0);
  for (int clock = framed.left; clock < framed.right; ++clock)
    put(row, clock, colors[Mode::pixel(playfield, clock)]);
}

template <typename Mode>
void draw_objects(const GtiaRegisters& gtia, const Playfield& playfield, const Objects& objects,
                  Frame::Row& row) {
  objects.for_each([&](int clock, ObjectSet present) {
    if (clock < framed.left || clock >= framed.right) return;
    put(row, clock, Mode::colors(gtia, Mode::pixel(playfield, clock), present));
  });
}

template <typename Mode>
void collide(const Playfield& playfield, const Objects& objects, Collisions& collisions) {
  objects.for_each([&](int clock, ObjectSet present) {
    const auto playfields = static_cast<std::uint8_t>(Mode::collides_as(Mode::pixel(playfield, clock)));
    const bool alone = (present & (present - 1)) == 0;
    if (alone && playfields == 0) return;
    const std::uint8_t players = present & 0x0F;
    for (int number = 0; number < 4; ++number) {
      if (present & 0x01 << number) {
        collisions.player_playfield[number] |= playfields;
        collisions.player_player[number] |= static_cast<std::uint8_t>(players & ~(1 << number));
      }
      if (present & 0x10 << number) {
        collisions.missile_playfield[number] |= playfields;
        collisions.missile_player[number] |= players;
      }
    }
  });
}

HighResolution describe_high_resolution(const GtiaRegisters& gtia, int mode, ClockRange shown) {
  // PAL's color carrier does not keep step with the pixels, so the tints of a pattern cancel.
  if (!is_high_resolution_mode(mode) || (gtia.prior & prior::gtia_mode) || gtia.is_pal) return {};
  const auto [ink, paper] = NormalMode::colors(gtia, left_lit, 0);
  return {.kind = is_character_mode(mode) ? HighResolution::Kind::text : HighResolution::Kind::graphics,
          .paper = paper,
          .ink = ink,
          .left = static_cast<std::int16_t>(column_of(shown.left)),
          .right = static_cast<std::int16_t>(column_of(std::min(shown.right, framed.right)))};
}

}  // namespace

void fetch_objects(MemoryView memory, int row, DisplayRegisters& registers) {
  const AnticRegisters& antic = registers.antic;
  GtiaRegisters& gtia = registers.gtia;
  const int scanline = row + Frame::first_scanline;
  const int index = antic.dmactl & dmactl::single_line ? scanline : scanline / 2;
  const auto strip = [first = &memory[antic.object_strip(0) + index], size = antic.strip_size()](int number) {
    return first[number * size];
  };

  // VDELAY moves an object down by making it miss the fetch on even scanlines.
  const int delayed = scanline % 2 == 0 ? gtia.vdelay : 0;
  if (registers.loads_missiles()) {
    const int kept = (delayed & 1) * 3 | (delayed & 2) * 6 | (delayed & 4) * 12 | (delayed & 8) * 24;
    gtia.grafm = static_cast<std::uint8_t>((gtia.grafm & kept) | (strip(missile_strip) & ~kept));
  }
  if (registers.loads_players()) {
    for (int number = 0; number < 4; ++number) {
      if (!(delayed & 0x10 << number)) gtia.grafp[number] = strip(first_player_strip + number);
    }
  }
}

void draw_scanline(MemoryView memory, const DisplayRegisters& registers, const Scanline& scanline,
                   Frame& frame, Collisions& collisions) {
  const GtiaRegisters& gtia = registers.gtia;
  const Playfield playfield = read_playfield(memory, registers.antic, scanline);
  Frame::Row& row = frame.rows[scanline.row];
  row.is_pal = gtia.is_pal;
  row.high_resolution = describe_high_resolution(gtia, scanline.mode, playfield.shown);
  with_gtia_mode(gtia, [&]<typename Mode>(Mode) {
    draw_playfield<Mode>(gtia, playfield, row);
    if (!gtia.has_objects()) return;
    const Objects objects(gtia);
    draw_objects<Mode>(gtia, playfield, objects, row);
    collide<Mode>(playfield, objects, collisions);
  });
}

void collide_scanline(MemoryView memory, const DisplayRegisters& registers, const Scanline& scanline,
                      Collisions& collisions) {
  if (!registers.gtia.has_objects()) return;
  const Objects objects(registers.gtia);
  // A pixel of modes 9-11 is made from clocks on either side of the one that is hit.
  const ClockRange wanted{objects.extent().left - 2, objects.extent().right + 1};
  const Playfield playfield = read_playfield(memory, registers.antic, scanline, wanted);
  with_gtia_mode(registers.gtia, [&]<typename Mode>(Mode) { collide<Mode>(playfield, objects, collisions); });
}

void draw_frame(MemoryView memory, DisplayRegisters registers, Frame& frame, Collisions& collisions) {
  DisplayListWalker walker;
  while (walker.row() < Frame::height) {
    const Scanline scanline = walker.next(memory, registers.antic);
    fetch_objects(memory, scanline.row, registers);
    draw_scanline(memory, registers, scanline, frame, collisions);
  }
}

}  // namespace atari::graphics
