// How a LiveRun turns wall time into Atari time. live_run_events.cpp has what a person does to it.
#include "interpreter/host/live/live_run.h"

#include <algorithm>
#include <utility>

#include "runtime/addresses.h"

namespace atari::host {
namespace {

using basic::Stop;

// After a longer hitch, lost time is not made up.
constexpr double longest_catch_up = 0.1;

// Flat out, the pace is reconsidered after each stride, so a game that has set itself up jumps no further.
// Short strides cost more than the statements in them, so they grow once a run has lasted minutes.
Time flat_stride(Time run_so_far) {
  constexpr int strides_in_run = 4096;
  constexpr Time shortest = Time::frames(3), longest = Time::frames(24);
  return std::clamp(Time{run_so_far.cycles / strides_in_run}, shortest, longest);
}

// From any point in a frame, these are enough for the beam to draw a whole one.
constexpr int frames_to_draw = 2;

// The shadow registers reach the chips and a whole frame is drawn with them.
constexpr int frames_to_settle = 4;

Time scaled(Time span, double factor) {
  return {static_cast<std::int64_t>(static_cast<double>(span.cycles) * factor)};
}

}  // namespace

LiveRun::LiveRun(Computer& computer, Pace& pace, SoundTrack& track, Time limit)
    : computer_(computer), pace_(pace), track_(track), limit_(limit) {}

void LiveRun::set_paused(bool paused) {
  if (debugger_ == nullptr) {
    paused_ = paused;
  } else if (paused != is_paused()) {
    paused ? debugger_->pause() : debugger_->resume();
  }
}

const graphics::Frame& LiveRun::frame() {
  // The beam has not yet drawn what the last step did. A frame made from memory has that, but not the work of
  // an interrupt.
  Machine& machine = computer_.machine();
  if (debugger_ != nullptr && is_paused() && machine.memory().word(VDSLST) >= OS_ROM)
    machine.set_drawing(false);
  return is_scrolled_back() ? scrollback_->frame() : machine.frame();
}

bool LiveRun::run_due(double now, const std::function<bool()>& has_time, std::vector<std::int16_t>& samples) {
  next_tick_ = !next_tick_ || is_flat_out() ? now : std::max(*next_tick_, now - longest_catch_up);
  bool ticked = false;
  while (*next_tick_ <= now && !is_at_rest()) {
    tick(has_time, samples);
    *next_tick_ += tv().in_seconds(tv().frames(1));
    ticked = true;
    if (!has_time()) break;
  }
  return ticked;
}

void LiveRun::tick(const std::function<bool()>& has_time, std::vector<std::int16_t>& samples) {
  if (stands_still()) return;
  if (!is_flat_out()) owed_ = owed_ + scaled(tv().frames(1), speed());
  const auto is_due = [this] { return !final_stop_ && !is_paused() && (is_flat_out() || owed_ > Time{}); };

  // Only the last frames of a tick are seen. The first stride is drawn too, since it is often all there is.
  Machine& machine = computer_.machine();
  machine.set_drawing(true);
  const Time time_to_draw = tv().frames(frames_to_draw);
  Time drawn_from = now() - time_to_draw;
  for (bool drawing = true; is_due();) {
    stride(samples);
    if (!has_time()) break;
    if (const bool is_near_end = !is_flat_out() && owed_ <= time_to_draw; is_near_end != drawing) {
      machine.set_drawing(drawing = is_near_end);
    }
    if (!drawing) drawn_from = now();
  }
  machine.set_drawing(true);
  while (is_due() && now() < drawn_from + time_to_draw) stride(samples);
  // A host that cannot keep up runs late rather than building up a debt.
  owed_ = std::min(owed_, Time{});
}

bool LiveRun::is_at_rest() {
  if (stands_still()) return true;
  const bool has_input = queue_.has_keys() || (state_ == State::waiting_for_key && queue_.line_count() > 0);
  return still_ >= tv().frames(frames_to_settle) && !has_input && track_.is_silent() &&
         !computer_.machine().is_lively();
}

void LiveRun::rest(double seconds) {
  if (stands_still()) return;
  computer_.machine().set_drawing(false);
  step(tv().seconds(seconds * speed()), speed());
  flat_from_ = now();
  track_.skip(now());
}

void LiveRun::rest_until(double now) {
  if (!next_tick_ || now <= *next_tick_) return;
  rest(now - *next_tick_);
  next_tick_ = now;
}

// At a stop the machine counts the whole of the step under way, and at a deadline only the part that has
// passed.
Time LiveRun::now() { return latest_ = std::max(latest_, computer_.machine().now()); }

double LiveRun::speed() {
  // Control-1 has the editor wait in a loop.
  const bool output_is_held = computer_.machine().memory()[SSFLAG] != 0;
  if (state_ != State::running || output_is_held) return pace_.waiting_speed();
  if (queue_.is_being_swallowed(basic()) && !held_back_) return flat_out;
  const double speed = pace_.speed(sounding_);
  return held_back_ ? std::min(speed, atari_speed) : speed;
}

void LiveRun::stride(std::vector<std::int16_t>& samples) {
  const Time start = now();
  const double before = speed();
  if (before != flat_out) flat_from_ = start;
  step(before == flat_out ? flat_stride(start - flat_from_) : std::min(owed_, tv().frames(1)), before);
  const Time end = now();

  // The stride in which a program shows that time matters is heard, and is paid for afterwards.
  const double paced = before == flat_out ? speed() : before;
  if (paced == flat_out) {
    owed_ = {};
    return track_.skip(end);
  }
  if (before != flat_out || is_running()) owed_ = owed_ - (end - start);
  track_.play(end, paced * tempo_, samples);
}

void LiveRun::step(Time span, double pace) {
  Machine& machine = computer_.machine();
  const Time start = now();
  const Time until = std::min(start + span, limit_);
  const unsigned polls = machine.activity().keyboard_polls;
  machine.set_controls(held_.controls());

  // Only a run that stops the clock tells whether the machine is still waiting.
  run_until(until, Waiting::stops_the_clock);
  if (!is_running() && pace != flat_out && !final_stop_) run_until(until, Waiting::takes_time);
  take_stock();

  const Time passed = now() - start;
  still_ = is_running() || queue_.has_keys() ? Time{} : still_ + passed;
  sounding_ = track_.is_sounding();
  queue_.pass(basic(), passed, pace, machine.activity().keyboard_polls != polls);
  if (now() >= limit_) final_stop_ = Stop::time;
}

void LiveRun::run_until(Time until, Waiting waiting) {
  while (goes_on_after(basic().run(until, waiting))) {
  }
}

bool LiveRun::goes_on_after(Stop stop) {
  state_ = State::running;
  switch (stop) {
    case Stop::time: return false;
    case Stop::ready: return true;
    case Stop::idle: state_ = State::idle; return false;
    case Stop::input:
      take_stock();
      pace_.forget();
      held_.forget();
      if (queue_.serve(basic())) {
        still_ = {};
        return true;
      }
      state_ = State::waiting_for_key;
      return false;
    case Stop::end:
    case Stop::stop: on_stop(stop); return !is_paused();
    case Stop::error:
    case Stop::crashed:
      if (debugger_ != nullptr) debugger_->pause();
      on_stop(stop);
      return !is_paused();
    case Stop::statements:
      if (is_paused()) return false;
      break;
    case Stop::quit: break;
  }
  final_stop_ = stop;
  return false;
}

void LiveRun::take_stock() {
  const Activity before = std::exchange(activity_, computer_.machine().activity());
  const Time since = std::exchange(stock_taken_, now());
  pace_.observe(before, activity_, stock_taken_ - since);
  held_.observe(before, activity_, stock_taken_ - since);
}

}  // namespace atari::host
