#include "interpreter/convert/text_edits.h"

#include <utf8.h>

#include <algorithm>
#include <ranges>

#include "interpreter/source/escapes.h"
#include "interpreter/syntax/ascii.h"

namespace atari::basic {
namespace {

// Finds the bytes of the reader's lines and columns. It only moves forward.
class FileCursor {
public:
  explicit FileCursor(std::string_view file)
      : file_(file), is_utf8_(utf8::is_valid(file.begin(), file.end())) {
    if (decode_text(file).literal) {
      line_end_ = eol_char;
    } else if (file.find('\n') == std::string_view::npos) {
      line_end_ = '\r';
    }
    if (utf8::starts_with_bom(file.begin(), file.end())) at_ = std::size(utf8::bom);
    skip_mark();
  }

  std::size_t move_to(int line, int column) {
    for (; line_ < line; ++line_) {
      at_ = std::min(file_.find(line_end_, at_), file_.size() - 1) + 1;
      column_ = 1;
      skip_mark();
    }
    for (; column_ < column && at_ < file_.size(); ++column_) {
      const char* next = file_.data() + at_;
      if (is_utf8_) utf8::unchecked::next(next);
      at_ = is_utf8_ ? next - file_.data() : at_ + 1;
    }
    return at_;
  }

private:
  void skip_mark() {
    if (file_.substr(at_).starts_with(exact_mark)) at_ += exact_mark.size();
  }

  std::string_view file_;
  bool is_utf8_;
  char line_end_ = '\n';
  std::size_t at_ = 0;
  int line_ = 1;
  int column_ = 1;
};

std::vector<std::string> texts_of(const Listing& listing) {
  std::vector<std::string> texts(listing.lines.size());
  std::ranges::transform(listing.lines, texts.begin(), &ListingLine::text);
  return texts;
}

}  // namespace

std::optional<std::string> with_edits(std::string_view file, const Listing& listing,
                                      const std::vector<TextEdit>& edits) {
  std::string edited;
  FileCursor cursor(file);
  std::size_t copied = 0;
  for (const TextEdit& edit : edits) {
    const ListingLine& line = *edit.line;
    const std::size_t start = cursor.move_to(line.file_line, line.column_of(edit.index));
    edited.append(file.substr(copied, start - copied)).append(edit.text);
    copied = cursor.move_to(line.file_line, line.column_of(edit.index + edit.length));
  }
  edited += file.substr(copied);

  std::vector<std::string> expected = texts_of(listing);
  for (const TextEdit& edit : std::views::reverse(edits))
    expected[edit.line - listing.lines.data()].replace(edit.index, edit.length, edit.text);
  if (texts_of(read_listing(edited, Reading::program, listing.dialect)) != expected) return std::nullopt;
  return edited;
}

}  // namespace atari::basic
