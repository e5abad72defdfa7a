// The rule that each label which is used is defined once: by PROC for EXEC, and by # for the rest.
#include <fmt/format.h>

#include <algorithm>

#include "interpreter/check/spelling.h"
#include "interpreter/check/survey.h"
#include "interpreter/source/forgive.h"

namespace atari::basic {
namespace {

struct Definition {
  Statement by = Statement::error;  // PROC or #, if there is one.
  Word line = 0;
};

bool is_definition(const StoredStatement& stored) {
  return (*stored.keywords)[stored.statement].shape == Shape::definition;
}

std::string described(Statement by, const std::string& name) {
  return fmt::format("{} {}", by == Statement::proc ? "PROC" : "label", shown(name));
}

// Of two definitions of one kind the first counts, and one of the other kind undoes it.
std::vector<Definition> definitions_in(Survey& survey) {
  std::vector<Definition> definitions(survey.names.size());
  survey.for_each_statement([&](const SurveyedLine& line, const StoredStatement& stored) {
    if (!is_definition(stored)) return;
    const Element label = stored.elements()[0];
    Definition& definition = definitions[label.variable];
    if (definition.by != Statement::error) {
      survey.report(Severity::warning, "duplicate-label", line.place_of(label.place),
                    fmt::format("there is a {} already, in line {}",
                                described(definition.by, survey.names[label.variable]), definition.line),
                    "give one of them another name");
    }
    if (definition.by != stored.statement) definition = {stored.statement, line_number_of(line.bytes)};
  });
  return definitions;
}

std::string suggestion_for(const Survey& survey, const std::vector<Definition>& definitions,
                           std::size_t label, Statement wanted) {
  const std::string& name = survey.names[label];
  if (definitions[label].by != Statement::error)
    return wanted == Statement::proc ? "it is a # label, which GO# goes to"
                                     : "it is a PROC, which EXEC calls";
  for (std::size_t other = 0; other < definitions.size(); ++other) {
    if (definitions[other].by == wanted && one_slip_apart(survey.names[other], name))
      return fmt::format("did you mean {}?", shown(survey.names[other]));
  }
  return fmt::format("start a line with {} {}", survey.keywords[wanted].spelling, shown(name));
}

// A line that does not parse may be the definition, and has its own error.
bool is_in_bad_line(const Survey& survey, const std::string& name) {
  return std::ranges::any_of(survey.lines, [&](const auto& entry) {
    const SurveyedLine& line = entry.second;
    return line.bytes.empty() &&
           code_of(line.source->text, survey.keywords).find(written(name)) != std::string::npos;
  });
}

}  // namespace

void check_labels(Survey& survey) {
  std::vector<Definition> definitions = definitions_in(survey);
  std::vector<bool> excused(survey.names.size());
  for (std::size_t i = 0; i < excused.size(); ++i)
    excused[i] = type_of(survey.names[i]) != VariableType::label || is_in_bad_line(survey, survey.names[i]);

  survey.for_each_statement([&](const SurveyedLine& line, const StoredStatement& stored) {
    // EXIT takes a label, and ignores it.
    if (is_definition(stored) || stored.statement == Statement::exit) return;
    bool calls = stored.statement == Statement::exec;
    for (const Element& element : stored.elements()) {
      calls |= element.token == Token::exec;
      const Statement wanted = calls ? Statement::proc : Statement::label;
      if (!element.is_variable() || excused[element.variable] || definitions[element.variable].by == wanted)
        continue;
      survey.report(survey.severity_of_lack(), calls ? "missing-proc" : "missing-label",
                    line.place_of(element.place),
                    "there is no " + described(wanted, survey.names[element.variable]),
                    suggestion_for(survey, definitions, element.variable, wanted));
    }
  });
}

}  // namespace atari::basic
