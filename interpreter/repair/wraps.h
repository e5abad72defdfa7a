// Puts together the lines that a printer has wrapped, whether at a fixed column or between words.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "interpreter/source/text.h"
#include "interpreter/syntax/keywords.h"

namespace atari::basic {

// A line with a number, and the rows without one that come before the next.
struct Paragraph {
  std::size_t first = 0;
  std::size_t end = 0;
  TextLine line;  // The first row with its number mended.
};

class Unwrapper {
public:
  Unwrapper(const std::vector<TextLine>& rows, const std::vector<Paragraph>& paragraphs,
            const Keywords& keywords);

  // The paragraph's line with as many of its rows as continue it. `next` becomes the first row that does not.
  TextLine join(const Paragraph& paragraph, std::size_t& next) const;

  // Says that `count` rows have been joined to the line.
  [[nodiscard]] Notice notice(const TextLine& line, std::size_t count) const;

private:
  struct Seam;

  [[nodiscard]] bool continues(const Seam& seam, const std::string& joined) const;
  [[nodiscard]] bool continues_code(const Seam& seam, const std::string& joined) const;
  [[nodiscard]] std::string glued(const Seam& seam) const;
  [[nodiscard]] bool is_full(const Seam& seam) const;
  [[nodiscard]] bool is_cut(const Seam& seam) const;

  const Keywords& keywords_;
  const std::vector<TextLine>& rows_;
  int spacing_;
  std::size_t width_ = 0;   // The column at which every line is cut, or 0 if there is none.
  bool is_sure_ = false;    // More than one line shows that width.
  std::size_t margin_ = 0;  // The spaces before each row that continues a line.
};

// Whether `Unwrapper::notice` made it.
bool is_about_wrapping(const Notice& change);

}  // namespace atari::basic
