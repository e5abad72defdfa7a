#include "runtime/os/editor.h"

#include <algorithm>

#include "runtime/os/control_codes.h"
#include "runtime/os/costs.h"
#include "runtime/os/cursor.h"
#include "runtime/os/keyboard.h"
#include "runtime/os/screen_setup.h"
#include "runtime/os/speaker.h"

namespace atari::os {
namespace {

// The bell warns a typist who reaches this column that the logical line is nearly full.
constexpr int warning_column = 113;
// If the screen or the cursor's address covers CH, showing a key can press another. After this many the
// machine gets a turn.
constexpr int keys_per_trap = 4096;

bool has_window(const Memory& memory) { return memory[BOTSCR] != screen_rows; }

// For as long as it lives, the text window's cursor, mode and address stand in for the screen's.
class WindowSwap {
public:
  explicit WindowSwap(Memory& memory) : memory_(memory), active_(has_window(memory)) { swap(0xFF); }
  WindowSwap(const WindowSwap&) = delete;
  WindowSwap& operator=(const WindowSwap&) = delete;
  ~WindowSwap() { swap(0); }

private:
  void swap(Byte flag) {
    if (!active_) return;
    std::swap_ranges(memory_.data() + ROWCRS, memory_.data() + OLDADR + 2, memory_.data() + TXTROW);
    memory_[SWPFLG] = flag;
  }

  Memory& memory_;
  bool active_;
};

int cost_of_byte(const Memory& memory, Byte value) {
  return (value == EOL ? cost::editor_eol : cost::editor_character) +
         (memory[CRSINH] == 0 ? cost::cursor : 0) + (has_window(memory) ? cost::window_swap : 0);
}

void transcribe(Machine& machine, Byte value) {
  if (ByteSink* sink = machine.peripherals().editor) sink->put(value);
}

}  // namespace

Reply Editor::open(int /*channel*/) { return open_screen(machine_, {}); }

void Editor::reset() {
  typing_ = false;
  machine_.memory()[BUFCNT] = 0;
}

Reply Editor::ensure_text_screen() {
  const Memory& memory = machine_.memory();
  return has_window(memory) || screen_mode(memory) == 0 ? Reply() : open_screen(machine_, {});
}

Reply Editor::put(int /*channel*/, Byte value) {
  if (output_held(machine_)) return Reply::later(Outcome::Kind::pause);
  transcribe(machine_, value);
  if (const Reply opened = ensure_text_screen(); opened.failed()) return opened;
  const WindowSwap swap(machine_.memory());
  Cursor cursor(machine_);
  if (const Reply checked = cursor.check(); checked.failed()) return checked;
  output(cursor, value);
  return {};
}

void Editor::output(Cursor& cursor, Byte value) {
  Memory& memory = machine_.memory();
  machine_.spend(cost_of_byte(memory, value));
  memory[ATACHR] = value;
  cursor.hide();
  const bool escaped = (memory[ESCFLG] | memory[DSPFLG]) != 0;
  // The Atari shifts the flag out, so a POKE of 1 shows the next eight bytes.
  memory[ESCFLG] = low_byte(memory[ESCFLG] << 1);
  if (is_control_code(value) && value != EOL && !escaped) {
    obey_control_code(machine_, cursor, value);
  } else {
    cursor.put(value);
  }
  cursor.show();
}

// BUFCNT counts the bytes of the line that are still to be read, its EOL included.
Reply Editor::get(int channel) {
  if (const Reply opened = ensure_text_screen(); opened.failed()) return opened;
  Memory& memory = machine_.memory();
  const WindowSwap swap(memory);
  Cursor cursor(machine_);
  if (memory[BUFCNT] == 0) {
    const Reply key = take_keys(cursor, channel);
    if (!key.finished() || key.value != EOL) return key;
    cursor.hide();
    measure_line(cursor);
    if (key.failed()) return end_line(cursor, key.status);
  }
  if (memory[BUFCNT] == 1) return end_line(cursor, Reply::success);
  --memory[BUFCNT];
  machine_.spend(cost::screen_get + (has_window(memory) ? cost::window_swap : 0));
  if (const Reply checked = cursor.check(); checked.failed()) return checked;
  return Reply::byte(cursor.get());
}

// Shows keys until one of them ends the line, and returns that one.
Reply Editor::take_keys(Cursor& cursor, int channel) {
  Memory& memory = machine_.memory();
  if (!typing_) {
    if (const Reply checked = cursor.check(); checked.failed()) return checked;
    memory[BUFSTR] = memory[ROWCRS];
    memory[BUFSTR + 1] = memory[COLCRS];
    typing_ = true;
    keys_.clear();
  }
  for (int taken = 0; taken < keys_per_trap && !output_held(machine_); ++taken) {
    const Reply key = keyboard_.get(channel);
    if (!key.finished()) return key;
    if (key.succeeded() && !reads_without_keys(machine_)) keys_ += static_cast<char>(key.value);
    if (key.value == EOL) {
      typing_ = false;
      if (keys_.ends_with(static_cast<char>(EOL))) {
        for (const char typed : keys_) transcribe(machine_, typed);
      }
      return key;
    }
    output(cursor, key.value);
    if (memory[LOGCOL] == warning_column) ring_bell(machine_);
  }
  return Reply::later(Outcome::Kind::pause);
}

// The line runs from BUFSTR to the last character in its logical line that is not a space.
void Editor::measure_line(Cursor& cursor) {
  Memory& memory = machine_.memory();
  const Point start{memory[BUFSTR + 1], memory[BUFSTR]};
  cursor.move_to(start);
  cursor.find_logical_column();
  int scanned = 0;
  int length = 0;
  do {
    ++scanned;
    if (cursor.canvas().read(cursor.position()) != 0) length = scanned;
  } while (scanned < longest_line && cursor.advance_in_line(Room::as_it_is));
  machine_.spend((scanned - length) * cost::scanned_cell);
  memory[BUFCNT] = low_byte(length + 1);
  cursor.move_to(start);
  cursor.find_logical_column();
}

Reply Editor::end_line(Cursor& cursor, Byte status) {
  Memory& memory = machine_.memory();
  machine_.spend(cost_of_byte(memory, EOL));
  memory[BUFCNT] = 0;
  memory[ATACHR] = EOL;
  // Reading the screen's last cell leaves the cursor below it.
  memory[ROWCRS] = low_byte(std::min<int>(memory[ROWCRS], LogicalLines(machine_).rows() - 1));
  cursor.next_row(Room::made);
  cursor.show();
  return Reply::byte(EOL, status);
}

}  // namespace atari::os
