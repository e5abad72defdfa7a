// The statements that read text into variables: READ with RESTORE, and INPUT.
#include <algorithm>

#include "interpreter/statements/parts.h"
#include "interpreter/statements/statements.h"
#include "runtime/math/text.h"

namespace atari::basic::build {
namespace {

// A variable of either kind in the list of a READ or an INPUT.
class Receiver {
public:
  Receiver(Builder& builder, const Expression& target) {
    if (target.is_string()) {
      string_.emplace(builder.arena(), target);
    } else {
      number_.emplace(builder, target);
    }
  }

  bool is_string() const { return string_.has_value(); }

  // The whole of `item` must be a number, if a number is wanted: not even a space may follow it.
  void take(Session& session, Text item) const {
    if (string_) return string_->assign(session, string_->subscripts(session), item);
    const ScannedNumber scanned = scan_number(session.view(item));
    if (scanned.value.failed() || scanned.length != item.length) {
      session.fail(Error::bad_input, {.pattern = "\"$\" is not a number", .text = item});
      return;
    }
    number_->assign(session, scanned.value);
  }

private:
  std::optional<Slice> string_;
  std::optional<NumberTarget> number_;
};

// A string takes the whole rest of the line, commas too.
void take_typed(Session& session, const Receiver& receiver) {
  const std::string_view record = session.channels.record();
  const std::size_t start = std::min(*session.reading.position, record.size());
  const std::size_t end =
      receiver.is_string() ? record.size() : std::min(record.find(',', start), record.size());
  session.reading.position = end < record.size() ? std::optional(end + 1) : std::nullopt;
  session.machine.spend(session.costs.input_item);
  receiver.take(session, {wrap(LBUFF + static_cast<int>(start)), static_cast<Word>(end - start)});
}

// The first variable of a READ pays for the search.
void read_one(Builder& builder, const Expression& target, bool is_first) {
  const auto any_item = [receiver = Receiver(builder, target), is_first](Session& session, Step& self) {
    if (is_first) session.machine.spend(session.data.search_cost());
    if (const auto item = session.data.item()) receiver.take(session, *item);
    if (!session.failed()) session.data.advance();
    return self.next;
  };
  const auto digits = [scalar = target.cell, is_first](Session& session, Step& self) -> Step* {
    const std::optional<int> value = session.data.take_digits(is_first);
    if (!value) return nullptr;
    *scalar = whole(*value);
    return self.next;
  };
  builder.charge(builder.costs().read_item - builder.costs().operand);
  const bool is_scalar = target.cell != nullptr && !builder.context().variables.is_irregular(*target.cell);
  is_scalar ? builder.branch(digits, any_item) : builder.branch(any_item);
}

}  // namespace

void read(Builder& builder) {
  // The Atari walks the DATA with its own line pointer, and so has to search for the READ's line afterwards.
  const int own_line =
      builder.context().program.find(builder.context().program.number(builder.place().line)).lines_passed;
  builder.charge(builder.costs().read + builder.costs().read_line_passed * own_line);
  bool is_first = true;
  do {
    read_one(builder, builder.target(), is_first);
    is_first = false;
  } while (builder.accept(Token::comma) && !builder.at_end());
}

void restore(Builder& builder) {
  const auto rewind = builder.in_turn([](Session& session) { return session.memory()[DATAD] = 0; });
  builder.step([rewind, target = builder.at_end() ? Operand() : builder.number()](Session& session) {
    rewind(session);
    const Word line = target ? session.line_number(target(session)) : Word{0};
    if (!session.failed()) session.memory().set_word(DATALN, line);
  });
}

void input(Builder& builder) {
  const Operand channel = builder.accept(Token::hash) ? builder.argument() : Operand();
  builder.accept(Token::semicolon);
  builder.step([channel](Session& session) {
    const Byte number = channel ? low_byte(session.word(channel(session))) : Byte{0};
    session.reading = {session.channels.numbered(number), number == 0, std::nullopt};
  });
  input_variables(builder);
}

void input_variables(Builder& builder) {
  do {
    waiting_step(builder, [receiver = Receiver(builder, builder.target())](Session& session) {
      if (!session.reading.position) {
        if (session.reading.prompts) session.channels.put(editor_channel, '?');
        session.channels.read_record(session.reading.channel);
        session.reading.position = 0;
      }
      session.pending.then([&] { take_typed(session, receiver); });
    });
  } while (builder.accept(Token::comma) && !builder.at_end());
}

}  // namespace atari::basic::build
