// The rule for numbers in DATA, which no parser looks at. An item is mended only among other numbers.
#include <algorithm>

#include "interpreter/repair/draft.h"
#include "interpreter/repair/shapes.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/uses.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// The item with digits for its look-alikes, and without spaces and specks, if that is a number.
std::optional<std::string> as_number(std::string_view item) {
  std::string number;
  for (const char c : item) {
    const char digit = digit_like(c);
    if (digit != '\0' || (c != ' ' && !is_stray(c))) number += digit != '\0' ? digit : c;
  }
  const bool is_plain = number.find_first_not_of("-.0123456789") == std::string::npos;
  return is_plain && is_number(number) ? std::optional(number) : std::nullopt;
}

struct Item {
  std::size_t index = 0;
  std::string text;  // Without the spaces around it.
};

std::vector<Item> items_of(std::string_view line, const Keywords& keywords) {
  std::vector<Item> items;
  const TextPart part = text_part(line, keywords);
  if (part.statement != Statement::data) return items;
  for (std::size_t at = part.start; at <= line.size();) {
    const std::size_t end = std::min(line.find(',', at), line.size());
    items.push_back({skip_spaces(line, at), std::string(trimmed(line.substr(at, end - at)))});
    at = end + 1;
  }
  return items;
}

// What the program's READ statements show about its DATA.
struct Appetite {
  bool numbers = false;
  bool strings = false;
};

Appetite appetite_of(const std::vector<TextLine>& lines, const Keywords& keywords) {
  Appetite appetite;
  for (const TextLine& line : lines) {
    if (!leading_number(line.text)) continue;
    const ParsedLine parsed = parse(line.text, keywords);
    if (!parsed.is_sound() && code_of(line.text, keywords).find("READ") != std::string::npos)
      return {true, true};
    for (const StoredStatement& statement : parsed.statements()) {
      if (statement.statement != Statement::read) continue;
      for (const VariableUse& use : uses_in(statement)) {
        (parsed.new_names[use.element.variable].ends_with('$') ? appetite.strings : appetite.numbers) = true;
      }
    }
  }
  return appetite;
}

// Where strings are read too, B0 may be hex and IS a word. The rest of the line has to speak for the item.
bool stands_among_numbers(const Item& item, const std::vector<Item>& items, bool is_scan) {
  constexpr std::ptrdiff_t convincing_count = 3;
  const auto numbers = std::ranges::count_if(items, [](const Item& other) { return is_number(other.text); });
  const bool all_could_be =
      std::ranges::all_of(items, [](const Item& other) { return as_number(other.text).has_value(); });
  const bool has_digit = std::ranges::any_of(item.text, is_digit);
  const bool is_telling = has_digit && item.text.find_first_not_of("0123456789.Ol") == std::string::npos;
  // A table of words and numbers has a word in every record, and so more than one to a line.
  const bool is_alone = numbers + 1 == std::ssize(items) && numbers > convincing_count;
  if (is_telling) return is_scan || (all_could_be && numbers >= convincing_count);
  return is_scan && is_alone;
}

// "10 4" is 104 among numbers of three digits. "104 133" has lost its comma.
bool is_longer_than_the_rest(const std::string& number, const std::vector<Item>& items) {
  return std::ranges::none_of(
      items, [&](const Item& item) { return is_number(item.text) && item.text.size() >= number.size(); });
}

// The ways to write the item as numbers. There are two if nothing tells which is meant.
std::vector<std::string> readings_of(const Item& item, const std::vector<Item>& items) {
  const std::string number = *as_number(item.text);
  const bool is_long = is_longer_than_the_rest(number, items);
  const std::optional<std::string> scratched = as_number(with_bars_as_specks(item.text));
  if (scratched && *scratched != number)
    return is_long ? std::vector{*scratched} : std::vector{number, *scratched};
  // A comma may be read as a low quotation mark, of which the reader makes an apostrophe.
  const std::size_t gap = item.text.find_first_of(" '");
  if (gap >= item.text.size() - 1 || !is_digit(item.text[0]) || !is_long) return {number};
  return {number, Edit{gap, 1, ","}.applied_to(item.text)};
}

void mend_items(Draft& draft, TextLine& line, Appetite appetite) {
  const std::vector<Item> items = items_of(line.text, draft.keywords);
  const std::size_t old_size = line.text.size();
  for (const Item& item : items) {
    if (is_number(item.text) || !as_number(item.text)) continue;
    // Programs put labels in DATA that they never read.
    const bool may_be_label = &item == &items.back() && is_capital(item.text[0]) && !draft.is_scan;
    if ((appetite.strings || may_be_label) && !stands_among_numbers(item, items, draft.is_scan)) continue;

    std::vector<Edit> edits;
    for (std::string& reading : readings_of(item, items)) {
      edits.push_back({item.index + line.text.size() - old_size, item.text.size(), std::move(reading),
                       appetite.strings ? "it looks like a number, as other items are"
                                        : "the program READs only numbers"});
    }
    draft.settle(line, edits);
  }
}

}  // namespace

void mend_data(Draft& draft) {
  const Appetite appetite = appetite_of(draft.lines, draft.keywords);
  if (!appetite.numbers) return;
  for (TextLine& line : draft.lines) {
    if (leading_number(line.text) && line.text.size() <= max_mended_length) mend_items(draft, line, appetite);
  }
}

}  // namespace atari::basic
