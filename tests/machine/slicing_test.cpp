// How a run is sliced, and whether it is drawn, never changes its result.
#include <algorithm>
#include <random>

#include "runtime/cpu/opcodes.h"
#include "tests/machine/bench.h"

namespace atari {
namespace {

// Plays a random program on the chips, and notes all that it reads.
class RandomRun : Bench {
public:
  struct Manner {
    int longest_slice = 0;  // In cycles, or 0 for no slicing.
    bool drawing = false;
    Model model{};
  };

  RandomRun(unsigned seed, Manner manner) : Bench({}, manner.model), manner_(manner), program_(seed) {
    load(blank_routine, {{INC, counter}, {LDA, counter}, {STA, HPOSP0}, {JMP, XITVBV}});
    load(list_routine, {{PHA}, {LDA, VCOUNT}, {STA, WSYNC}, {STA, COLBK}, {STA, scratch}, {PLA}, {RTI}});
    load(timer_routine, {{INC, counter}, {RTS}});
    load(irq_routine, {{INC, scratch}, {PLA}, {RTI}});
    load(page_6, {{LDX_N, 40},
                  {STX, WSYNC},
                  {STX, HPOSP0 + 1},
                  {LDA, VCOUNT},
                  {DEX},
                  {BNE, -12},
                  {STA, scratch},
                  {RTS}});
    load(wait_routine,
         {{LDA, RTCLOK + 2}, {CMP, RTCLOK + 2}, {BEQ, -5}, {LDA, VCOUNT}, {STA, scratch}, {RTS}});
    machine.poke_word(VDSLST, list_routine);
    machine.poke_word(CDTMA1, timer_routine);
    machine.poke_word(CDTMA2, timer_routine);
    machine.poke_word(VTIMR1, irq_routine);
    machine.poke(AUDF1, 250);
    machine.poke(PMBASE, high_byte(players));
    for (int count = 0; count < 100; ++count) poke(players + pick(2048), pick(256));
    for (int count = 0; count < 200; ++count) poke(machine.peek_word(SAVMSC) + pick(960), pick(256));
    machine.set_drawing(manner.drawing);
    next_slice();
  }

  std::vector<std::int64_t> play(int steps) {
    for (int step = 0; step < steps; ++step) {
      machine.spend(pick(10) == 0 ? pick(400'000) : pick(5000));
      act();
      while (machine.due() && machine.run() != Progress::ready) next_slice();
    }
    seen_.push_back(machine.now().cycles);
    for (Address address = 0; address < 0x0700; ++address) seen_.push_back(machine.peek(address));
    for (const auto& row : machine.settled_frame().rows)
      seen_.insert(seen_.end(), {row.pixels[0], row.pixels[150]});
    return seen_;
  }

private:
  static constexpr Address blank_routine = 0x0620, list_routine = 0x0640, timer_routine = 0x0660,
                           irq_routine = 0x0670, wait_routine = 0x0680, players = 0x3000;

  int pick(int count) { return static_cast<int>(program_() % count); }
  // Whatever is switched on is soon switched off, so that the machine is often quiet.
  bool seldom() { return pick(5) == 0; }
  void poke(int address, int value) { machine.poke(wrap(address), low_byte(value)); }

  void act() {
    switch (pick(40)) {
      case 0: return machine.poke_word(VVBLKD, seldom() ? blank_routine : XITVBV);
      case 1: return poke(NMIEN, seldom() ? 0xC0 : 0x40);
      case 2: return poke(GRAFP0 + pick(2), seldom() ? 0xFF : 0);
      case 3: return poke(IRQEN, seldom() ? 0xC1 : 0xC0);
      case 4: return poke(CRITIC, seldom());
      case 5: return poke(pick(2) == 0 ? SDMCTL : DMACTL, seldom() ? pick(64) : 34);
      case 6:
        return poke(machine.peek_word(SDLSTL) + 6 + pick(20), (2 + pick(14)) | pick(4) << 4 | pick(2) << 7);
      case 7: return poke(CDTMV1 + 2 * pick(5), pick(40));
      case 8: return poke(machine.peek_word(SAVMSC) + pick(960), pick(256));
      case 9: return poke(pick(2) == 0 ? COLOR4 : COLBK, pick(256));
      case 10: return poke(HPOSP0 + pick(2), pick(256));
      case 11: return poke(HITCLR, 0);
      case 12: return poke(RTCLOK + 2, pick(256));
      case 13: return machine.spend_until_vertical_blank(1 + pick(5));
      case 14: return machine.spend_time({pick(100'000)});
      case 15: machine.call(page_6); return;
      case 16: return seen_.push_back(machine.now().cycles);
      case 17: return poke(PORTB, seldom() ? 193 + 4 * pick(16) : 253);
      case 18: return poke(BANK_WINDOW + pick(960), pick(256));
      case 19: return poke(machine.peek_word(SDLSTL) + 5, high_byte(seldom() ? BANK_WINDOW : 40000));
      case 20: return poke(GRACTL, seldom() ? 0 : 3);
      case 21: return poke(SDMCTL, seldom() ? 34 : 46 + 16 * pick(2));
      case 22: return poke(players + pick(2048), pick(256));
      case 23: return poke(HPOSP0 + pick(SIZEM + 1 - HPOSP0), pick(256));
      case 24: return poke(pick(2) == 0 ? VDELAY : GPRIOR, seldom() ? pick(256) : 0);
      case 25: return poke(HSCROL + pick(2), pick(16));
      case 26: return seen_.push_back(machine.peek(wrap(M0PF + pick(16))));
      case 27: machine.call(wait_routine); return;
      default: break;
    }
    constexpr Address telling[] = {RTCLOK + 2, VCOUNT, P0PF, P0PL, CDTMV3, CDTMV2, counter, scratch};
    seen_.push_back(machine.peek(telling[pick(std::ssize(telling))]));
  }

  void next_slice() {
    if (manner_.longest_slice == 0) return;
    deadline_ = deadline_ + Time{1 + static_cast<int>(slicer_() % manner_.longest_slice)};
    machine.set_deadline(deadline_, Waiting::stops_the_clock);
  }

  Manner manner_;
  std::mt19937 program_;
  std::mt19937 slicer_;
  Time deadline_;
  std::vector<std::int64_t> seen_;
};

void expect_same_as_plain_run(RandomRun::Manner manner, unsigned programs) {
  constexpr int steps = 400;
  for (unsigned seed = 0; seed < programs; ++seed) {
    const auto plain = RandomRun(seed, {.model = manner.model}).play(steps);
    const auto other = RandomRun(seed, manner).play(steps);
    ASSERT_EQ(std::ranges::mismatch(plain, other).in1 - plain.begin(), std::ssize(plain)) << "seed " << seed;
  }
}

TEST(Slicing, ShortSlicesChangeNothing) { expect_same_as_plain_run({.longest_slice = 300}, 20); }
TEST(Slicing, SlicesOfAboutAFrameChangeNothing) { expect_same_as_plain_run({.longest_slice = 50'000}, 60); }
TEST(Slicing, LongSlicesChangeNothing) { expect_same_as_plain_run({.longest_slice = 1'000'000}, 60); }

// A machine that draws goes through every row of every frame. So this holds frames that are caught up in
// bulk, and collisions that are found without a picture, equal to that.
TEST(Slicing, DrawingChangesNothing) {
  expect_same_as_plain_run({.longest_slice = 50'000, .drawing = true}, 8);
}

TEST(Slicing, NorDoesEitherUnderPalOrWithBanks) {
  for (const Model& model : {Model{.tv = pal_tv}, Model{.has_banks = true}}) {
    expect_same_as_plain_run({.longest_slice = 300, .model = model}, 5);
    expect_same_as_plain_run({.longest_slice = 1'000'000, .model = model}, 20);
    expect_same_as_plain_run({.longest_slice = 50'000, .drawing = true, .model = model}, 3);
  }
}

// Runs random bytes as machine code, with random bytes in the chips and the vectors, and notes the outcomes.
std::vector<std::int64_t> run_wild(unsigned seed, int slice) {
  Bench bench;
  Machine& machine = bench.machine;
  std::mt19937 random(seed);
  const auto pick = [&](int count) { return static_cast<int>(random() % count); };
  const auto any_byte = [&] { return low_byte(pick(256)); };
  for (Address address = Bench::page_6; address < 0x2000; ++address) {
    // Without its jams, the code runs for long enough to do some damage.
    const Byte byte = any_byte();
    machine.poke(address, cpu::instructions[byte].operation == cpu::Operation::JAM ? Byte{STA} : byte);
  }

  std::vector<std::int64_t> seen;
  for (int round = 1; round <= 40; ++round) {
    for (const Address chip : {GTIA, GTIA, POKEY, ANTIC, ANTIC}) {
      const Address address = wrap(chip + pick(32));
      machine.poke(address, any_byte());
    }
    const Address vector = wrap(VDSLST + pick(SSKCTL - VDSLST));
    machine.poke(vector, any_byte());
    machine.press_key(any_byte());
    machine.call(wrap(Bench::page_6 + pick(0x1000)));

    const Time end = machine.now() + Time::frames(3);
    Progress progress = Progress::time;
    for (Time until = machine.now(); progress == Progress::time && until < end;) {
      until = std::min(end, until + Time{slice});
      machine.set_deadline(until, Waiting::stops_the_clock);
      progress = machine.idle();
    }
    machine.set_deadline(Time::never(), Waiting::stops_the_clock);
    machine.abandon_call();
    seen.insert(seen.end(),
                {static_cast<int>(progress), machine.now().cycles, machine.peek(P0PF), bench.clock()});
  }
  machine.settled_frame();
  return seen;
}

TEST(Slicing, RandomMachineCodeComesToTheSameEnd) {
  for (unsigned seed = 0; seed < 20; ++seed)
    ASSERT_EQ(run_wild(seed, 1'000'000), run_wild(seed, 997)) << "seed " << seed;
}

}  // namespace
}  // namespace atari
