#include "interpreter/host/live/clipboard.h"

#include <algorithm>

#include "interpreter/source/deletions.h"
#include "interpreter/source/listing.h"
#include "interpreter/source/writer.h"
#include "runtime/addresses.h"
#include "runtime/machine.h"
#include "runtime/os/atascii.h"
#include "runtime/os/logical_lines.h"

namespace atari::host {
namespace {

// A number alone is an answer to INPUT, or else deletes a line, and is no evidence of a listing.
bool is_program_line(const basic::ListingLine& line) {
  return line.numbered && line.text.find_first_not_of("0123456789 ,.-") != std::string::npos;
}

// Blank lines are kept: to a program, each is an answer.
std::vector<InputLine> plain_lines(std::string_view text) {
  std::vector<InputLine> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    // Part of a line is typed, so that the user can go on with it.
    const bool whole = end < text.size();
    lines.push_back({.text = basic::decode_line(text.substr(0, end)), .entered = whole, .literal = !whole});
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return lines;
}

std::vector<std::string> rows_of(std::string_view text) {
  std::vector<std::string> rows;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find(static_cast<char>(EOL), start), text.size());
    rows.emplace_back(text.substr(start, end - start));
  }
  return rows;
}

std::vector<std::string> logical_lines(std::vector<std::string> rows, const Memory& memory) {
  const std::size_t left = memory[LMARGN];
  const std::size_t right = memory[RMARGN];
  if (rows.size() != os::screen_rows || memory[DINDEX] != 0 || left > right || right >= os::text_columns)
    return rows;

  const auto writes_in_margin = [&](const std::string& row) {
    return row.find_first_not_of(' ') < left || row.find_first_not_of(' ', right + 1) != std::string::npos;
  };
  if (std::any_of(rows.begin(), rows.end(), writes_in_margin)) return rows;

  std::vector<std::string> lines;
  for (std::size_t row = 0; row < os::screen_rows; ++row) {
    const bool starts_line = (memory[wrap(LOGMAP + static_cast<int>(row / 8))] << row % 8 & 0x80) != 0;
    if (starts_line || lines.empty()) lines.emplace_back();
    rows[row].resize(os::text_columns, ' ');
    lines.back() += rows[row].substr(left, right + 1 - left);
  }
  return lines;
}

// The cursor is an inverse character like any other, so what lies under it is put back for a moment.
std::string text_without_cursor(Machine& machine) {
  Memory& memory = machine.memory();
  const int window = memory[BOTSCR] == os::screen_rows ? 0 : TXTOLD - OLDROW;
  const Address cell = memory.word(wrap(OLDADR + window));
  const Byte under = memory[wrap(OLDCHR + window)];
  const Byte shown = memory[cell];
  if (shown != (under ^ os::Atascii::inverse)) return machine.screen_text();
  memory[cell] = under;
  std::string text = machine.screen_text();
  memory[cell] = shown;
  return text;
}

}  // namespace

Result<Paste> read_paste(std::string_view text) {
  basic::Listing listing = basic::read_listing(text, basic::Reading::entered);
  if (!listing.refusal.empty()) return {.failure = "cannot paste: " + listing.refusal};

  const auto program_lines = std::count_if(listing.lines.begin(), listing.lines.end(), is_program_line);
  if (program_lines == 0) return {.value = Paste{plain_lines(text)}};
  Paste paste{.is_listing = program_lines > 1, .dialect = listing.dialect};
  if (const std::vector<basic::Notice> deletions = basic::deletions_in(listing); !deletions.empty()) {
    paste.warning = "in the pasted text, " + deletions.front().message;
  } else if (!listing.warnings.empty()) {
    paste.warning = "in the pasted text: " + listing.warnings.front().message;
  }
  for (basic::ListingLine& line : listing.lines) paste.lines.push_back({std::move(line.text)});
  return {.value = std::move(paste)};
}

Result<Paste> read_paste(std::string_view text, Computer& computer) {
  Result<Paste> result = read_paste(text);
  // Turbo takes a listing in revision C as it is.
  if (!result.value || result.value->dialect == basic::DialectName::revision_c) return result;
  if (!computer.try_dialect(result.value->dialect))
    result.value->warning =
        "the pasted text is Turbo-BASIC XL; it needs --dialect turbo, or NEW before the paste";
  return result;
}

std::string copy_screen(Machine& machine) {
  std::string text;
  for (const std::string& line : logical_lines(rows_of(text_without_cursor(machine)), machine.memory())) {
    text += basic::encode_line(std::string_view(line).substr(0, line.find_last_not_of(' ') + 1));
    text += '\n';
  }
  text.erase(text.find_last_not_of('\n') + 1);
  return text.empty() ? text : text + '\n';
}

}  // namespace atari::host
