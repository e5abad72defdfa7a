// Where the native routines stand in the ROM image. They are at the XL's own addresses, because programs PEEK
// them out of the tables, POKE them into IOCBs and call them without asking.
#pragma once

#include <array>

#include "runtime/addresses.h"

namespace atari::os {

// In the order of a handler table.
enum class Routine : Byte { open, close, get, put, status, special };
inline constexpr int routine_count = 6;

// HATABS holds a letter and an address for each device. An IOCB's ICHID is the offset of one of them.
inline constexpr int hatabs_entry_size = 3, last_hatabs_entry = 33;

// Emulators give this letter to a folder of the host. Here it stands for D1: with any number, and takes no
// place in HATABS.
inline constexpr char host_letter = 'H';

// In the order of HATABS.
enum class DeviceId : Byte { printer, cassette, editor, screen, keyboard, disk };

struct NativeHandler {
  char letter;
  Address table;
  std::array<Address, routine_count> entries;

  constexpr Address entry(Routine routine) const { return entries[static_cast<int>(routine)]; }
};

// An entry that appears twice does the same for both. D: is not in the Atari's ROM, so its place is our
// choice, but for the low byte of its first entry, by which programs tell DOS 2.5.
inline constexpr std::array<NativeHandler, 6> native_handlers{{
    {'P', PRINTV, {0xFEC2, 0xFF07, 0xFEC1, 0xFECB, 0xFEA3, 0xFEC1}},
    {'C', CASETV, {0xFCE6, 0xFDCF, 0xFD7A, 0xFDB4, 0xFDCC, 0xFCE5}},
    {'E', EDITRV, {0xEF94, 0xF22E, 0xF24A, 0xF2B0, 0xF21E, 0xF22D}},
    {'S', SCRENV, {0xEF8E, 0xF22E, 0xF180, 0xF1A4, 0xF21E, 0xF9AF}},
    {'K', KEYBDV, {0xF21E, 0xF21E, 0xF2FD, 0xF22D, 0xF21E, 0xF22D}},
    {'D', 0xE4A0, {0xE565, 0xE4B1, 0xE4B2, 0xE4B3, 0xE4B4, 0xE4B5}},
}};

constexpr const NativeHandler& native_handler(DeviceId device) {
  return native_handlers[static_cast<int>(device)];
}

struct HandlerEntry {
  Address address;
  DeviceId device;
  Routine routine;
};

// The first is a second way into the XL's routine. The rest are the 400's and 800's: listings written for
// those use them, and on a real XL they lead nowhere.
inline constexpr std::array<HandlerEntry, 6> other_entries{{
    {0xF302, DeviceId::keyboard, Routine::get},
    {0xEEA7, DeviceId::printer, Routine::put},
    {0xF63E, DeviceId::editor, Routine::get},
    {0xF6A4, DeviceId::editor, Routine::put},
    {0xF6E2, DeviceId::keyboard, Routine::get},
    {0xFCFC, DeviceId::screen, Routine::special},
}};

struct JumpVector {
  Address vector;
  Address target;
};

// The jump vectors whose targets programs read or use. The vertical blank's three are in interrupts.cpp.
inline constexpr std::array<JumpVector, 15> jump_vectors{{
    {DSKINV, 0xC6B3},
    {CIOV, 0xE4DF},
    {SIOV, 0xC933},
    {BLKBDV, 0xF223},
    {WARMSV, 0xC290},
    {COLDSV, 0xC2C8},
    {DISKIV, 0xC6A3},
    {SIOINV, 0xE95C},
    {SENDEV, 0xEC17},
    {INTINV, 0xC00C},
    {CIOINV, 0xE4C1},
    {RBLOKV, 0xFD8D},
    {CSOPIV, 0xFCF7},
    {PUPDIV, 0xF223},
    {PHENTV, 0xEEBC},
}};

namespace entry {

inline constexpr Address put_to_closed_channel = 0xE4DC;
inline constexpr Address cio_resume = 0xE500;  // The first of several: one for each step of a CIO call.
// DOS's routines are in the ROM here. The first three load the binary file on channel 1: the first stops at
// that, the second runs it, and the third does so as DOS does.
inline constexpr Address load_binary = 0xE520, run_binary = 0xE521, dos_run_binary = 0xE522,
                         start_dos = 0xE523;
inline constexpr Address binary_resume = 0xE530;  // The first of several.
inline constexpr Address graphics = 0xEF9C, clear_screen = 0xF420, bell = 0xF556, click = 0xF983;
inline constexpr Address early_graphics = 0xEF90, early_plot = 0xF1CA;  // Other ways into the same routines.
inline constexpr Address plot = 0xF1D8, draw = 0xF9C2, read_cell = 0xF18F, find_cell = 0xF5AC,
                         hide_cursor = 0xF718;
inline constexpr Address fresh_key = 0xF2F8, print_line = 0xC642, serial_io = 0xE971, reset = 0xC2AA;
inline constexpr Address known_return = 0xE4C0, cartridge_init = 0xBFF0;  // Each is an RTS.
inline constexpr Address point_at_lbuff = 0xDA51, skip_spaces = 0xDBA1, test_digit = 0xDBAF;
inline constexpr Address clear_bytes = 0xDA48, reduce_range = 0xDE95;
inline constexpr Address basic_warm_start = 0xA04D;
inline constexpr Address sine = 0xBDA7, cosine = 0xBDB1, arctangent = 0xBE77, square_root = 0xBEE5;

}  // namespace entry

// The floating-point package's constants.
namespace number {
inline constexpr Address log10_of_e = 0xDE89, one = 0xDE8F, root_of_ten = 0xDF66, one_half = 0xDF6C,
                         arctangent_terms = 0xDFAE, quarter_of_pi = 0xDFF0;
}  // namespace number

// The interrupt routines lie where an XL has them, because programs find them in the vectors and jump there.
namespace routine {
inline constexpr Address nmi = 0xC018, irq = 0xC02C, system_irq = 0xC030, break_key = 0xC092,
                         pull_and_return = 0xC0CD, just_return = 0xC0CE, system_blank = 0xC0E2,
                         set_vector = 0xC272, exit_blank = 0xC28A, serial_timeout = 0xEC11, keyboard = 0xFC19;
// These are where a call comes back to.
inline constexpr Address after_timer_1 = 0xC0F0, after_timer_2 = 0xC0F1, after_call = 0xC0F2,
                         after_interrupt = 0xC0F3;
}  // namespace routine

inline constexpr Address key_table_address = 0xFB51;

// A byte that the system or DOS puts at a fixed place.
struct FixedByte {
  Address address;
  Byte value;
};

// The bytes by which programs tell which Atari, system and BASIC they have.
inline constexpr std::array<FixedByte, 8> identification{{
    {0xA8E2, 234},  // BASIC is revision C.
    {0xBFFC, 0},    // A cartridge is there,
    {0xBFFD, 5},    // and it is started after DOS.
    {0xFCD8, 162},  // This is an XL.
    {0xFFF1, 2},    // An 800XL, to be exact.
    {0xFFF7, 2},    // The system is revision 2,
    {0xFFF8, 140},  // and this is its checksum.
    {0xFFF9, 108},
}};

}  // namespace atari::os
