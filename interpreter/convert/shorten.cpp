#include "interpreter/convert/shorten.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

#include "interpreter/check/foreign_dialect.h"
#include "interpreter/convert/self_reference.h"
#include "interpreter/convert/short_line.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/source/writer.h"
#include "interpreter/syntax/line_references.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

// The longest lines that the contests' three classes allow.
constexpr std::array<std::size_t, 3> contest_limits{80, 120, 256};

// What a program needs of its own text.
struct Needs {
  std::set<int> targets;
  std::vector<int> mentions;          // For each variable.
  std::vector<std::size_t> in_order;  // The variables, as a listing would bring them in.
  bool every_line = false;            // A jump may lead anywhere.
  bool names = false;
  bool remarks = false;
  bool searches_blocks = false;
  std::set<SelfReference> noted;
  std::vector<Notice> warnings;
};

// One warning of each kind is enough.
void note(SelfReference reference, Word line, Needs& needs) {
  if (!needs.noted.insert(reference).second) return;
  std::string_view upshot;
  switch (reference) {
    case SelfReference::lists: upshot = "which will show the short names"; break;
    case SelfReference::free_memory: upshot = "and will get another answer"; break;
    case SelfReference::adds_lines:
      needs.names = needs.every_line = true;
      upshot = "so its names are kept";
      break;
    case SelfReference::tables:
      needs.remarks = needs.every_line = true;
      upshot = "so its remarks are kept";
      break;
    case SelfReference::none:
    case SelfReference::line_number: return;
  }
  needs.warnings.push_back({0, fmt::format("line {}: {}, {}", line, described(reference), upshot)});
}

Needs needs_of(const SavedProgram& program, const Keywords& keywords) {
  Needs needs{.mentions = std::vector<int>(max_variables)};
  for (const std::vector<Byte>& line : program.lines) {
    for (const StoredStatement& stored : statements_of(line, keywords)) {
      note(self_reference_in(stored), line_number_of(line), needs);
      needs.searches_blocks |= keywords[stored.statement].shape == Shape::if_then_or_block;
      for (const LineReference& reference : line_references_in(stored, program.names)) {
        const std::optional<int> target = reference.constant();
        if (target) needs.targets.insert(*target);
        needs.every_line |= !target && reference.aim == Aim::exact;
      }
      for (const Element& element : stored.elements()) {
        if (element.is_variable() && needs.mentions[element.variable]++ == 0)
          needs.in_order.push_back(element.variable);
      }
    }
  }
  if (needs.remarks &&
      (!std::ranges::is_sorted(needs.in_order) || needs.in_order.size() != program.names.size())) {
    needs.warnings.push_back(
        {0, "a listing cannot keep the order of the variables in memory, which the program may count on"});
  }
  return needs;
}

// Names of one letter and then of two, but for those that are keywords or, like GO, the start of one.
std::vector<std::string> short_words(const Keywords& keywords) {
  const std::string letters =
      std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + (keywords.has_underscore ? "_" : "");
  std::vector<std::string> words;
  for (const char letter : letters) words.emplace_back(1, letter);
  for (const char letter : letters) {
    for (const char second : letters + "0123456789") {
      const std::string word{letter, second};
      if (statement_at(word, keywords).length == 0 && reserved_word_at(word, keywords).empty() &&
          word != "GO")
        words.push_back(word);
    }
  }
  return words;
}

// Each type has the alphabet to itself, and its most used variables come first.
Names short_names(const Names& names, const std::vector<int>& mentions, const Keywords& keywords) {
  std::vector<std::size_t> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-mentions[i], i); });
  const std::vector<std::string> words = short_words(keywords);
  std::map<VariableType, std::size_t> used;
  Names result(names.size());
  for (const std::size_t i : order) {
    const VariableType type = type_of(names[i]);
    result[i] = words[used[type]++] + std::string(suffix_of(type));
  }
  return result;
}

void drop_remark(PlainLine& line, bool is_needed, const ShortStyle& style) {
  PlainStatement& last = line.back();
  if (last.statement != Statement::rem && last.statement != Statement::dashes) return;
  const bool stays = style.keeps_constants && last.statement == Statement::dashes;
  last = {stays ? Statement::dashes : Statement::rem};
  if (!stays && !(line.size() == 1 ? is_needed : line[line.size() - 2].ends_in_then())) line.pop_back();
}

// THEN GOTO 10 is THEN 10, unless Turbo's search for an ENDIF would see the difference.
void drop_goto(PlainLine& line) {
  if (line.size() < 2 || !line[line.size() - 2].ends_in_then() || line.back().statement != Statement::goto_)
    return;
  const std::vector<PlainToken> target = line.back().tokens;
  if (target.size() != 1 || target[0].token != Token::number) return;
  line.pop_back();
  line.back().tokens.push_back(target[0]);
}

std::string summary_of(const std::vector<std::string>& lines) {
  const std::string& longest = *std::ranges::max_element(lines, {}, &std::string::size);
  std::string summary =
      fmt::format("{} line{}; the longest is line {}, with {} characters", lines.size(),
                  lines.size() == 1 ? "" : "s", longest.substr(0, skip_digits(longest)), longest.size());
  for (const std::size_t limit : contest_limits) {
    const auto count =
        std::ranges::count_if(lines, [&](const std::string& line) { return line.size() > limit; });
    summary += fmt::format("{} {} over {}", limit == contest_limits[0] ? ';' : ',',
                           count == 0 ? "none" : std::to_string(count), limit);
  }
  return summary;
}

Shortened shorten_in(const SavedProgram& program, const Needs& needs, const ShortStyle& style) {
  std::vector<std::string> lines;
  for (const std::vector<Byte>& stored : program.lines) {
    const Word number = line_number_of(stored);
    const auto text_in = [&](const ShortStyle& tried) -> std::optional<std::string> {
      PlainLine line = plain_line_of(stored, tried);
      const bool is_needed = needs.every_line || needs.targets.contains(number) || program.lines.size() == 1;
      if (!needs.remarks && !line.empty()) drop_remark(line, is_needed, tried);
      if (!needs.remarks && !needs.searches_blocks) drop_goto(line);
      return line.empty() ? "" : shortest_text(number, line, tried);
    };
    // 1 takes six bytes more than %1, which a full line may not have.
    std::optional<std::string> text = text_in(style);
    if (!text) text = text_in({style.keywords, style.names, true});
    if (!text)
      return {{.refusal = fmt::format("line {} has a syntax error, or holds what cannot be typed", number)}};
    if (!text->empty()) lines.push_back(std::move(*text));
  }
  if (lines.empty()) return {{.refusal = "it has nothing but remarks"}};
  Shortened result{{.warnings = needs.warnings}, summary_of(lines)};
  for (const std::string& line : lines) result.file += line + eol_char;
  return result;
}

}  // namespace

Shortened shorten(std::string_view saved, DialectName dialect, Form form) {
  if (std::string fault = saved_program_fault(saved); !fault.empty()) return {{.refusal = std::move(fault)}};
  if (const auto foreign = foreign_dialect_of_saved(saved, dialect)) return {{.refusal = foreign->message()}};
  const Keywords& keywords = keywords_of(dialect);
  const SavedProgram program = read_saved_program(saved, keywords);
  if (!program.complete)
    return {{.refusal = "a line has an impossible length, so the rest cannot be listed"}};
  const Needs needs = needs_of(program, keywords);
  ShortStyle style{keywords,
                   needs.names ? program.names : short_names(program.names, needs.mentions, keywords)};

  // A constant such as %1 may be all that shows the dialect.
  const auto hides_dialect = [&](const Shortened& result) {
    return result.refusal.empty() && dialect_of(decode_text(result.file).lines) != dialect;
  };
  Shortened result = shorten_in(program, needs, style);
  style.keeps_constants = true;
  if (hides_dialect(result)) result = shorten_in(program, needs, style);
  if (hides_dialect(result))
    result.warnings.push_back(
        {0, fmt::format("nothing in the short listing shows that it is {}", keywords.name)});
  if (form == Form::utf8) result.file = encode_listing(result.file, dialect);
  return result;
}

Shortened shorten(const Listing& listing, Form form) {
  const Conversion saved = convert(listing, Form::tokenized);
  if (!saved.refusal.empty()) return {saved};
  Shortened result = shorten(saved.file, listing.dialect, form);
  result.warnings.insert(result.warnings.begin(), saved.warnings.begin(), saved.warnings.end());
  return result;
}

}  // namespace atari::basic
