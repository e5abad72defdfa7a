// The rule for a line that does not parse: search for the cheapest edits that make it parse, and take them
// if no other reading is as cheap.
#include <algorithm>
#include <map>
#include <set>

#include "interpreter/repair/draft.h"
#include "interpreter/repair/guesses.h"
#include "interpreter/repair/shapes.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/ascii.h"

namespace atari::basic {
namespace {

// A line that needs more than about a dozen edits is not being read, but made up.
constexpr int max_cost = 12 * close_cost;
constexpr int max_steps_for_a_line = 200;

// The characters that may be parsed for a whole listing, which takes about a second. A bad scan needs a
// tenth.
constexpr std::ptrdiff_t max_work = 10'000'000;

// Trying this many of the program's names at one place counts as parsing one character.
constexpr std::size_t names_for_a_character = 16;

// The line after some edits.
struct Attempt {
  std::string text;
  std::vector<Edit> edits;
  std::size_t unparsed = 0;  // The characters from the error to the end, and one more. It is 0 if it parses.
};

std::size_t unparsed_in(const std::string& text, const ParsedLine& parsed) {
  if (parsed.syntax_error) return text.size() - parsed.error_column + 1;
  return parsed.is_sound() ? 0 : std::string::npos;
}

bool mean_the_same(const std::string& a, const std::string& b, const Keywords& keywords) {
  const ParsedLine first = parse(a, keywords);
  const ParsedLine second = parse(b, keywords);
  return first.bytes == second.bytes && first.new_names == second.new_names;
}

class ReadingSearch {
public:
  ReadingSearch(const Vocabulary& vocabulary, std::ptrdiff_t& work_left, const Keywords& keywords)
      : keywords_(keywords), vocabulary_(vocabulary), work_left_(work_left) {}

  // The cheapest readings that parse, no two of which mean the same. There are none if the search is cut
  // short.
  std::vector<Attempt> readings_of(Attempt line) && {
    queue_.emplace(0, std::move(line));
    std::vector<Attempt> readings;
    int limit = max_cost;
    for (int steps = 0; !queue_.empty() && queue_.begin()->first <= limit; ++steps) {
      if (steps == max_steps_for_a_line || work_left_ < 0) return {};
      auto [cost, attempt] = std::move(*queue_.begin());
      queue_.erase(queue_.begin());
      if (attempt.unparsed != 0) {
        extend(attempt, cost);
        continue;
      }
      limit = cost;
      const std::string& text = attempt.text;
      const auto is_same = [&](const Attempt& other) { return mean_the_same(other.text, text, keywords_); };
      if (std::none_of(readings.begin(), readings.end(), is_same)) readings.push_back(std::move(attempt));
    }
    return readings;
  }

private:
  void extend(const Attempt& from, int cost) {
    // A much dearer way to the same place leads to nothing new.
    const int cheapest = cheapest_.try_emplace(from.unparsed, cost).first->second;
    if (cost > cheapest + loose_cost || !extended_.insert(from.text).second) return;

    const std::size_t error = from.text.size() + 1 - from.unparsed;
    work_left_ -= static_cast<std::ptrdiff_t>(error * vocabulary_.size() / names_for_a_character);
    for (Guess& guess : guesses_for(from.text, error, vocabulary_, keywords_)) {
      Attempt next{guess.edit.applied_to(from.text)};
      work_left_ -= static_cast<std::ptrdiff_t>(next.text.size());
      next.unparsed = unparsed_in(next.text, parse(next.text, keywords_));
      if (next.unparsed > from.unparsed || (next.unparsed == from.unparsed && !guess.names_statement))
        continue;
      next.edits = from.edits;
      next.edits.push_back(std::move(guess.edit));
      queue_.emplace(cost + guess.cost, std::move(next));
    }
  }

  const Keywords& keywords_;
  const Vocabulary& vocabulary_;
  std::ptrdiff_t& work_left_;
  std::multimap<int, Attempt> queue_;
  std::map<std::size_t, int> cheapest_;
  std::set<std::string> extended_;
};

// The end of the line closes a string, so a lost quote swallows the statements after it and still parses.
void mend_closing_quote(Draft& draft, TextLine& line) {
  const std::string code = code_of(line.text, draft.keywords);
  if (!has_open_quote(code)) return;
  const std::size_t pair = line.text.find("''", code.rfind('"'));
  if (pair == std::string::npos) return;
  draft.change_if_sound(line, {pair, 2, "\"", "two apostrophes look like a quote, and the string lacks one"});
}

}  // namespace

void mend_syntax(Draft& draft) {
  const Vocabulary vocabulary = vocabulary_of(draft.lines, draft.keywords);
  std::ptrdiff_t work_left = max_work;
  for (TextLine& line : draft.lines) {
    if (!leading_number(line.text) || line.text.size() > max_mended_length) continue;
    if (const ParsedLine parsed = parse(line.text, draft.keywords); parsed.syntax_error) {
      const std::vector<Attempt> readings = ReadingSearch(vocabulary, work_left, draft.keywords)
                                                .readings_of({line.text, {}, unparsed_in(line.text, parsed)});
      if (work_left < 0) return draft.decline(line, "there is too much damage to go on from here");
      if (readings.size() == 1) {
        for (const Edit& edit : readings[0].edits) draft.change(line, edit);
      } else if (readings.size() > 1) {
        draft.decline_tie(line, readings[0].text, readings[1].text);
      }
    }
    if (!line.exact) mend_closing_quote(draft, line);
  }
}

}  // namespace atari::basic
