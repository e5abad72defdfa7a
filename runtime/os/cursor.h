// The cursor that S: and E: share, and what both do at it. All of its state is in page zero. While the editor
// works in a text window, the window's state has been swapped in there.
#pragma once

#include "runtime/os/atascii.h"
#include "runtime/os/canvas.h"
#include "runtime/os/device.h"
#include "runtime/os/logical_lines.h"

namespace atari::os {

// Whether a cursor that leaves its row may scroll the screen and lengthen the logical line.
enum class Room { as_it_is, made };

class Cursor {
public:
  explicit Cursor(Machine& machine) : machine_(machine), memory_(machine.memory()), canvas_(machine) {}

  Canvas& canvas() { return canvas_; }
  bool in_text_mode() const { return screen_mode(memory_) == 0; }
  int left_edge() const { return in_text_mode() ? memory_[LMARGN] : 0; }

  Point position() const { return {memory_.word(COLCRS), memory_[ROWCRS]}; }
  void move_to(Point point) {
    memory_.set_word(COLCRS, wrap(point.x));
    memory_[ROWCRS] = low_byte(point.y);
  }
  // Where the next line starts: the last point written.
  Point origin() const { return {memory_.word(OLDCOL), memory_[OLDROW]}; }
  void set_origin(Point point) {
    memory_.set_word(OLDCOL, wrap(point.x));
    memory_[OLDROW] = low_byte(point.y);
  }

  // What comes before each call: fails if the cursor is off the screen, or if BREAK has been pressed.
  Reply check() {
    if (memory_[RMARGN] > last_text_column) memory_[RMARGN] = last_text_column;
    if (canvas_.contains(position()) && machine_.peek(BRKKEY) != 0) return {};
    return refuse();
  }

  // Writes a byte and moves on, or starts a new row if it is EOL.
  void put(Byte atascii) {
    if (atascii == EOL) {
      next_row(Room::made);
      return;
    }
    overwrite(atascii);
    advance(Room::made);
  }
  void overwrite(Byte atascii) {
    const Point point = position();
    set_origin(point);
    canvas_.write(point, canvas_.to_cell(atascii));
  }
  // Reads a byte and moves on.
  Byte get();

  void advance(Room room) {
    ++memory_[LOGCOL];
    const int column = memory_.word(COLCRS) + 1;
    memory_.set_word(COLCRS, wrap(column));
    if (column >= canvas_.columns() || (in_text_mode() && column > memory_[RMARGN])) leave_row(room);
  }
  // Advances, and tells whether the cursor is still in the same logical line.
  bool advance_in_line(Room room);
  void next_row(Room room);
  void home();
  // Returns the number of bytes cleared.
  int clear_screen();
  // Works out LOGCOL. The Atari does this only on a new row or a control code and otherwise counts
  // characters, so after a POSITION it can misjudge whether a line may grow.
  void find_logical_column();

  // Notes what lies under the cursor, and in mode 0 inverts it unless CRSINH is set.
  void show() {
    const Point point = position();
    const Byte under = canvas_.read(point);
    memory_[OLDCHR] = under;
    memory_.set_word(OLDADR, canvas_.address(point));
    if (in_text_mode() && memory_[CRSINH] == 0) canvas_.write(point, under ^ Atascii::inverse);
  }
  // Puts back what `show` noted, wherever OLDADR points now.
  void hide() {
    if (memory_[OLDADR + 1] != 0) machine_.poke(memory_.word(OLDADR), memory_[OLDCHR]);
  }

private:
  static constexpr Byte last_text_column = text_columns - 1;

  Reply refuse();
  void leave_row(Room room);
  void scroll();

  Machine& machine_;
  Memory& memory_;
  Canvas canvas_;
};

// Whether Control-1 holds output back. BREAK gets through.
inline bool output_held(Machine& machine) { return machine.peek(SSFLAG) != 0 && machine.peek(BRKKEY) != 0; }

}  // namespace atari::os
