#include "runtime/processor.h"

#include <utility>

#include "runtime/cpu/disassembler.h"
#include "runtime/os/kernel.h"
#include "runtime/os/rom_image.h"

namespace atari {
namespace {

using Kind = os::Outcome::Kind;

// Interrupts any deeper than this have overrun the 6502's stack, and can never return.
constexpr std::size_t max_suspended = 256 / 3;
// A debt up to this is the end of an instruction, which an interrupt waits for.
constexpr int longest_instruction = 8;
// Interrupts that have left no time over for this many frames are taken to be endless.
constexpr int endless_interrupt_frames = 2;
// Even a trap that does nothing takes time, so that a loop of them comes to the deadline.
constexpr int trap_cycles = 3;
constexpr Byte brk_opcode = 0x00;

std::string describe(Address address) { return cpu::hex(address, 4) + " (" + std::to_string(address) + ")"; }

}  // namespace

Processor::Processor(Machine& machine, std::int64_t& credit, Timeline& timeline, Chips& chips,
                     os::VerticalBlank& blank)
    : machine_(machine),
      credit_(credit),
      registers_(machine.registers()),
      timeline_(timeline),
      chips_(chips),
      blank_(blank),
      stack_(machine),
      interrupts_(machine, timeline, chips, blank) {}

bool Processor::call(Address routine) {
  if (!is_trap(routine) || os::Interrupts::owns(routine)) {
    start_call(routine);
    return false;
  }
  const os::Outcome outcome = machine_.os().enter(routine);
  if (outcome.kind == Kind::done) return true;
  start_call(routine);
  if (outcome.kind != Kind::wait) stop_ = follow(outcome);
  return false;
}

void Processor::call(Address routine, std::string_view arguments) {
  start_call(routine);
  for (; !arguments.empty(); arguments.remove_suffix(1)) stack_.push(low_byte(arguments.back()));
}

void Processor::start_call(Address routine) {
  timeline_.catch_up();
  timeline_.make_due();
  timeline_.set_executing(true);
  interrupts_.take_stray_break();
  stack_.push_return(os::routine::after_call);
  registers_.pc = routine;
}

// Native code runs with an empty stack, in binary and with interrupts allowed, whatever a routine has left.
void Processor::finish_call() {
  timeline_.catch_up();
  timeline_.set_executing(false);
  suspended_.clear();
  registers_.s = Registers{}.s;
  registers_.p &= low_byte(~(Registers::decimal | Registers::no_interrupts));
}

void Processor::abandon() {
  if (!suspended_.empty() && timeline_.now().frame - starved_since_ >= endless_interrupt_frames) {
    unhook_interrupts();
  }
  if (timeline_.executing()) {
    timeline_.take_debt();
    finish_call();
  }
  if (std::exchange(stop_, std::nullopt)) resets_ = false;
  machine_.os().abandon();
  timeline_.make_due();
}

// A routine that has failed once would fail again in the next frame, before BASIC could say so.
void Processor::unhook_interrupts() {
  blank_.restore_vectors();
  timeline_.reconsider();
}

Progress Processor::run(Foreground foreground) {
  foreground_ = foreground;
  const Progress progress = stop_ ? *std::exchange(stop_, std::nullopt) : run_until_stop();
  if (timeline_.executing() || irq_requested()) timeline_.make_due();
  return progress;
}

[[gnu::flatten]] Progress Processor::run_until_stop() {
  Progress at_deadline = Progress::time;
  while (true) {
    if (timeline_.is_interrupted()) serve(timeline_.take_interrupt());
    if (irq_requested() && !irqs_masked()) enter_interrupt(Interrupt::irq);
    timeline_.proceed();
    if (timeline_.is_interrupted()) continue;
    if (timeline_.at_deadline()) return at_deadline;

    // Code that has interrupts masked may itself be an interrupt, which must end before anything is frozen.
    if (!timeline_.executing() || (is_frozen() && !irqs_masked())) {
      if (foreground_ == Foreground::runs) return Progress::ready;
      timeline_.idle();
    } else if (const std::optional<Progress> stop = execute()) {
      if (*stop != Progress::input || waiting_ == Waiting::stops_the_clock) return *stop;
      at_deadline = Progress::input;
      timeline_.catch_up();
      timeline_.idle();
    } else if (suspended_.empty()) {
      at_deadline = Progress::time;
    }
  }
}

// An IRQ needs nothing here: POKEY goes on asking until it is served.
void Processor::serve(Interrupt interrupt) {
  if (interrupt == Interrupt::irq) return;
  if (interrupt == Interrupt::vertical_blank && blank_.native_blanks() > 0) {
    timeline_.run_native_blank(irqs_masked());
  } else {
    enter_interrupt(interrupt);
  }
}

// Between two instructions of machine code an interrupt is just what it is on the 6502. Anything else is set
// aside, and the interrupt returns to a trap that takes it up again.
void Processor::enter_interrupt(Interrupt interrupt) {
  const Timeline::Debt debt = timeline_.take_debt();
  const Byte status = irqs_masked() ? registers_.p : registers_.p & low_byte(~Registers::no_interrupts);
  const bool between_instructions = timeline_.executing() && foreground_ != Foreground::frozen &&
                                    !at_trap() && debt.cycles <= longest_instruction &&
                                    debt.held_until <= timeline_.now();
  if (between_instructions || suspended_.size() == max_suspended) {
    machine_.spend(debt.cycles);
    stack_.push_word(registers_.pc);
  } else {
    if (suspended_.empty() && timeline_.now() != resumed_at_) starved_since_ = timeline_.now().frame;
    suspended_.push_back({registers_, debt, timeline_.executing()});
    stack_.push_word(os::routine::after_interrupt);
  }
  stack_.push(low_byte((status | Registers::unused) & ~Registers::brk));
  timeline_.begin_interrupt();
  registers_.pc = interrupts_.dispatch(interrupt);
}

void Processor::leave_interrupt() {
  timeline_.catch_up();
  const Suspended& resumed = suspended_.back();
  registers_ = resumed.registers;
  timeline_.resume(resumed.debt, resumed.executing);
  suspended_.pop_back();
  resumed_at_ = timeline_.now();
}

// Goes on until the credit is spent or a trap has been dealt with.
std::optional<Progress> Processor::execute() {
  const bool waits_for_unmasking = irq_requested() || is_frozen();
  if (at_trap()) return enter_trap();
  if (waits_for_unmasking ? cpu::execute(machine_, credit_, 1) : loops_.run(machine_, credit_))
    return std::nullopt;
  // The core stops right after a jump to filler, when something else may be due first.
  if (at_trap()) return credit_ > 0 && !waits_for_unmasking ? enter_trap() : std::nullopt;
  return report_jam();
}

bool Processor::is_trap(Address address) const {
  return address >= machine_.ram_top() &&
         (machine_.memory()[address] == os::trap_opcode || os::holds_filler(machine_, address));
}

std::optional<Progress> Processor::enter_trap() {
  const Address trap = registers_.pc;
  if (trap == os::routine::after_call) {
    finish_call();
    return std::nullopt;
  }
  if (trap == os::routine::after_interrupt && !suspended_.empty()) {
    leave_interrupt();
    return std::nullopt;
  }
  const os::Outcome outcome =
      os::Interrupts::owns(trap) ? interrupts_.enter(trap) : machine_.os().enter(trap);
  if (outcome.kind != Kind::wait) machine_.spend(trap_cycles);
  return follow(outcome);
}

std::optional<Progress> Processor::follow(os::Outcome outcome) {
  switch (outcome.kind) {
    case Kind::done: registers_.pc = stack_.pull_return(); break;
    case Kind::call: stack_.push_return(outcome.resume); [[fallthrough]];
    case Kind::jump: registers_.pc = outcome.routine; break;
    case Kind::pause: timeline_.wait_for_blank(1); break;
    case Kind::wait: return Progress::input;
    case Kind::missing: return report_missing_routine();
    case Kind::warm_start: resets_ = true; [[fallthrough]];
    case Kind::basic_warm_start: return give_up(Progress::warm_start);
    case Kind::cold_start: resets_ = true; [[fallthrough]];
    case Kind::basic_cold_start: return give_up(Progress::cold_start);
    case Kind::quit: return give_up(Progress::quit);
  }
  return std::nullopt;
}

Progress Processor::report_jam() {
  if (machine_.memory()[registers_.pc] == brk_opcode) {
    // BASIC needs the ROMs in order to go on.
    machine_.poke(PORTB, chips_.banks.usual_lines());
    return fail("BRK instruction at " + describe(registers_.pc) + " with the system's ROM switched off");
  }
  return fail("opcode " + cpu::hex(machine_.memory()[registers_.pc], 2) + " at " + describe(registers_.pc) +
              " jams the 6502");
}

Progress Processor::report_missing_routine() {
  return fail("jump to " + describe(registers_.pc) + ", a ROM address that is not provided");
}

Progress Processor::fail(std::string message) {
  crash_ = std::move(message);
  // Code that is not there is mostly zeros, and the 6502 runs through those to whatever comes next.
  if (const std::optional<Address> stray = interrupts_.take_stray_break()) {
    crash_ += ", after a BRK instruction at " + describe(*stray);
  }
  if (!suspended_.empty()) {
    crash_ += ", during an interrupt";
    timeline_.catch_up();
    unhook_interrupts();
  }
  return give_up(Progress::crashed);
}

// The code that has run up to here has taken its time.
Progress Processor::give_up(Progress reason) {
  timeline_.catch_up();
  abandon();
  return reason;
}

}  // namespace atari
