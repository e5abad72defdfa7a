// FOR, NEXT, GOSUB and RETURN, over any dialect's frames.
#pragma once

#include <utility>

#include "interpreter/statements/parts.h"

namespace atari::basic::build {

// Whether the statement after the one being built is a NEXT, which makes a FOR a delay.
bool is_delay(Builder& builder);
void count_delay(Session& session, Number start, Number limit, Number step);

// A FOR's operands, once they are worked out.
struct Course {
  Number first, limit, step;
};

// Reads a FOR, whose frames are of this kind, and adds its step. That ends in `begin`, which is given the
// course and a function that pushes the frame, and answers the next step.
template <class Layout, class Begin>
void for_with(Builder& builder, int index, Byte kind, const Begin& begin) {
  Number* variable = &builder.context().variables.scalar(index);
  builder.expect(Token::assign);
  const auto start = builder.in_turn([=, value = builder.number()](Session& session) {
    const Number first = value(session);
    if (session.failed()) return first;
    session.variables.assign(*variable, first);
    Frames<Layout>(session).drop_loop(Layout::variable_byte(index));
    return first;
  });
  builder.expect(Token::to);
  const Operand limit = builder.number();
  const Operand step = builder.accept(Token::step) ? builder.number() : Operand();
  const FrameSource* source = Frames<Layout>(session_of(builder)).source(builder, kind);

  builder.charge(builder.costs().operand + builder.costs().for_);
  builder.branch([=, delays = is_delay(builder)](Session& session, Step& self) -> Step* {
    const Number first = start(session);
    if (session.failed()) return &self;
    const Course course{first, limit(session), step ? step(session) : whole(1)};
    if (session.failed()) return &self;
    return begin(session, self, course, [&] {
      Frames<Layout>(session).push_loop(index, *source, course.limit, course.step);
      if (delays) count_delay(session, first, course.limit, course.step);
    });
  });
}

// This FOR tests nothing, so the body always runs once.
template <class Layout>
void for_once(Builder& builder, int index, Byte kind) {
  for_with<Layout>(builder, index, kind, [](Session&, Step& self, const Course&, const auto& push) {
    push();
    return self.next;
  });
}

// NEXT's ways, from the quickest.
template <class Layout>
class NextWays {
public:
  static Step* in_integers(Session& session, Step& self, const Loop& loop, Number& variable) {
    if (!variable.is_integer() || !Frames<Layout>(session).is_on_top(loop)) return nullptr;
    const std::int64_t value = std::int64_t{variable.as_integer()} + loop.step.as_integer();
    if (static_cast<std::uint64_t>(value - loop.lowest) < loop.count) [[likely]] {
      variable = whole(value);
      return go_round(session, loop);
    }
    if (loop.count == 0 || !std::in_range<std::int32_t>(value)) return nullptr;
    variable = whole(value);
    return leave(session, loop, self);
  }

  static Step* in_decimals(Session& session, Step& self, const Loop& loop, Number& variable) {
    Number value;
    if (!Frames<Layout>(session).is_on_top(loop) || loop.back.link == nullptr ||
        !apply_moderately<Add>(session, variable, loop.step, value) || !decimal::is_moderate(value)) {
      return nullptr;
    }
    variable = value;
    const std::int64_t beyond = decimal::rank(value) - loop.limit_rank;
    return (loop.step.is_negative() ? beyond >= 0 : beyond <= 0) ? go_round(session, loop)
                                                                 : leave(session, loop, self);
  }

  static Step* in_general(Session& session, Step& self, int index) {
    const Frames<Layout> frames(session);
    const Loop& loop = session.frames.loops[index];
    if (!frames.is_on_top(loop) && !frames.unwind_to_loop(index)) return &self;
    Number& variable = session.variables.scalar(index);
    const Number value = apply<Add>(session, variable, loop.step);
    if (session.failed()) return &self;
    session.variables.assign(variable, value);
    const Ordering ordering = session.dialect().general.compare(value, loop.limit);
    if (ordering == Ordering::overflow) session.fail(Error::overflow);
    if (ordering == (loop.step.is_negative() ? Ordering::less : Ordering::greater))
      return leave(session, loop, self);
    if (loop.back.link == nullptr) session.fail(Error::line_gone);
    return session.failed() ? &self : go_round(session, loop);
  }

private:
  static Step* go_round(Session& session, const Loop& loop) {
    session.machine.spend(loop.back.cost);
    return loop.back.link->entry;
  }
  static Step* leave(Session& session, const Loop& loop, Step& next) {
    Frames<Layout>(session).end_loop(loop);
    return next.next;
  }
};

template <class Layout>
void next_with(Builder& builder) {
  using Ways = NextWays<Layout>;
  const int index = builder.variable();
  builder.charge(builder.costs().next);
  Session& owner = session_of(builder);
  const Loop* loop = &owner.frames.loops[index];
  Number* variable = &owner.variables.scalar(index);
  const auto in_general = [index](Session& session, Step& self) {
    return Ways::in_general(session, self, index);
  };
  if (owner.variables.is_irregular(*variable)) {
    builder.branch(in_general);
    return;
  }
  builder.branch(
      [=](Session& session, Step& self) { return Ways::in_integers(session, self, *loop, *variable); },
      [=](Session& session, Step& self) { return Ways::in_decimals(session, self, *loop, *variable); },
      in_general);
}

// Adds the step of a call, which pushes a frame and takes a jump that is known.
template <class Layout>
Step* call_fixed(Builder& builder, const FrameSource* source, Jump jump) {
  builder.charge(jump.cost);
  const auto with_room = [source](Session& session, Step& self) {
    return Frames<Layout>(session).try_push(*source) ? self.target : nullptr;
  };
  Step* step = builder.branch(with_room, [source](Session& session, Step& self) {
    Frames<Layout>(session).push(*source);
    return self.target;
  });
  builder.aim_at(jump.link);
  return step;
}

// The quick way of RETURN and its like, for a frame on top that has been noted, and is of a kind that `ends`.
template <class Layout, class Ends>
auto return_as_noted(const Ends& ends) {
  return [ends](Session& session, Step&) -> Step* {
    const Frames<Layout> frames(session);
    const FrameSource* source = frames.noted();
    if (source == nullptr || !ends(source->header.kind)) return nullptr;
    frames.pop_short();
    session.machine.spend(source->back.cost);
    return source->back.link->entry;
  };
}

// The frame comes first, so a GOSUB to a missing line leaves it behind.
template <class Layout>
void gosub_with(Builder& builder, Byte kind) {
  const FrameSource* source = Frames<Layout>(session_of(builder)).source(builder, kind);
  builder.charge(builder.costs().gosub);
  const auto push = builder.in_turn([source](Session& session) {
    Frames<Layout>(session).push(*source);
    return true;
  });
  const Expression& target = builder.number_expression();
  if (const Jump fixed = fixed_jump(builder, target); fixed.link != nullptr) {
    call_fixed<Layout>(builder, source, fixed);
    return;
  }
  builder.branch([push, line = Operand(builder.arena(), target)](Session& session, Step& self) {
    push(session);
    return go_to(session, self, line(session));
  });
}

}  // namespace atari::basic::build
