#include "interpreter/check/foreign_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "interpreter/check/spelling.h"
#include "interpreter/source/characters.h"
#include "interpreter/syntax/turbo_keywords.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

struct Translation {
  std::string_view words;  // Each between spaces.
  std::string_view advice;
};

// clang-format off
constexpr auto foreign_statements = std::to_array<Translation>({
    {" CLS HOME ", "write PRINT CHR$(125)"},
    {" CLEAR ", "PRINT CHR$(125) clears the screen, and CLR the variables"},
    {" RANDOMIZE ", "leave it out: RND needs no seed"},
    {" WHILE WEND ENDWHILE REPEAT UNTIL DO LOOP ", "write the loop with IF and GOTO"},
    {" ENDIF ", "an IF ends with its line; jump over more lines with GOTO"},
    {" DEF SUB FUNCTION PROC ENDPROC EXEC ", "write a subroutine, with GOSUB and RETURN"},
    {" SWAP ", "write T=A:A=B:B=T"},
    {" PSET ", "write PLOT x,y"},
    {" LINE ", "write PLOT x,y:DRAWTO x,y for a line; INPUT reads a whole line into a string"},
    {" CIRCLE ", "PLOT and DRAWTO its points, with SIN and COS"},
    {" SCREEN MODE ", "write GRAPHICS mode"},
    {" VTAB HTAB ", "write POSITION x,y"},
    {" BEEP ", "write PRINT CHR$(253)"},
    {" PAUSE SLEEP WAIT DELAY ", "wait with FOR W=1 TO 500:NEXT W, or until PEEK(20) has counted enough frames"},
    {" DPOKE ", "write POKE A,N-256*INT(N/256):POKE A+1,INT(N/256)"},
    {" SYS CALL ", "write X=USR(address)"},
    {" RESUME ", "write TRAP again, and GOTO the line"},
    {" TRON TRACE ", "run the program with --trace"},
    {" LLIST ", "write LIST \"P:\""},
    {" MERGE ", "write ENTER \"D:NAME\""},
    {" DIR FILES CAT CATALOG LS ", "DOS lists the files"},
    {" QUIT EXIT SYSTEM ", "BYE leaves BASIC, and END ends a program"},
    {" HELP ", "type a statement such as PRINT 2+2, or numbered lines and then RUN. LIST shows the program, DOS "
               "the files, and BYE leaves"},
});

constexpr auto foreign_functions = std::to_array<Translation>({
    {" TAB ", "POKE 85,column before the PRINT, or use POSITION x,y"},
    {" SPC SPACE$ STRING$ ", "print the characters in a FOR loop"},
    {" POS ", "PEEK(85) is the cursor's column"},
    {" TAN ", "write SIN(X)/COS(X)"},
    {" LN ", "write LOG(X)"},
    {" LOG10 ", "write CLOG(X)"},
    {" FIX TRUNC ", "write SGN(X)*INT(ABS(X))"},
    {" CINT ROUND ", "write INT(X+0.5)"},
    {" FRAC ", "write X-SGN(X)*INT(ABS(X))"},
    {" RAND RANDOM ", "write INT(RND(0)*N)"},
    {" DPEEK ", "write PEEK(A)+256*PEEK(A+1)"},
    {" INSTR ", "compare A$(I,I+LEN(B$)-1) with B$ in a FOR loop"},
    {" INKEY$ ", "PEEK(764) is 255 until a key is pressed; GET it from a channel that is open on \"K:\""},
    {" TIME$ ", "PEEK(20)+256*PEEK(19) counts frames"},
    {" LEFT$ ", "write a slice, such as A$(1,N)"},
    {" RIGHT$ ", "write a slice, such as A$(LEN(A$)-N+1)"},
    {" MID$ ", "write a slice, A$(first,last)"},
});
// clang-format on

std::string look_up(std::span<const Translation> table, std::string_view word, const Keywords& keywords) {
  const auto found =
      std::ranges::find_if(table, [&](const Translation& row) { return is_among(row.words, word); });
  if (found == table.end() || is_keyword(word, keywords)) return {};
  return std::string(found->advice) +
         (is_keyword(word, turbo_keywords) ? "; Turbo-BASIC XL has it (--dialect turbo)" : "");
}

// What stands between the brackets that begin the text, cut at its own commas. Nothing if they do not close.
std::vector<std::string> arguments_in(std::string_view text) {
  if (!text.starts_with('(')) return {};
  std::vector<std::string> arguments;
  int depth = 0;
  bool quoted = false;
  for (const char c : text) {
    quoted = quoted != (c == '"');
    if (!quoted) depth += (c == '(') - (c == ')');
    if (depth == 0) return arguments;
    if (!quoted && depth == 1 && (c == '(' || c == ',')) {
      arguments.emplace_back();
    } else if (c != ' ' || !arguments.back().empty()) {
      arguments.back() += c;
    }
  }
  return {};
}

// The slice that does the work of LEFT$, RIGHT$ or MID$. Only a variable can be sliced.
std::string slice_for(std::string_view word, const std::vector<std::string>& arguments,
                      const Keywords& keywords) {
  if (arguments.size() < 2 || arguments[0].empty() ||
      arguments[0].substr(word_length(arguments[0], keywords)) != "$")
    return {};
  const std::string& name = arguments[0];
  const std::string& last = arguments.back();
  const std::string term = std::ranges::all_of(last, is_name_character) ? last : '(' + last + ')';
  if (arguments.size() == 3) {
    if (word != "MID$") return {};
    return fmt::format(fmt::runtime(last == "1" ? "{0}({1},{1})" : "{0}({1},{1}+{2}-1)"), name, arguments[1],
                       term);
  }
  if (arguments.size() > 3) return {};
  if (word == "LEFT$") return fmt::format("{}(1,{})", name, last);
  if (word == "MID$") return fmt::format("{}({})", name, last);
  if (word != "RIGHT$") return {};
  return fmt::format(fmt::runtime(last == "1" ? "{0}(LEN({0}))" : "{0}(LEN({0})-{1}+1)"), name, term);
}

}  // namespace

std::string instead_of_statement(std::string_view word, const Keywords& keywords) {
  return look_up(foreign_statements, word, keywords);
}

std::string instead_of_function(std::string_view word, std::string_view call, const Keywords& keywords) {
  const std::string slice = slice_for(word, arguments_in(trimmed(call.substr(word.size()))), keywords);
  return slice.empty() ? look_up(foreign_functions, word, keywords) : "write " + printable(slice);
}

}  // namespace atari::basic
