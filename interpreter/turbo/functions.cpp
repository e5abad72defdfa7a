#include "interpreter/turbo/functions.h"

#include <algorithm>
#include <array>
#include <functional>
#include <string>

#include "interpreter/statements/functions.h"
#include "interpreter/syntax/turbo_keywords.h"
#include "interpreter/turbo/arithmetic.h"
#include "interpreter/turbo/mathematics.h"
#include "interpreter/turbo/number_text.h"
#include "interpreter/turbo/state.h"
#include "runtime/os/entry_points.h"

namespace atari::basic::turbo {
namespace {

// DIV and MOD, which divide in full first.
template <class InIntegers, Number (*in_general)(Number, Number)>
struct WholeDivision {
  static bool exact(Context& context, std::int32_t a, std::int32_t b, std::int32_t& result) {
    if (b <= 0) return false;
    const DigitCosts& costs = context.costs.quotient;
    // Halving is the commonest, and needs no division.
    const auto divide_by = [&](std::int32_t divisor, std::int64_t fraction) {
      if (a != 0) context.machine.spend(costs.of_integer(a / divisor) + (a % divisor != 0) * fraction);
      return InIntegers()(a, divisor);
    };
    result = b == 2 ? divide_by(2, costs.of_half()) : divide_by(b, costs.of_fraction());
    return true;
  }
  [[gnu::noinline]] static Number general(Context& context, Number a, Number b) {
    // Whole numbers take the same time in either form.
    if (Number result; apply_exactly<WholeDivision>(context, a.simplified(), b.simplified(), result))
      return result;
    context.machine.spend(context.costs.quotient.of_ten_digits());
    return context.checked(in_general(a, b), "# divided by #", a, b);
  }
};

template <class InIntegers, Number (*in_general)(Number, Number)>
struct Bitwise {
  static bool exact(Context& /*context*/, std::int32_t a, std::int32_t b, std::int32_t& result) {
    result = InIntegers()(a, b);
    return static_cast<std::uint32_t>(a | b) <= UINT16_MAX;
  }
  static Number general(Context& context, Number a, Number b) {
    return context.checked(in_general(a, b), "# or # is outside 0-65535", a, b);
  }
};

struct Raise {
  static Number general(Context& context, Number a, Number b) {
    return context.remembered("# ^ #", a, b, [=] {
      const Power result = turbo::power(a, b);
      return TimedResult{result.value, 1500 * result.products + (result.by_logarithms ? 58'000 : 0)};
    });
  }
};

template <auto function>
Number series(Context& context, const char* pattern, Number x) {
  return summed<function>(context, pattern, x, [](Number /*result*/) { return 0; });
}

Number sqr(Context& context, Number x) { return series<turbo::square_root>(context, "SQR(#)", x); }
Number exp(Context& context, Number x) { return series<turbo::exponential>(context, "EXP(#)", x); }
Number log(Context& context, Number x) { return series<turbo::natural_log>(context, "LOG(#)", x); }
Number clog(Context& context, Number x) { return series<turbo::common_log>(context, "CLOG(#)", x); }
Number sin(Context& context, Number x) { return series<turbo::sine>(context, "SIN(#)", x); }
Number cos(Context& context, Number x) { return series<turbo::cosine>(context, "COS(#)", x); }
Number atn(Context& context, Number x) { return series<arctangent>(context, "ATN(#)", x); }

Number bare_rnd(Context& context) {
  return context.failed() ? Number() : random_fraction([&] { return context.machine.peek(RANDOM); });
}
Number rnd(Context& context, Number /*ignored*/) { return bare_rnd(context); }
Number rand(Context& context, Number x) {
  return context.checked(random_integer(x, bare_rnd(context)), "RAND(#)", x);
}

// The system's ROM is off while Turbo runs, so these two see the RAM under it. DPEEK switches it on.
Number peek_ram(Context& context, Address address) {
  constexpr Byte system_on = 1;
  if (context.failed()) return {};
  const Byte value = context.machine.peek_ram(address);
  return whole(address == PORTB ? value & ~system_on : value);
}
Number peek(Context& context, Number x) { return peek_ram(context, context.word(x)); }
Number asc(Context& context, Text text) { return peek_ram(context, text.address); }

Number dpeek(Context& context, Number x) {
  const Address address = context.word(x);
  return whole(context.failed() ? 0 : context.machine.peek_word(address));
}

template <Address first>
Number controller(Context& context, Number x) {
  constexpr int count = 8;
  const Word index = context.word(x);
  if (index >= count) context.fail(Error::bad_value, {"controller # is above 7", {x}});
  return peek_byte(context, wrap(first + index));
}

Number err(Context& context) { return whole(context.memory()[ERRSAV]); }
Number erl(Context& context) { return whole(context.memory().word(STOPLN)); }

Number time(Context& context) {
  std::int32_t frames = 0;
  for (int i = 0; i < 3; ++i) frames = 256 * frames + context.machine.peek(wrap(RTCLOK + i));
  return whole(frames);
}

// All of these texts share one buffer, which is why HEX$(1)=HEX$(2) is true.
Text in_buffer(Context& context, const std::string& text) {
  context.write(LBUFF, text);
  return {LBUFF, static_cast<Word>(text.size())};
}
Text clock_text(Context& context) { return in_buffer(context, time_text(time(context).as_integer())); }
Text hex(Context& context, Number x) { return in_buffer(context, hex_text(context.word(x))); }
Number dec(Context& context, Text text) { return whole(hex_value(context.view(text))); }

// A key that gives no character stays where it is.
Text inkey(Context& context) {
  constexpr auto silent =
      std::to_array<Byte>({39, 60, 103, 124, 152, 154, 155, 157, 166, 167, 176, 178, 179, 181, 188});
  constexpr Byte with_both_modifiers = 192;
  const Byte key = context.machine.peek(CH);
  if (context.failed() || key >= with_both_modifiers || std::ranges::binary_search(silent, key))
    return {CHR_RESULT, 0};
  if (!Channels::call_keyboard(context.machine)) {
    context.machine.abandon_call();
    return {CHR_RESULT, 0};
  }
  context.memory()[CHR_RESULT] = context.machine.registers().a;
  return {CHR_RESULT, 1};
}

// INSTR, and UINSTR with a mask that ignores case and inverse video. An empty string is sought as the byte at
// its address.
template <Byte mask>
Subtree<Number> search(Arena& arena, const Expression& call) {
  constexpr int position_cost = 47, match_cost = 29;
  const StringOperand within(arena, *call.left);
  const StringOperand wanted(arena, *call.right);
  const Operand after = call.third != nullptr ? Operand(arena, *call.third) : Operand();
  return make_node<Number>(arena, [=](Context& context) {
    const Text whole_text = within(context);
    const Text part = wanted(context);
    const std::size_t start = after ? context.word(after(context)) : 0;
    const std::string sought(context.view({part.address, std::max<Word>(part.length, 1)}));
    const std::string_view rest =
        context.view(whole_text).substr(std::min<std::size_t>(start, whole_text.length));
    // The time depends on each comparison, and how many std::search makes differs between libraries.
    std::size_t place = 0, matches = 0;
    for (; place < rest.size(); ++place) {
      const std::size_t most = std::min(sought.size(), rest.size() - place);
      std::size_t same = 0;
      while (same < most && ((rest[place + same] ^ sought[same]) & mask) == 0) ++same;
      matches += same;
      if (same < most) continue;
      if (same < sought.size()) place = rest.size();
      break;
    }
    context.machine.spend(static_cast<std::int64_t>(position_cost * place + match_cost * matches));
    return whole(place == rest.size() ? 0 : static_cast<std::int64_t>(start + place) + 1);
  });
}

void usr(Builder& builder, std::span<const Operand> arguments, Number* result) {
  call_usr(builder, arguments, result);
  builder.step([](Session& session) { restore_banks(session.machine); });
}

constexpr auto table = rows::table<Token::erl, TokenCode>({
    {Token::less_equal, 60, node::comparison},
    {Token::not_equal, 60, node::comparison},
    {Token::greater_equal, 60, node::comparison},
    {Token::less, 60, node::comparison},
    {Token::greater, 60, node::comparison},
    {Token::equal, 60, node::comparison},
    {Token::string_less_equal, 150, node::string_comparison},
    {Token::string_not_equal, 150, node::string_comparison},
    {Token::string_greater_equal, 150, node::string_comparison},
    {Token::string_less, 150, node::string_comparison},
    {Token::string_greater, 150, node::string_comparison},
    {Token::string_equal, 150, node::string_comparison},
    {Token::power, 0, of_numbers<Raise>},
    {Token::times, 170, node::arithmetic},
    {Token::plus, 300, node::arithmetic},
    {Token::minus, 300, node::arithmetic},
    {Token::divide, 170, node::arithmetic},
    {Token::div, 670, of_numbers<WholeDivision<std::divides<>, whole_quotient>>},
    {Token::mod, 2570, of_numbers<WholeDivision<std::modulus<>, turbo::remainder>>},
    {Token::bit_and, 580, of_numbers<Bitwise<std::bit_and<>, bitwise_and>>},
    {Token::bit_or, 580, of_numbers<Bitwise<std::bit_or<>, bitwise_or>>},
    {Token::exor, 580, of_numbers<Bitwise<std::bit_xor<>, bitwise_exor>>},
    {Token::not_, 0, node::not_},
    {Token::or_, 0, of_numbers<Infallible<turbo::logical_or>>},
    {Token::and_, 0, of_numbers<Infallible<turbo::logical_and>>},
    {Token::unary_plus, 0, node::same},
    {Token::unary_minus, 0, node::negative},
    {Token::str, 1050, node::str},
    {Token::chr, 150, node::chr},
    {Token::usr, 300, usr},
    {Token::asc, 470, of_string<asc>},
    {Token::val, 1150, node::val},
    {Token::len, 470, node::len},
    {Token::adr, 470, node::adr},
    {Token::atn, 32'000, of_number<atn>},
    {Token::cos, 20'500, of_number<cos>},
    {Token::peek, 300, of_number<peek>},
    {Token::sin, 20'500, of_number<sin>},
    {Token::rnd, 300, of_number<rnd>},
    {Token::fre, 300, node::fre},
    {Token::exp, 26'000, of_number<exp>},
    {Token::log, 35'000, of_number<log>},
    {Token::clog, 32'000, of_number<clog>},
    {Token::sqr, 25'000, of_number<sqr>},
    {Token::sgn, 150, of_number<turbo::sign>},
    {Token::abs, 150, node::abs},
    {Token::int_, 150, node::int_},
    {Token::paddle, 300, of_number<controller<PADDL0>>},
    {Token::stick, 300, of_number<controller<STICK0>>},
    {Token::ptrig, 300, of_number<controller<PTRIG0>>},
    {Token::strig, 300, of_number<controller<STRIG0>>},
    {Token::dpeek, 300, of_number<dpeek>},
    {Token::instr, 620, search<0xFF>},
    {Token::uinstr, 620, search<0x5F>},
    {Token::inkey, 150, text_of_nothing<inkey>},
    {Token::hex, 300, text_of_number<hex>},
    {Token::dec, 700, of_string<dec>},
    {Token::frac, 150, of_number<fraction>},
    {Token::trunc, 150, of_number<turbo::truncate>},
    {Token::time_text, 8300, text_of_nothing<clock_text>},
    {Token::time, 550, of_nothing<time>},
    {Token::bare_rnd, 300, of_nothing<bare_rnd>},
    {Token::rand, 2000, of_number<rand>},
    {Token::zero, 0, 0},
    {Token::one, 0, 1},
    {Token::two, 0, 2},
    {Token::three, 0, 3},
    {Token::err, 150, of_nothing<err>},
    {Token::erl, 150, of_nothing<erl>},
});

static_assert(has_all_code(turbo_keywords, table));

}  // namespace

std::span<const TokenCode> token_code() { return table; }

}  // namespace atari::basic::turbo
