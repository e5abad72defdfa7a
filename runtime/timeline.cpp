#include "runtime/timeline.h"

#include <algorithm>
#include <utility>

namespace atari {
namespace {

// WSYNC lets the processor go this many of its cycles before the end of the line.
constexpr int cycles_after_wsync = 7;

}  // namespace

Moment Timeline::projected() const {
  const Moment from = std::max(now_, debt_.held_until);
  const std::int64_t cycle = from.cycle + debt_.cycles + granted_ - credit_;
  if (cycle < plan_.cycles()) return {from.frame, static_cast<int>(cycle)};
  const std::int64_t beyond = cycle - plan_.cycles();
  return {from.frame + 1 + beyond / cycles_after_blank(),
          blank_cycles_ + static_cast<int>(beyond % cycles_after_blank())};
}

void Timeline::set_deadline(Time until) {
  deadline_ = std::clamp(until, Time{}, Time::never());
  deadline_frame_ = plan_.tv().in_frames(deadline_);
  look_ahead();
  grant();
}

void Timeline::uncount(int frames) {
  now_.frame -= frames;
  debt_.held_until.frame -= frames;
  reconsider();
}

void Timeline::restart() {
  take_debt();
  now_ = {};
  interrupt_ = Interrupt::none;
  reconsider();
}

void Timeline::idle() {
  debt_.held_until = next_attention();
  advance(true);
  hold({});
}

void Timeline::wait_for_blank(int count) {
  catch_up();
  if (count > 0) hold({projected().frame + count, blank_cycles_});
}

void Timeline::wait_for_span(Time span) {
  catch_up();
  if (span > Time{}) hold(plan_.moment_of(plan_.time_of(projected()) + span));
}

void Timeline::wait_for_line_end() {
  const auto release = [this](int line) { return plan_.start_of(line + 1) - cycles_after_wsync; };
  const Moment from = credit_ > 0 ? now_ : projected();
  int line = plan_.line_at(from.cycle);
  if (from.cycle >= release(line)) ++line;
  const bool in_this_frame = line < plan_.tv().scanlines;
  // If no event comes first, a wait is the same as work, and the processor keeps its credit.
  if (in_this_frame && release(line) - from.cycle < credit_) {
    credit_ -= release(line) - from.cycle;
    return;
  }
  hold(in_this_frame ? Moment{from.frame, release(line)} : Moment{from.frame + 1, release(0)});
}

void Timeline::hold(Moment until) {
  collect();
  debt_ = {.held_until = until};
  grant();
}

void Timeline::reconsider() {
  quiet_until_ = 0;
  timers_ = chips_.pokey.enabled() & Pokey::timers;
  if (timers_ != 0) timers_ &= blank_.hooked_irqs();
  look_ahead();
  grant();
}

// The cycle of the next event in this frame, which may be its end.
int Timeline::next_event() const {
  if (now_.frame < quiet_until_) return plan_.cycles();
  int event = now_.cycle < plan_.top() ? plan_.top() : chips_.video.next_interrupt(now_.cycle);
  if (timers_ != 0) {
    const Moment timeout = plan_.moment_of(chips_.pokey.next_timeout(timers_));
    if (timeout <= now_) return now_.cycle + 1;
    if (timeout.frame == now_.frame) event = std::min(event, timeout.cycle);
  }
  return event;
}

Moment Timeline::next_attention() const {
  if (is_quiet()) return {quiet_until_ + 1, 0};
  return event_ < plan_.cycles() ? Moment{now_.frame, event_} : Moment{now_.frame + 1, 0};
}

void Timeline::look_ahead() {
  event_ = next_event();
  // Until the deadline's own frame has come, its plan is not known.
  limit_ = now_.frame < deadline_frame_ ? Moment{deadline_frame_, 0} : plan_.moment_of(deadline_);
  if (event_ < plan_.cycles() && limit_.frame > now_.frame) {
    horizon_ = event_;
    return;
  }
  const Moment until = std::min(next_attention(), limit_);
  const std::int64_t frames = until.frame - now_.frame;
  horizon_ = frames < 0 ? 0 : until.cycle;
  if (frames > 0) horizon_ += plan_.cycles() + (frames - 1) * cycles_after_blank();
}

[[gnu::flatten]] void Timeline::advance(bool bounded) {
  collect();
  while (!is_interrupted()) {
    const bool held = is_held();
    if (!held && debt_.cycles <= 0) break;
    int stop = event_;
    if (bounded && limit_.frame <= now_.frame) {
      if (now_ >= limit_) break;
      stop = std::min(stop, limit_.cycle);
    }
    if (!held) {
      stop = static_cast<int>(std::min<std::int64_t>(stop, now_.cycle + debt_.cycles));
      debt_.cycles -= stop - now_.cycle;
    } else if (debt_.held_until.frame == now_.frame) {
      stop = std::min(stop, debt_.held_until.cycle);
    }
    now_.cycle = stop;
    if (stop != event_) continue;
    arrive(bounded);
    look_ahead();
  }
  grant();
}

void Timeline::arrive(bool bounded) {
  if (now_.cycle == plan_.cycles()) return start_frame(bounded);

  Video& video = chips_.video;
  if (now_.cycle == plan_.top() && video.needs_plan()) video.make_plan();
  if (timers_ != 0 && chips_.pokey.run_timers(timers_, plan_.time_of(now_))) interrupt_ = Interrupt::irq;
  if (video.interrupts_at(now_.cycle)) interrupt_ = Interrupt::display_list;
}

void Timeline::start_frame(bool bounded) {
  chips_.video.end_frame();
  now_ = {now_.frame + 1, 0};
  if (!chips_.video.interrupts_at_blank()) return;
  if (executing_ || blank_.native_blanks() == 0) {
    interrupt_ = Interrupt::vertical_blank;
    return;
  }
  pass_native_blank(false);
  if (is_quiet()) skip_quiet_frames(bounded);
}

void Timeline::run_native_blank(bool irqs_masked) {
  pass_native_blank(irqs_masked);
  look_ahead();
}

void Timeline::pass_native_blank(bool irqs_masked) {
  using os::VerticalBlank;
  blank_cycles_ = VerticalBlank::entry_cycles + VerticalBlank::stage_one_cycles + VerticalBlank::exit_cycles;
  blank_.stage_one(1);
  if (!irqs_masked && !blank_.is_critical()) {
    blank_.stage_two(1, now_);
    blank_cycles_ += VerticalBlank::stage_two_cycles;
  }
  now_.cycle = blank_cycles_;

  const Video& video = chips_.video;
  const bool quiet = !irqs_masked && timers_ == 0 && !blank_.is_repeating_key() && !video.is_busy() &&
                     !video.needs_plan() && !video.interrupts_in_picture();
  quiet_until_ = quiet ? now_.frame + blank_.native_blanks() : 0;
}

// Goes on from the end of one blank to the end of a later one.
void Timeline::skip_quiet_frames(bool bounded) {
  const bool held = is_held();
  if (!held && debt_.cycles < cycles_after_blank()) return;
  std::int64_t frames = held ? debt_.held_until.frame - now_.frame : debt_.cycles / cycles_after_blank();
  frames = std::min(frames, quiet_until_ - now_.frame);
  if (bounded) frames = std::min(frames, deadline_frame_ - now_.frame);
  if (frames <= 0) return;

  if (!held) debt_.cycles -= frames * cycles_after_blank();
  now_.frame += frames;
  blank_.stage_one(frames);
  if (!blank_.is_critical()) blank_.stage_two(frames, now_);
}

}  // namespace atari
