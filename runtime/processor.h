// Who has the processor: native code, a routine that it has called, or an interrupt. All of that is state, so
// a run can stop at any point and go on later.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/cpu/waiting_loop.h"
#include "runtime/os/interrupts.h"

namespace atari {

class Processor {
public:
  // What becomes of the code that interrupts interrupt.
  enum class Foreground {
    runs,    // Native code gets the processor back as soon as it can have it.
    idles,   // Native code has nothing to do.
    frozen,  // Not even a call goes on.
  };

  Processor(Machine& machine, std::int64_t& credit, Timeline& timeline, Chips& chips,
            os::VerticalBlank& blank);

  void build_rom() { interrupts_.build_rom(); }
  void set_waiting(Waiting waiting) { waiting_ = waiting; }

  // These are Machine's functions of the same names, but leave a restart to their caller.
  bool call(Address routine);
  void call(Address routine, std::string_view arguments);
  Progress run(Foreground foreground);
  void abandon();
  // Whether the restart that `run` has just reported is of the whole machine, and not of BASIC alone.
  bool take_reset() { return std::exchange(resets_, false); }
  const std::string& crash() const { return crash_; }

private:
  // What an interrupt has set aside, because it was native code or had time still to pass.
  struct Suspended {
    Registers registers;
    Timeline::Debt debt;
    bool executing;
  };

  void start_call(Address routine);
  [[gnu::noinline]] void finish_call();
  Progress run_until_stop();
  bool irq_requested() const { return chips_.pokey.requests() != 0; }
  bool irqs_masked() const { return timeline_.executing() && (registers_.p & Registers::no_interrupts); }
  bool is_frozen() const { return foreground_ == Foreground::frozen && suspended_.empty(); }
  void serve(Interrupt interrupt);
  void enter_interrupt(Interrupt interrupt);
  void leave_interrupt();

  std::optional<Progress> execute();
  bool is_trap(Address address) const;
  bool at_trap() const { return is_trap(registers_.pc); }
  std::optional<Progress> enter_trap();
  std::optional<Progress> follow(os::Outcome outcome);
  [[gnu::noinline]] Progress report_jam();
  [[gnu::noinline]] Progress report_missing_routine();
  Progress fail(std::string message);
  [[gnu::noinline]] Progress give_up(Progress reason);
  void unhook_interrupts();

  Machine& machine_;
  std::int64_t& credit_;
  Registers& registers_;
  Timeline& timeline_;
  Chips& chips_;
  os::VerticalBlank& blank_;
  Stack stack_;
  os::Interrupts interrupts_;
  cpu::LoopSkipper loops_;

  Foreground foreground_ = Foreground::runs;
  std::vector<Suspended> suspended_;
  Moment resumed_at_;
  std::int64_t starved_since_ = 0;  // The frame since which interrupts have left the foreground no time.
  std::optional<Progress> stop_;    // What a call has met with before `run` could report it.
  Waiting waiting_ = Waiting::stops_the_clock;
  bool resets_ = false;
  std::string crash_;
};

}  // namespace atari
