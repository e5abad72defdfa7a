#include "interpreter/turbo/labels.h"

#include <algorithm>

namespace atari::basic::turbo {
namespace {

constexpr int address_field = 2;

}  // namespace

// A definition takes effect unless the label has its type already. So the first of two PROCs wins, but a
// later `#` of the same name undoes it.
void define_labels(Session& session) {
  Memory& memory = session.memory();
  Variables& variables = session.variables;
  variables.attach();
  bool has_labels = false;
  const auto set = [&](int variable, LabelType type, Address line) {
    const Address entry = variables.entry(variable);
    memory[entry] = static_cast<Byte>(type);
    std::fill_n(memory.data() + entry + address_field, Number::size, 0);
    memory.set_word(wrap(entry + address_field), line);
    has_labels = true;
  };

  for (int variable = 0; variables.exists(variable); ++variable) {
    if (memory[variables.entry(variable)] >= static_cast<Byte>(LabelType::undefined))
      set(variable, LabelType::undefined, 0);
  }
  for (int index = 0; index < session.program.line_count(); ++index) {
    const Address line = session.program.line(index);
    const StoredStatement first =
        statement_of(session.program.bytes(line), line_header_size, session.keywords());
    if ((first.statement != Statement::proc && first.statement != Statement::label) || first.body.empty())
      continue;
    const Element name = decode_token(first.body, session.keywords());
    const auto variable = static_cast<int>(name.variable);
    const LabelType type = first.statement == Statement::proc ? LabelType::proc : LabelType::line;
    if (name.is_variable() && variables.exists(variable) && !line_of_label(session, variable, type))
      set(variable, type, line);
  }
  if (has_labels) session.caches.drop();
}

std::optional<Address> line_of_label(Context& context, int variable, LabelType type) {
  const Address entry = context.variables.entry(variable);
  if (!context.variables.exists(variable) || context.memory()[entry] != static_cast<Byte>(type)) return {};
  return context.memory().word(wrap(entry + address_field));
}

}  // namespace atari::basic::turbo
