#include "runtime/os/system_variables.h"

#include <algorithm>

#include "runtime/os/canvas.h"
#include "runtime/os/entry_points.h"
#include "runtime/os/key_codes.h"

namespace atari::os {
namespace {

constexpr Word single_density_sector = 128;

constexpr std::array<FixedByte, 7> settings{{
    {BRKKEY, 128},
    {SOUNDR, 3},
    {DSTAT, 1},
    {LMARGN, 2},
    {RMARGN, 39},
    {SHFLOK, Key::shift},
    {CH, Key::none},
}};

}  // namespace

void clear_system_variables(Machine& machine) {
  clear_memory(machine, POKMSK, LOMEM - POKMSK);
  clear_memory(machine, VDSLST, iocb(iocb_count, ICHID) - VDSLST);
}

void set_system_variables(Machine& machine) {
  for (const FixedByte& setting : settings) machine.poke(setting.address, setting.value);
  const Model& model = machine.model();
  machine.poke(TRAMSZ, model.has_cartridge ? 1 : 0);
  if (!model.has_cartridge) machine.poke(BASICF, 1);
  machine.poke(RAMTOP, high_byte(machine.ram_top()));
  machine.poke(RAMSIZ, high_byte(machine.ram_top()));
  machine.poke_word(MEMLO, std::max(FIRST_FREE, model.memlo));
  machine.poke_word(DSCTLN, single_density_sector);
  machine.poke_word(KEYDEF, key_table_address);

  Address entry = HATABS;
  for (const NativeHandler& handler : native_handlers) {
    machine.poke(entry, handler.letter);
    machine.poke_word(wrap(entry + 1), handler.table);
    entry += hatabs_entry_size;
  }
}

}  // namespace atari::os
