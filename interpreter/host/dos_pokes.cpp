#include "interpreter/host/dos_pokes.h"

#include <map>
#include <span>

#include "interpreter/syntax/saved_program.h"
#include "interpreter/syntax/stored_line.h"
#include "runtime/addresses.h"

namespace atari::host {
namespace {

using basic::Element;
using basic::Statement;
using basic::Token;

// An address of DOS's has four digits, which a constant holds in two bytes after its exponent. Zero for any
// other.
int dos_address_in(const Element& element) {
  constexpr Byte hundreds = 0x41;
  if (element.token != Token::number || element.operand.size() < 3 || element.operand[0] != hundreds)
    return 0;
  const auto digits = [](Byte pair) { return pair / 16 * 10 + pair % 16; };
  const int value = digits(element.operand[1]) * 100 + digits(element.operand[2]);
  return value >= FIRST_FREE && value < DOS_END ? value : 0;
}

// Few programs POKE or assign such a constant anywhere, and this is far quicker than taking their lines
// apart.
bool may_name_dos(std::string_view saved_program) {
  const std::span bytes(reinterpret_cast<const Byte*>(saved_program.data()), saved_program.size());
  for (std::size_t at = 1; at < bytes.size(); ++at) {
    if (Token{bytes[at]} != Token::number) continue;
    const bool is_used = Statement{bytes[at - 1]} == Statement::poke || Token{bytes[at - 1]} == Token::assign;
    if (is_used && dos_address_in({Token::number, bytes.subspan(at + 1)}) != 0) return true;
  }
  return false;
}

// Follows the variables that were last given such an address, as in `A=3774` or `FOR A=3774 TO 3778`.
class PokeFinder {
public:
  // The address of DOS's that the statement POKEs, or zero.
  int address_poked_by(const basic::StoredStatement& statement) {
    const Statement kind = statement.statement;
    const bool assigns = kind == Statement::let || kind == Statement::implied_let || kind == Statement::for_;
    if (kind != Statement::poke && !assigns) return 0;
    // The shortest of each is two operands, the sign between them and the statement's end.
    constexpr std::size_t shortest = 4;
    const std::vector<Element> tokens = statement.elements();
    if (tokens.size() < shortest) return 0;
    const Element& target = tokens[0];
    if (assigns) {
      const bool is_constant = tokens.size() == shortest || tokens[3].token == Token::to;
      if (target.is_variable()) addresses_[target.variable] = is_constant ? dos_address_in(tokens[2]) : 0;
      return 0;
    }
    if (tokens[1].token != Token::comma) return 0;
    return target.is_variable() ? addresses_[target.variable] : dos_address_in(target);
  }

private:
  std::map<std::size_t, int> addresses_;
};

}  // namespace

std::optional<DosPoke> first_dos_poke(std::string_view saved_program) {
  if (!may_name_dos(saved_program) || !basic::saved_program_fault(saved_program).empty()) return std::nullopt;
  PokeFinder finder;
  const basic::SavedProgram program = basic::read_saved_program(saved_program, basic::revision_c_keywords);
  for (const std::vector<Byte>& line : program.lines) {
    for (const basic::StoredStatement& statement : basic::statements_of(line, basic::revision_c_keywords)) {
      if (const int address = finder.address_poked_by(statement); address != 0)
        return DosPoke{basic::line_number_of(line), address};
    }
  }
  return std::nullopt;
}

}  // namespace atari::host
