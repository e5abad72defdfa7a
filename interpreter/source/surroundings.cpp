#include "interpreter/source/surroundings.h"

#include <cstdlib>

#include "interpreter/source/forgive.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

constexpr std::string_view digits = "0123456789";

// A program line with a stray mark before its number: "> 10 PRINT", "l0 PRINT".
bool hides_program_line(std::string_view text, const Keywords& keywords) {
  constexpr std::size_t max_stray = 8;
  for (std::size_t at = text.find_first_of(digits); at <= max_stray;
       at = text.find_first_of(digits, at + 1)) {
    const std::string_view rest = trimmed(text.substr(skip_digits(text, at)));
    const StatementName name = statement_at(rest, keywords);
    if (name.length > 2 && name.length == word_length(rest, keywords)) return true;
    if (has_any_of(rest, "=") && tokenize(rest, {}, keywords).accepted()) return true;
  }
  return false;
}

}  // namespace

bool is_comment(std::string_view text) {
  text = trimmed(text);
  return has_any_of(text.substr(0, 1), "#;'") || text.starts_with("//");
}

// Prose parses more often than one would think: "Notes" is no statement, but "Printing" prints ING.
bool looks_like_code(const TextLine& line, bool follows_program_line, const Keywords& keywords) {
  const std::string_view text = trimmed(line.text);
  if (text.empty() || is_comment(text) || text == "READY" || text.starts_with("---")) return false;
  const std::string respelled = respell(text, keywords);
  const Statement statement = statement_at(respelled, keywords).statement;
  if (statement == Statement::rem) return false;
  if (hides_program_line(text, keywords)) return true;
  if (statement == Statement::new_ || statement == Statement::run || statement == Statement::list) {
    if (respelled.size() == keywords[statement].spelling.size()) return false;
  }
  const bool has_punctuation = has_any_of(text, "=\"(:,");
  if (has_lower_case(text) && (statement == Statement::data || !has_any_of(text, "=\"(0123456789")))
    return false;
  if (tokenize(respelled, {}, keywords).accepted()) return true;
  // The second half of a wrapped line.
  return follows_program_line && has_punctuation && !has_lower_case(text.substr(0, text.find('"')));
}

bool could_be_title(std::string_view line, const Keywords& keywords) {
  line = trimmed(line);
  const std::string words = respell(trimmed(line.substr(skip_digits(line))), keywords);
  if (words.empty() || has_any_of(words, "=\"$#")) return false;
  const StatementName name = statement_at(words, keywords);
  const bool keyword_by_chance =
      has_lower_case(line) && word_length(words, keywords) > name.length;  // COM in "Computer"
  return name.statement == Statement::implied_let || keyword_by_chance;
}

// A title or a credit may start with a digit: "3D Maze", "1983 COMPUTE! Publications". It differs from a line
// with a mistake in having nothing of BASIC about it, and in standing apart from the nearest line of the
// program.
bool is_title(const TextLine& line, Bound nearest, const Keywords& keywords) {
  const std::string_view text = trimmed(line.text);
  if (!could_be_title(text, keywords)) return false;
  const TokenizedLine own = tokenize(text, {}, keywords);
  const bool before = line.file_line < nearest.file_line;
  const bool out_of_order = own.kind != LineKind::numbered || before != (own.number < nearest.number);
  const bool set_apart = std::abs(line.file_line - nearest.file_line) > 1 && has_lower_case(text);
  return text[skip_digits(text)] != ' ' || out_of_order || set_apart;
}

}  // namespace atari::basic
