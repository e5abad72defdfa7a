#include "interpreter/repair/guesses.h"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/check/spelling.h"
#include "interpreter/repair/shapes.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/uses.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// A program has at most 256 names. This leaves room for damaged ones, and bounds the time for each guess.
constexpr std::size_t max_vocabulary = 400;

// What is added to the cost of a reading that has less to vouch for it.
constexpr int run_on_cost = 1;
constexpr int new_name_cost = 5;

constexpr std::size_t most_digits = 10;  // An Atari's number holds no more.

// A keyword may have one loosely alike letter, and from this length on two.
constexpr std::size_t long_keyword = 6;

bool looks_like_digits(std::string_view word) {
  return std::ranges::all_of(word, [](char c) { return digit_like(c) != '\0'; });
}

class Guesser {
public:
  Guesser(std::string_view line, const Vocabulary& vocabulary, const Keywords& keywords)
      : line_(line), scratched_(with_bars_as_specks(line)), vocabulary_(vocabulary), keywords_(keywords) {}

  void guess_at(std::size_t at) {
    guess_marks(at);
    guess_misread_marks(at);
    if (line_[at] == ' ') return;
    const bool starts_word = !is_alphanumeric(line_[at - 1]) || at == body_start(line_);
    if (starts_word || is_digit(line_[at - 1])) guess_keywords(at);
    if (!starts_word) return;
    guess_names(at);
    guess_numbers(at, line_);
    if (scratched_ != line_) guess_numbers(at, scratched_);
  }

  std::vector<Guess> guesses;

private:
  [[nodiscard]] char char_at(std::size_t index) const { return index < line_.size() ? line_[index] : '\0'; }

  [[nodiscard]] std::string_view word_at(std::size_t at) const {
    return {line_.begin() + at, std::find_if_not(line_.begin() + at, line_.end(), is_alphanumeric)};
  }

  void add(int cost, std::size_t at, std::size_t length, std::string_view text, std::string reason) {
    guesses.push_back({{at, length, std::string(text), std::move(reason)}, cost});
  }

  void guess_keywords(std::size_t at) {
    for (const StatementWord& word : keywords_.statements) guess_keyword(at, word.spelling);
    for (const TokenWord& word : keywords_.tokens) guess_keyword(at, word.spelling);
  }

  void guess_keyword(std::size_t at, std::string_view keyword) {
    if (word_length(keyword, keywords_) < 2) return;
    const std::optional<Match> match = read_as(line_.substr(at), keyword);
    if (!match || match->cost == 0 || match->loose > 1 + static_cast<int>(keyword.size() / long_keyword))
      return;
    const std::size_t end = at + match->length;
    const bool runs_on = is_alphanumeric(char_at(end));
    // Anything parses after REM or DATA, so the parser cannot vouch for them.
    if (holds_text(statement_at(keyword, keywords_).statement) &&
        (char_at(skip_spaces(line_, end)) == '=' || (runs_on && match->loose > 0))) {
      return;
    }
    add(match->cost + (runs_on ? run_on_cost : 0), at, match->length, keyword, "it looks like the keyword");
    guesses.back().names_statement = statement_at(keyword, keywords_).length == keyword.size();
  }

  void guess_names(std::size_t at) {
    for (const std::string& name : vocabulary_) {
      const std::optional<Match> match = read_as(line_.substr(at), name);
      if (!match || match->cost == 0 || match->loose > (name.size() >= shortest_loose_name ? 1 : 0)) continue;
      const char next = char_at(at + match->length);
      if (is_name_character(name.back()) && (is_alphanumeric(next) || next == '$' || next == '(')) continue;
      add(match->cost, at, match->length, name,
          match->length > name.size() ? "the program has that name, in one piece"
                                      : "the program has that name");
    }
    const char letter = letter_like(line_[at]);
    // To make up a variable O would give a value to every zero that was read as one.
    if (letter != '\0' && word_at(at) != "0" && std::ranges::count_if(word_at(at), is_digit) == 1) {
      add(close_cost + new_name_cost, at, 1, {&letter, 1}, "a name starts with a letter");
      if (char_at(at + 1) == letter && vocabulary_.contains(word_at(at + 1)))
        add(fair_cost, at, 1, "", "one character was read twice");
    }
  }

  // A number may hold look-alikes, spaces and specks. Each of its possible ends is a guess.
  void guess_numbers(std::size_t start, std::string_view text) {
    if (vocabulary_.contains(word_at(start))) return;
    std::string digits;
    int cost = 0;
    for (std::size_t at = start; at < text.size(); ++at) {
      const char digit = digit_like(text[at]);
      if (digit == '\0') {
        const bool is_gap = text[at] == ' ' || text[at] == ',' || is_stray(text[at]);
        if (!is_gap || digits.empty() || digit_like(text[at - 1]) == '\0') return;
        cost += text[at] == ',' ? fair_cost : close_cost;
        continue;
      }
      cost += digit == text[at] ? 0 : close_cost;
      digits += digit;
      const bool ends =
          !is_alphanumeric(char_at(at + 1)) || !reserved_word_at(text.substr(at + 1), keywords_).empty();
      if (cost > 0 && ends) add(cost, start, at + 1 - start, digits, "only a number fits here");
      if (digits.size() == most_digits) return;
    }
  }

  // Whether the word before `end` is one that the program has nowhere else, such as the O of O.5.
  [[nodiscard]] bool follows_unknown_name(std::size_t end) const {
    std::size_t start = end;
    while (start > 0 && is_alphanumeric(line_[start - 1])) --start;
    return start < end && !is_digit(line_[start]) && !vocabulary_.contains(line_.substr(start, end - start));
  }

  void guess_marks(std::size_t at) {
    const char mark = line_[at];
    for (const char other : marks_like(mark)) {
      const bool is_likeliest = other == marks_like(mark)[0] && (mark == ';' || mark == ':' || mark == '.');
      const int doubt = follows_unknown_name(at) ? run_on_cost : 0;
      add((is_likeliest ? close_cost : fair_cost) + doubt, at, 1, {&other, 1},
          fmt::format("`{}` looks like `{}`, and only that parses", mark, other));
    }
    const char before = line_[at - 1];
    const char after = char_at(at + 1);
    if (mark == '\'' && after == '\'') add(close_cost, at, 2, "\"", "two apostrophes look like a quote");
    if (mark == ',' && is_digit(before) && is_digit(after)) add(fair_cost, at, 1, ".", "it is one number");
    if (mark == ' ' && ((before == '.' && is_digit(after)) || (is_digit(before) && after == '.'))) {
      add(close_cost, at, 1, "", "it is one number");
    }
    // Inside a word a mark is taken out only if that leaves a word that is known.
    if (is_alphanumeric(before) && is_alphanumeric(after)) return;
    const bool is_print = mark == '?' && after == ' ' && trimmed(line_.substr(0, at)).ends_with(':');
    if ((is_stray(mark) && !is_print) || mark == '.') add(close_cost, at, 1, "", "a stray mark");
    if (mark == ',') add(fair_cost, at, 1, "", "a stray mark");
  }

  // Dot-matrix punctuation comes out as a letter or a digit, which is believed only in these surroundings.
  void guess_misread_marks(std::size_t at) {
    const char seen = line_[at];
    const char before = line_[at - 1];
    const char after = char_at(at + 1);
    std::string_view marks;
    if (seen == 's' && !is_lower_case(before) && is_capital(after)) marks = ":;";
    if (seen == 'C' && before == '$') marks = "(";
    if (seen == '5' && after == '"' && is_digit(before) && line_.substr(0, at - 1).ends_with('#'))
      marks = ";";
    // The reader has made an apostrophe of a low quotation mark.
    if (seen == '\'' && (before == ' ' || is_digit(before)) && is_digit(after)) marks = ",";
    for (const char mark : marks) {
      add(fair_cost, at, 1, {&mark, 1},
          fmt::format("`{}` looks like `{}`, and only that parses", seen, mark));
    }
  }

  std::string_view line_;
  std::string scratched_;
  const Vocabulary& vocabulary_;
  const Keywords& keywords_;
};

// In a line that does not parse, a word that looks like a number is a name only if something is assigned to
// it.
void add_likely_names(std::string_view line, Vocabulary& vocabulary, const Keywords& keywords) {
  const std::string code = code_of(line, keywords);
  for (const CodeWord& word : words_of(code, keywords)) {
    const bool is_assigned = word.starts_statement && word.next == '=';
    const bool is_keyword =
        statement_at(word.text, keywords).length > 0 || !reserved_word_at(word.text, keywords).empty();
    const char before = code[word.index - 1];
    const bool is_array = code[word.index + word.text.size()] == '(' && !word.text.ends_with('$');
    const std::string name = std::string(word.text) + (is_array ? "(" : "");
    if (vocabulary.size() == max_vocabulary) return;
    if (is_digit(before)) {
      // No number runs on into a string or an array, as in 1TEM$.
      const bool is_head = !is_keyword && !is_name_character(name.back()) && letter_like(before) != '\0';
      if (is_head) vocabulary.insert(letter_like(before) + name);
    } else if (is_assigned || !(is_keyword || looks_like_digits(line.substr(word.index, name.size())))) {
      vocabulary.insert(name);
    }
  }
}

}  // namespace

Vocabulary vocabulary_of(const std::vector<TextLine>& lines, const Keywords& keywords) {
  Vocabulary vocabulary;
  std::vector<std::string_view> refused;
  for (const TextLine& line : lines) {
    if (!leading_number(line.text)) continue;
    const ParsedLine parsed = parse(line.text, keywords);
    if (!parsed.is_sound()) refused.push_back(line.text);
    for (const StoredStatement& statement : parsed.statements()) {
      for (const VariableUse& use : uses_in(statement)) {
        const std::string name(written(parsed.new_names[use.element.variable]));
        const bool may_be_number = use.use == Use::read && looks_like_digits(name);
        if (!may_be_number && vocabulary.size() < max_vocabulary) vocabulary.insert(name);
      }
    }
  }
  for (const std::string_view line : refused) add_likely_names(line, vocabulary, keywords);
  return vocabulary;
}

std::vector<Guess> guesses_for(std::string_view line, std::size_t error, const Vocabulary& vocabulary,
                               const Keywords& keywords) {
  const std::string code = code_of(line, keywords);
  const std::size_t body = body_start(line);
  const std::size_t colon = error > body ? code.rfind(':', error - 1) : std::string::npos;
  const std::size_t start = colon == std::string::npos ? body : colon;
  Guesser guesser(line, vocabulary, keywords);
  bool quoted = false;
  for (std::size_t at = start; at < code.size() && at <= error + 1; ++at) {
    if (code[at] == '"') quoted = !quoted;
    if (!quoted) guesser.guess_at(at);
  }
  return std::move(guesser.guesses);
}

}  // namespace atari::basic
