#include "interpreter/app/headless/runner.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "interpreter/app/posix/signals.h"
#include "interpreter/app/stats.h"

namespace atari::app {
namespace {

using namespace std::chrono_literals;
using basic::Stop;

constexpr auto between_attentions = 10ms;
// In forced-read mode BASIC goes on by itself after BREAK, so the run is given only this much more.
constexpr Time time_after_break = Time::seconds(1);

}  // namespace

Runner::Runner(const Options& options, Parts parts, Script script, bool repl)
    : options_(options),
      devices_(parts.devices),
      computer_(parts.computer),
      console_(parts.console),
      keyboard_(parts.keyboard),
      recorder_(parts.recorder),
      recovery_(parts.recovery),
      repl_(repl),
      limit_(time_limit_for(options, repl && keyboard_.is_live())),
      stand_in_(options, std::move(script), computer_.basic()),
      timer_(options.tv, options.speed),
      next_attention_(Clock::now() + between_attentions) {}

void Runner::set_debugger(basic::Debugger& debugger, std::function<bool()> goes_on) {
  debugger_ = &debugger;
  goes_on_after_pause_ = std::move(goes_on);
}

Stop Runner::run() {
  const Stop stop = run_slices();
  progress_.postpone();
  keep_copy(false);
  report_devices();
  return stop;
}

Stop Runner::run_slices() {
  for (;;) {
    if (take_interrupt()) interrupt();
    attend_to_host();
    const Time until = act();
    if (stand_in_.has_ended()) end_now();
    if (computer_.machine().now() >= limit_.end) return Stop::time;
    if (has_timed_out()) {
      timed_out_ = true;
      end_now(timeout_notice(*options_.timeout));
      return Stop::time;
    }
    const Stop stop = run_slice(until);
    if (stop == Stop::time || stand_in_.tries_again(stop)) continue;
    if (stop == Stop::input && find_keys()) continue;
    if (stop == Stop::idle && outlasts_idle()) continue;
    return stop;
  }
}

// A pause leaves the slice as it is, so that the run is the one that it would have been without.
Stop Runner::run_slice(Time until) {
  const Waiting waiting = std::exchange(waiting_, Waiting::stops_the_clock);
  for (;;) {
    if (is_paused()) {
      progress_.clear();
      report_devices();
      if (!goes_on_after_pause_()) {
        end_now();
        return Stop::time;
      }
      progress_.postpone();
    }
    const Stop stop = computer_.basic().run(until, waiting);
    if (stop != Stop::statements || !is_paused()) return stop;
  }
}

// Does what is due at this Atari time, and returns where the next slice ends.
Time Runner::act() {
  const Time now = computer_.machine().now();
  const Time next_move = stand_in_.act();
  return std::min({limit_.end, now + timer_.next_slice(), next_move, recorder_.act(computer_.machine())});
}

void Runner::attend_to_host() {
  timer_.end_slice(computer_.machine().now());
  const Clock::time_point now = Clock::now();
  if (now < next_attention_) return;
  next_attention_ = now + between_attentions;
  if (console_.has_pending() && console_.is_terminal()) progress_.postpone();
  keep_copy(true);
  console_.flush();
  report_devices();
  show_progress();
  if (is_superseded()) end_now();
  // Keys stay in the terminal until the program looks for one, so that typing ahead loses none.
  const unsigned polls = computer_.machine().activity().keyboard_polls;
  if (polls != std::exchange(keyboard_polls_, polls) && stand_in_.feeder().is_empty()) {
    if (const std::optional<Byte> key = keyboard_.struck_key())
      stand_in_.feeder().add(std::string(1, static_cast<char>(*key)));
  }
}

void Runner::report_devices() {
  devices_.flush();
  const std::string hint = computer_.take_hint();
  if (hint.empty()) return;
  console_.flush();
  say(hint);
}

// The person can still SAVE, so a copy that cannot be written does not end the session.
void Runner::keep_copy(bool is_busy) {
  if (recovery_ == nullptr) return;
  try {
    is_busy ? recovery_->update_when_due(computer_.basic()) : recovery_->update(computer_.basic());
  } catch (const WriteFailure& failure) {
    if (!std::exchange(failed_to_keep_, true)) say(failure.what());
  }
}

void Runner::show_progress() {
  const bool would_intrude = (repl_ && keyboard_.is_live()) || options_.trace ||
                             (console_.is_terminal() && !console_.open_line().empty());
  if (would_intrude || !progress_.is_due()) return;
  const double seconds = options_.tv.in_seconds(computer_.machine().now());
  std::string text =
      fmt::format("{} of Atari time, {} statements", clock_text(seconds), computer_.basic().statements());
  if (limit_.end != Time::never())
    text = progress_bar(seconds / options_.tv.in_seconds(limit_.end)) + ' ' + text;
  progress_.show(text);
}

// Ctrl-C is BREAK, where there is something to break and somebody to go on afterwards.
void Runner::interrupt() {
  if (debugger_ != nullptr) {
    // The terminal has shown "^C".
    progress_.clear();
    if (!console_.break_line() && keyboard_.is_live()) print_error("\n");
    return debugger_->pause();
  }
  basic::Interpreter& basic = computer_.basic();
  if (options_.watch || (basic.at_prompt() && !keyboard_.is_live())) throw Terminated{SIGINT};
  if (!basic.at_prompt()) basic.press_break();
  if (repl_) return;
  interrupted_ = true;
  limit_ = {.end = std::min(limit_.end, computer_.machine().now() + time_after_break)};
}

// Whether the run can go on when a key is waited for. A pipe comes before the script. A person comes after
// it, as do a debugger's commands.
bool Runner::find_keys() {
  if (stand_in_.hand_over()) return true;
  if (interrupted_) return false;
  const bool comes_after_script = keyboard_.is_live() || debugger_ != nullptr;
  if (!comes_after_script || !stand_in_.has_more()) {
    if (keyboard_.is_live() || keyboard_.would_wait()) progress_.postpone();
    keep_copy(false);
    report_devices();
    if (keyboard_.would_wait()) before_waiting();
    const Supply supply = keyboard_.supply(computer_.basic(), console_);
    if (supply == Supply::interrupted) next_attention_ = {};
    if (supply != Supply::exhausted) return true;
  }
  waiting_ = Waiting::takes_time;
  return stand_in_.has_more();
}

// Whether the run goes on although the program has come to a GOTO that reaches itself.
bool Runner::outlasts_idle() {
  if (stand_in_.outlasts_idle() || (recorder_.is_recording() && computer_.machine().is_lively())) {
    waiting_ = Waiting::takes_time;
    return true;
  }
  if (!repl_ || !keyboard_.is_live()) return false;
  keep_copy(false);
  console_.flush();
  report_devices();
  before_waiting();
  wait_for_signal();
  return true;
}

}  // namespace atari::app
