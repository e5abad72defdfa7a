#include "runtime/os/screen_setup.h"

#include <algorithm>
#include <array>

#include "runtime/os/costs.h"
#include "runtime/os/cursor.h"

namespace atari::os {
namespace {

using graphics::Mode;

// Display list instructions.
constexpr Byte eight_blank_lines = 0x70, load_address = 0x40, jump_and_wait = 0x41;
constexpr int blank_instructions = 3;

constexpr int window_size = window_rows * text_columns;
// ANTIC cannot count across a 4K boundary. A larger screen is placed so that a row starts on one, and the
// display list gives that row's address anew.
constexpr int antic_block = 4096;

constexpr std::array<Byte, 5> default_colors{40, 202, 148, 70, 0};
constexpr int hues_mode = 11;
constexpr Byte hues_luminance = 6;
constexpr Byte normal_playfield = 34, inverse_shown = 2, vertical_blank_only = 0x40,
               keyboard_and_break = 0xC0;
constexpr Byte gtia_mode_bits = 0xC0;
constexpr int tab_map_size = 15;

// Where the text window, the screen and the display list lie, in that order down from `top`.
struct Layout {
  Layout(const Mode& shape, bool has_window, int top) : mode(shape), window(has_window) {
    text = top - window_size;
    const bool is_text_screen = &mode == graphics::modes.data();
    screen = (is_text_screen ? top : text) - mode.rows * mode.bytes_per_row();
    if (top - screen > antic_block) {
      const int boundary = top - antic_block;
      split_row = (boundary - screen + mode.bytes_per_row() - 1) / mode.bytes_per_row();
      screen = boundary - split_row * mode.bytes_per_row();
    }
    // The list stays within one page, and goes in the same page with a window as without.
    const int list_end = low_byte(screen) >= list_size(false) ? screen : screen - low_byte(screen);
    list = list_end - list_size(window);
  }

  int rows(bool with_window) const { return with_window ? mode.rows_with_window : mode.rows; }
  int list_size(bool with_window) const {
    const int addresses = 2 + (split_row != 0 ? 1 : 0) + (with_window ? 1 : 0);
    return blank_instructions + rows(with_window) + (with_window ? window_rows : 0) + 1 + 2 * addresses;
  }

  const Mode& mode;
  bool window;
  int text = 0, screen = 0, list = 0;
  int split_row = 0;  // The row that starts on a 4K boundary, or 0.
};

void write_display_list(Machine& machine, const Layout& layout) {
  Address next = wrap(layout.list);
  const auto add = [&](int instruction) { machine.poke(next++, low_byte(instruction)); };
  const auto add_with_address = [&](int instruction, int address) {
    add(instruction);
    add(low_byte(address));
    add(high_byte(address));
  };
  const auto add_rows = [&](const Mode& mode, int count, int address) {
    add_with_address(mode.antic_mode | load_address, address);
    for (int row = 1; row < count; ++row) add(mode.antic_mode);
  };

  for (int i = 0; i < blank_instructions; ++i) add(eight_blank_lines);
  const int split = layout.split_row;
  if (split != 0) add_rows(layout.mode, split, layout.screen);
  add_rows(layout.mode, layout.rows(layout.window) - split,
           layout.screen + split * layout.mode.bytes_per_row());
  if (layout.window) add_rows(graphics::modes[0], window_rows, layout.text);
  add_with_address(jump_and_wait, layout.list);
}

void reset_display(Machine& machine, int mode) {
  machine.poke(NMIEN, vertical_blank_only);
  machine.poke(POKMSK, machine.peek(POKMSK) | keyboard_and_break);
  machine.poke(IRQEN, machine.peek(POKMSK));
  machine.poke(SDMCTL, normal_playfield);
  machine.poke(CHACT, inverse_shown);
  machine.poke(CHBAS, high_byte(CHARSET));
  machine.poke(CHSALT, high_byte(CHARSET2));
  machine.poke(GPRIOR, low_byte((machine.peek(GPRIOR) & ~gtia_mode_bits) | graphics::modes[mode].gtia_bits));
  Address color = COLOR0;
  for (const Byte value : default_colors) machine.poke(color++, value);
  if (mode == hues_mode) machine.poke(COLOR4, hues_luminance);
}

void set_variables(Machine& machine, int mode, const Layout& layout) {
  machine.poke_word(SDLSTL, wrap(layout.list));
  machine.poke_word(MEMTOP, wrap(layout.list - 1));
  Memory& memory = machine.memory();
  memory[DINDEX] = low_byte(mode);
  memory.set_word(SAVMSC, wrap(layout.screen));
  memory[TINDEX] = 0;
  memory.set_word(TXTMSC, wrap(layout.text));
  memory[BOTSCR] = layout.window ? window_rows : screen_rows;
  memory[SWPFLG] = 0;
  memory[CRSINH] = 0;
  std::fill_n(memory.data() + TABMAP, tab_map_size, 1);
}

bool keeps_memory(ScreenRequest request) { return request.keep_memory && request.mode != 0; }

}  // namespace

Reply set_up_screen(Machine& machine, ScreenRequest request) {
  const Mode& mode = graphics::modes[request.mode];
  const Layout layout(mode, request.window && mode.allows_window(), machine.peek(RAMTOP) << 8);
  if (layout.list <= machine.peek_word(APPMHI)) {
    if (request.mode != 0) set_up_screen(machine, {});
    return Error::no_room_for_screen;
  }
  reset_display(machine, request.mode);
  write_display_list(machine, layout);
  set_variables(machine, request.mode, layout);

  Cursor cursor(machine);
  if (!keeps_memory(request)) {
    cursor.clear_screen();
    machine.memory()[TXTROW] = 0;
    machine.memory().set_word(TXTCOL, machine.memory()[LMARGN]);
  }
  cursor.set_origin({0, 0});
  cursor.show();
  return {};
}

Reply open_screen(Machine& machine, ScreenRequest request) {
  const Reply reply = set_up_screen(machine, request);
  const int screen = machine.peek_word(SAVMSC);
  const int cleared = keeps_memory(request) ? 0 : std::max((machine.peek(RAMTOP) << 8) - screen, 0);
  const int rows = graphics::modes[machine.peek(DINDEX) & mode_bits].rows;
  machine.spend_time({cleared * cost::graphics_byte + rows * cost::graphics_row});
  machine.spend_until_vertical_blank(1);
  return reply;
}

}  // namespace atari::os
