// The rule that DATA which is to be read as a number is one.
#include <fmt/format.h>

#include <algorithm>

#include "interpreter/check/survey.h"
#include "interpreter/source/characters.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

struct Reads {
  bool numbers = false;
  bool strings = false;
  bool by_line = false;  // RESTORE picks lines, so what ends a line may never be read.
};

Reads reads_of(const Survey& survey) {
  Reads reads;
  survey.for_each_statement([&](const SurveyedLine& /*line*/, const StoredStatement& statement) {
    if (statement.statement == Statement::restore && statement.body.size() > 1) reads.by_line = true;
    if (statement.statement != Statement::read) return;
    for (const Element& element : statement.elements()) {
      if (element.is_variable())
        (survey.names[element.variable].ends_with('$') ? reads.strings : reads.numbers) = true;
    }
  });
  // A line that does not parse could read anything.
  for (const auto& [number, line] : survey.lines) {
    const std::string& text = line.source->text;
    if (line.bytes.empty() && text.find('$', text.find("READ")) != std::string::npos) reads.strings = true;
  }
  return reads;
}

std::vector<std::string_view> items_of(std::string_view text) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0; start <= text.size(); start += items.back().size() + 1) {
    items.push_back(text.substr(start, text.find(',', start) - start));
  }
  return items;
}

// The number that an item would be with its spaces gone and its look-alike letters made digits, or nothing.
std::string number_behind(std::string_view item) {
  std::string number;
  for (const char c : item) {
    if (c != ' ') number += c == 'O' || c == 'o' ? '0' : c == 'l' || c == 'I' ? '1' : c;
  }
  return std::any_of(item.begin(), item.end(), is_digit) && is_number(number) ? number : "";
}

// Words after a line's numbers are a common way to say what they are.
bool is_label(std::string_view item) {
  return std::ranges::count_if(item, is_letter) > 1 && number_behind(item).empty();
}

std::string suggestion_for(std::string_view item) {
  if (trimmed(item).empty()) return "remove the comma that has no item, or put a number there";
  const std::string number = number_behind(item);
  if (!number.empty()) return fmt::format("did you mean {}?", number);
  if (item.find(':') != std::string_view::npos) return "DATA runs to the end of the line, past any colon";
  return "every READ in the program takes numbers, so this would be error 8";
}

}  // namespace

void check_data(Survey& survey) {
  const Reads reads = reads_of(survey);
  if (!reads.numbers) return;
  survey.for_each_statement([&](const SurveyedLine& line, const StoredStatement& statement) {
    if (statement.statement != Statement::data) return;
    const std::string_view text = statement.text();
    std::vector<std::string_view> items = items_of(text);
    if (reads.by_line && items.size() > 1 && is_label(items.back())) items.pop_back();
    // Where strings are read too, only a damaged number among sound ones is surely a mistake.
    const auto is_numeric = [](std::string_view item) { return !number_behind(item).empty(); };
    if (reads.strings && (!std::all_of(items.begin(), items.end(), is_numeric) ||
                          std::none_of(items.begin(), items.end(), is_number))) {
      return;
    }
    for (const std::string_view item : items) {
      if (is_number(item)) continue;
      const std::size_t index = line.source->text.size() - text.size() + (item.data() - text.data());
      survey.report(Severity::warning, "bad-data", {line.source, index},
                    fmt::format("the DATA item \"{}\" cannot be read as a number", printable(item)),
                    suggestion_for(item));
      if (!is_numeric(item)) return;  // One is enough for a line of words.
    }
  });
}

}  // namespace atari::basic
