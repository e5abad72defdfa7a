// The command line as a table: each command, its operands and flags, their help, and where their values go.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "interpreter/app/option_values.h"
#include "interpreter/app/options.h"

namespace atari::app {

struct CommandOperand {
  const char* name;
  std::variant<std::string*, std::vector<std::string>*> target;
  const char* help;
  bool is_required = true;
};

struct CommandFlag {
  enum class Kind {
    alone,   // It has no value.
    choice,  // The same, and it is one of several of which the later counts.
    value,   // If it is repeated, the last value counts.
    values,  // Each value counts.
    lines,   // The values are the lines of one text.
  };

  Kind kind;
  const char* heading;
  const char* name;
  const char* value_name;  // Such as "FILE", for the help.
  std::function<void(Argument)> take;
  const char* help;
  bool is_required = false;
};

struct CommandSyntax {
  std::vector<CommandOperand> operands;
  std::vector<CommandFlag> flags;
};

struct NamedCommand {
  Subcommand command;
  const char* name;
  const char* help;
};

// All but `run`, which has no word, in the order of the help.
std::span<const NamedCommand> named_commands();

// That of `options.command`. It stores into `options`, which must outlive it.
CommandSyntax syntax_for(Options& options);

}  // namespace atari::app
