// The rule that a constant jump has a line to go to.
#include <fmt/format.h>

#include <iterator>

#include "interpreter/check/survey.h"
#include "interpreter/syntax/line_references.h"
#include "runtime/math/arithmetic.h"
#include "runtime/math/text.h"

namespace atari::basic {
namespace {

// A high number turns TRAP off, and 0 fills the places in an ON list that are never chosen.
bool is_meant_to_miss(Statement statement, int target) {
  if (statement == Statement::trap) return target >= max_line_number || target == 0;
  return statement == Statement::on && target == 0;
}

std::string neighbors_of(const Survey& survey, int target) {
  const auto after = survey.lines.upper_bound(wrap(target == not_a_word ? direct_line_number : target));
  if (after == survey.lines.begin()) return fmt::format("the first line is {}", after->first);
  const Word before = std::prev(after)->first;
  if (after == survey.lines.end()) return fmt::format("the last line is {}", before);
  return fmt::format("the nearest lines are {} and {}", before, after->first);
}

}  // namespace

void check_jumps(Survey& survey) {
  survey.for_each_statement([&](const SurveyedLine& line, const StoredStatement& statement) {
    for (const Element& element : constant_targets(statement)) {
      const Number number = Number::unpack(element.operand.data());
      const int target = to_word(number);
      if (target != not_a_word && survey.lines.contains(wrap(target))) continue;
      if (is_meant_to_miss(statement.statement, target)) continue;
      survey.report(survey.severity_of_lack(), "missing-line", line.place_of(element.place),
                    fmt::format("there is no line {}", to_text(number).view()), neighbors_of(survey, target));
    }
  });
}

}  // namespace atari::basic
