#include "interpreter/source/free_form.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "interpreter/source/characters.h"
#include "interpreter/source/forgive.h"
#include "interpreter/source/free_line.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

constexpr int usual_step = 10;

// This many lines tell what a file is.
constexpr std::size_t sampled_lines = 400;

TokenizedLine tokenized(const std::string& code, const Keywords& keywords) {
  return tokenize(forgive("1 " + code, {}, keywords), {}, keywords);
}

// What people leave around a numbered listing.
bool is_command(const TokenizedLine& line) {
  const Statement first{line.bytes[line_header_size + 1]};
  return first == Statement::run || first == Statement::new_ || first == Statement::list ||
         first == Statement::save || first == Statement::load || first == Statement::read;  // As in READY.
}

bool is_free_form(std::span<const TextLine> lines, const Keywords& keywords) {
  int numbered = 0;
  int sound = 0;
  int unsound = 0;
  bool has_sign = false;
  bool in_string = false;
  for (const TextLine& text : lines.first(std::min(lines.size(), sampled_lines))) {
    if (in_string) {
      in_string = text.text.find("\"]") == std::string::npos;
      continue;
    }
    const FreeLine line = read_free_line(text, keywords);
    in_string = line.opens_string;
    const bool has_code = !line.code.text.empty();
    has_sign |= line.number ? !has_code : line.must_lead && line.code.text[0] != '#';
    if (!has_code || (line.is_only_text && !line.number)) continue;
    if (line.number) {
      ++numbered;
    } else if (const TokenizedLine tokens = tokenized(line.code.text, keywords); tokens.accepted()) {
      // Turbo-BASIC XL reads a row of inverse spaces as no statement at all.
      sound += tokens.bytes.empty() || is_command(tokens) ? 0 : 1;
    } else if (line.extension.empty()) {
      ++unsound;
    }
  }
  // Some prose parses, and so do some of the rows of a wrapped listing.
  return sound > 0 && sound >= 2 * unsound && (has_sign ? 2 * sound > numbered : sound > 2 * numbered);
}

class Numberer {
public:
  Numberer(DecodedText& text, const Keywords& keywords) : text_(text), keywords_(keywords) {}

  void number() && {
    for (const TextLine& source : std::exchange(text_.lines, {})) {
      FreeLine line = read_free_line(source, keywords_);
      if (!line.extension.empty()) report_extension(source.file_line, line.extension);
      if (line.number) start_run(*line.number, source);
      if (!text_.refusal.empty()) return;
      if (!line.code.text.empty()) run_.push_back(std::move(line));
    }
    finish_run(direct_line_number);
  }

private:
  void report_extension(int file_line, const std::string& name) {
    if (respell(name, keywords_) == "$OPTIONS") {
      text_.warnings.push_back({file_line, "$options is a directive of tbxl-parser, and is ignored"});
    } else {
      text_.refusal = fmt::format(
          "line {}: {} is an extension of tbxl-parser, not BASIC; run that tool on the file first", file_line,
          printable(name));
    }
  }

  void start_run(int number, const TextLine& source) {
    if (number > max_line_number || (first_ && number <= *first_)) {
      text_.refusal = fmt::format("line {}: its number is {}", source.file_line,
                                  number > max_line_number ? "above 32767" : "not above the one before it");
      return;
    }
    finish_run(number);
    first_ = number;
    first_file_line_ = source.file_line;
  }

  // Numbers the lines since the last number in the file, which must all come before `limit`.
  void finish_run(int limit) {
    // A jump may lead to a number that only comments follow.
    if (run_.empty() && first_) run_.push_back({.code = {first_file_line_, "REM", {1}}});
    const int room = limit - first_.value_or(0);
    if (std::ssize(run_) > room) join_lines();
    if (std::ssize(run_) > room) {
      text_.refusal = fmt::format("line {}: the lines from here on do not fit below the number {}",
                                  run_[0].code.file_line, limit);
      return;
    }
    const int count = static_cast<int>(run_.size());
    const int step = std::clamp(room / (count + 1), 1, usual_step);
    int number = first_.value_or(step * count < room ? step : 0);
    for (FreeLine& line : std::exchange(run_, {})) {
      const std::string start = std::to_string(std::exchange(number, number + step)) + ' ';
      line.code.text.insert(0, start);
      line.code.columns.insert(line.code.columns.begin(), start.size(), line.code.columns.front());
      text_.lines.push_back(std::move(line.code));
    }
  }

  // Ten-liners number their lines 0 to 9, and give each statement a row of its own.
  void join_lines() {
    for (FreeLine& line : std::exchange(run_, {})) {
      if (line.is_only_text && !run_.empty() &&
          text_part(line.code.text, keywords_).statement != Statement::data)
        continue;
      if (run_.empty() || run_.back().must_end || line.must_lead ||
          !tokenized(run_.back().code.text + ':' + line.code.text, keywords_).accepted()) {
        run_.push_back(std::move(line));
        continue;
      }
      TextLine& joined = run_.back().code;
      joined.text += ':' + line.code.text;
      run_.back().must_end = line.must_end;
    }
  }

  DecodedText& text_;
  const Keywords& keywords_;
  std::vector<FreeLine> run_;
  std::optional<int> first_;  // The number that the file gives the first of `run_`.
  int first_file_line_ = 0;
};

}  // namespace

DecodedText numbered_if_free_form(DecodedText text) {
  const DialectName dialect = text.dialect.value_or(DialectName::turbo);
  if (std::ranges::all_of(text.lines, &TextLine::is_numbered) ||
      !is_free_form(text.lines, keywords_of(dialect)))
    return text;
  text.dialect = dialect;
  text.is_free_form = true;
  text.literal = false;
  if (text.lines.size() > direct_line_number) {
    text.refusal = "over 32,768 lines without numbers, too many for a BASIC program";
  } else {
    Numberer(text, keywords_of(dialect)).number();
  }
  return text;
}

}  // namespace atari::basic
