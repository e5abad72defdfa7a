#include "runtime/os/interrupts.h"

#include <array>

#include "runtime/os/rom_image.h"

namespace atari::os {
namespace {

// In processor cycles, from the end of the interrupted instruction.
constexpr int display_list_entry_cycles = 18, irq_entry_cycles = 7;
constexpr int irq_search_cycles = 70, return_cycles = 6, set_vector_cycles = 45, key_cycles = 90;

struct IrqSource {
  Byte bit;
  Address vector;
};

// In the order in which they are looked for.
constexpr std::array<IrqSource, 4> irq_sources{
    {{Pokey::timer_1, VTIMR1}, {Pokey::timer_2, VTIMR2}, {Pokey::timer_4, VTIMR4}, {Pokey::key, VKEYBD}}};

}  // namespace

void Interrupts::build_rom() {
  Memory& memory = machine_.memory();
  for (const Address trap :
       {routine::nmi, routine::irq, routine::system_irq, routine::break_key, routine::pull_and_return,
        routine::just_return, routine::system_blank, routine::set_vector, routine::exit_blank,
        routine::serial_timeout, routine::keyboard, routine::after_timer_1, routine::after_timer_2,
        routine::after_call, routine::after_interrupt}) {
    memory[trap] = trap_opcode;
  }
  // Programs read the targets of these jumps, to put the vectors back as they were.
  const auto jump = [&](Address from, Address to) {
    memory[from] = jmp_opcode;
    memory.set_word(wrap(from + 1), to);
  };
  jump(SETVBV, routine::set_vector);
  jump(SYSVBV, routine::system_blank);
  jump(XITVBV, routine::exit_blank);
  memory.set_word(NMI_VECTOR, routine::nmi);
  memory.set_word(IRQ_VECTOR, routine::irq);
}

Address Interrupts::dispatch(Interrupt interrupt) {
  registers_.p |= Registers::no_interrupts;
  if (interrupt == Interrupt::display_list) {
    machine_.spend(display_list_entry_cycles);
    return machine_.memory().word(VDSLST);
  }
  if (interrupt == Interrupt::irq) {
    machine_.spend(irq_entry_cycles);
    return routine::irq;
  }
  machine_.spend(VerticalBlank::entry_cycles);
  registers_.p &= low_byte(~Registers::decimal);
  for (const Byte saved : {registers_.a, registers_.x, registers_.y}) stack_.push(saved);
  return machine_.memory().word(VVBLKI);
}

Outcome Interrupts::enter(Address trap) {
  switch (trap) {
    case routine::system_blank: return system_blank();
    case routine::after_timer_1: return continue_blank();
    case routine::after_timer_2: return jump_through(VVBLKD);
    case routine::exit_blank: return exit_blank();
    case routine::set_vector: return set_vector();
    case routine::serial_timeout: return {};
    case routine::irq: registers_.p &= low_byte(~Registers::decimal); return jump_through(VIMIRQ);
    case routine::system_irq: return system_irq();
    case routine::keyboard:
      machine_.spend(key_cycles);
      blank_.take_key();
      timeline_.reconsider();
      return pull_and_return();
    case routine::break_key: machine_.poke(BRKKEY, 0); return pull_and_return();
    case routine::pull_and_return: return pull_and_return();
    case routine::just_return: return return_from_interrupt();
    default: return {Outcome::Kind::missing};
  }
}

Outcome Interrupts::system_blank() {
  machine_.spend(VerticalBlank::stage_one_cycles);
  return blank_.stage_one(1) ? call_through(CDTMA1, routine::after_timer_1) : continue_blank();
}

// The second stage is left out if the blank has come in the middle of something urgent.
Outcome Interrupts::continue_blank() {
  const Byte interrupted_status = stack_.below(3);
  if (blank_.is_critical() || (interrupted_status & Registers::no_interrupts)) return exit_blank();
  registers_.p &= low_byte(~Registers::no_interrupts);
  timeline_.catch_up();
  const bool timer_ran_out = blank_.stage_two(1, timeline_.now());
  timeline_.reconsider();
  machine_.spend(VerticalBlank::stage_two_cycles);
  return timer_ran_out ? call_through(CDTMA2, routine::after_timer_2) : jump_through(VVBLKD);
}

Outcome Interrupts::exit_blank() {
  machine_.spend(VerticalBlank::exit_cycles - return_cycles);
  registers_.y = stack_.pull();
  registers_.x = stack_.pull();
  return pull_and_return();
}

// A is 1-5 for a timer, 6 for VVBLKI and 7 for VVBLKD, and like the Atari this does not check.
Outcome Interrupts::set_vector() {
  machine_.poke_word(wrap(VIMIRQ + low_byte(2 * registers_.a)), make_word(registers_.y, registers_.x));
  machine_.spend(set_vector_cycles);
  return {};
}

Outcome Interrupts::system_irq() {
  machine_.spend(irq_search_cycles);
  stack_.push(registers_.a);
  for (const auto [bit, vector] : irq_sources) {
    if (!(chips_.pokey.requests() & bit)) continue;
    chips_.pokey.acknowledge(bit);
    return jump_through(vector);
  }
  if (!(stack_.below(1) & Registers::brk)) return pull_and_return();
  if (!stray_break_ && machine_.memory().word(VBREAK) == routine::pull_and_return) {
    stray_break_ = wrap(make_word(stack_.below(2), stack_.below(3)) - 2);
  }
  return jump_through(VBREAK);
}

Outcome Interrupts::pull_and_return() {
  registers_.a = stack_.pull();
  return return_from_interrupt();
}

Outcome Interrupts::return_from_interrupt() {
  machine_.spend(return_cycles);
  registers_.p = low_byte((stack_.pull() | Registers::unused) & ~Registers::brk);
  return {Outcome::Kind::jump, stack_.pull_word()};
}

Outcome Interrupts::jump_through(Address vector) const {
  return {Outcome::Kind::jump, machine_.memory().word(vector)};
}

Outcome Interrupts::call_through(Address vector, Address resume) const {
  return {Outcome::Kind::call, machine_.memory().word(vector), resume};
}

}  // namespace atari::os
