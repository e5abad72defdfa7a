// BASIC's tables, where the Atari keeps them: the names, the values, the lines, and the room for strings and
// arrays. Memory is the truth. This class adds an index of the lines, and the edits that move the tables
// about.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/syntax/saved_header.h"
#include "interpreter/syntax/tokenizer.h"
#include "runtime/addresses.h"
#include "runtime/error.h"
#include "runtime/machine.h"

namespace atari::basic {

// The first byte that the tables and the runtime stack may not use.
inline int memory_limit(const Machine& machine) {
  return std::min(machine.memory().word(MEMTOP), machine.ram_top());
}

class Program {
public:
  static constexpr int value_size = variable_entry_size;

  // What a search for a line number comes to: the first line numbered that or higher, or the direct line.
  struct Found {
    Address line;
    int lines_passed;
    bool exact;
  };

  explicit Program(Machine& machine) : machine_(machine), memory_(machine.memory()) {}

  // A dialect must be set before anything else. With `fills_memory`, the tables may take the last free byte.
  void set_dialect(const Keywords& keywords, bool fills_memory) {
    keywords_ = &keywords;
    fills_memory_ = fills_memory;
  }
  const Keywords& keywords() const { return *keywords_; }

  Word number(Address line) const { return memory_.word(line); }
  int length(Address line) const { return memory_[wrap(line + line_length_offset)]; }
  std::span<const Byte> bytes(Address line) const;

  // Lines are counted from 0 in memory's order. The direct line follows the last of them.
  int line_count();
  Address line(int index);
  Address direct_line() { return line(line_count()); }
  Found find(Word number);
  // The line in which a byte lies.
  Address line_holding(Address address);
  // Must be called when a line's number or length may have changed behind this class's back.
  void forget_lines() { index_.clear(); }

  const Names& names();
  // What FRE gives.
  Word free_bytes() const { return wrap(memory_.word(MEMTOP) - memory_.word(BASIC_MEMTOP)); }

  // NEW.
  void clear();
  // Adds the line's new variables, and stores, replaces or deletes the line.
  Error enter(const TokenizedLine& line);
  // Makes room after the last string or array.
  Error reserve(int size);
  // Drops the strings, the arrays and the runtime stack.
  void release();

  // The pointers with which a saved program begins. The tables from VNTP to STARP follow them.
  std::string saved_header() const;
  // How many bytes follow a header, or -1 if it is not a saved program's.
  static int saved_size(std::string_view file);
  Error load(std::string_view file);

private:
  struct IndexEntry {
    Word offset;  // From STMTAB.
    // The highest number so far, which keeps a search true when POKEs have disordered the lines.
    Word highest;
  };

  bool has_room(int size) const;
  void index_lines();
  void forget_names();
  Error resize(Address first_pointer, int at, int change);
  Error add_variable(const std::string& name);
  Error replace_line(Word number, std::span<const Byte> bytes);

  Machine& machine_;
  Memory& memory_;
  const Keywords* keywords_ = nullptr;
  bool fills_memory_ = false;
  std::vector<IndexEntry> index_;  // Ends with the direct line. Empty if it is to be made again.
  std::string name_table_;         // The bytes from which `names_` was made.
  Names names_;
};

}  // namespace atari::basic
