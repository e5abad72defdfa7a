// `disasm`, as a user runs it.
#include "tests/app/command_line.h"

namespace atari::test {
namespace {

class Disasm : public CommandLine {
protected:
  Finished disasm(const std::string& listing) {
    box.write("p.bas", listing);
    return basic({"disasm", "p.bas"});
  }
};

TEST_F(Disasm, ListsARoutineOnceWithItsPatchesAndNotTheProgramsText) {
  const Finished finished = disasm(
      "10 FOR I=0 TO 10:READ B:POKE 1536+I,B:NEXT I:PRINT \"HELLO\"\n"
      "20 X=USR(1536)\n"
      "30 POKE 1538,52:X=USR(1536)\n"
      "40 DATA 104,169,148,141,198,2,76,10,6,255,96\n");
  EXPECT_EQ(finished.status, 0);
  EXPECT_EQ(finished.output,
            "; USR(1536) at $0600: 10 bytes, 2 calls from lines 20, 30\n"
            "0600  68        L0600  PLA\n"
            "0601  A9 94            LDA #$94          ; later LDA #$34\n"
            "0603  8D C6 02         STA COLOR2\n"
            "0606  4C 0A 06         JMP L060A\n"
            "...\n"
            "060A  60        L060A  RTS\n");
}

TEST_F(Disasm, ListsARoutineThatCrashes) {
  const Finished finished = disasm("10 POKE 1536,2:X=USR(1536)\n");
  EXPECT_EQ(finished.status, 1);
  EXPECT_TRUE(contains(finished.output, ".BYTE $02"));
  EXPECT_TRUE(contains(finished.errors, "$0600"));
}

TEST_F(Disasm, StopsAProgramThatNeverEndsAndSaysWhenThereIsNothingToList) {
  const Finished finished = disasm("10 X=X+1:GOTO 10\n");
  EXPECT_EQ(finished.output, "");
  EXPECT_TRUE(contains(finished.errors, "an hour"));
  EXPECT_TRUE(contains(finished.errors, "no USR call"));
}

}  // namespace
}  // namespace atari::test
