#include "interpreter/syntax/tokenizer.h"

#include <string>

#include "interpreter/syntax/ascii.h"
#include "interpreter/syntax/grammar.h"
#include "interpreter/syntax/line_builder.h"
#include "interpreter/syntax/scanner.h"
#include "runtime/math/arithmetic.h"
#include "runtime/math/text.h"

namespace atari::basic {
namespace {

// Sets the line's kind and number, and answers where its statements start.
std::size_t read_line_number(std::string& text, const Keywords& keywords, TokenizedLine& line) {
  line.kind = LineKind::direct;
  const std::size_t start = start_of_token(text, 0, keywords);
  const ScannedNumber scanned = scan_number(text);
  if (scanned.value.failed()) return start;

  const int number = to_word(scanned.value);
  if (number == not_a_word) {
    if (!keywords.ignores_bad_numbers) line.error = Error::bad_value;
  } else if (number <= max_line_number) {
    line.kind = LineKind::numbered;
    line.number = wrap(number);
    return start_of_token(text, scanned.length, keywords);
  }
  // A number above 32767 is left for the parser to trip over.
  return start;
}

// The text that a bad line keeps, with the character at `mark` in inverse video.
std::string marked_text(std::string_view text, std::size_t start, std::size_t mark) {
  std::string marked(text);
  if (mark == marked.size()) marked += ' ';
  marked[mark] = static_cast<char>(marked[mark] | inverse_bit);
  marked.erase(0, start);
  // An inverse ESC is an EOL.
  return marked.substr(0, marked.find(eol_char));
}

void store(LineBuilder& builder, TokenizedLine& line) {
  line.error = builder.error();
  line.new_names = builder.take_new_names();
  if (line.error == Error::none) line.bytes = builder.finish();
}

TokenizedLine tokenize_line(std::string_view typed, const Names& known, const Keywords& keywords,
                            std::vector<std::size_t>* columns) {
  typed = typed.substr(0, typed.find(eol_char));
  std::string text = std::string(typed) + eol_char;
  TokenizedLine line;
  const std::size_t start = read_line_number(text, keywords, line);
  if (line.error != Error::none) return line;
  if (start == typed.size()) {
    line.kind = line.kind == LineKind::numbered ? LineKind::deletion : LineKind::blank;
    return line;
  }

  LineBuilder builder(line.number, known, keywords);
  const bool parsed = parse_statements(text, start, builder);
  if (parsed || builder.error() != Error::none) {
    store(builder, line);
    if (columns != nullptr) *columns = builder.columns();
    return line;
  }

  text.pop_back();
  LineBuilder bad_line(line.number, known, keywords);
  bad_line.begin_statement(start, Statement::error);
  bad_line.add_text(marked_text(text, start, builder.mark()));
  store(bad_line, line);
  line.syntax_error = line.error == Error::none;
  line.error_column = builder.furthest();
  return line;
}

}  // namespace

TokenizedLine tokenize(std::string_view text, const Names& known, const Keywords& keywords) {
  return tokenize_line(text, known, keywords, nullptr);
}

TokenizedLine tokenize(std::string_view text, const Names& known, std::vector<std::size_t>& columns,
                       const Keywords& keywords) {
  columns.clear();
  return tokenize_line(text, known, keywords, &columns);
}

}  // namespace atari::basic
