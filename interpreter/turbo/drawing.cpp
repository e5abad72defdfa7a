// The statements for pictures and sound that Turbo-BASIC XL adds or changes.
#include <algorithm>
#include <memory>

#include "interpreter/statements/functions.h"
#include "interpreter/statements/parts.h"
#include "interpreter/turbo/circle.h"
#include "interpreter/turbo/paint.h"
#include "interpreter/turbo/statements.h"
#include "runtime/os/costs.h"
#include "runtime/os/extent.h"

namespace atari::basic::turbo {
namespace {

// AUDCTL with both pairs of voices joined and on the fast clock.
constexpr Byte joined_voices = 120;

Byte or_halves(Word high, Word low) { return low_byte(16 * high | low); }

// Turbo ignores the errors of its points, which clips the circle, and draws nothing before GRAPHICS.
void plot_point(Session& session, graphics::Point point) {
  if (point.y > Circle::last_row) return;
  const os::Extent screen = os::screen_extent(session.memory());
  if (point.x >= screen.columns || point.y >= screen.rows)
    return session.machine.spend(Circle::refused_point_cost);
  session.pending.then([&session, point] {
    session.memory().set_word(COLCRS, wrap(point.x));
    session.memory()[ROWCRS] = low_byte(point.y);
    session.channels.put_unchecked(screen_channel, session.memory()[COLOR]);
  });
  // The screen has charged for its own part.
  session.pending.then([&session] {
    const bool is_drawn = session.machine.registers().y < Channels::first_error;
    session.machine.spend(is_drawn ? Circle::drawn_point_cost - os::cost::screen_put
                                   : Circle::refused_point_cost);
  });
}

void draw_circle(Session& session, Circle circle) {
  do {
    session.machine.spend(Circle::turn_cost);
    for (const graphics::Point point : circle.points()) plot_point(session, point);
    if (!circle.advance()) {
      return session.pending.then([&session] {
        session.memory()[ROWCRS] = 0;
        session.memory().set_word(COLCRS, 0);
      });
    }
  } while (!session.pending.waiting() && !session.machine.due());
  session.pending.later([&session, circle] { draw_circle(session, circle); });
}

void spread(Session& session, const std::shared_ptr<Paint>& fill) {
  if (!fill->resume()) return session.pending.later([&session, fill] { spread(session, fill); });
  if (fill->error() != Error::none)
    session.fail(fill->error(), {"the area is too intricate for the free memory"});
}

// SOUND and DSOUND alone. False if there are operands.
bool silences(Builder& builder) {
  if (!builder.at_end()) return false;
  builder.step([](Session& session) {
    for (Address address = AUDF1; address < AUDCTL; ++address) session.machine.poke(address, 0);
  });
  return true;
}

}  // namespace

void fcolor(Builder& builder) {
  builder.step([color = low_byte_argument(builder)](Session& session) {
    const Byte value = color(session);
    if (!session.failed()) session.memory()[FILDAT] = value;
  });
}

void fillto(Builder& builder) { build::draw_by(builder, os::Command::fill); }

void circle(Builder& builder) {
  const auto x = word_argument(builder);
  const auto y = word_argument(builder);
  const auto across = index_argument(builder, UINT8_MAX + 1, "");
  builder.charge(Circle::start_cost);
  waiting_step(builder, [=, down = builder.at_end() ? Operand() : builder.number()](Session& session) {
    const Word column = x(session);
    const Word row = y(session);
    const Byte first = low_byte(across(session));
    const Byte second = down ? session.byte(down(session)) : first;
    if (!session.failed()) draw_circle(session, {column, row, first, second});
  });
}

void paint(Builder& builder) {
  const auto x = word_argument(builder);
  waiting_step(builder, [x, y = word_argument(builder)](Session& session) {
    const graphics::Point start{x(session), y(session)};
    const Word free_bytes = session.program.free_bytes();
    if (!session.failed()) spread(session, std::make_shared<Paint>(session.machine, start, free_bytes));
  });
}

// A number is drawn as its STR$. Below row 255 the item is not even worked out.
void text(Builder& builder) {
  const auto x = word_argument(builder);
  const auto y = word_argument(builder);
  const Expression& item = builder.expression();
  const auto draw = [&](auto characters) {
    builder.step([=](Session& session) {
      const graphics::Point corner{x(session), y(session)};
      if (corner.y > UINT8_MAX) return;
      const std::string drawn(session.view(characters(session)));
      if (!session.failed()) draw_text(session.machine, corner, drawn);
    });
  };
  if (item.is_string()) return draw(StringOperand(builder.arena(), item));
  builder.charge(builder.costs().print_number);
  draw([number = Operand(builder.arena(), item)](Context& context) {
    return number_text(context, number(context));
  });
}

void setcolor(Builder& builder) {
  build::setcolor_by(builder, [](Word hue, Word luminance) { return or_halves(hue, luminance % 16); });
}

void sound(Builder& builder) {
  if (!silences(builder)) build::sound_by(builder, or_halves);
}

void dsound(Builder& builder) {
  if (silences(builder)) return;
  const auto voice = index_argument(builder, 2, "voice # is above 1");
  const auto pitch = word_argument(builder);
  const auto distortion = word_argument(builder);
  builder.step([=, volume = word_argument(builder)](Session& session) {
    const Address first = wrap(AUDF1 + 4 * voice(session));
    const Word period = pitch(session);
    const Word high = distortion(session);
    const Byte control = or_halves(high, volume(session));
    if (session.failed()) return;
    Machine& machine = session.machine;
    machine.poke(AUDCTL, joined_voices);
    machine.poke(SKCTL, build::pokey_running);
    machine.poke(first, low_byte(period));
    machine.poke(wrap(first + 2), high_byte(period));
    machine.poke(wrap(first + 3), control);
  });
}

}  // namespace atari::basic::turbo
