#include "runtime/cpu/waiting_loop.h"

#include <tuple>

#include "runtime/chips/chips.h"
#include "runtime/cpu/opcodes.h"
#include "runtime/machine.h"

namespace atari::cpu {
namespace {

constexpr int longest_loop = 16;        // In instructions.
constexpr int longest_instruction = 4;  // In cycles, of those that such a loop can have.

auto all_of(const Registers& r) { return std::tuple(r.a, r.x, r.y, r.s, r.p, r.pc); }

// RAM changes only at an event, and so do the controls, which a host sets between runs.
bool is_steady(Address address) {
  return !Chips::covers(address) || address == CONSOL || address == TRIG0 || address == PORTA ||
         address == SKSTAT || address == KBCODE;
}

bool already_holds(const Memory& memory, Address address, Byte value) {
  return !Chips::covers(address) && !(memory.watches(address) & Watch::cached_read) &&
         memory[address] == value;
}

// Whether the next instruction changes nothing but the registers, and finds the same whenever it runs.
bool is_idle(const Memory& memory, const Registers& registers) {
  using enum Operation;
  using enum Addressing;
  const Address at = registers.pc;
  const auto [operation, mode] = instructions[memory[at]];
  if (mode == rel || mode == imm || mode == acc) return true;
  if (mode == imp) return operation == NOP || (operation >= CLC && operation != JAM);
  if (mode != zpg && mode != abs) return false;
  const Address operand = make_word(memory[wrap(at + 1)], mode == abs ? memory[wrap(at + 2)] : 0);
  switch (operation) {
    case JMP: return true;
    case STA: return already_holds(memory, operand, registers.a);
    case STX: return already_holds(memory, operand, registers.x);
    case STY: return already_holds(memory, operand, registers.y);
    default: return reads(operation) && is_steady(operand);
  }
}

// Runs a few instructions. If they are a waiting loop, it spends as many whole passes as leave some `credit`.
bool skip_waiting_loop(Machine& machine, std::int64_t& credit) {
  const Registers& registers = machine.registers();
  const auto before = all_of(registers);
  const std::int64_t credit_before = credit;
  // A pass is timed by the credit, which an event would renew.
  for (int count = 0; count < longest_loop && credit > longest_instruction; ++count) {
    if (registers.pc >= machine.ram_top() || !is_idle(machine.memory(), registers)) return false;
    if (!execute(machine, credit, 1)) return false;
    if (all_of(registers) == before) {
      credit = 1 + (credit - 1) % (credit_before - credit);
      return true;
    }
  }
  return false;
}

}  // namespace

void LoopSkipper::check(Machine& machine, std::int64_t& credit) {
  interval_ =
      skip_waiting_loop(machine, credit) ? shortest_interval : std::min(2 * interval_, longest_interval);
  until_check_ = interval_;
}

}  // namespace atari::cpu
