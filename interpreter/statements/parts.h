// The parts of revision C's statements from which another dialect can make its own.
#pragma once

#include "interpreter/statements/operands.h"

namespace atari::basic::build {

// jumps.cpp

// A jump to a line's number that is known before it runs, or one with a null link.
Jump fixed_jump(Builder& builder, const Expression& target);
// Adds the step of a jump that is known.
Step* jump_to(Builder& builder, Jump known);
// Adds the step of a jump to a line's number.
void jump(Builder& builder, const Expression& target);
// Adds a step that goes to its target, for `cycles` more, if the condition holds, and else to its next.
Step* test(Builder& builder, const Expression& condition, int cycles);
// The same, but it goes to its target if the condition does not hold.
Step* test_fails(Builder& builder, const Expression& condition, int cycles);
// IF, from its THEN on.
void if_then(Builder& builder, const Expression& condition);

// These give the next step, or `self` after an error, which is dealt with before any other step is taken.
inline Step* take(Session& session, Step& self, Jump jump) {
  session.machine.spend(jump.cost);
  return jump.link != nullptr ? jump.link->entry : &self;
}
inline Step* go_to(Session& session, Step& self, Number target) {
  const Word line = session.line_number(target);
  const Jump jump = session.trees.jump_to(line);
  if (jump.link == nullptr) [[unlikely]]
    session.fail(Error::no_such_line, {"there is no line #", {whole(line)}});
  return take(session, self, jump);
}

// memory.cpp

struct DimRules {
  // The bytes that an array of so many elements is taken to need.
  int (*array_size)(std::int64_t elements);
  // What is done to the new bytes, if anything.
  void (*prepare)(Session& session, Address first, int count) = nullptr;
};
void dim_by(Builder& builder, const DimRules& rules);

template <void (*store)(Session&, Address, Byte)>
void poke_by(Builder& builder) {
  const auto address = word_argument(builder);
  builder.step([address, value = builder.number()](Session& session) {
    const Address where = address(session);
    const Byte what = session.byte(value(session));
    if (!session.failed()) store(session, where, what);
  });
}

// input.cpp

// Reads INPUT's variables. `session.reading` must have been set by an earlier step.
void input_variables(Builder& builder);

// print.cpp

struct PrintStyle {
  void (*string)(Session& session, Text text);
  void (*number)(Session& session, Number value);
  // Asked, once the items have been read, whether one that is the last is followed by an EOL.
  bool (*ends_line)(const Builder& builder);
  bool mends_tab_width = false;  // A width of 0 is made 1 in memory.
};
// The style must outlive the tree.
void print_by(Builder& builder, const PrintStyle& style);
void lprint_by(Builder& builder, const PrintStyle& style);

// files.cpp

void get_byte(Session& session, int channel, const NumberTarget& target);

// graphics.cpp

// SKCTL with the keyboard scanned and the voices running.
inline constexpr Byte pokey_running = 3;

// DRAWTO, with this command to the screen.
void draw_by(Builder& builder, Byte command);
// SETCOLOR and SOUND, which make a byte from two halves in this way.
using JoinHalves = Byte (*)(Word high, Word low);
void setcolor_by(Builder& builder, JoinHalves join);
void sound_by(Builder& builder, JoinHalves join);

// programs.cpp

// Shows the directory's entries that match a name, by channel 7.
void show_directory(Session& session, Text name);

}  // namespace atari::basic::build
