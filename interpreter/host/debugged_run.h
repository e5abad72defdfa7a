// A program under the debugger, from one computer to the next, and the words for where it stands. They are
// whole lines of UTF-8, which are safe on a terminal.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interpreter/debugger.h"
#include "interpreter/host/computer.h"

namespace atari::host {

class DebuggedRun {
public:
  // The first computer is paused, and later ones run with the same breakpoints. Each is detached before it
  // goes.
  void attach(Computer& computer);
  void detach();
  basic::Interpreter& basic() { return computer_->basic(); }
  basic::Debugger& debugger() { return *debugger_; }

  // Pauses where the run has ended, which leaves it there to be looked at.
  void note_end(basic::Stop stop);
  bool has_started() const { return debugger_->resumptions() > 0; }
  bool has_ended() const { return end_ && ended_at_ == debugger_->resumptions(); }

  // Whether there is a pause that `take_news` has not told of.
  bool has_news() const;
  // Why and where the program has paused, which it must have. There is nothing to tell before the start.
  std::string take_news();
  // Such as "line 20: NEXT I".
  std::string position();

private:
  std::string ending(basic::Stop stop);

  Computer* computer_ = nullptr;
  std::optional<basic::Debugger> debugger_;
  std::optional<std::vector<basic::StopPoint>> kept_points_;
  std::optional<basic::Stop> end_;
  // Pauses, by the debugger's count of resumptions.
  unsigned ended_at_ = 0;
  std::optional<unsigned> told_of_;
};

// Says that an expression cannot be used to `action`, such as "print" or "test", and why.
std::string cannot_use(std::string_view action, std::string_view expression, std::string_view cause);

}  // namespace atari::host
