#include "interpreter/run/session.h"

#include <algorithm>
#include <utility>

#include "interpreter/run/faults.h"
#include "interpreter/syntax/lister.h"

namespace atari::basic {
namespace {

// The high byte that turns TRAP off.
constexpr Byte trap_off = 128;
// How many steps may call each other before they return here.
constexpr std::int16_t longest_chain = 500;
// Direct statements are not counted, but a limit holds a typed line to as many of them, or to this many.
constexpr std::int64_t least_unnumbered_work = 1000;

void build_end(Builder& builder) {
  if (builder.place().offset == 0) {
    waiting_step(builder, [](Session& session) { session.end_program(); });
  } else {
    waiting_step(builder, [](Session& session) { session.prompt.ready(); });
  }
}

}  // namespace

Session::Session(const Peripherals& peripherals, const Model& model, const Dialect& dialect)
    : Context(peripherals, model, dialect), trees(*this, build_end), model_(model) {
  pending_step_.run = [](Step&, Context& context, StepCounter counter) {
    go_on(static_cast<Session&>(context).attend(), context, counter);
  };
  next_step = current_step = &pending_step_;
  machine.attach(&caches);
  start_dialect();
  pending.wait();  // A host that starts a program instead never sees READY.
  prompt.ready();
}

Stop Session::run(Time until, Waiting waiting) {
  machine.set_deadline(until, waiting);
  for (;;) {
    if (failed()) handle_error();
    if (stop_) return *std::exchange(stop_, std::nullopt);
    if (idle_ && waiting == Waiting::stops_the_clock) return Stop::idle;

    if (const Progress progress = idle_ ? machine.idle() : machine.run(); progress != Progress::ready) {
      if (const auto stop = react(progress)) return *stop;
    } else if (!needs_care()) {
      do {
        next_step->take(*this, {statements, longest_chain});
      } while (!machine.due());
    } else if (!take_steps_carefully()) {
      return Stop::statements;
    }
  }
}

// Takes one step at a time, minding whoever looks on, the limit and stale trees. False at the limit or a
// pause.
bool Session::take_steps_carefully() {
  do {
    if (statement_limit && unnumbered_work > std::max(*statement_limit, least_unnumbered_work)) return false;
    if (next_step->site != nullptr && trees.stale()) {
      destination_ = next_step->place;
      next_step = &pending_step_;
    }
    if (next_step->is_counted()) {
      if (statement_limit && statements >= *statement_limit) return false;
      if (may_begin && !may_begin(next_step->place)) return false;
      if (on_begin) on_begin(next_step->place);
      if (tracer != nullptr) trace(next_step->place);
    } else if (next_step->site != nullptr) {
      ++unnumbered_work;
    }
    const bool opens_statement = next_step->site != nullptr && next_step != next_step->site->unbuilt;
    next_step->take(*this, {statements, 1});
    if (opens_statement && caches.last_one_statement()) trees.make_stale();
  } while (!machine.due() && needs_care());
  return true;
}

void Session::trace(Place place) {
  tracer->statement(program.number(place.line),
                    list_statement(program.bytes(place.line), place.offset, program.names(), keywords()));
}

Step* Session::attend() {
  if (pending.do_next()) return &pending_step_;
  if (!destination_) return pending_step_.next;
  if (trees.stale()) caches.refresh();
  return trees.link(*std::exchange(destination_, std::nullopt))->entry;
}

void Session::continue_at(Place place) {
  pending.wait();
  destination_ = place;
}

void Session::pause(Stop stop) {
  pending.later([this, stop] {
    // In forced-read mode BASIC goes on by itself, with what it finds on the screen.
    if (stop != Stop::error && stop != Stop::crashed && stop != Stop::quit && prompt.is_forced()) return;
    stop_ = stop;
    machine.make_due();
  });
}

void Session::idle() {
  idle_ = true;
  machine.make_due();
}

void Session::interrupt() {
  pending_step_.place = current_place();
  next_step = current_step = &pending_step_;
  pending.clear();
  pending.wait();
  channels.abandon();
  prompt.abandon();
  destination_.reset();
  stop_.reset();
  error_ = Error::none;
  idle_ = false;
}

void Session::abandon() {
  machine.abandon_call();
  interrupt();
}

void Session::press_break() {
  const bool was_at_prompt = prompt.is_waiting();
  unnumbered_work = 0;
  abandon();
  if (was_at_prompt) {
    prompt.start_over();
  } else if (state->traps_break()) {
    fail(Error::break_key);
  } else {
    stop_program();
  }
}

void Session::warm_start() {
  interrupt();
  reset_run_state();
  close_all();
  prompt.ready();
}

std::optional<Stop> Session::react(Progress progress) {
  switch (progress) {
    case Progress::time: return idle_ ? Stop::idle : Stop::time;
    case Progress::input: return Stop::input;
    case Progress::crashed:
      fault = describe_fault(*this, Error::none, {});
      fault.detail = machine.crash();
      abandon();
      note_stop_line();
      pause(Stop::crashed);
      prompt.ready();
      return {};
    default:
      interrupt();
      pause(progress == Progress::quit ? Stop::quit : Stop::end);
      pending.later([this, progress] {
        if (progress == Progress::cold_start) start_dialect();
        warm_start();
      });
      return {};
  }
}

void Session::handle_error() {
  const Error error = error_;
  const std::optional<int> channel = std::exchange(channels.failed_channel, std::nullopt);
  const Word trap_line = memory().word(TRAPLN);
  const bool trapped = trap_line <= max_line_number;
  const bool ends_entering = error == Error::end_of_file && prompt.is_reading_file();
  if (!trapped || tracer != nullptr) fault = describe_fault(*this, error, cause_);
  interrupt();
  note_stop_line();
  if (channel == file_channel) channels.request_unchecked(file_channel, os::Command::close);
  if (ends_entering) return prompt.ready();
  if (error == Error::break_key && !(trapped && state->traps_break())) return stop_program();

  memory()[DSPFLG] = 0;
  if (!trapped) {
    pause(Stop::error);
    return prompt.report(state->report(error), current_line());
  }
  if (tracer != nullptr) tracer->trapped(fault);
  memory()[TRAPLN + 1] = trap_off;
  memory()[ERRSAV] = static_cast<Byte>(error);
  const Program::Found found = program.find(trap_line);
  machine.spend(costs.goto_ + search_cost(trap_line));
  if (found.exact) return continue_at({found.line, 0});
  pending.later([this, trap_line] {
    fail(Error::no_such_line, {"TRAP leads to line #", {whole(trap_line)}});
  });
}

std::optional<int> Session::current_line() {
  const Place place = current_place();
  if (place.is_nowhere() || program.number(place.line) > max_line_number) return {};
  return program.number(place.line);
}

void Session::note_stop_line() {
  if (const auto line = current_line()) memory().set_word(STOPLN, wrap(*line));
}

}  // namespace atari::basic
