// What stands to the right of a listing's lines, or on both sides of each.
#include <array>
#include <set>

#include "interpreter/source/wrappers/sheet.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

struct ChecksumForm {
  std::string_view open, close;
  std::size_t max_length;
  std::size_t convincing_count;  // Of different checksums.
};

constexpr auto checksum_forms = std::to_array<ChecksumForm>({{"<", ">", 4, 2},
                                                             {"[", "]", 4, 2},
                                                             {"(", ")", 4, 3},
                                                             {"{", "}", 4, 3},
                                                             {" ", "", 2, 3},
                                                             {"\t", "", 2, 3}});

// The checksum at the end of a row, with the blanks around it. Empty if there is none.
std::string_view checksum_behind(std::string_view row, const ChecksumForm& form) {
  std::string_view text = without_blanks(row);
  if (!text.ends_with(form.close)) return {};
  text.remove_suffix(form.close.size());
  std::size_t length = 0;
  while (length < form.max_length && length < text.size() &&
         is_name_character(text[text.size() - 1 - length]))
    ++length;
  text.remove_suffix(length);
  if (length < 2 || !text.ends_with(form.open)) return {};
  text = without_blanks(text.substr(0, text.size() - form.open.size()));
  return text.empty() ? "" : row.substr(text.data() + text.size() - row.data());
}

// Nearly every line has one, and the lines are the better without. A remark or DATA parses either way.
bool is_used(const Sheet& sheet, const ChecksumForm& form) {
  const std::ptrdiff_t count =
      sheet.count([&](std::string_view row) { return !checksum_behind(row, form).empty(); });
  if (count < 2) return false;
  // Three program lines in four must have one.
  std::ptrdiff_t lines = 0;
  for (const RawRow& row : sheet.rows) {
    if (starts_program_line(row.text) && 3 * ++lines > 4 * count) return false;
  }
  std::set<std::string_view> checksums;
  std::size_t mended = 0;
  std::size_t spoiled = 0;
  for (const RawRow& row : sheet.rows) {
    const std::string_view checksum = checksum_behind(row.text, form);
    if (checksum.empty()) continue;
    checksums.insert(without_blanks(checksum));
    const bool with = holds_sound_line(row.text);
    const bool without = holds_sound_line(row.text.substr(0, row.text.size() - checksum.size()));
    mended += without && !with ? 1 : 0;
    spoiled += with && !without ? 1 : 0;
  }
  return checksums.size() >= form.convincing_count && mended + 1 >= form.convincing_count &&
         mended > 2 * spoiled;
}

// What is between the backquotes of a row that Markdown shows as code.
std::string_view backquoted(std::string_view row) {
  row = without_blanks(row);
  const bool is_marked = row.size() > 2 && row.starts_with('`') && row.ends_with('`');
  return is_marked && holds_program_line(row.substr(1)) ? row.substr(1, row.size() - 2) : "";
}

}  // namespace

bool cut_checksums_behind(Sheet& sheet) {
  const auto form =
      std::ranges::find_if(checksum_forms, [&](const auto& each) { return is_used(sheet, each); });
  if (form == checksum_forms.end()) return false;
  for (RawRow& row : sheet.rows) row.text.resize(row.text.size() - checksum_behind(row.text, *form).size());
  return true;
}

bool cut_backquotes(Sheet& sheet) {
  const std::ptrdiff_t count = sheet.count([](std::string_view row) { return !backquoted(row).empty(); });
  if (count == 0 || sheet.count(holds_program_line) > 0) return false;
  for (RawRow& row : sheet.rows) {
    const std::string_view line = backquoted(row.text);
    if (line.empty()) continue;
    row.margin += static_cast<int>(line.data() - row.text.data());
    row.text = std::string(line);
  }
  return true;
}

}  // namespace atari::basic
