// As much of HTML as can stand in a listing: line breaks, the tags that color it, and a few entities.
#include <utf8.h>

#include <array>
#include <charconv>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

#include "interpreter/source/forgive.h"
#include "interpreter/source/wrappers/sheet.h"
#include "interpreter/syntax/turbo_keywords.h"
#include "interpreter/syntax/words.h"
#include "runtime/file_name.h"

namespace atari::basic {
namespace {

struct Entity {
  std::string_view name;
  char32_t character;
};

// clang-format off
constexpr auto entities = std::to_array<Entity>({
    {"lt", '<'}, {"gt", '>'}, {"amp", '&'}, {"quot", '"'}, {"apos", '\''}, {"nbsp", ' '},
    {"LT", '<'}, {"GT", '>'}, {"AMP", '&'}, {"QUOT", '"'},
    {"ldquo", U'“'}, {"rdquo", U'”'}, {"lsquo", U'‘'}, {"rsquo", U'’'}, {"ndash", '-'}, {"mdash", '-'},
    {"minus", '-'}, {"hellip", U'…'}, {"times", '*'}, {"ne", U'≠'}, {"le", U'≤'}, {"ge", U'≥'}, {"copy", U'©'},
    {"uarr", U'↑'}, {"darr", U'↓'}, {"larr", U'←'}, {"rarr", U'→'},
    {"hearts", U'♥'}, {"spades", U'♠'}, {"clubs", U'♣'}, {"diams", U'♦'},
});

// Each name is between spaces.
constexpr std::string_view breaking_tags = " BR P DIV LI TR HR H1 H2 H3 H4 H5 H6 TITLE BLOCKQUOTE PRE DD DT ";
constexpr std::string_view other_tags =
    " A B I U EM STRONG TT CODE SPAN FONT SMALL BIG SUP SUB KBD SAMP NOBR NOWIKI WBR CENTER UL OL DL TABLE TBODY"
    " TD TH HTML HEAD BODY ";
// clang-format on

constexpr std::size_t max_entity_length = 12;
constexpr std::size_t max_tag_length = 2000;

// What stands between `&` and `;`.
std::optional<char32_t> character_named(std::string_view name) {
  if (!name.starts_with('#')) {
    const auto found = std::ranges::find(entities, name, &Entity::name);
    return found == entities.end() ? std::nullopt : std::optional(found->character);
  }
  const bool is_hex = starts_in_any_case(name, "#x");
  std::uint32_t code = 0;
  const char* const end = name.data() + name.size();
  const bool is_number =
      std::from_chars(name.data() + (is_hex ? 2 : 1), end, code, is_hex ? 16 : 10).ptr == end;
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (!is_number || (code < ' ' && code != '\t') || code > 0x10FFFF || is_surrogate) return std::nullopt;
  return code == U'\u00A0' ? ' ' : code;
}

// The character and the length of the entity that begins the text. The length is 0 if there is none.
std::pair<char32_t, std::size_t> entity_at(std::string_view text) {
  if (!text.starts_with('&')) return {};
  const std::size_t end = text.substr(0, max_entity_length).find(';');
  if (end == std::string_view::npos) return {};
  const std::optional<char32_t> character = character_named(text.substr(1, end - 1));
  return {character.value_or(0), character ? end + 1 : 0};
}

std::string without_entities(std::string_view text, bool utf8) {
  std::string plain;
  while (!text.empty()) {
    const auto [character, length] = entity_at(text);
    const bool fits = length > 0 && (utf8 || character < inverse_bit);
    if (fits) {
      utf8::unchecked::append(character, std::back_inserter(plain));
    } else {
      plain += text[0];
    }
    text.remove_prefix(fits ? length : 1);
  }
  return plain;
}

struct Tag {
  std::size_t length = 0;
  std::string name;  // In capitals.
  bool closes = false;
};

// A page may leave the `<` of `IF A<B OR C>D` as it is, so a tag must be known, or be shaped like no BASIC.
// `capitals` is whether the file writes tags in capitals, as a program may write "<B>".
std::optional<Tag> tag_at(std::string_view text, bool capitals) {
  if (!text.starts_with('<')) return std::nullopt;
  text = text.substr(0, max_tag_length);
  Tag tag{.closes = text.starts_with("</")};
  const auto word_end = [&](std::size_t at) {
    while (at < text.size() && (is_alphanumeric(text[at]) || text[at] == '-')) ++at;
    return at;
  };
  const std::size_t start = tag.closes ? 2 : 1;
  const std::size_t end = word_end(start);
  if (end == start || !is_letter(text[start])) return std::nullopt;
  tag.name = upper_case(text.substr(start, end - start));

  const std::string_view rest = text.substr(skip_spaces(text, end));
  const std::size_t attribute_end = word_end(skip_spaces(text, end));
  const bool has_attribute = attribute_end > end + 2 && text.substr(attribute_end).starts_with('=');
  const bool is_known = is_among(breaking_tags, tag.name) || is_among(other_tags, tag.name);
  const bool is_usual = is_known && (capitals || is_lower_case(text[start]) || tag.name == "BR");
  if (!has_attribute && !rest.starts_with("/>") && !(rest.starts_with('>') && (is_usual || tag.closes)))
    return std::nullopt;
  tag.length = text.find('>') + 1;
  return tag.length == 0 ? std::nullopt : std::optional(tag);
}

std::vector<RawRow> without_tags(const std::vector<RawRow>& marked) {
  const bool capitals = std::ranges::any_of(marked, [](const RawRow& row) {
    const std::size_t at = row.text.find("</");
    return at != std::string::npos && is_capital(row.text[at + 2]);
  });
  std::vector<RawRow> rows;
  for (const RawRow& row : marked) {
    const auto start_row = [&] { rows.push_back({row.file_line, "", row.margin, row.in_block}); };
    start_row();
    for (std::string_view rest = row.text; !rest.empty();) {
      const std::optional<Tag> tag = tag_at(rest, capitals);
      if (!tag) {
        rows.back().text += rest[0];
      } else if (is_among(breaking_tags, tag->name) && !rows.back().text.empty()) {
        start_row();
      } else if (tag->closes && tag->name == "TD") {
        rows.back().text += ' ';
      }
      rest.remove_prefix(tag ? tag->length : 1);
    }
  }
  return rows;
}

bool opens_page(std::string_view row) {
  const std::size_t at = row.find('<');
  if (at == std::string_view::npos || has_open_quote(row.substr(0, at)) ||
      holds_program_line(row.substr(0, at)))
    return false;
  return std::ranges::any_of(std::array{"<!doctype html", "<html", "<body"}, [&](std::string_view start) {
    return starts_in_any_case(row.substr(at), start);
  });
}

// Scripts, styles and comments may run over many rows, and hold anything.
void cut_hidden_text(Sheet& sheet) {
  constexpr auto hiders = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"<script", "</script>"}, {"<style", "</style>"}, {"<!--", "-->"}, {"<!doctype", ">"}});
  std::string_view until;
  for (RawRow& row : sheet.rows) {
    std::string shown;
    for (std::string_view rest = row.text; !rest.empty();) {
      if (!until.empty()) {
        rest.remove_prefix(starts_in_any_case(rest, until) ? std::exchange(until, "").size() : 1);
        continue;
      }
      for (const auto& [open, close] : hiders) {
        if (rest[0] == '<' && starts_in_any_case(rest, open)) until = close;
      }
      if (until.empty()) shown += rest[0];
      rest.remove_prefix(1);
    }
    row.text = std::move(shown);
  }
}

void decode_entities(Sheet& sheet) {
  for (RawRow& row : sheet.rows) row.text = without_entities(row.text, sheet.utf8);
}

}  // namespace

bool decode_html(Sheet& sheet) {
  if (sheet.html_is_decoded) return false;
  sheet.is_page = sheet.count(opens_page) > 0;
  if (sheet.is_page) cut_hidden_text(sheet);
  if (!cut_html_blocks(sheet) && !sheet.is_page) return false;
  sheet.rows = without_tags(sheet.rows);
  decode_entities(sheet);
  sheet.html_is_decoded = true;
  return true;
}

// Part of a page, with nothing to say so but that its lines parse only without the tags.
bool cut_stray_tags(Sheet& sheet) {
  const auto has_tag = [](std::string_view row) {
    for (std::size_t at = row.find('<'); at != std::string_view::npos; at = row.find('<', at + 1)) {
      if (tag_at(row.substr(at), false)) return true;
    }
    return false;
  };
  if (sheet.count(has_tag) == 0) return false;
  Sheet plain{without_tags(sheet.rows), sheet.utf8};
  decode_entities(plain);
  Sheet marked{sheet.rows, sheet.utf8};
  decode_entities(marked);
  const auto breaks_code = [](std::string_view row) {
    return has_in_code(row, "<br>") || has_in_code(row, "<br />");
  };
  if (sheet.count(breaks_code) == 0 && plain.count(holds_sound_line) <= marked.count(holds_sound_line))
    return false;
  sheet.rows = std::move(plain.rows);
  return true;
}

// An entity in a string or a remark may be meant. One anywhere else in a line shows that none is.
bool decode_stray_entities(Sheet& sheet) {
  const auto has_entity = [](std::string_view row) {
    if (row.find('&') == std::string_view::npos) return false;
    row = row.substr(0, max_tag_length);
    const std::string_view line = program_line_in(row);
    if (line.empty()) return holds_program_line(without_entities(row, false));
    const std::string_view code = line.substr(0, text_part(line, turbo_keywords).start);
    bool quoted = false;
    for (std::size_t at = 0; at < code.size(); ++at) {
      quoted = quoted != (code[at] == '"');
      if (!quoted && entity_at(code.substr(at)).second > 0) return true;
    }
    return false;
  };
  if (sheet.count(has_entity) == 0) return false;
  decode_entities(sheet);
  return true;
}

}  // namespace atari::basic
