#include "interpreter/source/wrappers/peel.h"

#include <array>
#include <string_view>
#include <utility>

#include "interpreter/source/escapes.h"
#include "interpreter/source/wrappers/sheet.h"

namespace atari::basic {
namespace {

// A whole book is smaller, and nobody nests wrappers deeper. The limits bound the time that peeling takes.
constexpr std::size_t max_rows = 100'000;
constexpr std::size_t max_size = std::size_t{2} << 20;
constexpr int max_layers = 8;

struct Wrapper {
  std::string_view name;
  bool (*take_off)(Sheet&);
  bool lies_within_lines = false;  // It can be there although every row starts as a program line.
};

constexpr bool within_lines = true;

// The first that is found comes off, and then the search starts again, so they can lie in any order.
constexpr auto wrappers = std::to_array<Wrapper>({
    {"quoted-printable encoding", decode_quoted_printable, within_lines},
    {"a terminal's colors", cut_color_codes, within_lines},
    {"HTML", decode_html},
    {"code marks", cut_code_marks},
    {"mail quoting", cut_mail_quoting},
    {"bullets", cut_bullets},
    {"a viewer's line numbers", cut_viewer_numbers},
    {"a viewer's line numbers", drop_number_column},
    {"checksums", cut_checksums_in_front},
    {"code marks", cut_backquotes},
    {"checksums", cut_checksums_behind, within_lines},
    {"HTML", cut_stray_tags, within_lines},
    {"HTML entities", decode_stray_entities, within_lines},
    {"numbered text", drop_numbered_prose},
    {"a run's output", drop_output},
});

std::string in_words(const std::vector<std::string_view>& names) {
  std::string words;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) words += i + 1 < names.size() ? ", " : " and ";
    words += names[i];
  }
  return words;
}

}  // namespace

Peeled peel(std::vector<RawRow> rows, bool utf8) {
  const auto is_exact = [](const RawRow& row) { return row.text.starts_with(exact_mark); };
  std::size_t size = 0;
  for (const RawRow& row : rows) size += row.text.size();
  if (rows.size() > max_rows || size > max_size || std::ranges::any_of(rows, is_exact))
    return {std::move(rows)};

  Sheet sheet{std::move(rows), utf8};
  // Most files have only lines, and need few of the rules.
  const bool has_only_lines = sheet.count(starts_program_line) == std::ssize(sheet.rows);
  std::vector<std::string_view> names;
  const auto comes_off = [&](const Wrapper& each) {
    return (each.lies_within_lines || !has_only_lines || !names.empty()) && each.take_off(sheet);
  };
  for (int layer = 0; layer < max_layers; ++layer) {
    const auto found = std::ranges::find_if(wrappers, comes_off);
    if (found == wrappers.end()) break;
    if (std::ranges::find(names, found->name) == names.end()) names.push_back(found->name);
  }
  return {std::move(sheet.rows), in_words(names), !names.empty() || sheet.has_blocks, sheet.is_page};
}

}  // namespace atari::basic
