// The advice for slips in typing. It is given only if the statement would parse with the slip put right.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "interpreter/check/bad_line.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

struct Slip {
  std::string_view wrong, right;
};

// clang-format off
// Tried at the character that the parser stops at, and at the one before.
constexpr auto slips = std::to_array<Slip>({
    {"=<", "<="}, {"=>", ">="}, {"><", "<>"}, {"==", "="}, {"!=", "<>"}, {"**", "^"},
    {";", ":"}, {";", ","}, {".", ","}, {"O", "0"}, {"L", "1"}, {"I", "1"}, {"[", "("}, {"]", ")"},
});
// clang-format on

std::vector<std::string_view> words_like(std::string_view word, const Keywords& keywords) {
  std::vector<std::string_view> found;
  const auto consider = [&](std::string_view keyword) {
    if (word.size() > 1 && keyword.size() > 1 && is_capital(keyword[0]) &&
        (one_slip_apart(word, keyword) || (word != keyword && word == with_digits_for("OLI", keyword)))) {
      found.push_back(keyword);
    }
  };
  // Anything parses as a remark or as DATA, so those two come last.
  for (const TokenWord& token : keywords.tokens) consider(token.spelling);
  for (const StatementWord& statement : keywords.statements) {
    if (!holds_text(statement.id)) consider(statement.spelling);
  }
  consider(keywords[Statement::rem].spelling);
  consider(keywords[Statement::data].spelling);
  return found;
}

// The index just after the last character before the stop that is not a space.
std::size_t gap_start(const BadLine& line) {
  return line.text.substr(0, line.stop).find_last_not_of(' ') + 1;
}

bool is_in_word(char c) { return is_name_character(c) || c == '.'; }

// Whether taking out what is between the indexes would make one number or name of two.
bool joins(std::string_view text, std::size_t from, std::size_t to) {
  return from > 0 && to < text.size() && is_in_word(text[from - 1]) && is_in_word(text[to]);
}

// The number or name that it would make.
std::string joined(std::string_view text, std::size_t from, std::size_t to) {
  const auto start = std::find_if_not(text.rend() - from, text.rend(), is_in_word).base();
  const auto end = std::find_if_not(text.begin() + to, text.end(), is_in_word);
  return std::string(start, text.begin() + from).append(text.begin() + to, end);
}

}  // namespace

// In FORK=NTO3 the name N runs on into TO.
std::optional<Advice> run_on_keyword(const BadLine& line) {
  for (const CodeWord& word : line.words) {
    if (!line.leads_to_stop(word)) continue;
    // The name starts after any keyword that the statement starts with.
    const std::size_t start = word.starts_statement ? statement_at(word.text, line.keywords).length : 0;
    for (const std::string_view keyword : {"THEN", "GOTO", "GOSUB", "TO", "STEP", "AND", "OR"}) {
      const std::size_t at = word.text.find(keyword, start + 1);
      if (at == std::string_view::npos || !line.mends(word.index + at, 0, " ")) continue;
      return Advice{word.index + start,
                    fmt::format("syntax error: {} is read as one name", word.text.substr(start)),
                    fmt::format("add a space before {}", keyword)};
    }
  }
  return std::nullopt;
}

std::optional<Advice> keyword_in_name(const BadLine& line) {
  const bool assigned = line.opening.next == '=' || line.opening.next == '(';
  if (line.statement == Statement::implied_let || !assigned || !line.mends(line.opening.index, 0, "LET "))
    return std::nullopt;
  return Advice{line.opening.index,
                fmt::format("syntax error: the name {} starts with the keyword {}", line.opening.text,
                            line.keywords[line.statement].spelling),
                "rename it, or put LET before it"};
}

// The word at fault is the statement's first, or one of the two that end where the parser stopped.
std::optional<Advice> misspelled_keyword(const BadLine& line) {
  for (const CodeWord& word : line.words) {
    const bool near_stop =
        word.index <= line.stop && skip_spaces(line.code, word.index + word.text.size()) + 1 >= line.stop;
    if ((word.index != line.opening.index && !near_stop) || is_keyword(word.text, line.keywords)) continue;
    for (const std::string_view keyword : words_like(word.text, line.keywords)) {
      if (!line.mends(word.index, word.text.size(), keyword)) continue;
      return Advice{word.index, fmt::format("syntax error: {} is not a keyword", word.text),
                    fmt::format("did you mean {}?", keyword)};
    }
  }
  return std::nullopt;
}

std::optional<Advice> wrong_sign(const BadLine& line) {
  for (const Slip& slip : slips) {
    for (const std::size_t at : {line.stop, line.stop - 1}) {
      if (at > line.text.size() || !line.text.substr(at).starts_with(slip.wrong)) continue;
      if (line.mends(at, slip.wrong.size(), slip.right)) {
        return Advice{at, fmt::format("syntax error at \"{}\"", slip.wrong),
                      fmt::format("did you mean \"{}\"?", slip.right)};
      }
    }
  }
  return std::nullopt;
}

std::optional<Advice> idle_colon(const BadLine& line) {
  const std::size_t gap = gap_start(line);
  if (gap == 0 || line.text[gap - 1] != ':' || !line.mends(gap - 1, 1, "")) return std::nullopt;
  return Advice{gap - 1, "syntax error: no statement follows this colon", "remove the colon"};
}

std::optional<Advice> missing_sign(const BadLine& line) {
  for (const std::string_view missing : {" ) ", " THEN ", " TO ", " : ", " # ", ",", ";"}) {
    if (line.mends(line.stop, 0, missing))
      return line.at_stop(fmt::format("is \"{}\" missing here?", trimmed(missing)));
  }
  return std::nullopt;
}

// Closing up two numbers or two names makes another, so the hint shows it.
std::optional<Advice> extra_space(const BadLine& line) {
  const std::size_t gap = gap_start(line);
  if (gap == 0 || gap == line.stop || !line.mends(gap, line.stop - gap, "")) return std::nullopt;
  if (!joins(line.text, gap, line.stop)) return line.at_stop("remove the space before it");
  if (is_digit(line.text[gap - 1]) && is_digit(line.text[line.stop])) return std::nullopt;
  return line.at_stop(fmt::format("did you mean {}?", joined(line.text, gap, line.stop)));
}

std::optional<Advice> extra_sign(const BadLine& line) {
  const std::size_t stop = line.stop;
  if (stop == line.text.size() || joins(line.text, stop, stop + 1) || !line.mends(stop, 1, ""))
    return std::nullopt;
  const char sign = line.text[stop];
  if (sign == '%' && stop == gap_start(line))
    return line.at_stop("there are no integer variables; use a name without %, and INT where it matters");
  // A sign, a point or the like means something, even where the line would parse without it.
  if (is_name_character(sign) || is_one_of(sign, "$%&!#.+-*/^<>=\\")) return std::nullopt;
  return line.at_stop("remove it");
}

std::optional<Advice> loose_spelling(const BadLine& line) {
  if (forgive(line.text, {}, line.keywords) == line.text) return std::nullopt;
  return line.at_stop("keywords and names are in capitals, with no spaces inside them");
}

}  // namespace atari::basic
