// The statements that use the runtime stack: FOR, NEXT, GOSUB, RETURN, ON and POP.
#include "interpreter/statements/framed.h"
#include "interpreter/statements/numbered_frames.h"
#include "interpreter/statements/statements.h"

namespace atari::basic::build {
namespace {

using Layout = NumberedFrames;

// RETURN pops FOR frames on its way. The link is null after an error.
Jump unwind_to_gosub(Session& session) {
  const Frames<Layout> frames(session);
  for (;;) {
    if (const FrameSource* source = frames.noted()) {
      frames.pop_short();
      return source->back;
    }
    const auto header = frames.pop();
    if (!header) break;
    if (Layout::is_loop(*header)) continue;
    const Jump back = frames.way_back(*header);
    if (back.link == nullptr)
      session.fail(Error::line_gone, {"the GOSUB was in line #", {whole(header->line())}});
    return back;
  }
  session.fail(Error::return_without_gosub);
  return {};
}

}  // namespace

void for_(Builder& builder) {
  const int index = builder.variable();
  for_once<Layout>(builder, index, Layout::variable_byte(index));
}

void next(Builder& builder) { next_with<Layout>(builder); }
void gosub(Builder& builder) { gosub_with<Layout>(builder, Layout::gosub_kind); }

void return_(Builder& builder) {
  builder.charge(builder.costs().return_);
  builder.branch(return_as_noted<Layout>([](Byte /*kind*/) { return true; }),
                 [](Session& session, Step& self) { return take(session, self, unwind_to_gosub(session)); });
}

// The Atari works out every target up to the one it takes, or all of them if it takes none but for a selector
// of 0. So each has a step, which leads to the next target's unless it is the one.
void on(Builder& builder) {
  const Operand selector = builder.number();
  const bool calls = builder.accept(Token::gosub);
  if (!calls) builder.expect(Token::goto_);
  const FrameSource* source =
      calls ? Frames<Layout>(session_of(builder)).source(builder, Layout::gosub_kind) : nullptr;

  int* chosen = builder.arena().make(0);
  builder.charge(calls ? builder.costs().gosub : builder.costs().goto_);
  builder.branch([=](Session& session, Step& self) {
    *chosen = session.byte(selector(session));
    return *chosen == 0 ? self.target : self.next;
  });
  builder.aim_at(builder.trees().link(builder.next_statement()));

  int count = 0;
  do {
    builder.branch([=, number = ++count, target = builder.number()](Session& session, Step& self) {
      const Number line = target(session);
      if (session.failed()) return &self;
      if (*chosen != number) {
        session.line_number(line);
        return self.next;
      }
      if (source != nullptr) Frames<Layout>(session).push(*source);
      return go_to(session, self, line);
    });
  } while (builder.accept(Token::comma));
}

void pop(Builder& builder) {
  builder.step([](Session& session) { Frames<Layout>(session).pop(); });
}

}  // namespace atari::basic::build
