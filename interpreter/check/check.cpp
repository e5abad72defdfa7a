#include "interpreter/check/check.h"

#include <algorithm>
#include <tuple>

#include "interpreter/check/foreign_dialect.h"
#include "interpreter/check/survey.h"
#include "interpreter/source/find_dialect.h"

namespace atari::basic {
namespace {

Diagnostic naming(const ForeignDialect& dialect) {
  return {.code = "dialect",
          .message = dialect.message(),
          .suggestion =
              "only Atari BASIC and Turbo-BASIC XL are understood; the program needs that BASIC, "
              "or translating",
          .file_line = dialect.file_line};
}

// Machine code POKEd into a string constant may hold a quote or an EOL, which a listing cannot show.
void blank_untypable_characters(std::vector<Byte>& line, const Keywords& keywords) {
  for (const StoredStatement& statement : statements_of(line, keywords)) {
    for (const Element& element : statement.elements()) {
      if (element.token != Token::string || element.operand.empty()) continue;
      Byte* const text = line.data() + (element.operand.data() - line.data());
      std::replace_if(
          text, text + element.operand.size(), [](Byte c) { return c == '"' || c == EOL; }, ' ');
    }
  }
}

CheckResult check_saved(std::string_view file, std::optional<DialectName> wanted) {
  if (std::string fault = saved_program_fault(file); !fault.empty()) return {.refusal = std::move(fault)};
  if (const std::optional<ForeignDialect> foreign = foreign_dialect_of_saved(file, wanted))
    return {{naming(*foreign)}};
  const DialectName dialect = wanted ? *wanted : dialect_of_saved(file);
  SavedProgram program = read_saved_program(file, keywords_of(dialect));
  for (std::vector<Byte>& line : program.lines) blank_untypable_characters(line, keywords_of(dialect));
  return check_listing(listing_of(program, dialect));
}

}  // namespace

int CheckResult::count(Severity severity) const {
  return static_cast<int>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

CheckResult check_listing(const Listing& listing) {
  if (!listing.refusal.empty()) return {.refusal = listing.refusal};
  Survey survey = survey_of(listing);
  check_jumps(survey);
  check_variables(survey);
  check_names(survey);
  check_data(survey);
  check_blocks(survey);
  check_labels(survey);

  CheckResult result{std::move(survey.diagnostics)};
  for (const Notice& notice : listing.warnings) {
    result.diagnostics.push_back({.severity = Severity::warning,
                                  .code = "reading",
                                  .message = notice.message,
                                  .file_line = notice.file_line});
  }
  std::sort(result.diagnostics.begin(), result.diagnostics.end(),
            [](const Diagnostic& a, const Diagnostic& b) {
              return std::tie(a.file_line, a.column, a.code) < std::tie(b.file_line, b.column, b.code);
            });
  if (const std::optional<ForeignDialect> dialect = foreign_dialect(listing))
    result.diagnostics.insert(result.diagnostics.begin(), naming(*dialect));
  return result;
}

CheckResult check_file(std::string_view file, std::optional<DialectName> dialect) {
  return is_saved_program(file) ? check_saved(file, dialect)
                                : check_listing(read_listing(file, Reading::program, dialect));
}

}  // namespace atari::basic
