#include "interpreter/interpreter.h"

#include <utility>

#include "interpreter/run/session.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/statements/revision_c.h"
#include "interpreter/syntax/lister.h"
#include "interpreter/turbo/turbo.h"
#include "runtime/os/kernel.h"

namespace atari::basic {
namespace {

const Dialect& dialect_named(DialectName name) {
  switch (name) {
    case DialectName::revision_c: break;
    case DialectName::turbo: return turbo::dialect();
  }
  return revision_c;
}

// A host may change the program at any time. If that pulls it from under a statement, BASIC goes back to
// READY.
void abandon_statement(Session& session) {
  if (session.current_place().is_nowhere() && !session.has_destination()) return;
  session.abandon();
  session.prompt.ready();
}

}  // namespace

Interpreter::Interpreter(const Peripherals& peripherals) : Interpreter(peripherals, {}) {}

Interpreter::Interpreter(const Peripherals& peripherals, const Setup& setup)
    : session_(std::make_unique<Session>(peripherals, setup.model, dialect_named(setup.dialect))) {
  set_follows_dialect(setup.follows_dialect);
}

Interpreter::~Interpreter() = default;

Machine& Interpreter::machine() { return session_->machine; }

void Interpreter::set_forgiving(bool forgiving) { session_->prompt.forgiving = forgiving; }
void Interpreter::set_says_ready(bool says_ready) { session_->prompt.says_ready = says_ready; }
void Interpreter::set_statement_limit(std::int64_t limit) { session_->statement_limit = limit; }
void Interpreter::set_tracer(Tracer* tracer) { session_->tracer = tracer; }

void Interpreter::set_plain(bool plain) {
  session_->variables.plain = plain;
  session_->trees.make_stale();
}

DialectName Interpreter::dialect() const { return session_->dialect().name; }

void Interpreter::set_follows_dialect(bool follows) {
  session_->dialect_for = [this, follows](std::string_view file) -> const Dialect& {
    return dialect_named(follows && dialect() == DialectName::revision_c ? dialect_of_saved(file)
                                                                         : dialect());
  };
}

void Interpreter::set_dialect(DialectName name) {
  if (name == dialect()) return;
  session_->abandon();
  session_->change_dialect(dialect_named(name));
  session_->prompt.ready();
}

void Interpreter::set_has_dos(bool has_dos) {
  if (has_dos == session_->given_model().has_dos) return;
  session_->abandon();
  session_->set_has_dos(has_dos);
  session_->prompt.ready();
}

Entry Interpreter::enter(std::string_view numbered_line) {
  abandon_statement(*session_);
  const TokenizedLine line = tokenize(numbered_line, session_->program.names(), session_->keywords());
  Entry entry{session_->prompt.store(line)};
  if (line.syntax_error) entry.syntax_error_column = static_cast<int>(line.error_column);
  return entry;
}

Error Interpreter::load(std::string_view saved_program) {
  abandon_statement(*session_);
  return session_->load_program(saved_program);
}

void Interpreter::clear() {
  abandon_statement(*session_);
  session_->new_program();
}

void Interpreter::start() {
  Session& session = *session_;
  session.abandon();
  session.write(LBUFF, "RUN\x9B");
  session.prompt.store(tokenize("RUN", {}, session.keywords()));
  session.run_program();
}

bool Interpreter::at_prompt() const { return session_->prompt.is_waiting(); }
void Interpreter::submit(std::string line) { session_->prompt.submit(std::move(line)); }
void Interpreter::type(Byte character) { session_->machine.os().type(character); }
void Interpreter::press_break() { session_->press_break(); }

void Interpreter::press_reset() {
  session_->machine.warm_start();
  session_->warm_start();
}

Stop Interpreter::run(Time until, Waiting waiting) { return session_->run(until, waiting); }

const Fault& Interpreter::fault() const { return session_->fault; }
std::int64_t Interpreter::statements() const { return session_->statements; }

std::vector<std::string> Interpreter::listing() {
  Program& program = session_->program;
  std::vector<std::string> lines;
  Indentation indentation;
  lines.reserve(program.line_count());
  for (int index = 0; index < program.line_count(); ++index) {
    lines.push_back(
        list_line(program.bytes(program.line(index)), program.names(), program.keywords(), indentation));
  }
  return lines;
}

std::string Interpreter::saved_program() {
  Session& session = *session_;
  const Address first = session.memory().word(VNTP);
  session.memory().set_word(STMCUR, session.program.direct_line());
  const std::string header = session.program.saved_header();
  return header + std::string(session.view({first, wrap(session.memory().word(STARP) - first)}));
}

unsigned Interpreter::edits() const { return session_->edits; }

std::string Interpreter::loaded_from() const {
  return session_->edits == session_->loaded_edits ? session_->loaded_name : "";
}

bool Interpreter::has_unsaved_changes() const { return session_->edits != session_->saved_edits; }
void Interpreter::mark_saved() { session_->saved_edits = session_->edits; }

std::optional<Misdirected> Interpreter::take_misdirected_save() {
  return std::exchange(session_->misdirected, std::nullopt);
}

std::vector<std::string> Interpreter::take_refused_lines() {
  return std::exchange(session_->prompt.refused, {});
}

}  // namespace atari::basic
