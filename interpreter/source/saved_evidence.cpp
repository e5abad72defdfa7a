// The dialect of a tokenized file. Each statement that revision C could not have stored is written out and
// handed to the grammar, to see whether Turbo-BASIC XL could have.
#include <algorithm>

#include "interpreter/source/find_dialect.h"
#include "interpreter/syntax/lister.h"
#include "interpreter/syntax/saved_program.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/turbo_keywords.h"

namespace atari::basic {
namespace {

// Protected programs hide rubbish in lines that never run. A real statement ends as statements do.
bool is_well_formed(const StoredStatement& stored, const std::vector<Element>& elements) {
  if (stored.statement == Statement::dashes) return stored.body.empty() || stored.body.back() == EOL;
  if (elements.empty() || elements.back().place != &stored.body.back()) return false;
  const Token last = elements.back().token;
  return last == Token::colon || last == Token::end_of_line || last == Token::then;
}

// A line with the statement's form. Its names and constants are left out, since they may not be typable.
std::string outline_of(const StoredStatement& stored, const std::vector<Element>& elements,
                       const Names& names) {
  std::string text = "1 ";
  text += turbo_keywords[stored.statement].spelling;
  for (const Element& element : elements) {
    text += ' ';
    if (element.is_variable()) {
      text += element.variable < names.size()
                  ? written("V" + std::string(suffix_of(type_of(names[element.variable]))))
                  : "?";
    } else if (element.token == Token::number || element.token == Token::string) {
      text += element.token == Token::number ? "1" : "\"\"";
    } else if (element.token != Token::colon) {
      text += turbo_keywords.has(element.token) ? list_element(element, names, turbo_keywords) : "?";
    }
  }
  return !elements.empty() && elements.back().token == Token::then ? text + "END" : text;
}

bool is_turbos_token(const Element& element) {
  return turbo_keywords.has(element.token) && !revision_c_keywords.has(element.token);
}

// What BASIC XL, which has hex constants too, could not have stored.
bool is_turbos_alone(const Element& element) {
  return element.is_variable() ? element.size > 1
                               : is_turbos_token(element) && element.token != Token::hex_number;
}

struct Findings {
  int signs = 0;      // Statements that only Turbo could have stored.
  int own_signs = 0;  // Those of them that BASIC XL, with its hex constants and block IF, could not have.
  int misfits = 0;

  void weigh(const StoredStatement& stored, const Names& names) {
    const std::vector<Element> elements = stored.elements();
    if (!turbo_keywords.has(stored.statement) || !is_well_formed(stored, elements)) return;
    const bool is_new_statement = !revision_c_keywords.has(stored.statement);
    const bool has_new_word = is_new_statement || std::ranges::any_of(elements, is_turbos_token);
    const bool has_own = is_new_statement || std::ranges::any_of(elements, is_turbos_alone);
    const bool has_new = has_new_word || has_own;
    if (!has_new && turbo_keywords[stored.statement].shape == revision_c_keywords[stored.statement].shape)
      return;

    const std::string outline = outline_of(stored, elements, names);
    if (!has_new && !tokenize(outline, {}, revision_c_keywords).syntax_error) return;
    if (!tokenize(outline, {}, turbo_keywords).syntax_error) {
      ++signs;
      own_signs += has_own ? 1 : 0;
    } else if (has_new_word) {
      // A stray 0, which reads as a high variable, is the commonest rubbish and no token of BASIC XL's.
      ++misfits;
    }
  }
};

}  // namespace

SavedEvidence evidence_in_saved(std::string_view file) {
  if (!saved_program_fault(file).empty()) return {};
  const SavedProgram program = read_saved_program(file, turbo_keywords);
  Findings found;
  for (const std::vector<Byte>& line : program.lines) {
    for (const StoredStatement& stored : statements_of(line, turbo_keywords))
      found.weigh(stored, program.names);
  }
  // Tools that shrink programs store a few forms that cannot be typed, such as THEN %1.
  if (found.misfits == 0 ? found.signs > 0 : found.own_signs > 2 * found.misfits) return {DialectName::turbo};
  return {.has_foreign_statements = found.misfits > 0};
}

}  // namespace atari::basic
