#include "interpreter/host/debug_commands.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "interpreter/host/listed_lines.h"
#include "interpreter/source/characters.h"
#include "interpreter/syntax/words.h"
#include "runtime/file_name.h"

namespace atari::host {

struct DebugCommands::Command {
  std::string_view name;
  std::size_t shortest;  // How many of its letters are enough.
  Answer (DebugCommands::*act)(std::string_view argument);
  std::string_view arguments;
  std::string_view help;  // Another name for a command has none.
};

// clang-format off
const DebugCommands::Command DebugCommands::commands[] = {
    {"break", 1, &DebugCommands::add_breakpoint, "LINE [if TEST]", "Pause before a line, or a PROC or label by name"},
    {"watch", 2, &DebugCommands::add_watch, "EXPRESSION", "Pause when its value has changed"},
    {"delete", 1, &DebugCommands::remove, "[N...]", "Remove breakpoints and watches, by number or all"},
    {"info", 1, &DebugCommands::info, "breakpoints", "Show them with their numbers"},
    {"run", 1, &DebugCommands::run, "", "Start the program, or load it and start it again"},
    {"continue", 1, &DebugCommands::resume, "", "Go on; Ctrl-C pauses"},
    {"step", 1, &DebugCommands::step_into, "[N]", "Run one statement, or N"},
    {"next", 1, &DebugCommands::step_over, "[N]", "The same, with a subroutine as one statement"},
    {"finish", 3, &DebugCommands::step_out, "", "Run until this subroutine has returned"},
    {"print", 1, &DebugCommands::print, "EXPRESSION", "Show a value, as in print PEEK(764)+X"},
    {"vars", 1, &DebugCommands::variables, "", "Show all the variables"},
    {"where", 3, &DebugCommands::where, "", "Show the statement, and the calls that led to it"},
    {"list", 1, &DebugCommands::list, "[LINE]", "Show ten lines, and the next ten if repeated"},
    {"help", 1, &DebugCommands::help, "", "Show this"},
    {"quit", 1, &DebugCommands::quit, "", "Leave"},
    {"?", 1, &DebugCommands::print, "EXPRESSION", ""},
    {"backtrace", 2, &DebugCommands::where, "", ""},
    {"bt", 2, &DebugCommands::where, "", ""},
    {"exit", 4, &DebugCommands::quit, "", ""},
};
// clang-format on

namespace {

using basic::printable;
using basic::StopPoint;
using basic::trimmed;
using Answer = DebugCommands::Answer;
using Depth = basic::Debugger::Depth;
using Listed = std::map<int, std::string>;

constexpr int lines_listed = 10;
// A runaway recursion has thousands.
constexpr std::size_t most_calls_shown = 20;

constexpr std::string_view greeting =
    "The program is loaded. Type run to start it, or help for the commands.\n";
constexpr std::string_view not_started = "The program has not started. Type run or step.";
constexpr std::string_view cannot_go_on = "The program cannot go on. Type run to start it again.";

Answer saying(std::string_view text) { return {std::string(text) + '\n'}; }

bool abbreviates(std::string_view word, std::string_view name, std::size_t shortest = 1) {
  return word.size() >= shortest && upper_case(name).starts_with(upper_case(word));
}

// Takes the first word from the text, and the spaces after it.
std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.starts_with('?') ? 1 : text.find(' '));
  text = trimmed(text.substr(word.size()));
  return word;
}

std::optional<int> number_in(std::string_view word) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc() || end != word.data() + word.size() || number < 0) return std::nullopt;
  return number;
}

// A line by its number, which may not exist, or by the PROC or label that it begins with.
std::optional<int> line_named(std::string_view word, const Listed& lines) {
  if (const std::optional<int> number = number_in(word)) return number;
  const std::string name = upper_case(word);
  for (const auto& [number, text] : lines) {
    const std::string_view first = trimmed(std::string_view(text).substr(0, text.find(':')));
    if (first == "PROC " + name || first == "# " + name) return number;
  }
  return std::nullopt;
}

Answer no_such_name(std::string_view word) {
  return saying(fmt::format("{} is not a line number, a PROC or a label.", printable(word)));
}

std::string description_of(const StopPoint& point) {
  if (!point.line)
    return fmt::format("Watch {}: {} = {}\n", point.id, printable(point.expression), printable(point.value));
  return fmt::format("Breakpoint {} at line {}{}{}\n", point.id, *point.line,
                     point.expression.empty() ? "" : " if ", printable(point.expression));
}

std::string line_of(const basic::VariableValue& variable) {
  return fmt::format("{} = {}\n", printable(variable.name), printable(variable.value));
}

}  // namespace

std::string DebugCommands::news() {
  if (!has_news()) return "";
  listed_to_.reset();
  const std::string told = run_.take_news();
  return is_typed_ && !run_.has_started() && !run_.has_ended() ? std::string(greeting) : told;
}

Answer DebugCommands::take(std::string_view line) {
  const std::string whole = trimmed(line).empty() ? repeated_ : std::string(trimmed(line));
  repeated_.clear();
  if (whole.empty() || whole.starts_with('#')) return {};
  std::string_view argument = whole;
  const std::string_view word = take_word(argument);
  for (const Command& command : commands) {
    if (!abbreviates(word, command.name, command.shortest)) continue;
    if (command.arguments.empty() && !argument.empty() && command.name != "help")
      return saying(fmt::format("Nothing may follow {}.", command.name));
    if (argument.empty() && command.arguments == "EXPRESSION")
      return saying(fmt::format("Say what to look at, as in {} X.", command.name));
    Answer answer = (this->*command.act)(argument);
    if (is_typed_ && answer.next == Next::go_on && command.name != "run") repeated_ = whole;
    if (is_typed_ && command.name == "list") repeated_ = command.name;
    return answer;
  }
  return saying(fmt::format("There is no command {}. Type help for the commands.", printable(word)));
}

Answer DebugCommands::add_breakpoint(std::string_view argument) {
  const Listed lines = listed_lines(run_.basic());
  std::string_view word = take_word(argument);
  std::optional<int> line;
  if (word.empty() || upper_case(word) == "IF") {
    const std::optional<basic::SourcePosition> here = debugger().position();
    if (!here) return saying("Say which line, as in break 100.");
    line = here->line;
  } else {
    line = line_named(word, lines);
    if (!line) return no_such_name(word);
    word = take_word(argument);
  }
  if (const auto next = lines.lower_bound(*line); next == lines.end() || next->first != *line) {
    return saying(fmt::format("The program has no line {}.{}", *line,
                              next == lines.end() ? "" : fmt::format(" The next is {}.", next->first)));
  }
  if (!word.empty()) {
    if (upper_case(word) != "IF" || argument.empty())
      return saying("Write a condition as in break 100 if X>5.");
    if (const std::string cause = debugger().objection_to(argument, true); !cause.empty())
      return {cannot_use("test", argument, cause)};
  }
  debugger().add_breakpoint(*line, std::string(argument));
  return {description_of(debugger().points().back())};
}

Answer DebugCommands::add_watch(std::string_view expression) {
  if (const std::string cause = debugger().objection_to(expression, false); !cause.empty())
    return {cannot_use("watch", expression, cause)};
  debugger().add_watch(std::string(expression));
  return {description_of(debugger().points().back())};
}

Answer DebugCommands::remove(std::string_view numbers) {
  if (numbers.empty()) debugger().remove_all();
  Answer answer;
  while (!numbers.empty()) {
    const std::string_view word = take_word(numbers);
    if (debugger().remove(number_in(word).value_or(0))) continue;
    answer.text +=
        fmt::format("No breakpoint or watch has the number {}. Type info breakpoints for the numbers.\n",
                    printable(word));
  }
  return answer;
}

Answer DebugCommands::run(std::string_view /*nothing*/) {
  return run_.has_started() || run_.has_ended() ? Answer{.next = Next::restart} : resume("");
}

Answer DebugCommands::resume(std::string_view /*nothing*/) {
  if (run_.has_ended()) return saying(cannot_go_on);
  debugger().resume();
  return {.next = Next::go_on};
}

Answer DebugCommands::step(Depth depth, std::string_view count) {
  const int times = count.empty() ? 1 : number_in(count).value_or(0);
  if (times == 0) return saying("Give the number of statements, as in step 5.");
  if (run_.has_ended()) return saying(cannot_go_on);
  if (depth == Depth::out && debugger().calls().empty()) return saying("No subroutine is under way.");
  debugger().step(depth, times);
  return {.next = Next::go_on};
}

Answer DebugCommands::print(std::string_view expression) {
  const basic::Evaluation result = debugger().evaluate(expression);
  if (result.failure.empty()) return saying(printable(result.value));
  // BASIC has no expression for a whole array.
  const std::string array = upper_case(expression.substr(0, expression.rfind("()"))) + '(';
  for (const basic::VariableValue& variable : debugger().variables()) {
    if (variable.name.starts_with(array)) return {line_of(variable)};
  }
  return {cannot_use("print", expression, result.failure)};
}

Answer DebugCommands::variables(std::string_view /*nothing*/) {
  Answer answer;
  for (const basic::VariableValue& variable : debugger().variables()) answer.text += line_of(variable);
  return answer.text.empty() ? saying("The program has no variables.") : answer;
}

Answer DebugCommands::where(std::string_view /*nothing*/) {
  if (!run_.has_started()) return saying(not_started);
  if (run_.has_ended() && !debugger().position()) return saying("The program has ended.");
  Listed lines = listed_lines(run_.basic());
  const std::vector<int> calls = debugger().calls();
  std::string text = "#0 " + run_.position();
  for (std::size_t depth = 0; depth < std::min(calls.size(), most_calls_shown); ++depth)
    text += fmt::format("#{} line {}: {}\n", depth + 1, calls[depth], trimmed(lines[calls[depth]]));
  if (calls.size() > most_calls_shown) text += fmt::format("and {} more\n", calls.size() - most_calls_shown);
  return {text};
}

Answer DebugCommands::list(std::string_view argument) {
  const Listed lines = listed_lines(run_.basic());
  const std::optional<basic::SourcePosition> here = debugger().position();
  auto line = lines.upper_bound(listed_to_.value_or(0));
  if (!argument.empty() || !listed_to_) {
    const std::optional<int> middle =
        argument.empty() ? (here ? here->line : 0) : line_named(argument, lines);
    if (!middle) return no_such_name(argument);
    line = lines.lower_bound(*middle);
    for (int before = 1; before < lines_listed / 2 && line != lines.begin(); ++before) --line;
  }
  if (line == lines.end()) return saying("The program has no more lines.");
  Answer answer;
  for (int count = 0; count < lines_listed && line != lines.end(); ++count, ++line) {
    answer.text += fmt::format("{:2} {:>5} {}\n", here && here->line == line->first ? "=>" : "", line->first,
                               line->second);
    listed_to_ = line->first;
  }
  return answer;
}

Answer DebugCommands::info(std::string_view topic) {
  if (abbreviates(topic, "breakpoints") || abbreviates(topic, "watchpoints")) return {points()};
  if (abbreviates(topic, "locals") || abbreviates(topic, "variables")) return variables("");
  if (abbreviates(topic, "stack")) return where("");
  return saying("Type info breakpoints, info locals or info stack.");
}

std::string DebugCommands::points() {
  std::string text;
  for (const StopPoint& point : debugger().points()) text += description_of(point);
  return text.empty() ? "There are no breakpoints or watches.\n" : text;
}

Answer DebugCommands::help(std::string_view /*topic*/) {
  std::string text;
  for (const Command& command : commands) {
    if (command.help.empty()) continue;
    text += fmt::format("{:22}{:5}{}\n", fmt::format("{} {}", command.name, command.arguments),
                        command.name.substr(0, command.shortest), command.help);
  }
  return {text + "An empty line repeats a step. Looking changes nothing in the Atari.\n"};
}

Answer DebugCommands::quit(std::string_view /*nothing*/) { return {.next = Next::quit}; }

}  // namespace atari::host
