#include "interpreter/host/highlight.h"

#include <utf8.h>

#include <algorithm>
#include <string>

#include "interpreter/source/characters.h"
#include "interpreter/source/escapes.h"
#include "interpreter/source/text.h"
#include "interpreter/syntax/keyword_help.h"
#include "interpreter/syntax/words.h"
#include "runtime/os/atascii.h"

namespace atari::host {
namespace {

using namespace basic;

// Its spans count characters of the ATASCII.
class SpanCutter {
public:
  SpanCutter(std::string_view atascii, const Keywords& keywords) : text_(atascii), keywords_(keywords) {
    std::transform(text_.begin(), text_.end(), text_.begin(), to_capital);
  }

  std::vector<Span> cut() {
    take(run_of("0123456789"), SpanKind::line);
    while (!rest().empty()) statement();
    return std::move(spans_);
  }

private:
  std::string_view rest() {
    next_ = skip_spaces(text_, next_);
    return std::string_view(text_).substr(next_);
  }

  std::size_t run_of(std::string_view characters, std::size_t from = 0) {
    return std::min(rest().find_first_not_of(characters, from), rest().size());
  }

  void take(std::size_t length, SpanKind kind, std::string_view word = {}) {
    if (length > 0) spans_.push_back({next_, next_ + length, kind, word});
    next_ += length;
  }

  void statement() {
    const StatementName name = statement_at(rest(), keywords_);
    const StatementWord& word = keywords_[name.statement];
    take(name.length, SpanKind::statement, word.spelling);
    if (word.shape == Shape::text || word.shape == Shape::dashes) {
      return take(rest().size(), name.statement == Statement::data ? SpanKind::string : SpanKind::remark);
    }
    follows_operand_ = false;
    while (!rest().empty() && operand_or_operator()) {
    }
  }

  // After an operand a word is known by its start, as in FORI=1TON. Elsewhere it must stand whole.
  const TokenWord* keyword(std::size_t name_length) {
    const auto fits = [&](const TokenWord& word) {
      const bool starts_operand =
          word.role == Role::unary || word.role == Role::function || word.role == Role::value;
      const bool is_whole = word.role == Role::unary || word.spelling.size() >= name_length;
      return help_for(word.spelling) != nullptr && word.id != Token::hash &&
             (starts_operand ? is_whole : follows_operand_);
    };
    return token_at(rest(), keywords_, fits);
  }

  // False at the end of the statement.
  bool operand_or_operator() {
    const std::string_view text = rest();
    std::size_t name = word_length(text, keywords_);
    if (name > 0 && text.substr(name).starts_with('$')) ++name;

    if (const TokenWord* word = keyword(name)) {
      take(word->spelling.size(), SpanKind::word, word->spelling);
      follows_operand_ = word->role == Role::value;
      return word->id != Token::then || run_of("0123456789") > 0;
    }
    if (name > 0) {
      take(name, SpanKind::name);
    } else if (text[0] == '"') {
      take(std::min(text.find('"', 1), text.size() - 1) + 1, SpanKind::string);
    } else if (text[0] == '$') {
      take(run_of("0123456789ABCDEF", 1), SpanKind::number);
    } else if (const std::size_t digits = run_of("0123456789."); digits > 0) {
      const bool has_exponent =
          text.substr(digits).starts_with('E') && run_of("+-0123456789", digits + 1) > digits + 1;
      take(has_exponent ? run_of("0123456789", digits + 2) : digits, SpanKind::number);
    } else {
      ++next_;
      follows_operand_ = text[0] == ')';
      return text[0] != ':';
    }
    follows_operand_ = true;
    return true;
  }

  std::string text_;
  const Keywords& keywords_;
  std::size_t next_ = 0;
  bool follows_operand_ = false;
  std::vector<Span> spans_;
};

// Stands for a code point that is inverse by its own shape, as a full block is an inverse space.
constexpr char drawn_inverse = '\x80';

// One byte for each code point. Escapes are ASCII, so nothing that matters to them is lost.
std::string narrowed(std::string_view utf8_line) {
  std::string line;
  for (const char32_t character : utf8::utf8to32(utf8_line)) {
    const bool is_inverse = (atascii_for(character).value_or(0) & os::Atascii::inverse) != 0;
    line += is_inverse ? drawn_inverse : character < 128 ? static_cast<char>(character) : '?';
  }
  return line;
}

std::size_t escape_length(std::string_view line, std::size_t at) {
  const std::string_view text = line.substr(at);
  const std::optional<Escape> escape = text.starts_with('{') ? escape_at(text) : std::nullopt;
  return escape ? escape->length : 0;
}

// Where each character of a decoded line is written in the editor's line, in code points.
class SourceMap {
public:
  SourceMap(std::string_view utf8_line, const TextLine& line) : source_(narrowed(utf8_line)), line_(line) {}

  std::size_t start_of(std::size_t index) const {
    return std::min<std::size_t>(line_.column_of(index) - 1, source_.size());
  }

  std::size_t end_of(std::size_t index) const {
    const std::size_t start = start_of(index);
    return std::min(start + std::max<std::size_t>(1, escape_length(source_, start)), source_.size());
  }

  void add_inverse_spans(std::vector<Span>& spans) const {
    for (std::size_t i = 0; i < line_.text.size(); ++i) {
      const bool is_spelled_out = end_of(i) > start_of(i) + 1 || source_[start_of(i)] == drawn_inverse;
      if ((line_.text[i] & os::Atascii::inverse) == 0 || is_spelled_out) continue;
      const bool goes_on = spans.back().kind == SpanKind::inverse && spans.back().to == start_of(i);
      if (!goes_on) spans.push_back({start_of(i), 0, SpanKind::inverse});
      spans.back().to = end_of(i);
    }
  }

  void add_escape_spans(std::vector<Span>& spans) const {
    for (std::size_t at = 0; at < source_.size(); ++at) {
      if (const std::size_t length = escape_length(source_, at); length > 0)
        spans.push_back({at, at + length, SpanKind::escape});
    }
  }

private:
  std::string source_;
  const TextLine& line_;
};

}  // namespace

std::vector<Span> highlight(std::string_view utf8_line, const Keywords& keywords) {
  if (!utf8::is_valid(utf8_line)) return {};
  const DecodedText decoded = decode_text(utf8_line);
  if (decoded.lines.size() != 1 || decoded.lines.front().text.empty()) return {};
  const TextLine& line = decoded.lines.front();
  std::vector<Span> spans = line.is_numbered() ? SpanCutter(line.text, keywords).cut()
                                               : std::vector<Span>{{0, line.text.size(), SpanKind::remark}};
  const SourceMap map(utf8_line, line);
  for (Span& span : spans) span = {map.start_of(span.from), map.end_of(span.to - 1), span.kind, span.word};
  map.add_inverse_spans(spans);
  map.add_escape_spans(spans);
  return spans;
}

}  // namespace atari::host
