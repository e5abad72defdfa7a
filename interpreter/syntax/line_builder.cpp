#include "interpreter/syntax/line_builder.h"

#include <algorithm>

#include "interpreter/syntax/stored_line.h"

namespace atari::basic {
namespace {

std::size_t index_in(const Names& names, std::string_view name) {
  // Most names differ in their first letter, which is far cheaper to compare than the whole.
  const auto same = [name](const std::string& other) { return other[0] == name[0] && other == name; };
  return std::find_if(names.begin(), names.end(), same) - names.begin();
}

}  // namespace

LineBuilder::LineBuilder(Word number, const Names& known, const Keywords& keywords)
    : known_(known), keywords_(keywords) {
  bytes_[0] = low_byte(number);
  bytes_[1] = high_byte(number);
  std::fill_n(columns_.begin(), line_header_size, 0);
}

bool LineBuilder::begin_statement(std::size_t column, Statement statement) {
  backtrack_to(column);
  close_statement();
  statement_start_ = size_;
  operands_start_ = size_ + 2;
  shape_ = keywords_[statement].shape;
  return put(column, Byte{0}) && put(column, static_cast<Byte>(statement));
}

bool LineBuilder::add(std::size_t column, Token token) {
  backtrack_to(column);
  return put(column, static_cast<Byte>(token));
}

bool LineBuilder::add_number(std::size_t column, Token token, Number value) {
  std::array<Byte, number_size> bytes{};
  value.pack(bytes.data());
  return add(column, token) && put(column, as_text(bytes));
}

bool LineBuilder::add_string(std::size_t column, std::string_view text) {
  return add(column, Token::string) && put(column, static_cast<Byte>(text.size())) && put(column, text);
}

bool LineBuilder::add_text(std::string_view text) { return put(0, text) && put(0, EOL); }

// A name stays even if the alternative that read it is abandoned, as on the Atari: `PRINT NOTE$` adds E$.
bool LineBuilder::add_variable(std::size_t column, std::string_view name) {
  if (error_ != Error::none) return false;
  std::size_t index = index_in(known_, name);
  if (index == known_.size()) index += index_in(new_names_, name);
  if (index >= keywords_.max_variables) return fail(Error::too_many_variables);
  if (index == known_.size() + new_names_.size()) new_names_.emplace_back(name);
  backtrack_to(column);
  if (index >= first_variable && !add(column, Token::high_variable)) return false;
  return put(column, static_cast<Byte>(index ^ first_variable));
}

bool LineBuilder::descend(int levels) {
  depth_ += levels;
  return depth_ > max_depth ? fail(Error::line_too_long) : error_ == Error::none;
}

std::vector<Byte> LineBuilder::finish() {
  close_statement();
  bytes_[line_length_offset] = static_cast<Byte>(size_);
  return {bytes_.begin(), bytes_.begin() + size_};
}

bool LineBuilder::put(std::size_t column, Byte byte) {
  if (error_ != Error::none) return false;
  if (size_ == max_line_size) return fail(Error::line_too_long);
  columns_[size_] = column;
  bytes_[size_++] = byte;
  return true;
}

bool LineBuilder::put(std::size_t column, std::string_view bytes) {
  if (error_ != Error::none) return false;
  if (bytes.size() > max_line_size - size_) return fail(Error::line_too_long);
  std::fill_n(columns_.begin() + size_, bytes.size(), column);
  std::copy_n(reinterpret_cast<const Byte*>(bytes.data()), bytes.size(), bytes_.begin() + size_);
  size_ += bytes.size();
  return true;
}

bool LineBuilder::fail(Error error) {
  if (error_ == Error::none) error_ = error;
  return false;
}

void LineBuilder::backtrack_to(std::size_t column) {
  while (size_ > operands_start_ && columns_[size_ - 1] >= column) --size_;
}

void LineBuilder::close_statement() {
  if (statement_start_ != 0 && error_ == Error::none) bytes_[statement_start_] = static_cast<Byte>(size_);
}

}  // namespace atari::basic
