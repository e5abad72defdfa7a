// Reads the command line by the table of flags.h. This is the only file that includes CLI11, which is slow to
// compile.
#include "interpreter/app/options.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "interpreter/app/failure.h"
#include "interpreter/app/flags.h"
#include "interpreter/app/option_values.h"
#include "interpreter/app/posix/console.h"

namespace atari::app {
namespace {

void declare(CLI::App& app, const CommandOperand& operand) {
  const auto add = [&](auto* target) { return app.add_option(operand.name, *target, operand.help); };
  std::visit(add, operand.target)->type_name("")->required(operand.is_required);
}

void declare(CLI::App& app, const CommandFlag& flag) {
  using Kind = CommandFlag::Kind;
  if (flag.kind == Kind::alone || flag.kind == Kind::choice) {
    const auto take = [&flag] { flag.take({flag.name}); };
    app.add_flag_callback(flag.name, take, flag.help)
        ->trigger_on_parse(flag.kind == Kind::choice)
        ->group(flag.heading);
    return;
  }
  const auto take = [&flag](const CLI::results_t& texts) {
    for (const std::string& text : texts) flag.take({flag.name, text});
    return true;
  };
  CLI::Option* const option = app.add_option(flag.name, take, flag.help);
  option->type_name(flag.value_name)->required(flag.is_required)->group(flag.heading);
  if (flag.kind == Kind::value) option->take_last();
  if (flag.kind == Kind::values) option->take_all();
  if (flag.kind == Kind::lines) option->join();
}

// Short flags can be run together, so they are never ruled out.
bool may_be_used(const CommandFlag& flag, std::span<const char* const> words) {
  const auto is_it = [&](std::string_view word) { return word.starts_with(flag.name); };
  return flag.is_required || !std::string_view(flag.name).starts_with("--") ||
         std::ranges::any_of(words, is_it);
}

// Null for a word that is no command.
const NamedCommand* command_named(std::string_view word) {
  const std::span<const NamedCommand> commands = named_commands();
  const auto found = std::ranges::find(commands, word, &NamedCommand::name);
  return found == commands.end() ? nullptr : &*found;
}

// All but the flags.
void describe(CLI::App& app, const NamedCommand* command, const CommandSyntax& syntax) {
  if (command != nullptr) {
    app.name(std::string("atari-basic ") + command->name)->description(command->help);
  } else {
    app.name("atari-basic")
        ->description(
            "Runs Atari 8-bit BASIC programs, in Atari BASIC or Turbo-BASIC XL. With no program, it waits at "
            "READY.");
    app.set_version_flag("--version", "atari-basic " ATARI_VERSION, "Print the version and exit");
  }
  for (const CommandOperand& operand : syntax.operands) declare(app, operand);
}

// Version 1.0.0 took any word but its five commands for a program's name, and scripts may rely on that.
bool names_a_program(const std::string& word) {
  constexpr std::array<std::string_view, 5> reserved{"check", "convert", "disasm", "render", "examples"};
  std::error_code ignored;
  return std::ranges::find(reserved, word) == reserved.end() && std::filesystem::exists(word, ignored) &&
         !std::filesystem::is_directory(word, ignored);
}

std::string help_for(const NamedCommand* command, const CommandSyntax& syntax) {
  CLI::App app;
  describe(app, command, syntax);
  for (const CommandFlag& flag : syntax.flags) declare(app, flag);
  if (command == nullptr) {
    std::string footer = "Commands (each has its own --help):";
    for (const NamedCommand& each : named_commands())
      footer += fmt::format("\n  {:{}}{}", each.name, app.get_formatter()->get_column_width() - 2, each.help);
    app.footer(footer);
  }
  return app.help();
}

// A null `command` runs a program, and takes no word of the line.
std::optional<Options> parse_as(const NamedCommand* command, int argc, const char* const* argv) {
  Options options{.command = command != nullptr ? command->command : Subcommand::run};
  const CommandSyntax syntax = syntax_for(options);
  CLI::App app;
  app.allow_extras();
  describe(app, command, syntax);
  // CLI11 compares each new flag with all the others, which would add to every start.
  for (const CommandFlag& flag : syntax.flags) {
    if (may_be_used(flag, {argv, argv + argc})) declare(app, flag);
  }
  const int command_words = command != nullptr ? 1 : 0;
  try {
    app.parse(argc - command_words, argv + command_words);
  } catch (const CLI::CallForHelp&) {
    print(help_for(command, syntax));
    return std::nullopt;
  } catch (const CLI::CallForVersion& version) {
    print(std::string(version.what()) + '\n');
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw Failure(std::string(error.what()) + " (see " + app.get_name() + " --help)");
  }
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    throw Failure((extra.starts_with('-') ? "unknown flag " : "unexpected argument ") + extra + " (see " +
                  app.get_name() + " --help)");
  }
  settle(options);
  return options;
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
  const NamedCommand* const command = argc > 1 ? command_named(argv[1]) : nullptr;
  if (command == nullptr || !names_a_program(command->name)) return parse_as(command, argc, argv);
  try {
    return parse_as(nullptr, argc, argv);
  } catch (const Failure&) {
    // The rest of the line makes no sense for a program, so the command was meant.
    return parse_as(command, argc, argv);
  }
}

}  // namespace atari::app
