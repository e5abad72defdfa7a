#include "graphics/registers.h"

namespace atari::graphics {
namespace {

// Offsets from $D400.
enum AnticOffset { DMACTL = 0, CHACTL, DLISTL, DLISTH, HSCROL, VSCROL, PMBASE = 7, CHBASE = 9 };

}  // namespace

void AnticRegisters::write(int offset, std::uint8_t value) {
  switch (offset & 0x0F) {
    case DMACTL: dmactl = value; break;
    case CHACTL: chactl = value; break;
    case DLISTL: dlist = static_cast<std::uint16_t>((dlist & 0xFF00) | value); break;
    case DLISTH: dlist = static_cast<std::uint16_t>((dlist & 0x00FF) | value << 8); break;
    case HSCROL: hscrol = value; break;
    case VSCROL: vscrol = value; break;
    case PMBASE: pmbase = value; break;
    case CHBASE: chbase = value; break;
    default: break;
  }
}

std::uint8_t Collisions::read(int offset) const {
  const std::array groups{&missile_playfield, &player_playfield, &missile_player, &player_player};
  return (*groups[offset >> 2 & 3])[offset & 3];
}

}  // namespace atari::graphics
