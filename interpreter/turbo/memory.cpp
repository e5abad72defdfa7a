// The statements that write memory or go by the clock: POKE, DPOKE, MOVE, DIM, BLOAD, TIME$= and PAUSE.
#include <cstring>

#include "interpreter/statements/parts.h"
#include "interpreter/turbo/number_text.h"
#include "interpreter/turbo/state.h"
#include "interpreter/turbo/statements.h"
#include "runtime/os/entry_points.h"
#include "runtime/os/keyboard.h"

namespace atari::basic::turbo {
namespace {

constexpr int moved_byte_cost = 15, cleared_byte_cost = 11;
constexpr int binary_channel = 1;

// Turbo puts the banks back after a POKE, and looks at BRKKEY after every statement.
void store(Session& session, Address address, Byte value) {
  session.machine.poke(address, value);
  if (high_byte(address) == high_byte(PIA)) [[unlikely]]
    restore_banks(session.machine);
  if (address == BRKKEY && value == 0) [[unlikely]]
    session.fail(os::acknowledge_break(session.machine));
}

void copy_downward(Context& context, Address from, Address to, unsigned count) {
  const bool is_plain_copy = (to >= from || to + count <= from) &&
                             context.is_unwatched(from, count, Watch::reads) &&
                             context.is_unwatched(to, count, Watch::writes);
  if (is_plain_copy) {
    std::memmove(context.memory().data() + to, context.memory().data() + from, count);
    return;
  }
  while (count-- > 0) context.machine.poke(wrap(to + count), context.machine.peek(wrap(from + count)));
}

void move_by(Builder& builder, void (*copy)(Context&, Address from, Address to, unsigned count)) {
  const auto source = word_argument(builder);
  const auto target = word_argument(builder);
  builder.step([=, size = builder.number()](Session& session) {
    const Address from = source(session);
    const Address to = target(session);
    const Word count = session.word(size(session));
    if (session.failed()) return;
    copy(session, from, to, count);
    session.machine.spend(moved_byte_cost * count);
  });
}

void load_binary(Builder& builder, Address loader) {
  waiting_step(builder, [loader, file = builder.string()](Session& session) {
    const Text name = file(session);
    session.channels.close(binary_channel);
    session.channels.open(binary_channel, Channels::reading, name);
    session.pending.then([&session, loader] {
      if (!session.machine.call(loader)) session.pending.wait();
    });
    session.pending.then([&] { restore_banks(session.machine); });
  });
}

// A frame at a time, so that BREAK gets through.
void wait_for_blanks(Session& session, int count) {
  session.machine.spend_until_vertical_blank(1);
  session.pending.later([&session, count] {
    if (count > 1) wait_for_blanks(session, count - 1);
  });
}

}  // namespace

void poke(Builder& builder) { build::poke_by<store>(builder); }

void dpoke(Builder& builder) {
  const auto address = word_argument(builder);
  builder.step([address, value = builder.number()](Session& session) {
    const Address where = address(session);
    const Word what = session.word(value(session));
    if (session.failed()) return;
    store(session, where, low_byte(what));
    store(session, wrap(where + 1), high_byte(what));
  });
}

void move(Builder& builder) { move_by(builder, copy_upward); }
void move_down(Builder& builder) { move_by(builder, copy_downward); }

// It is the number of elements that wraps, at 32768, and the new bytes are cleared.
void dim(Builder& builder) {
  build::dim_by(builder,
                {[](std::int64_t elements) { return static_cast<int>(elements % 32768) * Number::size; },
                 [](Session& session, Address first, int count) {
                   session.machine.poke(first, 0);
                   copy_upward(session, first, wrap(first + 1), count - 1);
                   session.machine.spend(cleared_byte_cost * count);
                 }});
}

void bload(Builder& builder) { load_binary(builder, os::entry::load_binary); }
void brun(Builder& builder) { load_binary(builder, os::entry::run_binary); }

void set_time(Builder& builder) {
  builder.step([string = builder.string()](Session& session) {
    const Text text = string(session);
    const auto frames = time_value(session.view(text));
    if (!frames)
      session.fail(Error::not_a_number, {.pattern = "\"$\" is no time in the form HHMMSS", .text = text});
    if (session.failed()) return;
    for (int i = 0; i < 3; ++i) session.machine.poke(wrap(RTCLOK + i), low_byte(*frames >> (16 - 8 * i)));
  });
}

void pause(Builder& builder) {
  // A live host takes a frame of PAUSE as it does the passes of an empty FOR loop that last as long.
  constexpr int passes_per_frame = 8;
  waiting_step(builder, [frames = builder.number()](Session& session) {
    const int count = session.word(frames(session)) + 1;
    if (session.failed()) return;
    session.machine.activity().delay_passes += passes_per_frame * count;
    wait_for_blanks(session, count);
  });
}

}  // namespace atari::basic::turbo
