// Finds the items of DATA statements. DATALN and DATAD say which line's items are being read, and how many of
// them have been. The Atari searches afresh for each item; this remembers where the last search ended.
#pragma once

#include <algorithm>
#include <optional>

#include "interpreter/tree/trees.h"

namespace atari::basic {

class DataReader {
public:
  DataReader(Context& context, Trees& trees) : context_(context), trees_(trees) {}

  // What the Atari takes to find its way back to the next item.
  int search_cost() { return search_cost(cursor()); }
  // The next item, or nothing after error 6. It is given again unless `advance` follows.
  std::optional<Text> item();
  void advance();
  // A quick way through both, and the search if it `searches`. It takes only an item of one to nine digits
  // and nothing else, that follows the last in its line.
  std::optional<int> take_digits(bool searches) {
    constexpr int most_digits = 9;
    if (!is_current()) return {};
    Cursor& next = *cursor_;
    const Byte* text = context_.memory().data();
    const int limit = std::min(next.end, next.at + most_digits);
    int value = 0;
    int at = next.at;
    for (; at < limit && static_cast<Byte>(text[at] - '0') < 10; ++at) value = 10 * value + (text[at] - '0');
    if (at == next.at || (at < next.end && text[at] != ',')) return {};
    if (searches) context_.machine.spend(search_cost(next));
    pass(next, at);
    return value;
  }
  // Must be called when the program has changed.
  void forget() { cursor_.reset(); }

private:
  struct Cursor {
    Word line_number;
    Byte items_read;
    int line_index;
    int at, end;  // The addresses of the item and of the DATA's EOL. No item is left if `at` is past `end`.
  };

  bool is_current() const {
    const Memory& memory = context_.memory();
    return cursor_ && cursor_->line_number == memory.word(DATALN) && cursor_->items_read == memory[DATAD];
  }
  Cursor& cursor() {
    if (!is_current()) find_cursor();
    return *cursor_;
  }
  int search_cost(const Cursor& next) const {
    return context_.costs.read_line_passed * next.line_index + context_.costs.item_passed * next.items_read;
  }
  void pass(Cursor& next, int item_end) {
    context_.machine.spend(context_.costs.read_character * (item_end - next.at));
    next.items_read = ++context_.memory()[DATAD];
    next.at = item_end + 1;
  }
  void find_cursor();
  Cursor open_line(int index, Byte items_read);
  int item_end(int at, int end);

  Context& context_;
  Trees& trees_;
  std::optional<Cursor> cursor_;
  int item_end_ = 0;
};

}  // namespace atari::basic
