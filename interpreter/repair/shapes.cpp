#include "interpreter/repair/shapes.h"

#include <algorithm>
#include <array>

#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// Each pair is what the scanner saw, then what was printed.
constexpr std::string_view close_pairs = "O0 0O I1 1I l1 S5 5S B8 8B Z2 2Z G6 6G S$ $S |1 |I !1 !I ";
constexpr std::string_view fair_pairs = "lI D0 Q0 @0 b6 g9 ";
constexpr std::string_view loose_pairs =
    "DO OD 0D QO OQ 0Q 8O @O 4A 7T 1L IL LI |L IT TI 1T MN NM HM HN HW MW NW NH MH UV VU KX XK EF FE CG GC "
    "CO OC PR RP BR PF FP RK 5$ ";

constexpr std::string_view digit_pairs = "08 80 38 83 56 65 68 86 89 98 17 71 06 60 09 90 ";

constexpr std::size_t pair_size = 3;

// For each character seen, the cost of each character that it may have been. Zero means no likeness.
using Likeness = std::array<std::array<unsigned char, 128>, 128>;

constexpr Likeness likeness = [] {
  Likeness table{};
  for (const auto& [pairs, cost] :
       {std::pair(loose_pairs, loose_cost), {fair_pairs, fair_cost}, {close_pairs, close_cost}}) {
    for (std::size_t i = 0; i < pairs.size(); i += pair_size) {
      table[pairs[i]][pairs[i + 1]] = static_cast<unsigned char>(cost);
    }
  }
  return table;
}();

std::optional<int> cost_of(char seen, char meant) {
  if (to_capital(seen) == meant) return 0;
  if (((seen | meant) & inverse_bit) != 0) return std::nullopt;
  const int cost = likeness[seen][meant] != 0 ? likeness[seen][meant] : likeness[to_capital(seen)][meant];
  return cost != 0 ? std::optional(cost) : std::nullopt;
}

char first_like(char seen, std::string_view choices, int highest_cost) {
  for (const char choice : choices) {
    if (cost_of(seen, choice).value_or(highest_cost + 1) <= highest_cost) return choice;
  }
  return '\0';
}

}  // namespace

bool is_stray(char c) {
  const bool is_graphic = static_cast<Byte>(c) >= '{' || (c < ' ' && c != '\t');
  return is_graphic || is_one_of(c, "'`_\\!@[]?");
}

// A small b is likelier a 6 than an 8, so 6 comes first.
char digit_like(char c) { return first_like(c, "0125693478", fair_cost); }

std::string with_bars_as_specks(std::string_view text) {
  std::string result(text);
  std::replace_if(
      result.begin(), result.end(), [](char c) { return c == '|' || c == '!'; }, '`');
  return result;
}

char letter_like(char c) { return is_digit(c) ? first_like(c, "OISBZG", close_cost) : '\0'; }

bool is_echo(char first, char second) {
  return to_capital(first) != to_capital(second) && is_alphanumeric(second) &&
         cost_of(first, to_capital(second)) == close_cost;
}

std::string_view marks_like(char c) {
  switch (c) {
    case ';': return ":,";
    case ':': return ";";
    case '.': return ",";
    case '-':
    case '~': return "=";
    case '\'': return "\"";
    case '[':
    case '{':
    case '<': return "(";
    case ']':
    case '}':
    case '>': return ")";
    default: return "";
  }
}

std::vector<int> numbers_like(int number) {
  std::vector<int> numbers;
  const std::string digits = std::to_string(number);
  for (std::size_t at = 0; at < digits.size(); ++at) {
    for (std::size_t i = 0; i < digit_pairs.size(); i += pair_size) {
      if (digit_pairs[i] != digits[at]) continue;
      std::string other = digits;
      other[at] = digit_pairs[i + 1];
      if (other[0] != '0') numbers.push_back(std::stoi(other));
    }
  }
  return numbers;
}

std::optional<Match> read_as(std::string_view text, std::string_view word) {
  Match match;
  for (const char meant : word) {
    if (match.length == text.size()) return std::nullopt;
    std::optional<int> cost = cost_of(text[match.length], meant);
    const char seen = text[match.length];
    const bool is_gap = seen == ' ' || seen == '.' || is_stray(seen);
    if (!cost && match.length > 0 && match.length + 1 < text.size() &&
        (is_gap || is_echo(text[match.length - 1], seen))) {
      match.cost += close_cost;
      cost = cost_of(text[++match.length], meant);
    }
    if (!cost) return std::nullopt;
    match.cost += *cost;
    match.loose += *cost == loose_cost ? 1 : 0;
    ++match.length;
  }
  return match;
}

std::optional<std::string> read_as_number(std::string_view word) {
  std::string digits(word);
  std::transform(digits.begin(), digits.end(), digits.begin(), digit_like);
  if (digits.empty() || digits.find('\0') != std::string::npos) return std::nullopt;
  return digits[0] == '0' && digits.size() > 1 ? std::nullopt : std::optional(digits);
}

}  // namespace atari::basic
