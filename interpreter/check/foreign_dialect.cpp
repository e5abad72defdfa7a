#include "interpreter/check/foreign_dialect.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <span>

#include "interpreter/check/spelling.h"
#include "interpreter/source/find_dialect.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/tokenizer.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

constexpr std::array dialect_names{basic_xl_name, microsoft_basic_name};

// A set of dialects, one bit for each name.
using Dialects = unsigned;
constexpr Dialects xl = 1;
constexpr Dialects microsoft = 2;

// It takes a strong sign and one more to name a dialect, since one borrowed word is only a mistake. Nobody
// borrows BASIC XL's own words. Weak signs are also common slips in Atari BASIC.
constexpr int weak = 1;
constexpr int strong = 3;

// A program is named after a dialect only if that accounts for one in so many of its bad lines.
constexpr int explained_share = 3;

// No Atari BASIC has longer lines, so there is nothing to learn from the rest of one.
constexpr std::size_t max_weighed = 512;

struct DialectWords {
  std::string_view words;  // Each between spaces.
  Dialects dialects;
  int weight = strong;
};

// clang-format off
constexpr auto statements = std::to_array<DialectWords>({
    {" ENDWHILE PMGRAPHICS PMCOLOR PMMOVE PMCLR PMWIDTH MISSILE RPUT RGET FAST LOMEM LVAR PROTECT UNPROTECT "
     "TRACEOFF SET PROCEDURE SORTUP SORTDOWN HITCLR EXTEND ", xl},
    {" DEF DEFINT DEFSNG DEFDBL DEFSTR RANDOMIZE SCREEN PSET PRESET LINE RESUME SWAP OPTION WIDTH KEY BEEP PLAY "
     "HOME VTAB HTAB TRON TROFF CLEAR SYS WAIT ", microsoft},
    {" DPOKE MOVE BPUT BGET ENDIF DIR TRACE RENAME ", xl},
    {" WEND CIRCLE PAINT ", microsoft},
    {" WHILE ", microsoft | xl},
    {" CLS ", microsoft, weak},
    {" ELSE ", xl, weak},
});

// These look like arrays and strings to Atari BASIC, so they count only where they have no DIM.
constexpr auto functions = std::to_array<DialectWords>({
    {" HSTICK VSTICK BUMP PMADR FIND RANDOM ", xl, weak},
    {" STRING$ SPACE$ ", microsoft},
    {" SPC TAN FIX CINT ", microsoft, weak},
    {" DPEEK HEX$ ", xl},
    {" INSTR INKEY$ TIME$ ", microsoft},
    {" LEFT$ RIGHT$ MID$ ", microsoft | xl},
    {" TAB ", microsoft, strong - weak},
    {" TAB ", xl, weak},
});

// These settle a tie against Microsoft BASIC, since BASIC XL is Atari BASIC with additions.
constexpr std::string_view atari_words = " GRAPHICS GR SETCOLOR DRAWTO POSITION POS TRAP PLOT STICK ADR ";

// What the parser stops at in a line of another BASIC, and in which statement if that matters.
struct Stumble {
  std::optional<Statement> statement;
  std::string_view text;
  std::string_view description;
  Dialects dialects;
  int weight = weak;
};

constexpr auto stumbles = std::to_array<Stumble>({
    {{}, "ELSE", "ELSE", microsoft | xl},
    {{}, "MOD", "MOD", microsoft},
    {{}, "$", "hexadecimal constants", xl},
    {{}, "%", "integer variables", microsoft}, {{}, "'", "' for remarks", microsoft},
    {{}, "&H", "&H", microsoft, strong},
    {Statement::input, "\"", "INPUT with a prompt", microsoft | xl},
    {Statement::input, "(", "INPUT of an array element", microsoft | xl},
    {Statement::read, "(", "READ of an array element", microsoft | xl},
    {Statement::next, "", "NEXT without exactly one variable", microsoft},
    {Statement::if_, "GOTO", "IF without THEN", microsoft},
    {Statement::implied_let, "+", "+ between strings", microsoft},
});
// clang-format on

bool is_beside_quote(std::string_view code, std::size_t column) {
  return code.substr(column).starts_with('"') || trimmed(code.substr(0, column)).ends_with('"');
}

class Evidence {
public:
  explicit Evidence(const Keywords& keywords) : keywords_(keywords) {}

  void weigh_line(const ListingLine& line) {
    const std::string code = weighed_code(line);
    const std::vector<CodeWord> words = words_of(code, keywords_);
    const TokenizedLine tokenized = tokenize(code, {}, keywords_);
    const int signs_before = signs_;
    const CodeWord* opening = nullptr;
    for (const CodeWord& word : words) {
      is_for_atari_ = is_for_atari_ || is_among(atari_words, word.text);
      if (word.starts_statement && word.index <= tokenized.error_column) opening = &word;
      if (word.starts_statement && word.next != '=' && tokenized.syntax_error)
        look_up(statements, word, line);
      if ((word.next == '(' || word.text.ends_with('$')) && !dimensioned_.contains(word.text)) {
        look_up(functions, word, line);
      }
    }
    if (!tokenized.syntax_error) return;
    const Statement statement =
        opening != nullptr ? statement_at(opening->text, keywords_).statement : Statement::error;
    weigh_stumble(statement, std::string_view(code).substr(tokenized.error_column), line);
    // Microsoft BASIC needs nothing between a string and the next item. So common a slip proves nothing, but
    // it does not count against the dialect either.
    const bool is_excused = statement == Statement::print && is_beside_quote(code, tokenized.error_column);
    if (is_excused) cases_[std::countr_zero(microsoft)].kinds.emplace("items side by side");
    ++bad_lines_;
    if (signs_ > signs_before || is_excused) ++explained_lines_;
  }

  void note_dimensions(const ListingLine& line) {
    const std::string code = weighed_code(line);
    bool in_dim = false;
    for (CodeWord word : words_of(code, keywords_)) {
      if (word.starts_statement) {
        const StatementName name = statement_at(std::string_view(code).substr(word.index), keywords_);
        in_dim = name.statement == Statement::dim || name.statement == Statement::com;
        word.text.remove_prefix(std::min(name.length, word.text.size()));
      }
      if (in_dim) dimensioned_.emplace(word.text);
    }
  }

  [[nodiscard]] std::optional<ForeignDialect> verdict() const {
    const auto best = std::max_element(cases_.begin(), cases_.end(),
                                       [](const Case& a, const Case& b) { return a.weight < b.weight; });
    const bool is_basic_xls_own = best == cases_.begin() && best->telling > strong;
    if (best->weight < strong || (best->kinds.size() < 2 && !is_basic_xls_own) ||
        explained_lines_ * explained_share < bad_lines_)
      return std::nullopt;
    ForeignDialect dialect{{}, best->evidence, best->file_line};
    for (std::size_t i = 0; i < cases_.size(); ++i) {
      const bool tied = cases_[i].weight == best->weight;
      if (!tied || (!dialect.name.empty() && 1U << i == microsoft && is_for_atari_)) continue;
      dialect.name.append(dialect.name.empty() ? "" : " or ").append(dialect_names[i]);
    }
    return dialect;
  }

private:
  // The case for one dialect, with its most telling sign.
  struct Case {
    int weight = 0;
    int telling = 0;
    std::string evidence;
    int file_line = 0;
    std::set<std::string, std::less<>> kinds;
  };

  [[nodiscard]] std::string weighed_code(const ListingLine& line) const {
    return code_of(std::string_view(line.text).substr(0, max_weighed), keywords_);
  }

  void look_up(std::span<const DialectWords> table, const CodeWord& word, const ListingLine& line) {
    if (is_keyword(word.text, keywords_)) return;
    for (const DialectWords& entry : table) {
      if (is_among(entry.words, word.text)) add(entry.dialects, entry.weight, word.text, line);
    }
  }

  void weigh_stumble(Statement statement, std::string_view rest, const ListingLine& line) {
    for (const Stumble& stumble : stumbles) {
      if (stumble.statement.value_or(statement) == statement && rest.starts_with(stumble.text)) {
        return add(stumble.dialects, stumble.weight, stumble.description, line);
      }
    }
  }

  void add(Dialects dialects, int weight, std::string_view evidence, const ListingLine& line) {
    ++signs_;
    for (std::size_t i = 0; i < cases_.size(); ++i) {
      if ((dialects >> i & 1) == 0) continue;
      Case& that = cases_[i];
      that.weight += weight;
      const int telling = weight + (dialects == 1U << i ? 1 : 0);
      that.kinds.emplace(evidence);
      if (telling <= that.telling) continue;
      that.telling = telling;
      that.evidence = evidence;
      that.file_line = line.file_line;
    }
  }

  const Keywords& keywords_;
  std::array<Case, dialect_names.size()> cases_;
  std::set<std::string, std::less<>> dimensioned_;
  bool is_for_atari_ = false;
  int signs_ = 0;
  int bad_lines_ = 0;
  int explained_lines_ = 0;
};

}  // namespace

std::string ForeignDialect::message() const {
  return fmt::format("this is a {} program (it uses {}), not Atari BASIC", name, evidence);
}

std::optional<ForeignDialect> foreign_dialect(const Listing& listing) {
  // Turbo-BASIC XL shares many words with the others, and its programs are no strangers under --dialect
  // atari.
  if (listing.dialect != DialectName::turbo) {
    const std::vector<TextLine> text(listing.lines.begin(), listing.lines.end());
    if (dialect_of(text) == DialectName::turbo)
      return foreign_dialect({.lines = listing.lines, .dialect = DialectName::turbo});
  }
  // No program has more lines than this, and a larger file should not take longer to judge.
  const std::span lines(listing.lines.data(),
                        std::min<std::size_t>(listing.lines.size(), direct_line_number));
  Evidence evidence(listing.keywords());
  for (const ListingLine& line : lines) evidence.note_dimensions(line);
  for (const ListingLine& line : lines) evidence.weigh_line(line);
  return evidence.verdict();
}

std::optional<ForeignDialect> foreign_dialect_of_saved(std::string_view file,
                                                       std::optional<DialectName> read_in) {
  const SavedEvidence evidence = evidence_in_saved(file);
  const bool is_misread = read_in == DialectName::revision_c && evidence.dialect != read_in;
  if (!evidence.has_foreign_statements && !is_misread) return std::nullopt;
  return ForeignDialect{std::string(is_misread ? keywords_of(evidence.dialect).name : basic_xl_name),
                        "statements or functions of its own"};
}

}  // namespace atari::basic
