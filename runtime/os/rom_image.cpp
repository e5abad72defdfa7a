#include "runtime/os/rom_image.h"

#include <algorithm>
#include <array>

#include "graphics/font.h"
#include "runtime/machine.h"
#include "runtime/math/decimal.h"
#include "runtime/math/series.h"
#include "runtime/os/entry_points.h"
#include "runtime/os/key_codes.h"
#include "runtime/os/outcome.h"

namespace atari::os {
namespace {

// An instruction that starts in RAM can end this far into the ROM.
constexpr int longest_instruction = 3;
// In RAM, it takes this many bytes to tell a copy of the filler from a program's own code.
constexpr int telling_bytes = 4;

struct RomNumber {
  Address address;
  Number value;
};

constexpr std::array<RomNumber, 5> rom_numbers{{
    {number::log10_of_e, decimal::constant("0.4342944819")},
    {number::one, decimal::constant("1.0")},
    {number::root_of_ten, decimal::constant("3.16227766")},
    {number::one_half, decimal::constant("0.5")},
    {number::quarter_of_pi, decimal::constant("0.7853981634")},
}};

void write_numbers(Memory& memory) {
  for (const RomNumber& constant : rom_numbers) constant.value.pack(&memory[constant.address]);
  Address next = number::arctangent_terms;
  for (const Number term : series::arctangent_coefficients()) {
    term.pack(&memory[next]);
    next += Number::size;
  }
}

void write_cartridge_header(Memory& memory) {
  memory.set_word(CARTCS, BASIC_ROM);
  memory.set_word(CARTAD, entry::cartridge_init);
  memory[entry::cartridge_init] = rts_opcode;
}

// After its six vectors, a table has a jump to the handler's set-up, which has nothing to do, and a zero.
void write_handler_table(Memory& memory, const NativeHandler& handler) {
  Address next = handler.table;
  for (const Address entry : handler.entries) {
    memory.set_word(next, wrap(entry - 1));
    memory[entry] = trap_opcode;
    next += 2;
  }
  memory[next] = jmp_opcode;
  memory.set_word(wrap(next + 1), DISKIV);
  memory[wrap(next + 3)] = 0;
}

}  // namespace

void write_rom_image(Machine& machine) {
  Memory& memory = machine.memory();
  const Byte* const font = machine.peripherals().font;
  Byte* const bytes = memory.data();
  for (int address = machine.ram_top(); address < GTIA; ++address) bytes[address] = filler(wrap(address));
  for (int address = MATH_ROM; address < Memory::size; ++address) bytes[address] = filler(wrap(address));
  std::fill_n(bytes + machine.ram_top(), longest_instruction, trap_opcode);

  const graphics::Font& standard = graphics::standard_font;
  std::copy_n(font != nullptr ? font : standard.data(), standard.size(), bytes + CHARSET);
  std::copy(graphics::international_font.begin(), graphics::international_font.end(), bytes + CHARSET2);
  std::copy(key_table.begin(), key_table.end(), bytes + key_table_address);

  for (const NativeHandler& handler : native_handlers) write_handler_table(memory, handler);
  // A vector is a trap where the Atari has a JMP, so that BASIC's calls need no 6502.
  std::fill(bytes + DISKIV, bytes + PHENTV + 1, trap_opcode);
  for (const JumpVector& jump : jump_vectors) memory.set_word(wrap(jump.vector + 1), jump.target);
  memory[entry::known_return] = rts_opcode;
  memory.set_word(RESET_VECTOR, entry::reset);
  write_numbers(memory);
  if (machine.model().has_cartridge) write_cartridge_header(memory);
  for (const FixedByte& byte : identification) {
    if (byte.address >= machine.ram_top()) memory[byte.address] = byte.value;
  }
}

bool holds_filler(const Machine& machine, Address address) {
  const int count = machine.is_rom(address) ? 1 : telling_bytes;
  for (int index = 0; index < count; ++index) {
    if (machine.memory()[wrap(address + index)] != filler(wrap(address + index))) return false;
  }
  return true;
}

}  // namespace atari::os
