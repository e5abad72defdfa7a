// gdb's commands for a BASIC program. It takes lines in ATASCII and answers in whole lines of UTF-8, which
// are safe on a terminal. The host runs the program whenever the debugger is not paused.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/host/debugged_run.h"

namespace atari::host {

class DebugCommands {
public:
  // What the host is to do after a command. To restart is to load the program into a new computer, and
  // attach.
  enum class Next { ask, go_on, restart, quit };

  struct Answer {
    std::string text;
    Next next = Next::ask;
  };

  // A person is greeted, and repeats a step with an empty line.
  explicit DebugCommands(bool is_typed) : is_typed_(is_typed) {}

  // These are the run's.
  void attach(Computer& computer) { run_.attach(computer); }
  void detach() { run_.detach(); }
  basic::Debugger& debugger() { return run_.debugger(); }
  void note_end(basic::Stop stop) { run_.note_end(stop); }
  bool has_news() const { return run_.has_news(); }

  // Why and where the program has paused. It is told once.
  std::string news();

  Answer take(std::string_view line);

private:
  struct Command;
  static const Command commands[];

  Answer add_breakpoint(std::string_view argument);
  Answer add_watch(std::string_view expression);
  Answer remove(std::string_view numbers);
  Answer run(std::string_view /*nothing*/);
  Answer resume(std::string_view /*nothing*/);
  Answer step_into(std::string_view count) { return step(basic::Debugger::Depth::into, count); }
  Answer step_over(std::string_view count) { return step(basic::Debugger::Depth::over, count); }
  Answer step_out(std::string_view /*nothing*/) { return step(basic::Debugger::Depth::out, ""); }
  Answer print(std::string_view expression);
  Answer variables(std::string_view /*nothing*/);
  Answer where(std::string_view /*nothing*/);
  Answer list(std::string_view argument);
  Answer info(std::string_view topic);
  Answer help(std::string_view /*topic*/);
  Answer quit(std::string_view /*nothing*/);

  Answer step(basic::Debugger::Depth depth, std::string_view count);
  std::string points();

  bool is_typed_;
  DebuggedRun run_;
  std::string repeated_;          // What an empty line means.
  std::optional<int> listed_to_;  // The last line of the last `list` in this pause.
};

}  // namespace atari::host
