#include "interpreter/statements/functions.h"

#include <cstring>
#include <string>

#include "interpreter/run/session.h"
#include "runtime/math/text.h"

namespace atari::basic {
namespace {

Number free_bytes(Context& context, Number /*ignored*/) { return whole(context.program.free_bytes()); }

Number length_of(Text text) { return whole(text.length); }
Number address_of(Text text) { return whole(text.address); }

Number value_of(Context& context, Text text) {
  context.machine.spend(context.costs.val_character * text.length);
  const Number value = scan_number(context.view(text)).value;
  if (!value.failed()) return value;
  return context.fail(Error::not_a_number, {.pattern = "\"$\" does not begin with a number", .text = text});
}

Text character(Context& context, Number code) {
  context.memory()[CHR_RESULT] = low_byte(context.word(code));
  return {CHR_RESULT, 1};
}

Number whole_part(Context& context, Number x) {
  return x.is_integer() ? x : context.dialect().general.floor(x);
}

// INT(A/B) is how BASIC spells integer division. The quotient's digits set its time, so those after the
// point, which are never worked out, are taken to be average. A half has just the one.
struct FloorDivide {
  static bool exact(Context& context, std::int32_t a, std::int32_t b, std::int32_t& result) {
    if (a <= 0 || b <= 0) return false;
    const auto dividend = static_cast<std::uint32_t>(a);
    const auto divisor = static_cast<std::uint32_t>(b);
    const DigitCosts& costs = context.costs.quotient;
    if (divisor == 2) {
      result = static_cast<std::int32_t>(dividend / 2);
      context.machine.spend(costs.of_integer(result) + dividend % 2 * costs.of_half());
    } else {
      result = static_cast<std::int32_t>(dividend / divisor);
      context.machine.spend(costs.of_integer(result) + (dividend % divisor != 0) * costs.of_fraction());
    }
    return true;
  }
  [[gnu::noinline]] static Number general(Context& context, Number a, Number b) {
    // Whole numbers take the same time in either form.
    if (Number result; apply_exactly<FloorDivide>(context, a.simplified(), b.simplified(), result))
      return result;
    return whole_part(context, apply<Divide>(context, a, b));
  }
};

}  // namespace

Angle angle_unit(Context& context) { return context.memory()[RADFLG] == 0 ? Angle::radians : Angle::degrees; }

// The Atari writes whole pairs of digits from LBUFF on, and then moves the start past a leading zero or back
// to make room for "0" or "-". All calls share the buffer, which is why STR$(12)=STR$(34) is true.
Text number_text(Context& context, Number x) {
  x = x.simplified();
  const NumberText text = to_text(x);
  const bool negative = text.characters[0] == '-';
  const std::string_view digits = text.view().substr(negative);
  int start = LBUFF - negative;
  if (x.is_integer()) {
    start += x.is_zero() ? 0 : static_cast<int>(digits.size() % 2);
  } else if (digits.starts_with("0.")) {
    --start;
  } else {
    start += x.mantissa() < Number::mantissa_limit / 10;
  }
  context.memory()[LBUFF] = '0';
  std::memcpy(context.memory().data() + start, text.characters.data(), text.characters.size());
  return {wrap(start), wrap(static_cast<std::int64_t>(text.length))};
}

namespace node {

Subtree<Number> arithmetic(Arena& arena, const Expression& call) { return number_node(arena, call); }

Subtree<Number> comparison(Arena& arena, const Expression& call) {
  return with_comparison(arena, call, [&](auto holds) {
    return make_node<Number>(arena, [holds](Context& context) { return whole(holds(context)); });
  });
}

Subtree<Number> string_comparison(Arena& arena, const Expression& call) {
  return make_node<Number>(
      arena, [holds = StringComparison(arena, call)](Context& context) { return whole(holds(context)); });
}

Subtree<Number> same(Arena& arena, const Expression& call) { return number_node(arena, *call.left); }
Subtree<Number> negative(Arena& arena, const Expression& call) { return of_number<negate>(arena, call); }
Subtree<Number> not_(Arena& arena, const Expression& call) { return of_number<logical_not>(arena, call); }
Subtree<Number> abs(Arena& arena, const Expression& call) { return of_number<absolute>(arena, call); }

Subtree<Number> int_(Arena& arena, const Expression& call) {
  return call.left->is(Token::divide) ? of_numbers<FloorDivide>(arena, *call.left)
                                      : of_number<whole_part>(arena, call);
}

Subtree<Number> fre(Arena& arena, const Expression& call) { return of_number<free_bytes>(arena, call); }
Subtree<Number> len(Arena& arena, const Expression& call) { return of_string<length_of>(arena, call); }
Subtree<Number> adr(Arena& arena, const Expression& call) { return of_string<address_of>(arena, call); }
Subtree<Number> val(Arena& arena, const Expression& call) { return of_string<value_of>(arena, call); }
Subtree<Text> str(Arena& arena, const Expression& call) { return text_of_number<number_text>(arena, call); }
Subtree<Text> chr(Arena& arena, const Expression& call) { return text_of_number<character>(arena, call); }

}  // namespace node

void call_usr(Builder& builder, std::span<const Operand> arguments, Number* result) {
  builder.step([arguments](Session& session) {
    const Address routine = session.word(arguments.front()(session));
    std::string stack(1, static_cast<char>(arguments.size() - 1));
    for (const Operand& argument : arguments.subspan(1)) {
      const Word value = session.word(argument(session));
      stack.push_back(static_cast<char>(high_byte(value)));
      stack.push_back(static_cast<char>(low_byte(value)));
    }
    if (session.failed()) return;
    if (session.tracer != nullptr)
      session.tracer->usr(session.current_line().value_or(direct_line_number), routine);
    session.memory().set_word(FR0, routine);
    session.machine.call(routine, stack);
  });
  builder.step([result](Session& session) { *result = whole(session.memory().word(FR0)); });
}

}  // namespace atari::basic
