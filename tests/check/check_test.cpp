#include "interpreter/check/check.h"

#include <gtest/gtest.h>

#include "interpreter/check/advice.h"
#include "interpreter/check/foreign_dialect.h"
#include "interpreter/convert/conversion.h"
#include "tests/syntax/support.h"

namespace atari::basic::test {
namespace {

// Each diagnostic as "CODE@LINE:COLUMN ".
std::string found_in(std::string_view file) {
  std::string found;
  for (const Diagnostic& each : check_file(file).diagnostics) {
    found.append(each.code).append("@" + std::to_string(each.file_line) + ":" + std::to_string(each.column) +
                                   " ");
  }
  return found;
}

Diagnostic first_in(std::string_view file, std::optional<DialectName> dialect = {}) {
  return check_file(file, dialect).diagnostics.at(0);
}

std::string dialect_of(std::string_view file) {
  return foreign_dialect(read_listing(file)).value_or(ForeignDialect{}).name;
}

TEST(Check, IsQuietAboutACorrectProgram) {
  EXPECT_EQ(found_in("10 DIM A$(9),M(2):TRAP 40000:TOTAL=1:XL=1:X1=XL\n"
                     "20 INPUT #16,A$,N:READ D:GET #1,G:LOCATE N,D,C:STATUS #1,S:NOTE #1,P,Q:M(0)=1\n"
                     "30 FORI=G TO C:IFNOTS THEN ?A$;M(P),Q,I,TOTAL,X1:NEXT I\n"
                     "40 ON N GOTO 10,0,20:GOTO 10+N:RESTORE 45\n50 DATA 1, -2.5E3,THE LABEL\n"),
            "");
}

TEST(Check, ReportsEverythingAtOnce) {
  const std::string file = "10 PRINT 1+\n20 GOTO 99\n30 A$=\"X\":?B\n30 M(1)=C\n";
  EXPECT_EQ(found_in(file),
            "syntax@1:12 missing-line@2:9 duplicate-line@4:1 never-dimensioned@4:4 never-set@4:9 ");
  EXPECT_EQ(check_file(file).count(Severity::error), 3);
}

TEST(Check, WritesTheCompilersForm) {
  EXPECT_EQ(compiler_form(first_in("Title\n10 ?\"{CLEAR}\":goto 15\n20 END\n"), "a.bas"),
            "a.bas:2:20: error: line 10: there is no line 15 [missing-line]\n"
            "    10 ?\"↰\":goto 15\n"
            "                 ^\n"
            "    the nearest lines are 10 and 20\n");
}

TEST(Check, FindsEachKindOfConstantJump) {
  EXPECT_EQ(found_in("1 GOSUB 7:TRAP 7:ON 1 GOTO 1,7:IF 1 THEN 7"),
            "missing-line@1:9 missing-line@1:16 missing-line@1:30 missing-line@1:42 ");
  EXPECT_EQ(first_in("1 ENTER \"D:MORE\":GOTO 7").severity, Severity::warning);
}

TEST(Check, DoesNotBlameOtherLinesForASyntaxError) {
  EXPECT_EQ(found_in("10 DIM A$(5):B=1+\n20 ?A$;B:GOTO 10\n"), "syntax@1:18 ");
}

TEST(Check, ReportsTheAtarisLimits) {
  EXPECT_EQ(found_in("10 END\n40000 END\n20 REM " + std::string(300, 'X')),
            "line-number@2:1 line-too-long@3:1 ");
}

TEST(Check, SuggestsTheNameThatWasMeant) {
  EXPECT_EQ(first_in("10 SCORE=1:?SCROE").suggestion, "did you mean SCORE?");
  EXPECT_EQ(first_in("10 DIM NAME$(5):NAM$=\"\"").suggestion, "did you mean NAME$?");
}

TEST(Check, WarnsOfLookAlikeNames) {
  EXPECT_EQ(found_in("10 C0=1:CO=C0"), "look-alike-names@1:9 ");
  EXPECT_EQ(found_in("10 C1=1:Cl=C1"), "look-alike-names@1:9 ");
}

TEST(Check, WarnsOfNamesThatStartWithKeywords) {
  EXPECT_EQ(found_in("10 LETTER=5"), "keyword-in-name@1:4 ");
  EXPECT_EQ(found_in("10 REMAINDER=5"), "keyword-in-name@1:4 ");
  EXPECT_EQ(found_in("10 LET POINTS=5"), "keyword-in-name@1:8 ");
  EXPECT_EQ(found_in("10 A=NOTE"), "keyword-in-name@1:6 never-set@1:9 ");
}

TEST(Check, WarnsOfDataThatIsNoNumber) {
  EXPECT_EQ(found_in("10 READ A\n20 DATA 1,X,3\n30 DATA 4 ,5,"), "bad-data@2:11 bad-data@3:9 bad-data@3:14 ");
  EXPECT_EQ(found_in("10 DIM A$(5):READ A,A$\n20 DATA 1,X\n30 DATA 1,2O"), "bad-data@3:11 ");
  EXPECT_EQ(first_in("10 READ A:DATA 1O").suggestion, "did you mean 10?");
}

TEST(Check, ChecksATokenizedFile) {
  const std::string saved = convert("10 END\n20 GOTO 5\n", Form::tokenized).file;
  EXPECT_EQ(found_in(saved), "missing-line@2:9 ");
  EXPECT_NE(check_file(saved.substr(0, 20)).refusal, "");
}

TEST(Advice, SuggestsWhatWouldMendTheLine) {
  const std::vector<std::pair<std::string, std::string>> cases{{"PRNT \"X\"", "did you mean PRINT?"},
                                                               {"prnt \"X\"", "did you mean PRINT?"},
                                                               {"G0T0 10", "did you mean GOTO?"},
                                                               {"IF A THEM 10", "did you mean THEN?"},
                                                               {"IF A=<1 THEN 10", "\"<=\""},
                                                               {"A=1;B=2", "\":\""},
                                                               {"A=(1+2", "\")\" missing"},
                                                               {"IF A PRINT 1", "\"THEN\" missing"},
                                                               {"PRINT 1:", "remove the colon"},
                                                               {"ENDX=1", "put LET before"},
                                                               {"INPUT \"N\";A", "no prompt"},
                                                               {"A$=B$+C$", "do not add"},
                                                               {"IF A THEN 5 ELSE 6", "no ELSE"},
                                                               {"DIM A (5)", "remove the space"},
                                                               {"POKE 1", "POKE address, byte"},
                                                               {"FROBNICATE 1", "not a statement"},
                                                               {"A=1O", "\"0\""}};
  for (const auto& [line, suggestion] : cases) {
    const Diagnostic diagnostic = first_in("10 " + line, DialectName::revision_c);
    EXPECT_NE(diagnostic.suggestion.find(suggestion), std::string::npos)
        << line << ": " << diagnostic.suggestion;
  }
}

TEST(Advice, LooksAtNothingBeforeItsLine) {
  const std::string_view line = std::string_view("$ +A").substr(1);
  EXPECT_EQ(advise(line, revision_c_keywords).suggestion.find("strings do not add"), std::string::npos);
}

TEST(Advice, PointsInsideAnyDamagedLine) {
  LineMaker maker(7);
  for (int i = 0; i < 1500; ++i) {
    std::string line = maker.line(10);
    line.replace(3 + maker.below(static_cast<int>(line.size()) - 3), 1, maker.bytes(3));
    for (const Diagnostic& diagnostic : check_file(line + eol).diagnostics) {
      ASSERT_LE(diagnostic.caret, line.size());
      ASSERT_EQ(compiler_form(diagnostic, "").find('\x1B'), std::string::npos);
    }
  }
}

TEST(CheckTurbo, IsQuietAboutACorrectProgram) {
  EXPECT_EQ(
      found_in(
          "10 GET K:EXEC GO_ON:TRAP #OOPS:%GET N\n20 WHILE K:IF N:EXIT:ELSE:GOTO $0A:ENDIF:WEND\n30 # OOPS\n"
          "40 PROC GO_ON:IF K THEN ENDPROC\n50 REPEAT:UNTILK=1:ENDPROC\n"),
      "");
}

TEST(CheckTurbo, FindsUnbalancedBlocks) {
  EXPECT_EQ(found_in("10 WHILE 1\n20 IF 1\n30 LOOP\n"),
            "unclosed-block@1:4 unclosed-block@2:4 unopened-block@3:4 ");
  EXPECT_EQ(first_in("10 IF 1 THEN ? 1\n20 ENDIF\n").message, "this ENDIF has no IF");
  EXPECT_EQ(found_in("10 PROC A\n20 PROC B\n30 ENDPROC\n"), "unclosed-block@1:4 ");
  EXPECT_EQ(found_in("10 IF 1\n20 IF 2 THEN 10\n30 ENDIF\n"), "then-in-block@2:4 ");
}

TEST(CheckTurbo, FindsUnknownLabels) {
  const std::string file =
      "10 EXEC DRAV:ON 1 GO# DRAW:RESTORE #NONE\n20 PROC DRAW:ENDPROC\n30 PROC DRAW:ENDPROC\n";
  EXPECT_EQ(found_in(file), "missing-proc@1:9 missing-label@1:23 missing-label@1:37 duplicate-label@3:9 ");
  EXPECT_EQ(first_in(file).suggestion, "did you mean DRAW?");
}

TEST(CheckTurbo, AdvisesInItsOwnWords) {
  EXPECT_EQ(first_in("10 DO:LOOP\n20 REPEAT\n30 UNTL 1\n").suggestion, "did you mean UNTIL?");
  EXPECT_EQ(first_in("10 DO:LOOP\n20 CLS\n30 CIRCLE 1,2\n").suggestion,
            "the form is: CIRCLE x, y, radius[, radius down]");
  EXPECT_EQ(check_file("10 CLS\n", DialectName::revision_c).count(Severity::error), 1);
}

TEST(ForeignDialect, IsNamedInPlaceOfItsErrors) {
  EXPECT_EQ(found_in("10 WHILE A\n20 PMCLR 1\n30 ENDWHILE\n").substr(0, 8), "dialect@");
  EXPECT_EQ(dialect_of("10 While A\n20 Endwhile"), "BASIC XL");
  EXPECT_EQ(dialect_of("10 INPUT \"N\";A$\n20 PRINT TAB(3);LEFT$(A$,1)"), "Microsoft BASIC");
  EXPECT_EQ(dialect_of("10 PRINT TAB(3);TAB(9)\n20 PRINT \"A\" B\n30 PRINT B\"C\""), "Microsoft BASIC");
  EXPECT_EQ(dialect_of("10 WHILE A\n20 WEND"), "");
}

TEST(ForeignDialect, IsNotBlamedForMistakesOrForNames) {
  EXPECT_EQ(dialect_of("10 IF A THEN 5 ELSE 6\n20 PRNT 1"), "");
  EXPECT_EQ(dialect_of("10 PRINT \"A\" B\n20 PRINT B\"C\"\n30 PRINT \"D\"E"), "");
  EXPECT_EQ(dialect_of("10 DIM LEFT$(5),TAB(2):LOOP=1:?LEFT$(1,2);TAB(1);TAB(2);\"WEND\":REM PROC"), "");
}

TEST(ForeignDialect, IsRecognizedByItsTokens) {
  const auto named = [](std::vector<Byte> line) {
    return foreign_dialect_of_saved(write_saved_program({{"A"}, {std::move(line)}}))
        .value_or(ForeignDialect{})
        .name;
  };
  EXPECT_EQ(named({10, 0, 7, 7, 62, 128, 22}), "");          // Turbo's WHILE A
  EXPECT_EQ(named({10, 0, 7, 7, 56, 128, 22}), "BASIC XL");  // WHILE A
  EXPECT_EQ(named({10, 0, 7, 7, 32, 128, 22}), "");          // PRINT A
}

}  // namespace
}  // namespace atari::basic::test
