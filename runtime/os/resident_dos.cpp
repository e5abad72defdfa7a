#include "runtime/os/resident_dos.h"

#include <algorithm>
#include <array>
#include <bit>

#include "runtime/machine.h"
#include "runtime/os/dos/drives.h"
#include "runtime/os/entry_points.h"
#include "runtime/os/rom_image.h"

namespace atari::os {
namespace {

constexpr int file_buffer_size = 128, drive_buffer_size = 144;
constexpr Byte first_two_drives = 0x03, ram_disk_drive = 0x80;

constexpr std::array<FixedByte, 5> dos_bytes{{
    {SABYTE, 3},
    {DOS_WRITE_COMMAND, 'W'},
    {DOS_VERSION, 19},
    {DOS_MENU_DRIVE, '1'},
    {DOS_LOAD_FLAGS + 2, 192},
}};

constexpr std::array<JumpVector, 4> jumps{{
    {DINIT, entry::start_dos},
    {DOS_INIT, entry::start_dos},
    {DOS_LOAD, entry::dos_run_binary},
    {DOS_MENU, BLKBDV},
}};

void set_memlo(Machine& machine, int end) {
  machine.poke_word(MEMLO, std::max(wrap(end), machine.model().memlo));
}

}  // namespace

void boot_dos(Machine& machine) {
  for (const FixedByte& setting : dos_bytes) machine.poke(setting.address, setting.value);
  int drives = machine.model().has_banks ? first_two_drives | ram_disk_drive : first_two_drives;
  for (int drive = 1; drive <= drive_count; ++drive) {
    if (disk_in(machine.peripherals(), drive)) drives |= 1 << (drive - 1);
  }
  machine.poke(DRVBYT, low_byte(drives));
  for (const JumpVector& jump : jumps) {
    machine.poke(jump.vector, jmp_opcode);
    machine.poke_word(wrap(jump.vector + 1), jump.target);
  }
  Address next = DFMSDH;
  for (const Address entry : native_handler(DeviceId::disk).entries) {
    machine.poke_word(next, wrap(entry - 1));
    next += 2;
  }
  machine.poke(BOOT, 1);
  machine.poke_word(DOSVEC, DOS_MENU);
  machine.poke_word(DOSINI, DOS_INIT);
  start_dos(machine);
  // DOS boots with room for a RAM disk, whether or not it then finds one.
  set_memlo(machine, DOS_END);
}

void start_dos(Machine& machine) {
  set_memlo(machine, DOS_BUFFERS + file_buffer_size * machine.peek(SABYTE) +
                         drive_buffer_size * std::popcount(machine.peek(DRVBYT)));
  const int id = static_cast<int>(DeviceId::disk) * hatabs_entry_size;
  machine.poke(wrap(HATABS + id), native_handler(DeviceId::disk).letter);
  machine.poke_word(wrap(HATABS + id + 1), DFMSDH);
}

}  // namespace atari::os
