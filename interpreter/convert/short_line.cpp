// Each part of a line has a few spellings. Starting from the safest, a shorter one is kept whenever the
// tokenizer still makes the same line of it, so the grammar's corners need not be known here.
#include "interpreter/convert/short_line.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "interpreter/syntax/line_references.h"
#include "interpreter/syntax/lister.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/words.h"
#include "runtime/math/text.h"

namespace atari::basic {
namespace {

// The first is the safest.
using Spellings = std::vector<std::string>;

Statement plain(Statement statement) {
  if (statement == Statement::let) return Statement::implied_let;
  if (statement == Statement::print) return Statement::question;
  return statement == Statement::go_to ? Statement::goto_ : statement;
}

// 0.5 is .5, 32000 is 32E3 and 1.0E-05 is 1E-5.
Spellings number_spellings(const std::string& listed) {
  const std::size_t mark = std::min(listed.find('E'), listed.size());
  std::string digits = listed.substr(0, mark);
  int power = 0;
  const std::size_t exponent = std::min(listed.find_first_not_of("E+", mark), listed.size());
  std::from_chars(listed.data() + exponent, listed.data() + listed.size(), power);
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    power -= static_cast<int>(digits.size() - point);
  }
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  for (; digits.size() > 1 && digits.back() == '0'; ++power) digits.pop_back();
  Spellings spellings{listed, listed.substr(listed.starts_with("0.") ? 1 : 0),
                      fmt::format("{}E{}", digits, power)};
  if (power < 0 && std::ssize(digits) <= -power) spellings.push_back(fmt::format(".{:0>{}}", digits, -power));
  return spellings;
}

Spellings token_spellings(const PlainToken& token, const ShortStyle& style) {
  const std::span operand(reinterpret_cast<const Byte*>(token.operand.data()), token.operand.size());
  const std::string listed = list_element(
      {.token = token.token, .operand = operand, .variable = token.variable}, style.names, style.keywords);
  if (token.token == Token::number) return number_spellings(listed);
  // The end of the line closes a string.
  if (token.token == Token::string && !token.operand.ends_with(' '))
    return {listed, listed.substr(0, listed.size() - 1)};
  if (token.token == Token::string) return {listed};
  const std::string word(trimmed(listed));
  if (word == listed) return {listed};
  return {' ' + word + ' ', word, word + ' ', ' ' + word};
}

Spellings statement_spellings(Statement statement, const Keywords& keywords) {
  if (statement == Statement::implied_let) return {"LET ", ""};
  const std::string name(keywords[statement].spelling);
  Spellings spellings{name + ' ', name};
  for (std::size_t length = 0; length + 1 < name.size(); ++length) {
    const std::string abbreviation = name.substr(0, length) + '.';
    if (statement_at(abbreviation, keywords).statement != statement) continue;
    spellings.insert(spellings.end(), {abbreviation, abbreviation + ' ', ' ' + abbreviation});
    break;
  }
  return spellings;
}

std::vector<Spellings> parts_of(Word number, const PlainLine& line, const ShortStyle& style) {
  const std::string digits = std::to_string(number);
  // Nobody looks for line 1000 under 1E3.
  std::vector<Spellings> parts{{digits + ' ', digits}};
  bool needs_colon = false;
  for (const PlainStatement& statement : line) {
    if (needs_colon) parts.push_back({":"});
    parts.push_back(statement_spellings(statement.statement, style.keywords));
    for (const PlainToken& token : statement.tokens) parts.push_back(token_spellings(token, style));
    parts.push_back({statement.text});
    needs_colon = !statement.ends_in_then();
  }
  return parts;
}

}  // namespace

PlainLine plain_line_of(std::span<const Byte> line, const ShortStyle& style) {
  PlainLine plain_line;
  for (const StoredStatement& stored : statements_of(line, style.keywords)) {
    PlainStatement& statement = plain_line.emplace_back(PlainStatement{plain(stored.statement)});
    if (holds_text(stored.statement)) statement.text = stored.text();
    for (const Element& element : stored.elements()) {
      if (element.token == Token::colon || element.token == Token::end_of_line) continue;
      PlainToken token{element.token, std::string(as_text(element.operand)), element.variable};
      if (const std::optional<Number> value = value_of(element);
          value && element.token != Token::number && !style.keeps_constants) {
        std::array<Byte, number_size> bytes{};
        value->pack(bytes.data());
        token = {Token::number, std::string(as_text(bytes))};
      }
      // Tools that shrink programs store a sign in its constant.
      if (token.token == Token::number && (token.operand[0] & Number::sign_bit) != 0) {
        token.operand[0] = static_cast<char>(token.operand[0] & ~Number::sign_bit);
        statement.tokens.push_back({Token::unary_minus});
      }
      statement.tokens.push_back(std::move(token));
    }
  }
  return plain_line;
}

std::optional<std::string> shortest_text(Word number, const PlainLine& line, const ShortStyle& style) {
  const std::vector<Spellings> parts = parts_of(number, line, style);
  std::vector<std::string> chosen(parts.size());
  std::ranges::transform(parts, chosen.begin(), [](const Spellings& spellings) { return spellings[0]; });
  const auto text = [&] { return fmt::format("{}", fmt::join(chosen, "")); };
  const auto means_the_line = [&] {
    const TokenizedLine tokens = tokenize(text(), style.names, style.keywords);
    return tokens.accepted() && tokens.number == number && plain_line_of(tokens.bytes, style) == line;
  };

  if (!means_the_line()) return std::nullopt;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    for (const std::string& spelling : parts[i]) {
      if (spelling.size() >= chosen[i].size()) continue;
      std::string before = std::exchange(chosen[i], spelling);
      if (!means_the_line()) chosen[i] = std::move(before);
    }
  }
  return text();
}

}  // namespace atari::basic
