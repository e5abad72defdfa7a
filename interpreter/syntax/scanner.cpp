#include "interpreter/syntax/scanner.h"

#include <string>

#include "interpreter/syntax/words.h"
#include "runtime/math/text.h"

namespace atari::basic {
namespace {

// A reserved word may begin a name, unless the character after it sorts below `0`.
bool is_reserved(std::string_view text, const Keywords& keywords) {
  const std::string_view word = reserved_word_at(text, keywords);
  return !word.empty() && static_cast<Byte>(text[word.size()]) < '0';
}

constexpr char folded(char c) {
  return static_cast<Byte>(c) == EOL ? c : to_capital(static_cast<char>(c & ~inverse_bit));
}

}  // namespace

std::size_t start_of_token(std::span<char> text, std::size_t index, const Keywords& keywords) {
  if (!keywords.folds_case) return skip_spaces({text.data(), text.size()}, index);
  while (index < text.size() && folded(text[index]) == ' ') text[index++] = ' ';
  for (char& c : text.subspan(index)) {
    c = folded(c);
    if (!is_name_character(c) && c != '_') break;
  }
  return index;
}

bool Scanner::statement(const char*& at) {
  const std::size_t column = next_column(at);
  if (column == text_.size()) return false;
  const StatementName name = statement_at(text_.substr(column), keywords_);
  return line_.begin_statement(column, name.statement) && advance(at, column + name.length);
}

bool Scanner::token(const char*& at, Token wanted) {
  const std::size_t column = next_column(at);
  const TokenWord& word = keywords_[wanted];
  const bool comes =
      word.spelling.starts_with(text_[column]) && text_.substr(column).starts_with(word.spelling);
  return take(at, column, comes ? &word : nullptr);
}

bool Scanner::any_token(const char*& at, Role role) {
  const std::size_t column = next_column(at);
  const auto has_role = [=](const TokenWord& word) { return word.role == role; };
  return take(at, column, token_at(text_.substr(column), keywords_, has_role));
}

bool Scanner::sees_function(const char* at) {
  const std::size_t column = next_column(at);
  // Most operands are variables and numbers, and the name of every function has a second letter or digit.
  if (column >= end_column() || is_digit(text_[column]) || !is_name_character(text_[column + 1]))
    return miss(column);
  const auto is_function = [](const TokenWord& word) {
    return word.role == Role::function || word.role == Role::value;
  };
  return token_at(text_.substr(column), keywords_, is_function) != nullptr || miss(column);
}

bool Scanner::function(const char*& at, ValueType takes, ValueType gives) {
  const std::size_t column = next_column(at);
  const Role role = takes == ValueType::nothing ? Role::value : Role::function;
  const auto has_role = [=](const TokenWord& word) { return word.role == role; };
  const TokenWord* word = token_at(text_.substr(column), keywords_, has_role);
  return take(at, column, word != nullptr && word->takes == takes && word->gives == gives ? word : nullptr);
}

bool Scanner::variable(const char*& at, VariableKind kind) {
  const std::size_t column = next_column(at);
  const std::string_view rest = text_.substr(column);
  const std::size_t length = word_length(rest, keywords_);
  if (length == 0 || is_reserved(rest, keywords_)) return miss(column);

  const bool is_string = rest[length] == '$';
  if (is_string != (kind == VariableKind::string)) return miss(column + length);
  if (kind == VariableKind::label) {
    return line_.add_variable(column, std::string(rest.substr(0, length)) + label_suffix) &&
           advance(at, column + length);
  }

  // An array's parenthesis is the end of its name, and is read again as a token.
  const bool has_suffix = is_string || rest[length] == '(';
  return line_.add_variable(column, rest.substr(0, length + (has_suffix ? 1 : 0))) &&
         advance(at, column + length + (is_string ? 1 : 0));
}

bool Scanner::array_parenthesis(const char*& at, Token open) {
  const std::size_t column = next_column(at);
  if ((keywords_.loose_subscripts ? text_[column] : *at) != '(') return miss(column);
  return line_.add(column, open) && advance(at, column + 1);
}

bool Scanner::number(const char*& at) {
  const std::size_t column = next_column(at);
  const char first = text_[column];
  if (first == '$' && keywords_.has(Token::hex_number)) return hex_number(at, column);
  if ((first == '+' || first == '-') && keywords_.repeats_signs) return miss(column);
  const ScannedNumber scanned = scan_number(text_.substr(column));
  if (scanned.value.failed()) return miss(column);
  return line_.add_number(column, Token::number, scanned.value) && advance(at, column + scanned.length);
}

// The constant ends after four significant digits, so a fifth is a syntax error.
bool Scanner::hex_number(const char*& at, std::size_t column) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  const std::size_t start = start_of_token(letters_, column + 1, keywords_);
  std::size_t end = start;
  std::size_t value = 0;
  for (; value < 0x1000 && digits.find(text_[end]) != std::string_view::npos; ++end)
    value = value * digits.size() + digits.find(text_[end]);
  if (end == start) return miss(column);
  return line_.add_number(column, Token::hex_number, Number::integer(static_cast<int>(value))) &&
         advance(at, end);
}

// The end of the line closes a string too.
bool Scanner::quoted(const char*& at) {
  const std::size_t column = next_column(at);
  if (text_[column] != '"') return miss(column);
  std::string characters;
  std::size_t end = column + 1;
  for (; end < end_column(); ++end) {
    if (text_[end] == '"') {
      ++end;
      if (!keywords_.doubles_quotes || text_[end] != '"') break;
    }
    characters += text_[end];
  }
  return line_.add_string(column, characters) && advance(at, end);
}

bool Scanner::text(const char*& at) {
  const std::size_t column = skip_spaces(text_, at - text_.data());
  return line_.add_text(text_.substr(column, end_column() - column)) && advance(at, text_.size());
}

bool Scanner::skip_text(const char*& at) { return advance(at, text_.size()); }

bool Scanner::end_of_line(const char*& at) {
  const std::size_t column = next_column(at);
  if (column != end_column()) return miss(column);
  return line_.add(column, Token::end_of_line) && advance(at, text_.size());
}

bool Scanner::take(const char*& at, std::size_t column, const TokenWord* word) {
  if (word == nullptr) return miss(column);
  return line_.add(column, word->id) && advance(at, column + word->spelling.size());
}

bool Scanner::advance(const char*& at, std::size_t column) const {
  at = text_.data() + column;
  return true;
}

bool Scanner::miss(std::size_t column) {
  line_.reach(column);
  return false;
}

}  // namespace atari::basic
