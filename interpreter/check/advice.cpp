#include "interpreter/check/advice.h"

#include <fmt/format.h>

#include <array>

#include "interpreter/check/bad_line.h"
#include "interpreter/check/operand_forms.h"
#include "interpreter/syntax/ascii.h"

namespace atari::basic {
namespace {

std::optional<Advice> stored_error(const BadLine& line) {
  const std::string_view mark = line.keywords[Statement::error].spelling;
  if (line.words.empty() || !line.text.substr(line.words[0].index).starts_with(mark)) return std::nullopt;
  return Advice{line.words[0].index, "syntax error: the Atari had already refused this line",
                "correct it, and remove the ERROR- that the Atari put there"};
}

// The first that has something to say is heard.
constexpr std::array advice_rules{stored_error,       foreign_word,       run_on_keyword, keyword_in_name,
                                  hexadecimal_number, bare_file_name,     string_array,   other_habit,
                                  turbo_form,         misspelled_keyword, wrong_sign,     idle_colon,
                                  missing_sign,       extra_space,        extra_sign,     loose_spelling};

std::string general_form(const BadLine& line) {
  if (has_open_quote(line.text)) return "is a quote missing?";
  if (line.statement != Statement::implied_let) {
    return fmt::format("the form is: {}{}", line.keywords[line.statement].spelling,
                       operand_form(line.statement, line.keywords));
  }
  if (!line.opening.text.empty() && line.opening.next != '=' && line.opening.next != '(') {
    return fmt::format("{} is not a statement of {}", line.opening.text, line.keywords.name);
  }
  return "a statement starts with a keyword, or is variable = value with numbers or strings on both sides";
}

}  // namespace

Advice advise(std::string_view line, const Keywords& keywords) {
  const BadLine bad_line(line, keywords);
  for (const auto rule : advice_rules) {
    if (std::optional<Advice> found = rule(bad_line)) return std::move(*found);
  }
  return bad_line.at_stop(general_form(bad_line));
}

}  // namespace atari::basic
