#include "interpreter/check/advice.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <vector>

#include "interpreter/check/foreign_words.h"
#include "interpreter/check/operand_forms.h"
#include "interpreter/check/spelling.h"
#include "interpreter/source/characters.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/dialect_name.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// clang-format off
// Habits from other BASICs, by the text that the parser stops at.
struct Habit {
  std::optional<Statement> statement;
  std::string_view text;
  std::string_view advice;
  std::optional<DialectName> dialect;  // The only one in which it holds.
};

constexpr DialectName revision_c = DialectName::revision_c;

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

struct Slip {
  std::string_view wrong, right;
};

// Tried at the character that the parser stops at, and at the one before.
constexpr auto slips = std::to_array<Slip>({
    {"=<", "<="}, {"=>", ">="}, {"><", "<>"}, {"==", "="}, {"!=", "<>"}, {"**", "^"},
    {";", ":"}, {";", ","}, {".", ","}, {"O", "0"}, {"L", "1"}, {"I", "1"}, {"[", "("}, {"]", ")"},
});
// clang-format on

class Adviser {
public:
  Adviser(std::string_view line, const Keywords& keywords)
      : keywords_(keywords),
        line_(line),
        code_(code_of(line, keywords_)),
        stop_(tokenize(line, {}, keywords_).error_column),
        words_(words_of(code_, keywords_)) {
    for (const CodeWord& word : words_) {
      if (word.starts_statement && word.index <= stop_) opening_ = word;
    }
    const bool in_that_statement = code_.find(':', opening_.index) >= stop_;
    if (!in_that_statement) opening_ = {};
    statement_ = opening_.text.empty() ? Statement::implied_let
                                       : statement_at(line.substr(opening_.index), keywords_).statement;
  }

  [[nodiscard]] Advice advice() const {
    for (const auto attempt :
         {&Adviser::stored_error, &Adviser::foreign_word, &Adviser::run_on_keyword, &Adviser::keyword_in_name,
          &Adviser::hexadecimal, &Adviser::bare_file_name, &Adviser::string_array, &Adviser::habit,
          &Adviser::turbo_form, &Adviser::misspelled_keyword, &Adviser::slip, &Adviser::missing_or_extra}) {
      if (std::optional<Advice> found = (this->*attempt)()) return std::move(*found);
    }
    return at_stop(general_form());
  }

private:
  [[nodiscard]] std::optional<Advice> stored_error() const {
    const std::string_view mark = keywords_[Statement::error].spelling;
    if (words_.empty() || !line_.substr(words_[0].index).starts_with(mark)) return std::nullopt;
    return Advice{words_[0].index, "syntax error: the Atari had already refused this line",
                  "correct it, and remove the ERROR- that the Atari put there"};
  }

  // A function is at fault if the parser stopped at its name or within its brackets, or just after them.
  [[nodiscard]] std::optional<Advice> foreign_word() const {
    for (const CodeWord& word : words_) {
      if (word.index > stop_ || code_.find(':', word.index) < stop_) continue;
      const bool is_call = word.next == '(' || word.text.ends_with('$');
      std::string instead;
      if (word.index == opening_.index && word.next != '=')
        instead = instead_of_statement(word.text, keywords_);
      if (!word.starts_statement && is_call && stop_ <= end_of_call(word) && stop_ < line_.size())
        instead = instead_of_function(word.text, line_.substr(word.index), keywords_);
      if (instead.empty()) continue;
      return Advice{word.index, fmt::format("syntax error: {} has no {}", keywords_.name, word.text),
                    std::move(instead)};
    }
    return std::nullopt;
  }

  // In FORK=NTO3 the name N runs on into TO.
  [[nodiscard]] std::optional<Advice> run_on_keyword() const {
    for (const CodeWord& word : words_) {
      if (word.index > stop_ || code_.find(':', word.index) < stop_) continue;
      // The name starts after any keyword that the statement starts with.
      const std::size_t start = word.starts_statement ? statement_at(word.text, keywords_).length : 0;
      for (const std::string_view keyword : {"THEN", "GOTO", "GOSUB", "TO", "STEP", "AND", "OR"}) {
        const std::size_t at = word.text.find(keyword, start + 1);
        if (at == std::string_view::npos || !mends(word.index + at, 0, " ")) continue;
        return Advice{word.index + start,
                      fmt::format("syntax error: {} is read as one name", word.text.substr(start)),
                      fmt::format("add a space before {}", keyword)};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Advice> hexadecimal() const {
    for (const std::string_view mark : {"$", "&H", "0X"}) {
      for (const std::size_t at : {stop_, stop_ - 1}) {
        if (at > line_.size() || !line_.substr(at).starts_with(mark)) continue;
        std::uint32_t value = 0;
        const char* const digits = line_.data() + at + mark.size();
        const auto [end, error] = std::from_chars(digits, line_.data() + line_.size(), value, 16);
        const std::size_t length = end - line_.data() - at;
        if (error != std::errc{} || (at > 0 && is_name_character(line_[at - 1]) && at != statement_end()) ||
            !mends(at, length, std::to_string(value)))
          continue;
        return Advice{at,
                      fmt::format("syntax error: {} has no hexadecimal number like {}", keywords_.name,
                                  line_.substr(at, length)),
                      fmt::format("write {}", value)};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Advice> bare_file_name() const {
    const Shape shape = keywords_[statement_].shape;
    if (shape != Shape::string && shape != Shape::string_or_nothing) return std::nullopt;
    const std::size_t start = skip_spaces(line_, statement_end());
    const std::string_view name = trimmed(line_.substr(start));
    if (name.empty() || has_any_of(name, "\" $=(")) return std::nullopt;
    if (std::ranges::all_of(name, is_digit)) {
      if (statement_ != Statement::run) return std::nullopt;
      return at_stop(fmt::format("RUN starts at the first line; write CLR:GOTO {}", name));
    }
    const bool has_device = name.substr(0, 3).find(':') != std::string_view::npos;
    return Advice{start, "syntax error: a file's name stands between quotes",
                  fmt::format("write {} \"{}{}\"", keywords_[statement_].spelling,
                              has_device ? "" : "D:", printable(name))};
  }

  [[nodiscard]] std::optional<Advice> string_array() const {
    const std::size_t open = code_.rfind('(', stop_);
    const bool declares = statement_ == Statement::dim || statement_ == Statement::com;
    if (!declares || !line_.substr(stop_).starts_with(',') || open == std::string::npos || open == 0 ||
        code_[open - 1] != '$' || code_.find(')', open) < stop_)
      return std::nullopt;
    return Advice{stop_, "syntax error: there are no string arrays",
                  "DIM one long string; with W characters to an item, item I is A$(I*W-W+1,I*W)"};
  }

  [[nodiscard]] std::optional<Advice> turbo_form() const {
    if (&keywords_ != &revision_c_keywords) return std::nullopt;
    const std::optional<std::string> sign = turbo_sign_in(line_);
    if (!sign || !is_capital(sign->front())) return std::nullopt;
    return Advice{std::min(line_.find(*sign), stop_),
                  fmt::format("syntax error: {} has no {}", keywords_.name, *sign),
                  "Turbo-BASIC XL has it (--dialect turbo)"};
  }

  [[nodiscard]] std::optional<Advice> keyword_in_name() const {
    const bool assigned = opening_.next == '=' || opening_.next == '(';
    if (statement_ == Statement::implied_let || !assigned || !mends(opening_.index, 0, "LET "))
      return std::nullopt;
    return Advice{opening_.index,
                  fmt::format("syntax error: the name {} starts with the keyword {}", opening_.text,
                              keywords_[statement_].spelling),
                  "rename it, or put LET before it"};
  }

  [[nodiscard]] std::optional<Advice> habit() const {
    const std::string_view rest = line_.substr(stop_);
    for (const Habit& habit : habits) {
      if (habit.dialect && &keywords_of(*habit.dialect) != &keywords_) continue;
      if (habit.statement.value_or(statement_) == statement_ && rest.starts_with(habit.text)) {
        return at_stop(std::string(habit.advice));
      }
    }
    const std::size_t before = stop_ == 0 ? 0 : line_.find_last_not_of(' ', stop_ - 1);
    if (rest.starts_with('+') && (line_[before] == '$' || line_[before] == '"')) {
      return at_stop("strings do not add; append with A$(LEN(A$)+1)=B$");
    }
    return std::nullopt;
  }

  // The word at fault is the statement's first, or one of the two that end where the parser stopped.
  [[nodiscard]] std::optional<Advice> misspelled_keyword() const {
    for (const CodeWord& word : words_) {
      const bool near_stop =
          word.index <= stop_ && skip_spaces(code_, word.index + word.text.size()) + 1 >= stop_;
      if ((word.index != opening_.index && !near_stop) || is_keyword(word.text, keywords_)) continue;
      for (const std::string_view keyword : words_like(word.text)) {
        if (!mends(word.index, word.text.size(), keyword)) continue;
        return Advice{word.index, fmt::format("syntax error: {} is not a keyword", word.text),
                      fmt::format("did you mean {}?", keyword)};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Advice> slip() const {
    for (const Slip& slip : slips) {
      for (const std::size_t at : {stop_, stop_ - 1}) {
        if (at > line_.size() || !line_.substr(at).starts_with(slip.wrong)) continue;
        if (mends(at, slip.wrong.size(), slip.right)) {
          return Advice{at, fmt::format("syntax error at \"{}\"", slip.wrong),
                        fmt::format("did you mean \"{}\"?", slip.right)};
        }
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Advice> missing_or_extra() const {
    const std::size_t gap = stop_ == 0 ? 0 : line_.find_last_not_of(' ', stop_ - 1) + 1;
    if (gap > 0 && line_[gap - 1] == ':' && mends(gap - 1, 1, "")) {
      return Advice{gap - 1, "syntax error: no statement follows this colon", "remove the colon"};
    }
    for (const std::string_view missing : {")", "THEN", "TO", ":", "#"}) {
      if (mends(stop_, 0, fmt::format(" {} ", missing)))
        return at_stop(fmt::format("is \"{}\" missing here?", missing));
    }
    for (const std::string_view missing : {",", ";"}) {
      if (mends(stop_, 0, missing)) return at_stop(fmt::format("is \"{}\" missing here?", missing));
    }
    // Closing up two numbers or two names makes another, so the hint shows it.
    if (gap > 0 && gap < stop_ && mends(gap, stop_ - gap, "")) {
      if (!joins(gap, stop_)) return at_stop("remove the space before it");
      if (!is_digit(line_[gap - 1]) || !is_digit(line_[stop_]))
        return at_stop(fmt::format("did you mean {}?", joined(gap, stop_)));
    }
    if (line_.substr(stop_).starts_with('%') && stop_ == gap && mends(stop_, 1, "") &&
        !joins(stop_, stop_ + 1))
      return at_stop("there are no integer variables; use a name without %, and INT where it matters");
    // A sign, a point or the like means something, even where the line would parse without it.
    const bool is_idle = stop_ < line_.size() && !is_name_character(line_[stop_]) &&
                         !is_one_of(line_[stop_], "$%&!#.+-*/^<>=\\");
    if (is_idle && !joins(stop_, stop_ + 1) && mends(stop_, 1, "")) return at_stop("remove it");
    if (forgive(line_, {}, keywords_) != line_)
      return at_stop("keywords and names are in capitals, with no spaces inside them");
    return std::nullopt;
  }

  [[nodiscard]] std::string general_form() const {
    if (has_open_quote(line_)) return "is a quote missing?";
    if (statement_ != Statement::implied_let) {
      return fmt::format("the form is: {}{}", keywords_[statement_].spelling,
                         operand_form(statement_, keywords_));
    }
    if (!opening_.text.empty() && opening_.next != '=' && opening_.next != '(') {
      return fmt::format("{} is not a statement of {}", opening_.text, keywords_.name);
    }
    return "a statement starts with a keyword, or is variable = value with numbers or strings on both sides";
  }

  [[nodiscard]] std::vector<std::string_view> words_like(std::string_view word) const {
    std::vector<std::string_view> found;
    const auto consider = [&](std::string_view keyword) {
      if (word.size() > 1 && keyword.size() > 1 && is_capital(keyword[0]) &&
          (one_slip_apart(word, keyword) || (word != keyword && word == with_digits_for("OLI", keyword)))) {
        found.push_back(keyword);
      }
    };
    // Anything parses as a remark or as DATA, so those two come last.
    for (const TokenWord& token : keywords_.tokens) consider(token.spelling);
    for (const StatementWord& statement : keywords_.statements) {
      if (!holds_text(statement.id)) consider(statement.spelling);
    }
    consider(keywords_[Statement::rem].spelling);
    consider(keywords_[Statement::data].spelling);
    return found;
  }

  // The index after the keyword of the statement at fault.
  [[nodiscard]] std::size_t statement_end() const {
    return opening_.index + statement_at(line_.substr(opening_.index), keywords_).length;
  }

  // The index of what follows the word and its brackets. It is 0 if they do not close.
  [[nodiscard]] std::size_t end_of_call(const CodeWord& word) const {
    int depth = 0;
    for (std::size_t at = skip_spaces(code_, word.index + word.text.size()); at < code_.size(); ++at) {
      if (depth == 0 && code_[at] != '(') return at;
      depth += (code_[at] == '(') - (code_[at] == ')');
      if (depth == 0) return skip_spaces(code_, at + 1);
    }
    return depth == 0 ? code_.size() : 0;
  }

  // Whether taking out what is between the indexes would make one number or name of two, and what that is.
  [[nodiscard]] bool joins(std::size_t from, std::size_t to) const {
    return from > 0 && to < line_.size() && is_in_word(line_[from - 1]) && is_in_word(line_[to]);
  }
  [[nodiscard]] std::string joined(std::size_t from, std::size_t to) const {
    const auto start = std::find_if_not(line_.rend() - from, line_.rend(), is_in_word).base();
    const auto end = std::find_if_not(line_.begin() + to, line_.end(), is_in_word);
    return std::string(start, line_.begin() + from).append(line_.begin() + to, end);
  }
  static bool is_in_word(char c) { return is_name_character(c) || c == '.'; }

  // Whether the statement parses once `count` characters at `index` are replaced. A later one may still fail.
  [[nodiscard]] bool mends(std::size_t index, std::size_t count, std::string_view replacement) const {
    const std::string changed = std::string(line_).replace(index, count, replacement);
    const TokenizedLine line = tokenize(changed, {}, keywords_);
    const std::size_t colon = code_.find(':', std::max(stop_, index + count));
    return line.accepted() || (line.syntax_error && colon != std::string::npos &&
                               line.error_column + count > colon + replacement.size());
  }

  [[nodiscard]] Advice at_stop(std::string suggestion) const {
    if (stop_ == line_.size()) return {stop_, "syntax error: the line ends too soon", std::move(suggestion)};
    const std::string_view rest = line_.substr(stop_);
    const std::string_view found = rest.substr(0, std::max<std::size_t>(1, word_length(rest, keywords_)));
    return {
        stop_,
        found == "\"" ? "syntax error at a string" : fmt::format("syntax error at \"{}\"", printable(found)),
        std::move(suggestion)};
  }

  const Keywords& keywords_;
  std::string_view line_;
  std::string code_;
  std::size_t stop_;  // Where the parser stopped.
  std::vector<CodeWord> words_;
  CodeWord opening_;  // The first word of the statement that it stopped in, if that starts with a word.
  Statement statement_;
};

}  // namespace

Advice advise(std::string_view line, const Keywords& keywords) { return Adviser(line, keywords).advice(); }

}  // namespace atari::basic
