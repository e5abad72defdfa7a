#include <random>

#include "runtime/os/entry_points.h"
#include "tests/os/computer.h"

namespace atari::os {
namespace {

class Cio : public Computer {
protected:
  // A device in 6502 code. Put adds to a queue, get takes from it, and special is a bare RTS.
  void add_queue_device(char letter) {
    poke(page_six, {0x17, 6, 0x17, 6, 0x1A, 6, 0x0E, 6, 0x17, 6, 0x19, 6, 0, 0, 0});
    poke(page_six + 0x0F,
         {0xA6, 0xCB, 0x9D, 0x80, 6, 0xE6, 0xCB, 0xEA, 0xEA});               // LDX in: STA queue,X: INC in
    poke(page_six + 0x18, {0xA0, 1, 0x60});                                  // LDY #1: RTS
    poke(page_six + 0x1B, {0xA6, 0xCC, 0xA0, 136, 0xE4, 0xCB, 0xF0, 0xF7});  // LDX out: if X = in, fail
    poke(page_six + 0x23, {0xBD, 0x80, 6, 0xE6, 0xCC, 0x4C, 0x18, 6});       // LDA queue,X: INC out
    poke(first_free_entry, {letter, 0, 6});
  }

  static constexpr Address first_free_entry = HATABS + 18;
};

TEST_F(Cio, TheHandlerTableListsTheDevices) {
  std::string letters;
  for (int entry = HATABS; machine.peek(wrap(entry)) != 0; entry += 3) letters += peek_text(wrap(entry), 1);
  EXPECT_EQ(letters, "PCESKD");
  EXPECT_EQ(machine.peek_word(HATABS + 7), EDITRV);
  EXPECT_EQ(machine.peek_word(iocb(0, ICPTL)), machine.peek_word(EDITRV + 6));
}

TEST_F(Cio, ReportsEachMisuse) {
  EXPECT_EQ(cio(1, 2), 132);
  EXPECT_EQ(cio(1, Command::close), 1);
  EXPECT_EQ(put(1, 'A'), 133);
  EXPECT_EQ(open(1, "Q:", Access::read), 130);
  EXPECT_EQ(cio(1, Command::get_bytes), 133);
  EXPECT_EQ(open(1, "K:", Access::read), 1);
  EXPECT_EQ(open(1, "K:", Access::read), 129);
  EXPECT_EQ(cio(1, Command::put_bytes), 135);
  EXPECT_EQ(put(1, 'A'), 146);
  EXPECT_EQ(open(2, "E:", Access::write), 1);
  EXPECT_EQ(cio(2, Command::get_bytes), 131);
  EXPECT_EQ(machine.peek(iocb(2, ICSTA)), 131);
  EXPECT_TRUE(machine.registers().p & Registers::negative);
  for (const Byte x : {Byte{17}, Byte{128}}) {
    machine.registers().x = x;
    call(CIOV);
    EXPECT_EQ(status(), 134);
  }
}

TEST_F(Cio, PutRecordStopsAtAnEolOrAddsOne) {
  poke_text(buffer, "ONE\nTWO");
  cio(0, Command::put_record, 7);
  EXPECT_EQ(moved(0), 4);
  cio(0, Command::put_record, 2);
  EXPECT_EQ(moved(0), 2);
  cio(0, Command::put_bytes, 7);
  EXPECT_EQ(transcript.text, "ONE\nON\nONE\nTWO");
}

TEST_F(Cio, WithNoLengthTheByteIsInTheAccumulator) {
  machine.registers().a = '*';
  cio(0, Command::put_bytes, 0);
  EXPECT_EQ(transcript.text, "*");
  EXPECT_EQ(moved(0), 0);
  type("Q\n");
  EXPECT_EQ(get(0), 'Q');
}

TEST_F(Cio, ARecordThatIsTooLongIsCut) {
  type("TOO LONG\nNEXT\n");
  EXPECT_EQ(cio(0, Command::get_record, 4), 137);
  EXPECT_EQ(received(0), "TOO\n");
  EXPECT_EQ(input(), "NEXT\n");
}

TEST_F(Cio, ASpecialCommandOpensAClosedChannelForItself) {
  graphics(3);
  poke_text(buffer, "S:\n");
  position(5, 0);
  EXPECT_EQ(cio(1, Command::draw), 1);
  EXPECT_EQ(machine.peek(OLDCOL), 5);
  EXPECT_EQ(machine.peek(iocb(1, ICHID)), 255);
}

TEST_F(Cio, AProgramsOwnDeviceIsCalledForEveryByte) {
  add_queue_device('Z');
  EXPECT_EQ(open(1, "Z3:", Access::read | Access::write), 1);
  EXPECT_EQ(machine.peek(iocb(1, ICDNO)), 3);
  poke_text(buffer, "LONG LINE");
  cio(1, Command::put_record, 9);
  print("AB", 1);
  EXPECT_EQ(cio(1, Command::get_record, 5), 137);
  EXPECT_EQ(received(1), "LONG\n");
  EXPECT_EQ(cio(1, Command::get_bytes, 9), 136);
  EXPECT_EQ(received(1), "AB");
  EXPECT_EQ(cio(1, 99), 146);
  EXPECT_EQ(cio(1, Command::close), 1);
}

TEST_F(Cio, ALaterDeviceHidesAnEarlierOne) {
  add_queue_device('P');
  open(1, "P:", Access::write);
  print("MINE", 1);
  EXPECT_EQ(peek_text(page_six + 0x80, 4), "MINE");
  EXPECT_EQ(paper.text, "");
}

TEST_F(Cio, PhentvAddsADeviceOnce) {
  for (const bool again : {false, true}) {
    machine.registers().x = 'Z';
    machine.registers().a = 6;
    machine.registers().y = 0;
    call(PHENTV);
    EXPECT_EQ((machine.registers().p & Registers::carry) != 0, again);
    EXPECT_EQ(peek_text(first_free_entry, 4), "Z" + code(0) + code(6) + code(0));
  }
}

TEST_F(Cio, PhentvFillsAllTwelveEntries) {
  const auto add = [&](char letter) {
    machine.registers().x = letter;
    call(PHENTV);
    return machine.registers().p & (Registers::carry | Registers::negative);
  };
  for (const char letter : std::string("UVWXYZ")) EXPECT_EQ(add(letter), 0) << letter;
  EXPECT_EQ(machine.peek(HATABS + 33), 'Z');
  EXPECT_EQ(add('Z'), Registers::carry);
  EXPECT_EQ(machine.registers().x, 34);
  EXPECT_EQ(add('Q'), Registers::carry | Registers::negative);
}

TEST_F(Cio, ALongTransferArrivesWhole) {
  graphics(8 + 16);
  poke_text(buffer, times(10'000, 1));
  EXPECT_EQ(cio(screen_channel, Command::put_bytes, 10'000), 1);
  EXPECT_EQ(moved(screen_channel), 10'000);
  EXPECT_EQ(cursor(), (Point{80, 31}));
}

TEST_F(Cio, ClosingThePrinterEndsItsLine) {
  open(7, "P:", Access::write);
  print("ONE\nTWO", 7);
  cio(7, Command::close);
  open(7, "P:", Access::write);
  cio(7, Command::close);
  EXPECT_EQ(paper.text, "ONE\nTWO\n");
}

TEST_F(Cio, ResetClosesTheChannelsAndKeepsTheProgramsMemory) {
  poke(page_six, {42});
  poke(LMARGN, {0});
  graphics(7);
  EXPECT_EQ(call(WARMSV), Progress::warm_start);
  EXPECT_EQ(machine.peek(page_six), 42);
  EXPECT_EQ(machine.peek(LMARGN), 2);
  EXPECT_EQ(machine.peek(DINDEX), 0);
  EXPECT_EQ(put(screen_channel, 1), 133);
}

// Each call must come back, whatever its answer. A sanitizer makes this a test of bounds too.
TEST_F(Cio, NoPokedValueHangsAHandler) {
  constexpr std::array<Address, 18> variables{LMARGN, RMARGN,     ROWCRS, COLCRS, COLCRS + 1, DINDEX,
                                              SAVMSC, SAVMSC + 1, OLDROW, OLDCOL, LOGCOL,     RAMTOP,
                                              SWPFLG, BUFCNT,     BUFSTR, LOGMAP, BOTSCR,     TXTROW};
  constexpr std::array<Byte, 9> codes{EOL, 28, 30, 126, 127, 156, 157, 254, 255};
  std::mt19937 random(1);
  for (int round = 0; round < 20'000; ++round) {
    if (round % 50 == 0) machine.warm_start();
    machine.poke(variables[random() % variables.size()], low_byte(random() % (round % 2 == 0 ? 256 : 24)));
    machine.registers().a = round % 3 == 0 ? low_byte(random() % 256) : codes[random() % codes.size()];
    poke(ICCOMZ, {Command::fill});
    poke(ICAX1Z, {13, round});
    const NativeHandler& handler = native_handler(round % 4 == 0 ? DeviceId::screen : DeviceId::editor);
    const Outcome outcome = machine.os().enter(handler.entries[random() % routine_count]);
    ASSERT_NE(outcome.kind, Outcome::Kind::missing);
  }
}

}  // namespace
}  // namespace atari::os
