// A line that does not parse, and where the parser stopped in it. Each of `advise`'s rules looks at this.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/check/advice.h"
#include "interpreter/check/spelling.h"

namespace atari::basic {

struct BadLine {
  BadLine(std::string_view line, const Keywords& dialect);
  BadLine(const BadLine&) = delete;  // Its words point into its code.

  // The index after the keyword of the statement at fault.
  [[nodiscard]] std::size_t statement_end() const;

  // Whether the word starts in the statement at fault, and no later than the stop.
  [[nodiscard]] bool leads_to_stop(const CodeWord& word) const;

  // Whether the statement parses once `count` characters at `index` are replaced. A later one may still fail.
  [[nodiscard]] bool mends(std::size_t index, std::size_t count, std::string_view replacement) const;

  // Advice whose message names what the parser stopped at.
  [[nodiscard]] Advice at_stop(std::string suggestion) const;

  const Keywords& keywords;
  std::string_view text;
  std::string code;  // As `code_of` gives it.
  std::size_t stop;  // Where the parser stopped.
  std::vector<CodeWord> words;
  CodeWord opening;  // The first word of the statement that it stopped in, if that starts with a word.
  Statement statement = Statement::implied_let;
};

// The rules for what would be right in another BASIC, in habits.cpp. Each gives nothing if it does not apply.
std::optional<Advice> foreign_word(const BadLine& line);
std::optional<Advice> hexadecimal_number(const BadLine& line);
std::optional<Advice> bare_file_name(const BadLine& line);
std::optional<Advice> string_array(const BadLine& line);
std::optional<Advice> other_habit(const BadLine& line);
std::optional<Advice> turbo_form(const BadLine& line);

// The rules for slips in typing, in slips.cpp.
std::optional<Advice> run_on_keyword(const BadLine& line);
std::optional<Advice> keyword_in_name(const BadLine& line);
std::optional<Advice> misspelled_keyword(const BadLine& line);
std::optional<Advice> wrong_sign(const BadLine& line);
std::optional<Advice> idle_colon(const BadLine& line);
std::optional<Advice> missing_sign(const BadLine& line);
std::optional<Advice> extra_space(const BadLine& line);
std::optional<Advice> extra_sign(const BadLine& line);
std::optional<Advice> loose_spelling(const BadLine& line);

}  // namespace atari::basic
