// The dialect of a listing. saved_evidence.cpp has that of a tokenized file.
#include "interpreter/source/find_dialect.h"

#include <algorithm>

#include "interpreter/source/forgive.h"
#include "interpreter/source/surroundings.h"
#include "interpreter/syntax/lister.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/turbo_keywords.h"
#include "interpreter/syntax/uses.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// No program has more lines than this, and a larger file should not take longer to judge.
constexpr std::size_t max_weighed_lines = direct_line_number;

// Case never decides, so even a line that is to be entered as it stands is respelled here.
TokenizedLine read(std::string_view text, const Names& known, const Keywords& keywords) {
  TokenizedLine line = tokenize(text, known, keywords);
  return line.syntax_error ? tokenize(respell(text, keywords), known, keywords) : line;
}

// What is Turbo's in a line that revision C refuses.
struct Sign {
  std::string what;  // Empty if the line could as well be a slip.
  bool is_statement = false;
};

Sign sign_in(const TokenizedLine& line) {
  const Names& names = line.new_names;
  std::string token_found;
  bool may_be_slip = false;
  for (const StoredStatement& stored : statements_of(line.bytes, turbo_keywords)) {
    if (!revision_c_keywords.has(stored.statement))
      return {std::string(turbo_keywords[stored.statement].spelling), true};
    // A block has an ENDIF somewhere to speak for it.
    may_be_slip |= stored.statement == Statement::if_ && stored.nesting() == Nesting::opens;
    bool after_number_name = false;
    for (const Element& element : stored.elements()) {
      // A space before a subscript is a typesetter's, and does not do in Turbo what it seems to.
      may_be_slip |=
          after_number_name && (element.token == Token::open_array || element.token == Token::open_dim_array);
      after_number_name = element.is_variable() && type_of(names[element.variable]) == VariableType::number;
      if (element.is_variable() || revision_c_keywords.has(element.token)) continue;
      token_found = trimmed(list_element(element, names, turbo_keywords));
    }
  }
  if (!token_found.empty()) return {token_found};
  // If revision C takes the line as LIST shows it, the difference was only inverse video.
  if (may_be_slip ||
      tokenize(list_line(line.bytes, names, turbo_keywords), {}, revision_c_keywords).accepted())
    return {};
  return {"this form"};
}

// Turbo's functions are names like any other to revision C. A program that reads one and never gives it a
// value, or room, means the function.
class FunctionNames {
public:
  void note(const TokenizedLine& line, const Names& names) {
    for (const std::string& name : line.new_names) {
      const std::string_view word = reserved_word_at(name, turbo_keywords);
      const TokenWord* token = token_at(name, turbo_keywords, [&](const TokenWord& other) {
        const bool is_array = other.role == Role::function && other.gives == ValueType::number;
        return other.gives != ValueType::nothing && other.precedence == no_precedence &&
               name.size() == word.size() + (is_array ? 1 : 0) && is_array == name.ends_with('(');
      });
      const bool is_turbo = token != nullptr && !revision_c_keywords.has(token->id);
      states_.push_back(is_turbo ? State::unseen : State::defined);
      any_ |= is_turbo;
    }
    if (!any_) return;
    for (const StoredStatement& stored : statements_of(line.bytes, revision_c_keywords)) {
      for (const auto& [element, use] : uses_in(stored)) {
        const bool is_number = type_of(names[element.variable]) == VariableType::number;
        const bool defines = use == (is_number ? Use::set : Use::dimensioned);
        State& state = states_[element.variable];
        state = std::max(state, defines ? State::defined : State::used);
      }
    }
  }

  [[nodiscard]] bool any_meant() const { return std::ranges::count(states_, State::used) > 0; }

private:
  enum class State { unseen, used, defined };

  std::vector<State> states_;  // For each variable.
  bool any_ = false;
};

// How the lines of a listing fare in the two dialects.
struct Votes {
  int turbo_only = 0;
  int turbo_statements = 0;  // Those of them that hold a statement of Turbo's own.
  int revision_c_only = 0;
  int neither = 0;

  // One line is enough if Turbo takes them all. Beside a mistake it could be a second one.
  [[nodiscard]] bool are_for_turbo() const {
    return turbo_only > revision_c_only &&
           (turbo_statements > 1 || turbo_only > 2 * (revision_c_only + neither));
  }
};

}  // namespace

DialectName dialect_of(const std::vector<TextLine>& lines) {
  std::vector<std::string_view> taken;
  std::vector<std::string_view> refused;
  Names names;
  FunctionNames function_names;
  bool lacks_variables = false;
  for (const TextLine& text : lines) {
    if (!text.is_numbered() || taken.size() + refused.size() == max_weighed_lines) continue;
    const TokenizedLine line = read(text.text, names, revision_c_keywords);
    if (line.error == Error::bad_value || line.kind != LineKind::numbered) continue;
    names.insert(names.end(), line.new_names.begin(), line.new_names.end());
    function_names.note(line, names);
    lacks_variables |= line.error == Error::too_many_variables;
    (line.accepted() ? taken : refused).push_back(text.text);
  }
  const bool shows_turbo = lacks_variables || function_names.any_meant();
  if (refused.empty() && !shows_turbo) return DialectName::revision_c;

  Votes votes{.turbo_only = shows_turbo ? 1 : 0};
  for (const std::string_view text : refused) {
    const TokenizedLine line = read(text, {}, turbo_keywords);
    if (!line.accepted()) {
      const bool is_at_edge =
          text.data() == lines.front().text.data() || text.data() == lines.back().text.data();
      votes.neither += is_at_edge && could_be_title(text, turbo_keywords) ? 0 : 1;
    } else if (const Sign sign = sign_in(line); !sign.what.empty()) {
      ++votes.turbo_only;
      votes.turbo_statements += sign.is_statement ? 1 : 0;
    }
  }
  if (votes.turbo_only == 0) return DialectName::revision_c;
  for (const std::string_view text : taken)
    votes.revision_c_only += read(text, {}, turbo_keywords).accepted() ? 0 : 1;
  return votes.are_for_turbo() ? DialectName::turbo : DialectName::revision_c;
}

std::optional<std::string> turbo_sign_in(std::string_view line) {
  if (!read(line, {}, revision_c_keywords).syntax_error) return std::nullopt;
  const TokenizedLine tokenized = read(line, {}, turbo_keywords);
  if (!tokenized.accepted()) return std::nullopt;
  Sign sign = sign_in(tokenized);
  return sign.what.empty() ? std::nullopt : std::optional(std::move(sign.what));
}

}  // namespace atari::basic
