// The marks by which forums, wikis and pages set a listing apart, and the numbered text that stands around
// it.
#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "interpreter/source/wrappers/sheet.h"
#include "interpreter/syntax/words.h"

namespace atari::basic {
namespace {

struct CodeMark {
  std::string_view open;  // In lower case. Options may follow it, up to `end`.
  std::string_view end;
  std::string_view close;
};

// clang-format off
constexpr auto forum_marks = std::to_array<CodeMark>({
    {"[code", "]", "[/code]"}, {"[codebox", "]", "[/codebox]"}, {"[pre", "]", "[/pre]"}, {"[tt", "]", "[/tt]"},
    {"[quote", "]", "[/quote]"}, {"[sourcecode", "]", "[/sourcecode]"},
    {"{{{", "", "}}}"}, {"{code", "}", "{code}"}, {"{noformat", "}", "{noformat}"},
    {"<syntaxhighlight", ">", "</syntaxhighlight>"}, {"<source", ">", "</source>"},
    {"<nowiki", ">", "</nowiki>"}, {"<file", ">", "</file>"},
});

constexpr auto html_marks = std::to_array<CodeMark>({
    {"<pre", ">", "</pre>"}, {"<textarea", ">", "</textarea>"}, {"<code", ">", "</code>"},
});
// clang-format on

// It takes the place of a mark, so that two listings still have something between them.
constexpr std::string_view fence = "```";

constexpr std::size_t max_mark_length = 300;

struct FoundMark {
  const CodeMark* mark;
  std::size_t start, end;
};

std::size_t find_in_any_case(std::string_view text, std::string_view part, std::size_t from = 0) {
  for (std::size_t at = text.find(part[0], from); at != std::string_view::npos;
       at = text.find(part[0], at + 1)) {
    if (starts_in_any_case(text.substr(at), part)) return at;
  }
  return std::string_view::npos;
}

// A page also uses <code> for a word within a sentence.
bool is_inline(std::string_view rest) {
  const std::string_view near = rest.substr(0, max_mark_length);
  return find_in_any_case(near, "</code>") < find_in_any_case(near, "<br");
}

std::optional<FoundMark> opening_mark(std::string_view row, std::span<const CodeMark> marks) {
  bool quoted = false;
  for (std::size_t at = 0; at < row.size(); ++at) {
    quoted = quoted != (row[at] == '"');
    if (row[at] != '[' && row[at] != '{' && row[at] != '<') continue;
    for (const CodeMark& mark : marks) {
      if (!starts_in_any_case(row.substr(at), mark.open)) continue;
      const std::string_view rest = row.substr(at + mark.open.size(), max_mark_length);
      const std::size_t options = rest.find(mark.end);
      if (options == std::string_view::npos || (options > 0 && rest.find_first_of(" =:") != 0)) continue;
      if (mark.open == "<code" && is_inline(rest)) continue;
      // A program may well print a mark, or speak of one.
      if (quoted || holds_program_line(row.substr(0, at)) || without_blanks(row).starts_with('\'')) return {};
      return FoundMark{&mark, at, at + mark.open.size() + options + mark.end.size()};
    }
  }
  return std::nullopt;
}

// Within a string it counts only at the end of the row, where the string may lack its closing quote.
std::size_t closing_mark(std::string_view row, const CodeMark& mark) {
  bool quoted = false;
  for (std::size_t at = 0; at < row.size(); ++at) {
    quoted = quoted != (row[at] == '"');
    if (row[at] != mark.close[0] || !starts_in_any_case(row.substr(at), mark.close)) continue;
    if (!quoted || row.find('"', at) == std::string_view::npos) return at;
  }
  return std::string_view::npos;
}

// What comes before an opening mark, if it is the margin of every row, such as mail quoting.
std::string margin_before(std::string_view before) {
  const bool is_margin = !has_lower_case(before) && holds_program_line(std::string(before) + "1 END");
  return is_margin ? std::string(before) : "";
}

bool cut_marks(Sheet& sheet, std::span<const CodeMark> marks) {
  const auto has_mark = [&](const RawRow& row) { return opening_mark(row.text, marks).has_value(); };
  if (std::ranges::none_of(sheet.rows, has_mark)) return false;
  std::vector<RawRow> rows;
  const CodeMark* open = nullptr;
  for (const RawRow& row : sheet.rows) {
    std::string margin;
    const auto add = [&](std::string_view text, bool in_block) {
      rows.push_back({row.file_line, std::exchange(margin, "") + std::string(text), row.margin, in_block});
    };
    for (std::string_view rest = row.text;;) {
      if (open != nullptr) {
        const std::size_t close = closing_mark(rest, *open);
        add(rest.substr(0, close), true);
        if (close == std::string_view::npos) break;
        rest.remove_prefix(close + std::exchange(open, nullptr)->close.size());
        add(fence, false);
      }
      const std::optional<FoundMark> found = opening_mark(rest, marks);
      add(rest.substr(0, found ? found->start : rest.size()), row.in_block);
      if (!found) break;
      if (margin = margin_before(rows.back().text); !margin.empty()) rows.pop_back();
      open = found->mark;
      rest.remove_prefix(found->end);
    }
  }
  sheet.rows = std::move(rows);
  sheet.has_blocks = true;
  return true;
}

// Markdown's fences stand on rows of their own, which the reader skips.
void mark_fenced_rows(Sheet& sheet) {
  bool inside = false;
  for (RawRow& row : sheet.rows) {
    const std::string_view text = without_blanks(row.text);
    const bool is_fence = text.starts_with(fence) || text.starts_with("~~~");
    if (is_fence) inside = !inside;
    row.in_block = inside && !is_fence;
    sheet.has_blocks = sheet.has_blocks || is_fence;
  }
}

// "2. Print it" would parse, as line 2.
bool is_step(std::string_view row) {
  row = without_blanks(row);
  const std::size_t digits = skip_digits(row);
  const std::string_view rest = row.substr(digits);
  return digits > 0 && digits <= 2 && (rest.starts_with(". ") || rest.starts_with(") ")) &&
         !has_open_quote(row) && has_lower_case(rest.substr(0, rest.find('"')));
}

}  // namespace

bool cut_code_marks(Sheet& sheet) { return cut_marks(sheet, forum_marks); }
bool cut_html_blocks(Sheet& sheet) { return cut_marks(sheet, html_marks); }

bool drop_numbered_prose(Sheet& sheet) {
  if (!sheet.has_blocks) mark_fenced_rows(sheet);
  if (!sheet.has_blocks && sheet.count(is_step) == 0) return false;
  std::array<std::ptrdiff_t, 2> lines{};  // Outside blocks, and inside.
  for (const RawRow& row : sheet.rows)
    lines[row.in_block] += starts_program_line(row.text) && !is_step(row.text);
  const bool is_set_apart = lines[true] > lines[false];
  if (lines[true] + lines[false] == 0) return false;

  return std::erase_if(sheet.rows, [&](const RawRow& row) {
           if (is_step(row.text)) return true;
           if (row.in_block || skip_digits(without_blanks(row.text)) == 0) return false;
           return is_set_apart && !holds_sound_line(row.text);
         }) > 0;
}

// In a saved session, a number that the program printed would delete a line.
bool drop_output(Sheet& sheet) {
  const auto says = [](std::string_view word) {
    return [word](const RawRow& row) { return without_blanks(row.text) == word; };
  };
  if (std::ranges::none_of(sheet.rows, says("READY"))) return false;
  std::vector<RawRow> kept;
  bool is_running = false;
  bool drops_number = false;
  for (const RawRow& row : sheet.rows) {
    is_running = is_running && !says("READY")(row);
    if (is_running && !holds_sound_line(row.text)) {
      drops_number = drops_number || skip_digits(without_blanks(row.text)) > 0;
    } else {
      kept.push_back(row);
    }
    is_running = is_running || says("RUN")(row);
  }
  if (drops_number) sheet.rows = std::move(kept);
  return drops_number;
}

}  // namespace atari::basic
