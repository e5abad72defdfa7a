// The half of the Session that begins and ends programs.
#include "interpreter/run/session.h"

namespace atari::basic {
namespace {

constexpr Byte default_tab_width = 10;

}  // namespace

void Session::start_dialect() {
  state = dialect_->make_state(*this);
  new_program();
  state->notice(Occasion::power_on);
}

// On an Atari this is a visit to DOS, and the loading of another language.
void Session::change_dialect(const Dialect& dialect) {
  begin_edit();
  set_dialect(dialect);
  machine.refit(dialect.fit(model_));
  start_dialect();
}

void Session::set_has_dos(bool has_dos) {
  model_.has_dos = has_dos;
  change_dialect(dialect());
}

void Session::begin_edit() {
  pending_step_.place = {};
  caches.drop();
}

void Session::clear_variables() {
  program.release();
  variables.clear();
  frames.forget();
  memory()[DATAD] = 0;
  memory().set_word(DATALN, 0);
  state->notice(Occasion::clear);
}

void Session::reset_run_state() {
  memory().set_word(STOPLN, 0);
  memory()[TRAPLN + 1] = UINT8_MAX;
  memory()[RADFLG] = 0;
  memory()[DATAD] = 0;
  memory().set_word(DATALN, 0);
}

void Session::new_program() {
  begin_edit();
  program.clear();
  reset_run_state();
  memory()[PTABW] = default_tab_width;
  saved_edits = ++edits;
  state->notice(Occasion::new_program);
}

Error Session::load_program(std::string_view file) {
  if (const Dialect& wanted = dialect_for(file); &wanted != dialect_) change_dialect(wanted);
  // A file that is refused leaves the program, and the statement under way, as they were.
  variables.detach();
  const Error error = program.load(file);
  if (error == Error::none) {
    begin_edit();
    clear_variables();
    ++loads;
    saved_edits = ++edits;
  } else {
    variables.attach();
  }
  return error;
}

void Session::run_program() {
  machine.spend(costs.run);
  reset_run_state();
  close_all();
  pending.later([this] {
    clear_variables();
    state->notice(Occasion::run);
    continue_at({program.line(0), 0});
  });
}

void Session::close_all() {
  pending.then([this] {
    for (Address address = AUDF1; address <= AUDCTL; ++address) machine.poke(address, 0);
    prompt.stop_entering();
  });
  for (int channel = iocb_count - 1; channel > 0; --channel) channels.close(channel);
}

void Session::end_program() {
  close_all();
  pause(Stop::end);
  prompt.ready();
}

void Session::stop_program() {
  note_stop_line();
  state->notice(Occasion::stop);
  pause(Stop::stop);
  prompt.report("STOPPED ", current_line());
}

}  // namespace atari::basic
