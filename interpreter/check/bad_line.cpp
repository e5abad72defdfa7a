#include "interpreter/check/bad_line.h"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/source/characters.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {

BadLine::BadLine(std::string_view line, const Keywords& dialect)
    : keywords(dialect),
      text(line),
      code(code_of(line, dialect)),
      stop(tokenize(line, {}, dialect).error_column),
      words(words_of(code, dialect)) {
  for (const CodeWord& word : words) {
    if (word.starts_statement && leads_to_stop(word)) opening = word;
  }
  if (!opening.text.empty()) statement = statement_at(text.substr(opening.index), keywords).statement;
}

std::size_t BadLine::statement_end() const {
  return opening.index + statement_at(text.substr(opening.index), keywords).length;
}

bool BadLine::leads_to_stop(const CodeWord& word) const {
  return word.index <= stop && code.find(':', word.index) >= stop;
}

bool BadLine::mends(std::size_t index, std::size_t count, std::string_view replacement) const {
  const std::string changed = std::string(text).replace(index, count, replacement);
  const TokenizedLine line = tokenize(changed, {}, keywords);
  const std::size_t colon = code.find(':', std::max(stop, index + count));
  return line.accepted() || (line.syntax_error && colon != std::string::npos &&
                             line.error_column + count > colon + replacement.size());
}

Advice BadLine::at_stop(std::string suggestion) const {
  if (stop == text.size()) return {stop, "syntax error: the line ends too soon", std::move(suggestion)};
  const std::string_view rest = text.substr(stop);
  const std::string_view found = rest.substr(0, std::max<std::size_t>(1, word_length(rest, keywords)));
  return {
      stop,
      found == "\"" ? "syntax error at a string" : fmt::format("syntax error at \"{}\"", printable(found)),
      std::move(suggestion)};
}

}  // namespace atari::basic
