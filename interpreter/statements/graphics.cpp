// The statements for pictures and sound. Drawing goes through S:, as machine code's does; the rest only write
// memory.
#include "interpreter/statements/parts.h"
#include "interpreter/statements/statements.h"

namespace atari::basic::build {
namespace {

constexpr int color_registers = 5, voices = 4;

// The Atari adds the two without masking either, so a luminance or a volume of 16 spills into the high half.
Byte add_halves(Word high, Word low) { return low_byte(16 * high + low); }

}  // namespace

void graphics(Builder& builder) {
  waiting_step(builder, [](Session& session) {
    session.channels.request_unchecked(screen_channel, os::Command::close);
  });
  waiting_step(builder, [number = builder.number()](Session& session) {
    // 16 in the mode takes the text window away, while 16 in OPEN asks for one.
    constexpr int option_bits = 0xF0, with_window = 16;
    const Byte mode = low_byte(session.word(number(session)));
    const Byte options = low_byte((mode & option_bits) ^ (with_window | Channels::updating));
    if (!session.failed())
      session.channels.open(screen_channel, options, session.channels.own_name("S:"), mode);
  });
}

void color(Builder& builder) {
  builder.step([number = builder.number()](Session& session) {
    const Byte value = low_byte(session.word(number(session)));
    if (!session.failed()) session.memory()[COLOR] = value;
  });
}

void setcolor_by(Builder& builder, JoinHalves join) {
  const auto which = index_argument(builder, color_registers, "color register # is above 4");
  const auto hue = word_argument(builder);
  builder.step([=, luminance = builder.number()](Session& session) {
    const int index = which(session);
    const Word high = hue(session);
    const Byte value = join(high, session.word(luminance(session)));
    if (!session.failed()) session.machine.poke(wrap(COLOR0 + index), value);
  });
}

void setcolor(Builder& builder) { setcolor_by(builder, add_halves); }
void position(Builder& builder) { builder.step(cursor_arguments(builder)); }

void plot(Builder& builder) {
  builder.charge(builder.costs().plot);
  waiting_step(builder, [move_cursor = cursor_arguments(builder)](Session& session) {
    move_cursor(session);
    session.channels.put(screen_channel, session.memory()[COLOR]);
  });
}

void draw_by(Builder& builder, Byte command) {
  builder.charge(builder.costs().drawto);
  waiting_step(builder, [command, move_cursor = cursor_arguments(builder)](Session& session) {
    move_cursor(session);
    if (session.failed()) return;
    Memory& memory = session.memory();
    memory[ATACHR] = memory[COLOR];
    memory.set_word(iocb(screen_channel, ICAX1), Channels::updating);
    session.channels.request(screen_channel, command);
  });
}

void drawto(Builder& builder) { draw_by(builder, os::Command::draw); }

void locate(Builder& builder) {
  const auto move_cursor = cursor_arguments(builder);
  const NumberTarget target(builder);
  builder.charge(builder.costs().get);
  waiting_step(builder, [=](Session& session) {
    move_cursor(session);
    get_byte(session, screen_channel, target);
  });
}

void sound_by(Builder& builder, JoinHalves join) {
  const auto start =
      builder.in_turn([voice = index_argument(builder, voices, "voice # is above 3")](Session& session) {
        const int offset = 2 * voice(session);
        if (session.failed()) return offset;
        session.machine.poke(AUDCTL, 0);
        session.machine.poke(SKCTL, pokey_running);
        return offset;
      });
  const auto tune = builder.in_turn([start, pitch = builder.argument()](Session& session) {
    const int offset = start(session);
    if (session.failed()) return offset;
    const Byte frequency = low_byte(session.word(pitch(session)));
    if (!session.failed()) session.machine.poke(wrap(AUDF1 + offset), frequency);
    return offset;
  });
  const auto distortion = word_argument(builder);
  builder.step([=, volume = builder.number()](Session& session) {
    const int offset = tune(session);
    if (session.failed()) return;
    const Word high = distortion(session);
    const Byte control = join(high, session.word(volume(session)));
    if (!session.failed()) session.machine.poke(wrap(AUDC1 + offset), control);
  });
}

void sound(Builder& builder) { sound_by(builder, add_halves); }

}  // namespace atari::basic::build
