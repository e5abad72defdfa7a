// Subroutines, procedures, and the statements that can name a label.
#include <vector>

#include "interpreter/statements/framed.h"
#include "interpreter/statements/statements.h"
#include "interpreter/turbo/addressed_frames.h"
#include "interpreter/turbo/arithmetic.h"
#include "interpreter/turbo/errors.h"
#include "interpreter/turbo/labels.h"
#include "interpreter/turbo/statements.h"

namespace atari::basic::turbo {
namespace {

constexpr int label_cost = 100;

// A label as a statement names it, and as it is defined when the statement is built.
class LabelOperand {
public:
  LabelOperand(Builder& builder, LabelType type)
      : variable_(builder.variable()),
        type_(type),
        line_(line_of_label(builder.context(), variable_, type)) {}

  const std::optional<Address>& line() const { return line_; }
  // To the statement after the PROC or the `#`.
  Jump jump(Trees& trees) const { return {trees.link(trees.after({*line_, line_header_size})), label_cost}; }

  Step* fail(Builder& builder) const {
    return builder.step([variable = variable_, is_proc = type_ == LabelType::proc](Session& session) {
      session.fail(is_proc ? no_such_proc : no_such_label,
                   {is_proc ? "there is no PROC @" : "there is no label @", {}, variable});
    });
  }

private:
  int variable_;
  LabelType type_;
  std::optional<Address> line_;
};

// These two give the last step that they add.
Step* go_to_label(Builder& builder) {
  const LabelOperand label(builder, LabelType::line);
  return label.line() ? build::jump_to(builder, label.jump(builder.trees())) : label.fail(builder);
}

// The frame comes first, so a call of a missing PROC leaves it behind.
Step* call_proc(Builder& builder, const FrameSource* source) {
  const LabelOperand label(builder, LabelType::proc);
  builder.charge(AddressedFrames::push_cost);
  if (label.line()) return build::call_fixed<AddressedFrames>(builder, source, label.jump(builder.trees()));
  builder.step([source](Session& session) { TurboFrames(session).push(*source); });
  return label.fail(builder);
}

// Adds the step of a RETURN or an ENDPROC, which pops frames until one of its two kinds. `refusal` gives the
// error for any other kind, or none if that is dropped. `if_none` is for the bottom of the stack.
template <Byte kind, Byte on_kind>
void come_back(Builder& builder, Error (*refusal)(Byte), Error if_none) {
  const auto ends = [](Byte found) { return found == kind || found == on_kind; };
  builder.charge(builder.costs().return_);
  builder.branch(build::return_as_noted<AddressedFrames>(ends), [=](Session& session, Step& self) -> Step* {
    const TurboFrames frames(session);
    while (const auto header = frames.pop()) {
      if (ends(header->kind)) {
        const Jump back = frames.way_back(*header);
        if (back.link == nullptr) session.fail(Error::line_gone);
        return build::take(session, self, back);
      }
      if (const Error error = refusal(header->kind); error != Error::none) session.fail(error);
      if (session.failed()) break;
    }
    session.fail(if_none);
    return &self;
  });
}

// TRAP and RESTORE take the number of a label's line, at once.
void with_label(Builder& builder, void (*use)(Memory&, Word line_number)) {
  const LabelOperand label(builder, LabelType::line);
  if (!label.line()) {
    label.fail(builder);
    return;
  }
  builder.charge(label_cost);
  builder.step(
      [use, line = *label.line()](Session& session) { use(session.memory(), session.program.number(line)); });
}

void restore_to(Memory& memory, Word line_number) {
  memory[DATAD] = 0;
  memory.set_word(DATALN, line_number);
}

}  // namespace

void gosub(Builder& builder) { build::gosub_with<AddressedFrames>(builder, FrameKind::gosub); }

void return_(Builder& builder) {
  come_back<FrameKind::gosub, FrameKind::on_gosub>(
      builder, [](Byte kind) { return kind == FrameKind::exec ? Error::return_without_gosub : Error::none; },
      Error::return_without_gosub);
}

void exec(Builder& builder) {
  call_proc(builder, TurboFrames(session_of(builder)).source(builder, FrameKind::exec));
}
void proc(Builder& builder) { builder.reject(ran_into_proc); }

void endproc(Builder& builder) {
  const auto refusal = [](Byte kind) {
    if (kind == FrameKind::gosub) return endproc_for_gosub;
    return kind == FrameKind::on_gosub ? endproc_without_exec : Error::none;
  };
  come_back<FrameKind::exec, FrameKind::on_exec>(builder, refusal, endproc_without_exec);
}

void go_label(Builder& builder) { go_to_label(builder); }

// Only the chosen target is worked out. Each has steps of its own, which follow those of the one before.
void on(Builder& builder) {
  const Operand selector = builder.number();
  const Token way = builder.take().token;
  const FrameSource* source =
      TurboFrames(session_of(builder))
          .source(builder, way == Token::exec ? FrameKind::on_exec : FrameKind::on_gosub);

  auto* before_targets = builder.arena().make(std::span<Step* const>());
  builder.charge(builder.costs().integers[0]);
  std::vector<Step*> steps{builder.branch([=](Session& session, Step& self) {
    const auto chosen = static_cast<std::size_t>(turbo::to_word(selector(session)) - 1);
    return chosen < before_targets->size() ? (*before_targets)[chosen]->next : self.target;
  })};
  builder.aim_at(builder.trees().link(builder.next_statement()));

  do {
    if (way == Token::exec) {
      steps.push_back(call_proc(builder, source));
    } else if (way == Token::go_label) {
      steps.push_back(go_to_label(builder));
    } else {
      if (way != Token::goto_ && way != Token::gosub) builder.reject();
      const Operand line = builder.number();
      builder.charge(way == Token::gosub ? builder.costs().gosub : builder.costs().goto_);
      steps.push_back(builder.branch([=](Session& session, Step& self) {
        if (way == Token::gosub) TurboFrames(session).push(*source);
        return build::go_to(session, self, line(session));
      }));
    }
  } while (builder.accept(Token::comma));
  steps.pop_back();
  *before_targets = builder.arena().copy(steps);
}

void trap(Builder& builder) {
  if (!builder.accept(Token::hash)) return build::trap(builder);
  with_label(builder, [](Memory& memory, Word line_number) { memory.set_word(TRAPLN, line_number); });
}

void restore(Builder& builder) {
  if (builder.accept(Token::hash)) return with_label(builder, restore_to);
  builder.step([target = builder.at_end() ? Operand() : builder.number()](Session& session) {
    const Word line = target ? session.word(target(session)) : Word{0};
    if (line > max_line_number) session.fail(Error::bad_value, {"# is above 32767", {whole(line)}});
    if (!session.failed()) restore_to(session.memory(), line);
  });
}

}  // namespace atari::basic::turbo
