// Helpers for the tests of syntax and source text, among them a seeded maker of valid programs.
#pragma once

#include <initializer_list>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/syntax/lister.h"
#include "interpreter/syntax/tokenizer.h"

namespace atari::basic::test {

inline const std::string eol(1, static_cast<char>(EOL));

using Bytes = std::vector<Byte>;

inline std::string repeated(std::string_view text, int count) {
  std::string result;
  for (; count > 0; --count) result += text;
  return result;
}

// The tokens of a line with one statement, from the statement's own on.
inline Bytes tokens_in(const TokenizedLine& line) {
  return {line.bytes.begin() + line_header_size + 1, line.bytes.end()};
}

// What LIST shows after the line is typed into an empty program, with an inverse character in brackets.
inline std::string listed(std::string_view text, const Keywords& keywords = revision_c_keywords) {
  const TokenizedLine line = tokenize(text, {}, keywords);
  std::string shown;
  for (const char c : list_line(line.bytes, line.new_names, keywords)) {
    shown +=
        (c & inverse_bit) != 0 ? std::string{'[', static_cast<char>(c & ~inverse_bit), ']'} : std::string{c};
  }
  return shown;
}

// Makes lines that the Atari accepts, spelled as LIST spells them.
class LineMaker {
public:
  explicit LineMaker(unsigned seed) : random_(seed) {}

  int below(int limit) { return static_cast<int>(random_() % limit); }

  // Up to `most` characters of any code but EOL and those in `except`.
  std::string bytes(int most, std::string_view except = "") {
    // Text that looks like the reader's escapes is likelier to trip it than random bytes are.
    std::string text =
        below(4) == 0 ? pick({"{CLEAR}", "{inv}", "\\A0\\B1\\C2", "`A`B`C", "{exact}", "1 "}) : "";
    for (int count = below(most); count > 0; --count) {
      const auto c = static_cast<char>(below(256));
      if (c != eol[0] && except.find(c) == std::string_view::npos) text += c;
    }
    return text;
  }

  std::string line(int number) {
    std::string text = std::to_string(number) + ' ' + statement();
    if (below(2) == 0) text += ':' + statement();
    if (below(5) == 0) text += pick({":REM X", ":DATA 1,"}) + bytes(20);
    return text;
  }

  std::string program() {
    std::string text;
    for (int number = 10, last = 10 + below(200); number <= last; number += 10) text += line(number) + eol;
    return text;
  }

private:
  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[below(static_cast<int>(choices.size()))];
  }

  // In a form, `n` stands for a number, `o` for an operand and `s` for a string.
  std::string expand(const std::string& form, int depth) {
    std::string text;
    for (const char c : form) {
      text += c == 'n'   ? expression(depth)
              : c == 'o' ? operand(depth)
              : c == 's' ? string(depth)
                         : std::string{c};
    }
    return text;
  }

  std::string operand(int depth) {
    if (depth == 0) return pick({"A", "B2", "TOTAL", "0", "7", "0.5", "1234567890", "1.0E-03", "1.5E+20"});
    return expand(
        pick({"o", "o", "(n)", "M(n)", "M(o,o)", "SIN(n)", "PEEK(n)", "LEN(s)", "USR(o,o)", "(s<=s)"}),
        depth - 1);
  }

  std::string expression(int depth) {
    return expand(pick({"o", "o", "-o", " NOT o", "o+o", "o*o", "o^o", "o<>o", "o AND o", "o OR o"}), depth);
  }

  std::string string(int depth) {
    if (depth == 0) return below(2) == 0 ? "T$" : '"' + bytes(10, "\"") + '"';
    return expand(pick({"s", "T$(o)", "T$(o,o)", "CHR$(n)", "STR$(o)"}), depth - 1);
  }

  std::string statement() {
    return expand(
        pick({"A=n", "LET M(o)=n", "T$=s", "PRINT n;s,", "? #o;s", "IF n THEN GOTO o", "IF o THEN 10",
              "FOR A=o TO o STEP o", "NEXT A", "ON o GOSUB o,o", "POKE n,o", "DIM T$(o),M(o,o)",
              "INPUT #o,A,T$", "OPEN #o,4,0,s", "LOCATE o,o,A", "RESTORE n", "RETURN ", "LIST s,o"}),
        1);
  }

  std::mt19937 random_;
};

}  // namespace atari::basic::test
