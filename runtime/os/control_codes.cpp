#include "runtime/os/control_codes.h"

#include "runtime/os/costs.h"
#include "runtime/os/cursor.h"
#include "runtime/os/speaker.h"

namespace atari::os {
namespace {

// The editor shifts ESCFLG left at each byte, so the top bit alone escapes just one.
constexpr Byte escape_one_byte = 0x80;

class Editing {
public:
  Editing(Machine& machine, Cursor& cursor)
      : machine_(machine), memory_(machine.memory()), cursor_(cursor), lines_(machine) {}

  // After this, input is the whole of the logical line that the cursor is in.
  void move_vertically(int step) {
    const int row = memory_[ROWCRS] + step;
    memory_[ROWCRS] = low_byte(row < 0 ? lines_.rows() - 1 : row < lines_.rows() ? row : 0);
    memory_[BUFSTR] = low_byte(lines_.first_row(memory_[ROWCRS]));
    memory_[BUFSTR + 1] = memory_[LMARGN];
  }

  // Both wrap within the row, and tell whether they did.
  bool move_left() {
    const bool wraps = memory_[COLCRS] <= memory_[LMARGN];
    memory_[COLCRS] = wraps ? memory_[RMARGN] : low_byte(memory_[COLCRS] - 1);
    return wraps;
  }
  bool move_right() {
    const bool wraps = memory_[COLCRS] >= memory_[RMARGN];
    memory_[COLCRS] = wraps ? memory_[LMARGN] : low_byte(memory_[COLCRS] + 1);
    return wraps;
  }

  // It goes by LOGCOL as that stands, so after a POSITION it may do nothing, or leave the logical line.
  void backspace() {
    if (memory_[LOGCOL] == memory_[LMARGN]) return;
    if (memory_[COLCRS] == memory_[LMARGN]) drop_if_blank(memory_[ROWCRS]);
    if (move_left() && memory_[ROWCRS] != 0) move_vertically(-1);
    cursor_.overwrite(' ');
  }

  void tab() {
    for (int moved = 0; moved < longest_line; ++moved) {
      if (move_right()) {
        cursor_.next_row(Room::made);
        if (lines_.starts_line(memory_[ROWCRS])) return;
      }
      cursor_.find_logical_column();
      if ((tab_byte() & tab_bit()) != 0) return;
    }
  }
  void set_tab() { tab_byte() |= tab_bit(); }
  void clear_tab() { tab_byte() &= low_byte(~tab_bit()); }

  void delete_line() {
    const int row = lines_.first_row(memory_[ROWCRS]);
    lines_.remove_from(row);
    cursor_.move_to({memory_[LMARGN], row});
  }

  void insert_line() {
    lines_.insert_row(memory_[ROWCRS], true);
    memory_[COLCRS] = memory_[LMARGN];
  }

  void delete_character() {
    const Point start = begin_walk();
    Canvas& canvas = cursor_.canvas();
    Point gap = start;
    for (int moved = 0; moved < longest_line && cursor_.advance_in_line(Room::as_it_is); ++moved) {
      canvas.write(gap, canvas.read(cursor_.position()));
      gap = cursor_.position();
      machine_.spend(cost::shifted_cell);
    }
    canvas.write(gap, 0);
    drop_if_blank(gap.y);
    cursor_.move_to(start);
  }

  // The line grows only if a character other than a space is pushed off its end.
  void insert_character() {
    const Point start = begin_walk();
    Canvas& canvas = cursor_.canvas();
    Byte carried = 0;
    for (int moved = 0; moved < longest_line; ++moved) {
      const Byte pushed = canvas.read(cursor_.position());
      canvas.write(cursor_.position(), carried);
      carried = pushed;
      machine_.spend(cost::shifted_cell);
      if (!cursor_.advance_in_line(carried != 0 ? Room::made : Room::as_it_is)) break;
    }
    cursor_.move_to({start.x, start.y > memory_[SCRFLG] ? start.y - memory_[SCRFLG] : 0});
  }

private:
  Byte& tab_byte() { return memory_[wrap(TABMAP + memory_[LOGCOL] / 8)]; }
  Byte tab_bit() const { return 0x80 >> memory_[LOGCOL] % 8; }

  Point begin_walk() {
    memory_[SCRFLG] = 0;
    cursor_.find_logical_column();
    return cursor_.position();
  }

  // A logical line gives up a row once nothing is left in it.
  void drop_if_blank(int row) {
    if (lines_.starts_line(row)) return;
    for (int column = memory_[LMARGN]; column <= memory_[RMARGN]; ++column) {
      if (cursor_.canvas().read({column, row}) != 0) return;
    }
    lines_.remove_from(row);
  }

  Machine& machine_;
  Memory& memory_;
  Cursor& cursor_;
  LogicalLines lines_;
};

}  // namespace

void obey_control_code(Machine& machine, Cursor& cursor, Byte code) {
  Editing editing(machine, cursor);
  switch (code) {
    case Atascii::escape: machine.memory()[ESCFLG] = escape_one_byte; return;
    case Atascii::bell: ring_bell(machine); return;
    case Atascii::set_tab: editing.set_tab(); return;
    case Atascii::clear_tab: editing.clear_tab(); return;
    case Atascii::clear: machine.spend(cursor.clear_screen() * cost::cleared_byte); break;
    case Atascii::up: editing.move_vertically(-1); break;
    case Atascii::down: editing.move_vertically(1); break;
    case Atascii::left: editing.move_left(); break;
    case Atascii::right: editing.move_right(); break;
    case Atascii::backspace: editing.backspace(); break;
    case Atascii::tab: editing.tab(); break;
    case Atascii::delete_line: editing.delete_line(); break;
    case Atascii::insert_line: editing.insert_line(); break;
    case Atascii::delete_character: editing.delete_character(); break;
    case Atascii::insert_character: editing.insert_character(); break;
    default: break;
  }
  cursor.find_logical_column();
}

}  // namespace atari::os
