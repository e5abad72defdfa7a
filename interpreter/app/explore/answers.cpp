#include "interpreter/app/explore/answers.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>

#include "interpreter/syntax/words.h"
#include "runtime/os/atascii.h"
#include "runtime/os/key_codes.h"

namespace atari::app {
namespace {

using WordList = std::initializer_list<std::string_view>;

constexpr std::size_t prompt_rows = 2;
constexpr char enter = static_cast<char>(EOL);
constexpr char escape = '\x1b';

bool has_any(std::string_view text, WordList words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

// Many public programs are in German or Polish.
bool leads_away(std::string_view text) {
  return has_any(
      text, {"QUIT", "EXIT", " END", " DOS", "BASIC", "SAVE", "LOAD", "FORMAT", "DELETE", "PRINTER",
             "INSTRUC", "DIRECTIONS", "RULES", "HELP", "ANLEIT", "DRUCK", "SPEICHER", "KONIEC", "INSTRUK"});
}

// The rows that are not blank, in capitals and without inverse video.
std::vector<std::string> rows_of(std::string_view screen) {
  std::vector<std::string> rows;
  std::string row;
  for (const char character : screen) {
    if (character != enter) {
      row += basic::to_capital(static_cast<char>(character & ~os::Atascii::inverse));
      continue;
    }
    if (const std::string_view text = basic::trimmed(row); text.size() > 1) rows.emplace_back(text);
    row.clear();
  }
  return rows;
}

class AnswerList {
public:
  AnswerList(AnswerForm form, bool needs_number) : form_(form), needs_number_(needs_number) {}

  // `text` is what a person would type. Of a single key, only its first character counts.
  void add(std::string text) {
    if (form_ == AnswerForm::line) {
      if (text == std::string{enter}) text.clear();
      if (!needs_number_ || (!text.empty() && basic::is_digit(text.front()))) keep(text);
    } else if (form_ == AnswerForm::character) {
      keep(text.empty() ? std::string{enter} : text.substr(0, 1));
    } else if (const std::optional<Byte> key = os::usual_key_for(text.empty() ? EOL : text.front())) {
      keep({static_cast<char>(*key)});
    }
  }

  // A single key is compared by its code.
  void add(const ComparedValue& comparison) {
    if (comparison.is_text) return add(comparison.value);
    const long number = std::strtol(comparison.value.c_str(), nullptr, 10);
    if (form_ == AnswerForm::line) {
      if (number != 0) add(comparison.value);
    } else if (number < os::Key::none) {
      keep({static_cast<char>(number)});
    }
  }

  // What has been added so far is not to be given, now or later.
  void forbid() { forbidden_ = answers_.size(); }
  std::vector<std::string> answers() const {
    return {answers_.begin() + static_cast<std::ptrdiff_t>(forbidden_), answers_.end()};
  }

private:
  void keep(const std::string& answer) {
    if (std::ranges::find(answers_, answer) == answers_.end()) answers_.push_back(answer);
  }

  AnswerForm form_;
  bool needs_number_;
  std::vector<std::string> answers_;
  std::size_t forbidden_ = 0;
};

// The key of a row such as "1. PLAY", "2 SAVE" or "<Q> QUIT".
std::optional<char> menu_key_of(std::string_view row) {
  row.remove_prefix(std::min(row.find_first_not_of("(<[|* "), row.size()));
  if (row.size() < 4 || !basic::is_name_character(row[0]) || basic::is_digit(row[2])) return std::nullopt;
  const bool is_marked = std::string_view(".)>]=:").find(row[1]) != std::string_view::npos ||
                         row.substr(1, 2) == " -" ||
                         (basic::is_digit(row[0]) && (row[1] == ' ' || row[1] == '-'));
  return is_marked ? std::optional(row[0]) : std::nullopt;
}

// "PRESS RETURN", "HIT THE SPACE BAR" or "TYPE 'S' TO START".
void add_named_keys(std::string_view row, AnswerList& list) {
  for (const std::string_view verb : {"PRESS ", "HIT ", "TYPE ", "PUSH "}) {
    const std::size_t at = row.find(verb);
    if (at == std::string_view::npos || leads_away(row.substr(at))) continue;
    std::string_view rest = row.substr(at + verb.size());
    rest.remove_prefix(std::min(rest.find_first_not_of(" '\"<(["), rest.size()));
    if (has_any(rest, {"RETURN"})) list.add(std::string{enter});
    if (has_any(rest, {"SPACE"})) list.add(" ");
    const bool is_single = !rest.empty() && (rest.size() == 1 || !basic::is_name_character(rest[1]));
    if (is_single && basic::is_name_character(rest[0]) && !rest.starts_with("A KEY"))
      list.add(std::string{rest[0]});
  }
}

// The middle of "(1-9)" or "10 TO 50", and then its start.
void add_range(const std::string& prompt, AnswerList& list) {
  for (const char* next = prompt.c_str(); *next != '\0';) {
    if (!basic::is_digit(*next)) {
      ++next;
      continue;
    }
    char* end = nullptr;
    const long low = std::strtol(next, &end, 10);
    const std::string_view rest = next = end;
    const std::string_view between = basic::trimmed(rest.substr(0, rest.find_first_of("0123456789")));
    if (between != "-" && between != "TO" && between != "AND" && between != "OR" && between != "BIS")
      continue;
    const long high =
        std::strtol(next + std::min(rest.find_first_of("0123456789"), rest.size()), nullptr, 10);
    if (high <= low) continue;
    list.add(std::to_string(low + (high - low) / 2));
    list.add(std::to_string(low));
  }
}

void add_yes_or_no(std::string_view prompt, const ProgramClues& clues, AnswerList& list) {
  const auto compares_with = [&](WordList words) {
    return std::ranges::any_of(clues.comparisons, [&](const ComparedValue& each) {
      return each.is_near && each.is_text && std::ranges::find(words, each.value) != words.end();
    });
  };
  if (!has_any(prompt, {"Y/N", "Y OR N", "YES", "J/N", "T/N"}) && !compares_with({"Y", "YES", "N", "NO"}))
    return;
  const bool in_words = compares_with({"YES", "NO"}) || has_any(prompt, {"YES"});
  const std::string yes = has_any(prompt, {"J/N"})   ? "J"
                          : has_any(prompt, {"T/N"}) ? "T"
                          : in_words                 ? "YES"
                                                     : "Y";
  const std::string no = in_words ? "NO" : "N";
  if (leads_away(prompt)) list.add(no);
  list.add(yes);
  list.add(no);
}

void add_usual_answers(AnswerForm form, std::string_view prompt, AnswerList& list) {
  if (form == AnswerForm::line) {
    if (has_any(prompt, {"FILE", "DATEI", "PLIK", "D:"})) {
      for (const char* file : {"D:*.*", "*.*", "D:ADA"}) list.add(file);
    }
    if (has_any(prompt, {"NAME"})) list.add("ADA");
    if (has_any(prompt, {"YEAR", "JAHR"})) list.add("1984");
    if (has_any(prompt, {"PLAYERS", "SPIELER"})) list.add("1");
    for (const char* usual : {"3", "1", "10", "2", "50", "ATARI", "Y", "N"}) list.add(usual);
  } else {
    for (const char usual : {' ', enter, '1', 'Y', 'A', '2', 'N'}) list.add(std::string{usual});
  }
}

}  // namespace

std::vector<std::string> likely_answers(AnswerForm form, std::string_view screen, const ProgramClues& clues) {
  const std::vector<std::string> rows = rows_of(screen);
  std::string prompt;
  for (const std::string& row : std::span(rows).last(std::min(prompt_rows, rows.size()))) prompt += row + ' ';

  AnswerList list(form, form == AnswerForm::line && clues.reads_number);
  list.add(std::string{escape});
  for (const std::string& row : rows) {
    if (const std::optional<char> key = menu_key_of(row); key && leads_away(row)) list.add(std::string{*key});
  }
  list.forbid();

  add_yes_or_no(prompt, clues, list);
  for (const std::string& row : rows) add_named_keys(row, list);
  for (const std::string& row : rows) {
    if (const std::optional<char> key = menu_key_of(row)) list.add(std::string{*key});
  }
  add_range(prompt, list);
  for (const ComparedValue& comparison : clues.comparisons) {
    if (comparison.is_near) list.add(comparison);
  }
  add_usual_answers(form, prompt, list);
  for (const ComparedValue& comparison : clues.comparisons) list.add(comparison);
  return list.answers();
}

}  // namespace atari::app
