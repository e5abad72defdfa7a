// The operators and functions that the dialects share. Each is a row of a dialect's table of tokens.
#pragma once

#include <span>

#include "interpreter/tree/functions.h"
#include "runtime/math/functions.h"

namespace atari::basic {

Angle angle_unit(Context& context);
// Reading can have an effect, as it has on RANDOM, so nothing is read after an error.
inline Number peek_byte(Context& context, Address address) {
  return whole(context.failed() ? 0 : context.machine.peek(address));
}
// The text of STR$, in LBUFF.
Text number_text(Context& context, Number x);

// SQR, LOG, SIN and their like, of which some take the unit of angles too. `cycles_for` is given the result,
// and says what it takes beyond its token's cost.
template <auto function, class Timing>
Number summed(Context& context, const char* pattern, Number x, const Timing& cycles_for) {
  const auto timed = [&](Number result) { return TimedResult{result, cycles_for(result)}; };
  if constexpr (requires { function(x); }) {
    return context.remembered(pattern, x, {}, [&] { return timed(function(x)); });
  } else {
    const Angle unit = angle_unit(context);
    return context.remembered(pattern, x, whole(unit == Angle::degrees),
                              [&] { return timed(function(x, unit)); });
  }
}

namespace node {

using Maker = Subtree<Number>(Arena&, const Expression&);

// `arithmetic` is + - * /, and `same` is unary +.
Maker arithmetic, comparison, string_comparison, same, negative, not_;
Maker abs, int_, fre, len, adr, val;
Subtree<Text> str(Arena& arena, const Expression& call);
Subtree<Text> chr(Arena& arena, const Expression& call);

}  // namespace node

// The routine pulls the number of arguments, then each argument, high byte first. It leaves its result in
// FR0.
void call_usr(Builder& builder, std::span<const Operand> arguments, Number* result);

}  // namespace atari::basic
