// A listing as the Atari would hold it after ENTER, with the place in the file of every token. Each of
// `check`'s rules looks at this and adds what it finds.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/check/diagnostic.h"
#include "interpreter/source/listing.h"
#include "interpreter/syntax/stored_line.h"
#include "interpreter/syntax/variable_names.h"

namespace atari::basic {

struct Spot {
  const ListingLine* line = nullptr;
  std::size_t index = 0;  // In the line's text.
};

struct SurveyedLine {
  const ListingLine* source = nullptr;
  std::vector<Byte> bytes;  // Empty if the Atari refuses the line.
  std::vector<std::size_t> columns;

  [[nodiscard]] Spot place_of(const Byte* byte) const { return {source, columns[byte - bytes.data()]}; }
  [[nodiscard]] Spot place_of(const StoredStatement& statement) const {
    return place_of(statement.body.data() - 1);
  }
};

// It points into the listing, which must outlive it.
struct Survey {
  DialectName dialect;
  const Keywords& keywords = keywords_of(dialect);
  Names names;
  std::map<Word, SurveyedLine> lines;
  std::vector<Diagnostic> diagnostics;

  // The program adds lines to itself, so what it lacks may be there by the time it is needed.
  bool grows = false;
  [[nodiscard]] Severity severity_of_lack() const { return grows ? Severity::warning : Severity::error; }

  // Calls `visit(line, statement)` for each statement in the order of the program.
  template <typename Visit>
  void for_each_statement(Visit visit) const {
    for (const auto& [number, line] : lines) {
      for (const StoredStatement& statement : statements_of(line.bytes, keywords)) visit(line, statement);
    }
  }

  void report(Severity severity, std::string_view code, Spot place, std::string message,
              std::string suggestion);
};

// Enters the lines, and reports syntax errors, the Atari's limits and duplicate line numbers.
Survey survey_of(const Listing& listing);

// The rules, a file for each.
void check_jumps(Survey& survey);
void check_variables(Survey& survey);
void check_names(Survey& survey);
void check_data(Survey& survey);
void check_blocks(Survey& survey);
void check_labels(Survey& survey);

}  // namespace atari::basic
