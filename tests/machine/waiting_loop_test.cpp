// A loop whose passes are skipped comes to the same end, at the same cycle, as one that runs them all.
#include <random>

#include "tests/machine/bench.h"

namespace atari {
namespace {

// A routine that goes round a few random instructions for ten frames, while interrupts change what it reads.
class RandomLoop : Bench {
public:
  explicit RandomLoop(unsigned seed) : random_(seed) {
    set_vector(VVBLKD, blank_routine, {{INC, counter}, {JMP, XITVBV}});
    set_vector(VDSLST, list_routine, {{INC, scratch}, {RTI}});
    for (int count = pick(4); count > 0; --count) interrupt_after_row(1 + pick(23));

    constexpr int frames = 10;
    std::vector<Op> code;
    for (int count = pick(5); count > 0; --count) code.push_back(any_instruction());
    code.insert(code.end(), {{LDA, any_place()}, {CMP, last_count}, {BNE, 3}, {INC, tally}});
    code.insert(code.end(), {{LDA, counter}, {CMP, last_count}, {BEQ, 3}, {JMP, page_6}});
    code.insert(code.end(), {{STX, scratch + 2}, {RTS}});
    load(page_6, code);
    machine.poke(last_count, frames);
  }

  // The stack is part of the result, as it shows where in the loop each interrupt came.
  std::vector<std::int64_t> run_in_slices(Time slice) {
    std::vector<std::int64_t> seen;
    machine.call(page_6);
    Time until;
    do {
      machine.set_deadline(until = until + slice, Waiting::stops_the_clock);
    } while (machine.run() == Progress::time);
    seen.push_back(machine.now().cycles);
    for (Address address = 0; address < 0x0700; ++address) seen.push_back(machine.peek(address));
    return seen;
  }

private:
  static constexpr Address blank_routine = 0x0640, list_routine = 0x0650, tally = 0x06EE, last_count = 0x06EF;

  int pick(int count) { return static_cast<int>(random_() % count); }

  Address any_place() {
    constexpr Address places[] = {scratch, scratch + 1, RTCLOK + 2, ATRACT, COLOR4, CONSOL, VCOUNT, WSYNC};
    return places[pick(std::ssize(places))];
  }
  Op any_instruction() {
    constexpr Opcode opcodes[] = {LDA, LDA, STA, STA, STX, CMP, LDA_N, LDX_N, DEX, INC};
    return {opcodes[pick(std::ssize(opcodes))], any_place()};
  }

  std::mt19937 random_;
};

TEST(WaitingLoop, SkippingPassesChangesNothing) {
  constexpr Time too_short_for_a_pass{4};
  for (unsigned seed = 0; seed < 60; ++seed) {
    ASSERT_EQ(RandomLoop(seed).run_in_slices(Time::never()),
              RandomLoop(seed).run_in_slices(too_short_for_a_pass))
        << "seed " << seed;
  }
}

TEST(WaitingLoop, MostPassesAreSkipped) {
  Bench bench;
  bench.interrupt_after_row(5);
  const Progress progress = bench.call({{LDA_N, 0}, {STA, ATRACT}, {LDA, RTCLOK + 1}, {BEQ, -10}, {RTS}});
  ASSERT_EQ(progress, Progress::ready);
  EXPECT_EQ(bench.clock(), 256);
  // A frame has time for about 1,400 passes.
  EXPECT_LT(bench.machine.activity().clock_reads, 256U * 100);
}

}  // namespace
}  // namespace atari
