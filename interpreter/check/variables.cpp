// The rules that an array or a string is dimensioned, and that a variable which is read is set somewhere.
#include <fmt/format.h>

#include <algorithm>

#include "interpreter/check/foreign_words.h"
#include "interpreter/check/spelling.h"
#include "interpreter/check/survey.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/uses.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

struct Uses {
  Spot first;  // Apart from its DIM.
  Spot first_read;
  bool set = false;
  bool dimensioned = false;
};

// Whether the code has the name with no more of a name after it. A keyword may run on to its start.
bool mentions(std::string_view code, std::string_view name) {
  for (std::size_t at = code.find(name); at != std::string_view::npos; at = code.find(name, at + 1)) {
    const std::string_view after = code.substr(at + name.size());
    if (!is_name_character(name.back()) || after.empty() || !is_name_character(after[0])) return true;
  }
  return false;
}

class UseFinder {
public:
  explicit UseFinder(const Survey& survey) : uses(survey.names.size()) {
    survey.for_each_statement(
        [&](const SurveyedLine& line, const StoredStatement& stored) { scan(line, stored); });
    for (const auto& [number, line] : survey.lines) {
      if (line.bytes.empty()) excuse_names_in(code_of(line.source->text, survey.keywords), survey.names);
    }
  }

  std::vector<Uses> uses;
  bool takes_addresses = false;  // With ADR, POKE and machine code can fill any string or array.

private:
  void scan(const SurveyedLine& line, const StoredStatement& stored) {
    for (const auto& [element, use] : uses_in(stored)) {
      note(uses[element.variable], line.place_of(element.place), use);
    }
    for (const Element& element : stored.elements()) takes_addresses |= element.token == Token::adr;
  }

  static void note(Uses& of, Spot place, Use use) {
    of.dimensioned = of.dimensioned || use == Use::dimensioned;
    of.set = of.set || use == Use::set;
    if (use != Use::dimensioned && of.first.line == nullptr) of.first = place;
    if (use == Use::read && of.first_read.line == nullptr) of.first_read = place;
  }

  // A line that does not parse may be the one that sets or dimensions a name in it, and has its own error.
  void excuse_names_in(std::string code, const Names& names) {
    std::erase(code, ' ');  // A space inside a name may be the very fault.
    const bool dimensions = code.find("DIM") != std::string::npos || code.find("COM") != std::string::npos;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (!mentions(code, names[i])) continue;
      uses[i].set = true;
      uses[i].dimensioned = uses[i].dimensioned || dimensions;
    }
  }
};

bool needs_dim(std::string_view name) { return name.ends_with('$') || name.ends_with('('); }

// "did you mean ...?" with a name of the same type that is set or dimensioned, or else `otherwise`.
std::string likely_name(const Names& names, const std::vector<Uses>& uses, const std::string& name,
                        std::string otherwise) {
  constexpr std::size_t shortest_telling_name = 4;
  for (const bool by_shape : {true, false}) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      const std::string& other = names[i];
      if (other == name || !(needs_dim(name) ? uses[i].dimensioned && other.back() == name.back()
                                             : uses[i].set && type_of(other) == VariableType::number)) {
        continue;
      }
      const bool alike = by_shape ? with_digits_for("OLI", other) == with_digits_for("OLI", name)
                                  : other.size() >= shortest_telling_name && one_slip_apart(other, name);
      if (alike) return fmt::format("did you mean {}?", shown(other));
    }
  }
  return otherwise;
}

// To BASIC, a function that it lacks is an array or a string. Nothing unless the name is only read.
std::string function_advice(const std::string& name, const Uses& uses, const Keywords& keywords) {
  constexpr std::size_t shortest_telling_name = 3;
  if (uses.set) return {};
  const std::string_view word = std::string_view(name).substr(0, name.find('('));
  const std::string_view call = std::string_view(uses.first.line->text).substr(uses.first.index);
  const std::string instead = call.starts_with(word) ? instead_of_function(word, call, keywords) : "";
  if (!instead.empty()) return fmt::format("{} has no {}: {}", keywords.name, word, instead);
  if (word.size() < shortest_telling_name ||
      !trimmed(call.substr(std::min(word.size(), call.size()))).starts_with('('))
    return {};
  for (const TokenWord& token : keywords.tokens) {
    const bool is_alike =
        one_slip_apart(word, token.spelling) || word == with_digits_for("OLI", token.spelling);
    if (token.role != Role::function || !is_alike) continue;
    const std::string changed =
        std::string(uses.first.line->text).replace(uses.first.index, word.size(), token.spelling);
    if (tokenize(changed, {}, keywords).accepted()) return fmt::format("did you mean {}?", token.spelling);
  }
  return {};
}

void report_no_dim(Survey& survey, const std::vector<Uses>& all_uses, std::size_t variable) {
  const std::string& name = survey.names[variable];
  std::string advice = function_advice(name, all_uses[variable], survey.keywords);
  if (advice.empty())
    advice = fmt::format("add a DIM before its first use, such as DIM {}{}10)", name,
                         name.ends_with('$') ? "(" : "");
  survey.report(survey.severity_of_lack(), "never-dimensioned", all_uses[variable].first,
                fmt::format("{} is never dimensioned", shown(name)),
                likely_name(survey.names, all_uses, name, std::move(advice)));
}

std::string_view unset_value(const std::string& name, DialectName dialect) {
  if (name.ends_with('$')) return "it is always empty";
  const bool is_left_over = name.ends_with('(') && dialect == DialectName::revision_c;
  return is_left_over ? "DIM does not clear an array" : "it is always 0";
}

void report_no_value(Survey& survey, const std::vector<Uses>& all_uses, std::size_t variable) {
  const std::string& name = survey.names[variable];
  std::string advice = fmt::format("{}; give it a value first", unset_value(name, survey.dialect));
  survey.report(Severity::warning, "never-set", all_uses[variable].first_read,
                fmt::format("{} is read but never set", shown(name)),
                likely_name(survey.names, all_uses, name, std::move(advice)));
}

}  // namespace

void check_variables(Survey& survey) {
  const UseFinder found(survey);
  for (std::size_t i = 0; i < survey.names.size(); ++i) {
    const std::string& name = survey.names[i];
    const Uses& uses = found.uses[i];
    if (type_of(name) == VariableType::label) continue;
    const bool may_be_set = uses.set || survey.grows || (needs_dim(name) && found.takes_addresses);
    if (needs_dim(name) && !uses.dimensioned && uses.first.line != nullptr) {
      report_no_dim(survey, found.uses, i);
    } else if (!may_be_set && uses.first_read.line != nullptr) {
      report_no_value(survey, found.uses, i);
    }
  }
}

}  // namespace atari::basic
