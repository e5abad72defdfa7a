// The advice for what would be right in another BASIC.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "interpreter/check/bad_line.h"
#include "interpreter/check/foreign_words.h"
#include "interpreter/source/characters.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/syntax/dialect_name.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// A habit is known by the text that the parser stops at.
struct Habit {
  std::optional<Statement> statement;
  std::string_view text;
  std::string_view advice;
  std::optional<DialectName> dialect;  // The only one in which it holds.
};

constexpr DialectName revision_c = DialectName::revision_c;

// clang-format off
constexpr auto habits = std::to_array<Habit>({
    {{}, "ELSE", "Atari BASIC has no ELSE; use a second IF", revision_c},
    {{}, "ELSE", "ELSE is a statement of its own: write IF condition:...:ELSE:...:ENDIF", DialectName::turbo},
    {{}, "MOD", "Atari BASIC has no MOD; write A-B*INT(A/B)", revision_c},
    {{}, "'", "a remark starts with REM, and a string with \""},
    {{}, "[\"", "an extended string ends with \"] on the same line"},
    {{}, "&LT;", "this is HTML for <"}, {{}, "&GT;", "this is HTML for >"}, {{}, "&QUOT;", "this is HTML for a quote"},
    {{}, "\x93", "this may be a curly quote in Windows-1252; save the file as UTF-8"},
    {{}, "\xA0", "this may be a no-break space in Windows-1252; save the file as UTF-8"},
    {Statement::input, "\"", "INPUT takes no prompt; PRINT it first", revision_c},
    {Statement::input, "(", "INPUT takes whole variables; input a plain one, then assign it to the element"},
    {Statement::read, "(", "READ takes whole variables; read a plain one, then assign it to the element"},
    {Statement::point, "", "POINT takes a channel and two variables, as in POINT #1,S,B", revision_c},
    {Statement::next, ",", "NEXT takes one variable; write NEXT I:NEXT J"},
});
// clang-format on

// The index of what follows the word and its brackets. It is 0 if they do not close.
std::size_t end_of_call(const BadLine& line, const CodeWord& word) {
  int depth = 0;
  for (std::size_t at = skip_spaces(line.code, word.index + word.text.size()); at < line.code.size(); ++at) {
    if (depth == 0 && line.code[at] != '(') return at;
    depth += (line.code[at] == '(') - (line.code[at] == ')');
    if (depth == 0) return skip_spaces(line.code, at + 1);
  }
  return depth == 0 ? line.code.size() : 0;
}

}  // namespace

// A function is at fault if the parser stopped at its name or within its brackets, or just after them.
std::optional<Advice> foreign_word(const BadLine& line) {
  for (const CodeWord& word : line.words) {
    if (!line.leads_to_stop(word)) continue;
    const bool is_call = word.next == '(' || word.text.ends_with('$');
    std::string instead;
    if (word.index == line.opening.index && word.next != '=')
      instead = instead_of_statement(word.text, line.keywords);
    if (!word.starts_statement && is_call && line.stop <= end_of_call(line, word) &&
        line.stop < line.text.size())
      instead = instead_of_function(word.text, line.text.substr(word.index), line.keywords);
    if (instead.empty()) continue;
    return Advice{word.index, fmt::format("syntax error: {} has no {}", line.keywords.name, word.text),
                  std::move(instead)};
  }
  return std::nullopt;
}

std::optional<Advice> hexadecimal_number(const BadLine& line) {
  for (const std::string_view mark : {"$", "&H", "0X"}) {
    for (const std::size_t at : {line.stop, line.stop - 1}) {
      if (at > line.text.size() || !line.text.substr(at).starts_with(mark)) continue;
      std::uint32_t value = 0;
      const char* const digits = line.text.data() + at + mark.size();
      const auto [end, error] = std::from_chars(digits, line.text.data() + line.text.size(), value, 16);
      const std::size_t length = end - line.text.data() - at;
      if (error != std::errc{} ||
          (at > 0 && is_name_character(line.text[at - 1]) && at != line.statement_end()) ||
          !line.mends(at, length, std::to_string(value)))
        continue;
      return Advice{at,
                    fmt::format("syntax error: {} has no hexadecimal number like {}", line.keywords.name,
                                line.text.substr(at, length)),
                    fmt::format("write {}", value)};
    }
  }
  return std::nullopt;
}

std::optional<Advice> bare_file_name(const BadLine& line) {
  const Shape shape = line.keywords[line.statement].shape;
  if (shape != Shape::string && shape != Shape::string_or_nothing) return std::nullopt;
  const std::size_t start = skip_spaces(line.text, line.statement_end());
  const std::string_view name = trimmed(line.text.substr(start));
  if (name.empty() || has_any_of(name, "\" $=(")) return std::nullopt;
  if (std::ranges::all_of(name, is_digit)) {
    if (line.statement != Statement::run) return std::nullopt;
    return line.at_stop(fmt::format("RUN starts at the first line; write CLR:GOTO {}", name));
  }
  const bool has_device = name.substr(0, 3).find(':') != std::string_view::npos;
  return Advice{start, "syntax error: a file's name stands between quotes",
                fmt::format("write {} \"{}{}\"", line.keywords[line.statement].spelling,
                            has_device ? "" : "D:", printable(name))};
}

std::optional<Advice> string_array(const BadLine& line) {
  const std::size_t open = line.code.rfind('(', line.stop);
  const bool declares = line.statement == Statement::dim || line.statement == Statement::com;
  if (!declares || !line.text.substr(line.stop).starts_with(',') || open == std::string::npos || open == 0 ||
      line.code[open - 1] != '$' || line.code.find(')', open) < line.stop)
    return std::nullopt;
  return Advice{line.stop, "syntax error: there are no string arrays",
                "DIM one long string; with W characters to an item, item I is A$(I*W-W+1,I*W)"};
}

std::optional<Advice> other_habit(const BadLine& line) {
  const std::string_view rest = line.text.substr(line.stop);
  for (const Habit& habit : habits) {
    if (habit.dialect && &keywords_of(*habit.dialect) != &line.keywords) continue;
    if (habit.statement.value_or(line.statement) == line.statement && rest.starts_with(habit.text)) {
      return line.at_stop(std::string(habit.advice));
    }
  }
  const std::string_view before = trimmed(line.text.substr(0, line.stop));
  if (rest.starts_with('+') && (before.ends_with('$') || before.ends_with('"'))) {
    return line.at_stop("strings do not add; append with A$(LEN(A$)+1)=B$");
  }
  return std::nullopt;
}

std::optional<Advice> turbo_form(const BadLine& line) {
  if (&line.keywords != &revision_c_keywords) return std::nullopt;
  const std::optional<std::string> sign = turbo_sign_in(line.text);
  if (!sign || !is_capital(sign->front())) return std::nullopt;
  return Advice{std::min(line.text.find(*sign), line.stop),
                fmt::format("syntax error: {} has no {}", line.keywords.name, *sign),
                "Turbo-BASIC XL has it (--dialect turbo)"};
}

}  // namespace atari::basic
