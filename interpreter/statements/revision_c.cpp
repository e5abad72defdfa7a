#include "interpreter/statements/revision_c.h"

#include "interpreter/run/session.h"
#include "interpreter/statements/functions.h"
#include "interpreter/statements/numbered_frames.h"
#include "interpreter/syntax/lister.h"

namespace atari::basic {
namespace {

constexpr IntegerCosts integers = integer_costs(350, 690);
constexpr auto products = DigitCosts::table(1700, [](int digit) { return 185 * digit; });
constexpr auto quotients = DigitCosts::table(5250, [](int digit) { return 125 * digit; });

// Those of DIM, INPUT, LIST, entering a line and reporting were not measured on their own. They fit the
// recorded runs.
// clang-format off
constexpr Costs costs{
    .statement = 85, .next_line = 120, .line_passed = 63, .indexed_bits = 0,
    .expression = 0, .operand = 600, .binary = 550, .inner_comma = 0, .unary = 520, .brackets = 350,
    .function = 870, .integers = integers.data(),
    .product = {products, 185 * 43, 0},
    .quotient = {quotients, 125 * 43, 125 * 30},
    .product_goes_by_right = false,
    .compare_character = 100, .element = 1900, .element_assigned = 1200, .slice = 600, .val_character = 200,
    .assign = 1150, .assign_string = 250, .assign_character = 16,
    .if_ = 100, .goto_ = 130, .gosub = 430, .return_ = 400, .for_ = 2050, .next = 2100,
    .read = 1400, .read_item = 1900, .read_character = 0, .read_line_passed = 63, .item_passed = 150,
    .data_line_passed = 300,
    .print_item = 100, .print_number = 900, .plot = 150, .get = 2800, .drawto = 1000, .xio = 1700, .run = 19'000,
    .dim = 1500, .input_item = 1900, .list_character = 600, .enter_character = 400, .report = 2000,
};
// clang-format on

// The Atari's time goes into multiplying, which is quick with round numbers and never starts on a bad
// argument.
template <auto function>
Number series(Context& context, const char* pattern, Number x, int cycles) {
  return summed<function>(context, pattern, x, [=](Number result) {
    if (result.failed()) return 0;
    const bool is_round = result.mantissa() % 1'000'000 == 0 || result.simplified().is_integer();
    return x.is_zero() ? cycles / 8 : is_round ? cycles * 3 / 4 : cycles;
  });
}

Number sqr(Context& context, Number x) { return series<square_root>(context, "SQR(#)", x, 145'000); }
Number exp(Context& context, Number x) { return series<exponential>(context, "EXP(#)", x, 97'000); }
Number log(Context& context, Number x) { return series<natural_log>(context, "LOG(#)", x, 144'000); }
Number clog(Context& context, Number x) { return series<common_log>(context, "CLOG(#)", x, 135'000); }
Number sin(Context& context, Number x) { return series<sine>(context, "SIN(#)", x, 80'000); }
Number cos(Context& context, Number x) { return series<cosine>(context, "COS(#)", x, 80'000); }
Number atn(Context& context, Number x) { return series<arctangent>(context, "ATN(#)", x, 125'000); }

struct RaiseToPower {
  static Number general(Context& context, Number a, Number b) {
    return context.remembered("# ^ #", a, b, [=] {
      const Number result = power(a, b);
      // The Atari answers at once when either is zero, or when there is no answer.
      return TimedResult{result, a.is_zero() || b.is_zero() || result.failed() ? 0 : 250'000};
    });
  }
};

Number peek(Context& context, Number x) { return peek_byte(context, context.word(x)); }

// The Atari does not look at the length, so ASC of an empty string is its old first byte.
Number asc(Context& context, Text text) { return peek_byte(context, text.address); }

Number rnd(Context& context, Number /*ignored*/) {
  if (context.failed()) return {};
  const Byte low = context.machine.peek(RANDOM);
  return divide(whole(make_word(low, context.machine.peek(RANDOM))), whole(Memory::size));
}

// The controllers' shadows lie in one run, and the Atari checks no bound on the index.
template <Address first>
Number controller(Context& context, Number x) {
  return peek_byte(context, wrap(PADDL0 + low_byte(first - PADDL0 + context.word(x))));
}

constexpr auto token_code = rows::table<Token::strig, TokenCode>({
    {Token::less_equal, 550, node::comparison},
    {Token::not_equal, 550, node::comparison},
    {Token::greater_equal, 550, node::comparison},
    {Token::less, 550, node::comparison},
    {Token::greater, 550, node::comparison},
    {Token::equal, 550, node::comparison},
    {Token::string_less_equal, 300, node::string_comparison},
    {Token::string_not_equal, 300, node::string_comparison},
    {Token::string_greater_equal, 300, node::string_comparison},
    {Token::string_less, 300, node::string_comparison},
    {Token::string_greater, 300, node::string_comparison},
    {Token::string_equal, 300, node::string_comparison},
    {Token::power, 0, of_numbers<RaiseToPower>},
    {Token::times, 0, node::arithmetic},
    {Token::plus, 350, node::arithmetic},
    {Token::minus, 350, node::arithmetic},
    {Token::divide, 0, node::arithmetic},
    {Token::not_, 0, node::not_},
    {Token::or_, 0, of_numbers<Infallible<logical_or>>},
    {Token::and_, 0, of_numbers<Infallible<logical_and>>},
    {Token::unary_plus, 0, node::same},
    {Token::unary_minus, 0, node::negative},
    {Token::str, 900, node::str},
    {Token::chr, 60, node::chr},
    {Token::usr, 1250, call_usr},
    {Token::asc, 1400, of_string<asc>},
    {Token::val, 900, node::val},
    {Token::len, 1400, node::len},
    {Token::adr, 1400, node::adr},
    {Token::atn, 60, of_number<atn>},
    {Token::cos, 60, of_number<cos>},
    {Token::peek, 1250, of_number<peek>},
    {Token::sin, 60, of_number<sin>},
    {Token::rnd, 12'300, of_number<rnd>},
    {Token::fre, 1250, node::fre},
    {Token::exp, 60, of_number<exp>},
    {Token::log, 60, of_number<log>},
    {Token::clog, 60, of_number<clog>},
    {Token::sqr, 60, of_number<sqr>},
    {Token::sgn, 60, of_number<sign>},
    {Token::abs, 60, node::abs},
    {Token::int_, 60, node::int_},
    {Token::paddle, 1250, of_number<controller<PADDL0>>},
    {Token::stick, 1250, of_number<controller<STICK0>>},
    {Token::ptrig, 1250, of_number<controller<PTRIG0>>},
    {Token::strig, 1250, of_number<controller<STRIG0>>},
});

static_assert(has_all_code(revision_c_keywords, revision_c_statement_code));
static_assert(has_all_code(revision_c_keywords, token_code));

class RevisionCState final : public DialectState {
public:
  explicit RevisionCState(Session& session) : session_(session) {}

  std::string report(Error error) override { return "ERROR-   " + std::to_string(static_cast<int>(error)); }

  std::string list(std::span<const Byte> line) override {
    return list_line(line, session_.program.names(), revision_c_keywords);
  }

  std::vector<int> calling_lines() override {
    std::vector<int> lines;
    Frames<NumberedFrames>(session_).for_each([&](FrameHeader header, int /*end*/) {
      if (!NumberedFrames::is_loop(header) && header.line() <= max_line_number)
        lines.push_back(header.line());
    });
    return lines;
  }

private:
  Session& session_;
};

}  // namespace

constexpr Dialect revision_c{
    .name = DialectName::revision_c,
    .keywords = revision_c_keywords,
    .statements = revision_c_statement_code,
    .tokens = token_code,
    .costs = costs,
    .general = {add_decimals, subtract_decimals, multiply_decimals, divide_decimals, compare, floor, to_word},
    .quirks = {},
    .fit = [](Model model) { return model; },
    .make_state = [](Session& session) -> std::unique_ptr<DialectState> {
      return std::make_unique<RevisionCState>(session);
    },
};

}  // namespace atari::basic
