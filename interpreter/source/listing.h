// The one reader of listings, for program files, ENTER and paste. Its second half, here, picks the program's
// lines out of decoded text and forgives their spelling.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/source/text.h"
#include "interpreter/syntax/saved_program.h"

namespace atari::basic {

enum class Reading {
  program,  // A program file: whatever has no line number is skipped.
  entered,  // ENTER or a paste: unnumbered statements are kept, to be run, and an empty file is no fault.
};

// A line that is ready for `tokenize`.
struct ListingLine : TextLine {
  bool numbered = false;
  std::string as_written;  // The text before it was corrected. Empty if it was not.
};

struct Listing {
  std::vector<ListingLine> lines;  // In the file's order.
  std::vector<Notice> warnings;
  std::string refusal;  // Why the file is no listing, in words that follow "FILE: ". Empty if it is read.
  DialectName dialect = DialectName::revision_c;
  bool is_free_form = false;        // Its line numbers are ours: see free_form.h.
  std::vector<std::string> merged;  // The paths of the files that were added to it: see merge.h.

  [[nodiscard]] const Keywords& keywords() const { return keywords_of(dialect); }
};

// A decoded line as the reader passes it on: forgiven, and without spaces after a last number in DATA.
std::string corrected(std::string line, const Keywords& keywords);

// In the text's dialect, or else in the one that its lines show.
Listing choose_lines(DecodedText text, Reading reading = Reading::program);

// What LIST would write for a tokenized program. A line's `file_line` is its place in the program.
Listing listing_of(const SavedProgram& program, DialectName dialect);

// `decode_text`, then `choose_lines`.
Listing read_listing(std::string_view file, Reading reading = Reading::program,
                     std::optional<DialectName> dialect = {});

}  // namespace atari::basic
