// The statements that hand out memory or change it directly: DIM, CLR, POKE, DEG and RAD.
#include "interpreter/statements/parts.h"
#include "interpreter/statements/statements.h"

namespace atari::basic::build {
namespace {

// DIM refuses no bytes, and this many or more.
constexpr int block_size_limit = 32768;
// What RADFLG holds after DEG.
constexpr Byte in_degrees = 6;

void allocate(Session& session, const DimRules& rules, int variable, int size, Word first, Word second) {
  if (!session.variables.exists(variable) || session.variables.block(variable).dimensioned) {
    session.fail(Error::dimension, {"@ is dimensioned already", {}, variable});
  }
  if (size == 0 || size >= block_size_limit)
    session.fail(Error::dimension, {"@ would take # bytes", {whole(size)}, variable});
  if (session.failed()) return;

  const Address start = session.memory().word(RUNSTK);
  if (const Error error = session.program.reserve(size); error != Error::none) {
    session.fail(error, {"@ would take # bytes", {whole(size)}, variable});
    return;
  }
  session.variables.dimension(variable, wrap(start - session.memory().word(STARP)), first, second);
  if (rules.prepare != nullptr) rules.prepare(session, start, size);
}

void dim_string(Builder& builder, const DimRules& rules, int variable) {
  builder.step([=, length = builder.number()](Session& session) {
    const Word room = session.word(length(session));
    allocate(session, rules, variable, room, 0, room);
  });
}

void dim_array(Builder& builder, const DimRules& rules, int variable) {
  const Operand last_row = builder.number();
  const Operand last_column = builder.accept(Token::subscript_comma) ? builder.number() : Operand();
  builder.step([=](Session& session) {
    const Word rows = wrap(session.word(last_row(session)) + 1);
    const Word columns = last_column ? wrap(session.word(last_column(session)) + 1) : Word{1};
    allocate(session, rules, variable, rules.array_size(std::int64_t{rows} * columns), rows, columns);
  });
}

void store(Session& session, Address address, Byte value) { session.machine.poke(address, value); }

}  // namespace

void dim_by(Builder& builder, const DimRules& rules) {
  do {
    const int variable = builder.variable();
    builder.charge(builder.costs().operand + builder.costs().dim);
    if (builder.accept(Token::open_dim_string)) {
      dim_string(builder, rules, variable);
    } else {
      builder.expect(Token::open_dim_array);
      dim_array(builder, rules, variable);
    }
    builder.expect(Token::close);
  } while (builder.accept(Token::comma));
}

// The Atari takes an array's size modulo 64K before it checks it. The new bytes keep what they held: neither
// DIM nor CLR clears them.
void dim(Builder& builder) {
  dim_by(builder, {[](std::int64_t elements) -> int { return wrap(elements * Number::size); }});
}

void clr(Builder& builder) {
  builder.step([](Session& session) { session.clear_variables(); });
}

void poke(Builder& builder) { poke_by<store>(builder); }

void deg(Builder& builder) {
  builder.step([](Session& session) { session.memory()[RADFLG] = in_degrees; });
}

void rad(Builder& builder) {
  builder.step([](Session& session) { session.memory()[RADFLG] = 0; });
}

}  // namespace atari::basic::build
