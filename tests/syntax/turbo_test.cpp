// Turbo-BASIC XL's grammar, tokens and LIST.
#include <gtest/gtest.h>

#include <algorithm>

#include "interpreter/syntax/saved_program.h"
#include "interpreter/syntax/turbo_keywords.h"
#include "interpreter/syntax/words.h"
#include "tests/syntax/support.h"

namespace atari::basic::test {
namespace {

TokenizedLine typed(std::string_view text, const Names& known = {}) {
  return tokenize(text, known, turbo_keywords);
}
std::string shown(std::string_view text) { return listed(text, turbo_keywords); }

Bytes tokens_of(std::string_view text, const Names& known = {}) { return tokens_in(typed(text, known)); }

// Whether one of the lines parses, starts with a statement that is wanted, and lists back to the same tokens.
template <typename Wanted>
bool can_be_typed(const std::vector<std::string>& lines, const Keywords& keywords, Wanted wanted) {
  return std::ranges::any_of(lines, [&](const std::string& text) {
    const TokenizedLine line = tokenize(text, {}, keywords);
    return line.accepted() && !line.bytes.empty() && wanted(statements_of(line.bytes, keywords)[0]) &&
           tokenize(list_line(line.bytes, line.new_names, keywords), {}, keywords).bytes == line.bytes;
  });
}

TEST(Keywords, EveryStatementTokenizesAndListsBack) {
  for (const Keywords* keywords : {&revision_c_keywords, &turbo_keywords}) {
    for (const StatementWord& word : keywords->statements) {
      if (word.shape == Shape::refused) continue;
      std::vector<std::string> lines;
      for (const char* tail : {"", "A", "A$", "A=1", "A(1)", "1,2", "1,2,A", "1,2,3,4", "#1", "#1,A",
                               "#1,A,B", "#1,2,3,A$", "1,#1,2,3,A$", "A THEN 1", "A=1 TO 2", "A GOTO 1"}) {
        lines.push_back("1 " + std::string(word.spelling) + ' ' + tail);
      }
      const auto is_it = [&](const StoredStatement& stored) { return stored.statement == word.id; };
      EXPECT_TRUE(can_be_typed(lines, *keywords, is_it)) << word.spelling;
    }
  }
}

TEST(Keywords, EveryOperatorAndFunctionTokenizesAndListsBack) {
  for (const Keywords* keywords : {&revision_c_keywords, &turbo_keywords}) {
    for (const TokenWord& word : keywords->tokens) {
      if (word.gives == ValueType::nothing) continue;
      std::vector<std::string> lines;
      for (const auto& [before, after] : {std::pair("", ""),
                                          {"", " A"},
                                          {"A ", " B"},
                                          {"A$", "B$"},
                                          {"", "(A)"},
                                          {"", "(A$)"},
                                          {"", "(A$,B$)"}})
        lines.push_back(std::string("1 ? ").append(before).append(word.spelling).append(after));
      const auto has_it = [&](const StoredStatement& stored) {
        return std::ranges::count(stored.elements(), word.id, &Element::token) > 0;
      };
      EXPECT_TRUE(can_be_typed(lines, *keywords, has_it)) << word.spelling;
    }
  }
}

TEST(TurboTokens, HaveTheAtarisNumbers) {
  EXPECT_EQ(tokens_of("1 %GET A"), (Bytes{100, 128, 22}));
  EXPECT_EQ(tokens_of("1 ON A GO#B"), (Bytes{30, 128, 106, 129, 22}));
  EXPECT_EQ(tokens_of("1 TRAP #A"), (Bytes{13, 28, 128, 22}));
  EXPECT_EQ(tokens_of("1 *L-"), (Bytes{83, 38, 22}));
  EXPECT_EQ(tokens_of("1 ? $10&ERL"), (Bytes{40, 13, 0x40, 0x16, 0, 0, 0, 0, 86, 109, 22}));
  EXPECT_EQ(tokens_of("1 ? INSTR(A$,A$,%1)"), (Bytes{40, 88, 58, 128, 60, 128, 60, 103, 44, 22}));
}

TEST(TurboTokens, DashesKeepTheirTextOnlyAfterAStatement) {
  EXPECT_EQ(tokens_of("1 ---- TITLE"), (Bytes{84}));
  EXPECT_EQ(tokens_of("1 END:--A"), (Bytes{21, 20, 10, 84, 'A', EOL}));
  EXPECT_EQ(shown("1 END:--A"), "1 END :--");
}

TEST(TurboTokens, VariablesAbove127TakeTwoBytes) {
  Names names;
  for (int i = 0; i < 255; ++i) names.push_back("V" + std::to_string(i));
  EXPECT_EQ(tokens_of("1 V127=V128+A", names), (Bytes{54, 255, 45, 0, 0, 37, 0, 127, 22}));
  EXPECT_EQ(list_line(typed("1 V130=V2", names).bytes, names, turbo_keywords), "1 V130=V2");
  EXPECT_EQ(typed("1 A=B", names).error, Error::too_many_variables);
}

TEST(TurboTokens, ALabelIsAVariableOfItsOwn) {
  const TokenizedLine line = typed("1 PROC A:A=1");
  EXPECT_EQ(line.new_names, (Names{"A#", "A"}));
  const std::string file = write_saved_program({line.new_names, {line.bytes}});
  EXPECT_EQ(file.substr(14, 4), std::string("\xC1\xC1\0\xC0", 4));
  EXPECT_EQ(read_saved_program(file, turbo_keywords).names, line.new_names);
}

TEST(TurboTokens, AreDecodedOnlyInTheirDialect) {
  const Bytes bytes{0, 5, 13};
  EXPECT_EQ(decode_token(bytes, turbo_keywords).variable, 133U);
  EXPECT_EQ(decode_token(bytes, revision_c_keywords).size, 1U);
  const Element cut_short = decode_token(std::span(bytes).subspan(2), turbo_keywords);
  EXPECT_EQ(cut_short.size, 7U);
  EXPECT_FALSE(cut_short.is_number());
}

TEST(TurboNames, OldOnesComeFirstAndOnlyEndYields) {
  const auto name_of = [](std::string_view text) {
    return turbo_keywords[statement_at(text, turbo_keywords).statement].spelling;
  };
  for (const auto& [text, name] : {std::pair("DO.", "DOS"),
                                   {"DEL.", "DELETE"},
                                   {"END.", "ENDIF"},
                                   {"ENDP.", "ENDPROC"},
                                   {"ENDX", "END"},
                                   {"*.", "*F"},
                                   {"-.", "-MOVE"},
                                   {"DOG", "DO"}})
    EXPECT_EQ(name_of(text), name) << text;
}

TEST(TurboGrammar, ReadsWhatRevisionCDoesNot) {
  for (const auto& [text, list] :
       {std::pair("1 print\"Hi\";a_1:remark this", "1 PRINT \"Hi\";A_1:REM ARK this"),
        {"1 \xD0\xD2\xC9\xCE\xD4\xA0\xC1", "1 PRINT A"},
        {"1 ?\"A\"\"B\"", "1 ? \"A\"\"B\""},
        {"1 x=$ a+$100+1e2+%3", "1 X=$0A+$0100+100+%3"},
        {"1 A=NOT NOT--B", "1 A=NOT NOT --B"},
        {"1 A=ERRORS+RANDOM+7MODE", "1 A=ERR OR S+RANDOM+7 MOD E"},
        {"1 ? TIME$;TIME;RND+RND(0)", "1 ? TIME$;TIME;RND+RND(0)"},
        {"1 A (1)=2", "1 A1)=2"},
        {"1 INPUT\"N\",A,:GET A,B:PUT 1,2:LIST 5,", "1 INPUT \"N\",A,:GET A,B:PUT 1,2:LIST 5,"},
        {"1 IF A THEN $32", "1 IF A THEN $32"}}) {
    EXPECT_EQ(shown(text), list);
    EXPECT_FALSE(tokenize(text, {}, revision_c_keywords).accepted()) << text;
  }
}

TEST(TurboGrammar, MarksWhatItRefuses) {
  for (const auto& [text, marked] : {std::pair("A=$12345", "A=$1234[5]"),
                                     {"IF A THEN %1", "IF A THEN [%]1"},
                                     {"?:PROC X", "?[:]PROC X"},
                                     {"go to 10", "GO [T]O 10"},
                                     {"-move 1,2,3", "[-]move 1,2,3"},
                                     {"b=1.5e3", "B=1.5[E]3"},
                                     {"A=TIMER", "A=TIME[R]"},
                                     {"A=DIV+1", "A=[D]IV+1"},
                                     {"DIM", "DIM[ ]"},
                                     {"CLOSE 1", "CLOSE [1]"},
                                     {"BPUT 1", "BPUT 1"},
                                     {"NOTE #1,A(1),B", "NOTE #1,A[(]1),B"}}) {
    EXPECT_EQ(shown(std::string("1 ") + text), std::string("1 ERROR-   ") + marked);
  }
  EXPECT_EQ(shown("PROC X"), "ERROR-   [P]ROC X");
  EXPECT_EQ(shown("65536 ? 1"), "ERROR-   [6]5536 ? 1");
}

TEST(TurboGrammar, NestsDeeper) {
  const auto sum = [](const char* start, int terms) {
    return typed(start + repeated("A+", terms - 1) + 'A').error;
  };
  const auto nest = [](const char* start, int depth) {
    return typed(start + repeated("(", depth) + 'A' + repeated(")", depth)).error;
  };
  for (const Error error : {sum("?", 29), nest("?", 56), sum("A=", 30), nest("A=", 59)})
    EXPECT_EQ(error, Error::none);
  for (const Error error : {sum("?", 30), nest("?", 57), sum("A=", 31), nest("A=", 60)})
    EXPECT_EQ(error, Error::line_too_long);
}

TEST(TurboList, IndentsBlocks) {
  Indentation indentation;
  std::string text;
  for (const char* each :
       {"1 NEXT I", "2 DO:IF A", "3 IF B THEN ?", "4 ELSE", "5 --", "6 ENDIF:LOOP", "7 END"}) {
    const TokenizedLine line = typed(each);
    text += list_line(line.bytes, line.new_names, turbo_keywords, indentation) + '|';
  }
  EXPECT_EQ(text, "1 NEXT I|2 DO :IF A|3     IF B THEN ? |4   ELSE |5     " + std::string(30, '-') +
                      "|6   ENDIF :LOOP |7 END |");
}

TEST(TurboList, TakesTheLevelAsItFindsIt) {
  const auto at = [](Indentation indentation) {
    return list_line(typed("1 DO").bytes, {}, turbo_keywords, indentation);
  };
  EXPECT_EQ(at({.level = 3}), "1    DO ");
  EXPECT_EQ(at({.level = 170}), "1 DO ");
  EXPECT_EQ(at({.on = false, .level = 4}), "1 DO ");
}

}  // namespace
}  // namespace atari::basic::test
