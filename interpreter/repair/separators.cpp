// The rules for separators that are wrong and still parse. PRINT "A";RETURN prints a variable named RETURN,
// PRINT "A";X=1 prints whether X is 1, and SC ORE is SC OR E.

#include "interpreter/repair/draft.h"
#include "interpreter/repair/variables.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// Why what follows the semicolon is a statement. It is empty if there is too little reason to think so.
std::string reason_for(const Variable& variable, std::string_view rest, bool is_scan,
                       const Keywords& keywords) {
  const StatementName keyword = statement_at(variable.name, keywords);
  if (keyword.length > 0) {
    const bool is_whole_word = keyword.length == variable.stem().size();
    return is_whole_word && !variable.has_source() ? "a statement follows, not a variable" : "";
  }
  const std::string_view after = trimmed(rest.substr(variable.written.size()));
  const bool is_compared = after.starts_with('=');
  // A variable that is never set is zero or empty, and a test may well print whether it is.
  const bool is_only_source = variable.is_scalar() && !variable.set && variable.mentions.size() > 1;
  if (is_compared && is_only_source && !trimmed(after.substr(1)).starts_with('0'))
    return "nothing else sets " + variable.name;
  return is_scan && (is_compared || !variable.is_scalar()) ? "an assignment follows, not something to print"
                                                           : "";
}

void mend_semicolon(Draft& draft, const Variable& variable, const Mention& mention) {
  TextLine& line = draft.lines[mention.line];
  const std::size_t before = line.text.find_last_not_of(' ', mention.index - 1);
  if (line.text[before] != ';') return;
  const Edit edit{
      before, 1, ":",
      reason_for(variable, std::string_view(line.text).substr(mention.index), draft.is_scan, draft.keywords)};
  if (!edit.reason.empty()) draft.change_if_sound(line, edit);
}

// The space moves to the end of the name, so that the other mentions in the line keep their places.
void mend_space(Draft& draft, const Variable& variable, const Mention& mention,
                const VariablesByName& variables) {
  TextLine& line = draft.lines[mention.line];
  const std::string_view after = std::string_view(line.text).substr(mention.index + variable.written.size());
  if (!after.starts_with(' ') || reserved_word_at(after.substr(1), draft.keywords).empty()) return;
  const std::string whole =
      variable.name + std::string(after.substr(1, word_length(after.substr(1), draft.keywords)));
  const auto found = variables.find(whole);
  if (found == variables.end() || !found->second.set) return;
  draft.change_if_sound(
      line, {mention.index, whole.size() + 1, whole + ' ', "the program has that name, in one piece"});
}

}  // namespace

void mend_separators(Draft& draft) {
  const VariablesByName variables = variables_of(draft.lines, draft.keywords);
  for (const auto& [name, variable] : variables) {
    for (const Mention& mention : variable.mentions) {
      mend_semicolon(draft, variable, mention);
      if (variable.is_scalar() && !variable.set) mend_space(draft, variable, mention, variables);
    }
  }
}

}  // namespace atari::basic
