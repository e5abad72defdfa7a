// The clock. Whoever runs, native code or the 6502, is given a credit of processor cycles that lasts until
// the next event that needs attention. The clock stays behind, and catches up with what has been spent only
// when it must. It stops short at an interrupt that runs 6502 code, and the rest is then owed until that has
// returned.
//
// Where the clock stops for a deadline must never show in a result. So an access to a watched byte catches up
// past the deadline, and stopping does nothing that would not have been done anyway.
#pragma once

#include <utility>

#include "runtime/os/vertical_blank.h"

namespace atari {

enum class Interrupt { none, vertical_blank, display_list, irq };

class Timeline {
public:
  // Time that has been spent but has not yet passed: first a wait, and then work.
  struct Debt {
    Moment held_until;
    std::int64_t cycles = 0;
  };

  Timeline(std::int64_t& credit, Chips& chips, os::VerticalBlank& blank)
      : credit_(credit), chips_(chips), plan_(chips.video.plan()), blank_(blank) {}

  // Where the clock stands. A copy of the whole would have to wait for the store of its last part.
  Moment now() const { return {now_.frame, now_.cycle}; }
  // Where it will stand when it has caught up, if no interrupt takes a share.
  Moment projected() const;
  Time deadline() const { return deadline_; }
  void set_deadline(Time until);
  bool at_deadline() const { return now_ >= limit_; }
  // Sets the clock back, so that frames which have passed do not count, or forgets everything.
  void uncount(int frames);
  void restart();

  void catch_up() {
    if (!step_within_credit()) advance(false);
  }
  void catch_up_to_deadline() {
    if (!step_within_credit()) advance(true);
  }
  // With nothing owed, goes on to the next event that needs attention, or to the deadline.
  void idle();

  void wait_for_blank(int count);
  void wait_for_span(Time span);
  // The clock must have caught up.
  void wait_for_line_end();

  // Says that something has changed on which the coming events depend.
  void reconsider();
  // Withholds all credit until `proceed`, which otherwise is `catch_up_to_deadline`.
  void make_due() {
    due_ = true;
    grant();
  }
  void proceed() {
    due_ = false;
    catch_up_to_deadline();
  }
  // While the 6502 runs, every vertical blank stops the clock, because its status register has a say.
  void set_executing(bool executing) {
    executing_ = executing;
    if (now_.frame < quiet_until_) look_ahead();
    grant();
  }
  bool executing() const { return executing_; }

  bool is_interrupted() const { return interrupt_ != Interrupt::none; }
  Interrupt take_interrupt() { return std::exchange(interrupt_, Interrupt::none); }
  // Does what the operating system does at the blank that has just come. It must call no code of the
  // program's.
  void run_native_blank(bool irqs_masked);
  Debt take_debt() {
    collect();
    const Debt debt{is_held() ? debt_.held_until : Moment{}, debt_.cycles};
    debt_ = {};
    return debt;
  }
  // The 6502 is to run an interrupt routine, which may change anything.
  void begin_interrupt() {
    executing_ = true;
    now_.frame < quiet_until_ ? reconsider() : grant();
  }
  // With nothing owed, takes up what was set aside for it.
  void resume(Debt debt, bool executing) {
    debt_ = debt;
    set_executing(executing);
  }
  bool has_timer_interrupts() const { return timers_ != 0; }

private:
  bool is_quiet() const { return now_.frame < quiet_until_ && !executing_; }
  bool is_held() const { return now_ < debt_.held_until; }
  int cycles_after_blank() const { return plan_.cycles() - blank_cycles_; }

  // Mostly no event lies between the clock and what has been spent, and the credit stands.
  bool step_within_credit() {
    const std::int64_t cycle = now_.cycle + granted_ - credit_;
    if (credit_ <= 0 || cycle >= plan_.cycles()) return false;
    now_.cycle = static_cast<int>(cycle);
    granted_ = credit_;
    return true;
  }
  void collect() {
    debt_.cycles += granted_ - credit_;
    granted_ = credit_;
  }
  // Cycles that have been spent count against the new credit, unless something else is owed too.
  void grant() {
    collect();
    if (due_ || is_interrupted() || horizon_ <= now_.cycle || is_held()) {
      granted_ = credit_ = 0;
    } else {
      granted_ = horizon_ - now_.cycle;
      credit_ = granted_ - std::exchange(debt_.cycles, 0);
    }
  }

  int next_event() const;
  Moment next_attention() const;
  void look_ahead();
  void hold(Moment until);
  void advance(bool bounded);
  void arrive(bool bounded);
  [[gnu::noinline]] void start_frame(bool bounded);
  void pass_native_blank(bool irqs_masked);
  void skip_quiet_frames(bool bounded);

  std::int64_t& credit_;
  Chips& chips_;
  const FramePlan& plan_;
  os::VerticalBlank& blank_;

  Moment now_;
  std::int64_t granted_ = 0;  // What `credit_` was when it was last accounted for.
  Debt debt_;
  Interrupt interrupt_ = Interrupt::none;
  Time deadline_ = Time::never();
  std::int64_t deadline_frame_ = plan_.tv().in_frames(deadline_);
  // These three are worked out by `look_ahead`, at each event and whenever what they rest on changes.
  int event_ = 0;             // See `next_event`.
  Moment limit_;              // The deadline.
  std::int64_t horizon_ = 0;  // Where credit ends, in cycles from the start of this frame.
  // The frames before this one are all alike, and their ends need no attention.
  std::int64_t quiet_until_ = 0;
  int blank_cycles_ = 0;  // What the last native blank took.
  Byte timers_ = 0;       // Those of POKEY's timers that interrupt the program.
  bool executing_ = false;
  bool due_ = false;
};

}  // namespace atari
