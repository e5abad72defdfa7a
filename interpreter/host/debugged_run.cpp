#include "interpreter/host/debugged_run.h"

#include <fmt/format.h>

#include "interpreter/source/characters.h"

namespace atari::host {
namespace {

using basic::Pause;
using basic::printable;
using basic::Stop;
using basic::StopPoint;

std::string change_in(const Pause& pause) {
  if (pause.why != Pause::Why::watch) return "";
  return fmt::format("Watch {}: line {} changed {} from {} to {}\n", pause.point.id,
                     pause.changed_in.value_or(0), printable(pause.point.expression),
                     printable(pause.old_value), printable(pause.point.value));
}

}  // namespace

void DebuggedRun::attach(Computer& computer) {
  computer_ = &computer;
  debugger_.emplace(computer.basic(), kept_points_.value_or(std::vector<StopPoint>()));
  kept_points_ ? debugger_->resume() : debugger_->pause();
  end_.reset();
  told_of_.reset();
}

void DebuggedRun::detach() {
  if (debugger_) kept_points_ = debugger_->points();
  debugger_.reset();
}

void DebuggedRun::note_end(Stop stop) {
  debugger_->pause();
  end_ = stop;
  ended_at_ = debugger_->resumptions();
  told_of_.reset();
}

bool DebuggedRun::has_news() const { return debugger_->paused() && told_of_ != debugger_->resumptions(); }

std::string DebuggedRun::take_news() {
  told_of_ = debugger_->resumptions();
  const Pause& pause = *debugger_->paused();
  if (has_ended()) return change_in(pause) + ending(*end_);
  if (!has_started()) return "";
  switch (pause.why) {
    case Pause::Why::asked: return "Paused at " + position();
    case Pause::Why::stepped:
    case Pause::Why::watch: return change_in(pause) + position();
    case Pause::Why::breakpoint: break;
  }
  const std::string trouble =
      pause.failure.empty() ? "" : cannot_use("test", pause.point.expression, pause.failure);
  return trouble + fmt::format("Breakpoint {}, {}", pause.point.id, position());
}

std::string DebuggedRun::ending(Stop stop) {
  switch (stop) {
    case Stop::error:
    case Stop::crashed: return computer_->explain_fault();
    case Stop::stop: return "The program has stopped at " + position();
    case Stop::idle: return "The program has come to rest at " + position();
    case Stop::input: return "No keys are left for " + position();
    case Stop::time:
    case Stop::statements: return "The run has reached its limit at " + position();
    case Stop::end:
    case Stop::ready:
    case Stop::quit: break;
  }
  return "The program has ended.\n";
}

std::string DebuggedRun::position() {
  const std::optional<basic::SourcePosition> here = debugger_->position();
  if (!here) return computer_->basic().at_prompt() ? "READY\n" : "no line of the program\n";
  return fmt::format("line {}: {}\n", here->line, printable(here->text));
}

std::string cannot_use(std::string_view action, std::string_view expression, std::string_view cause) {
  const auto has = [&](std::string_view sign) { return expression.find(sign) != std::string_view::npos; };
  const bool is_like_c = has("==") || has("!=") || has("&&") || has("||");
  return fmt::format("Cannot {} {}: {}.{}\n", action, printable(expression), printable(cause),
                     is_like_c ? " BASIC writes =, <>, AND and OR." : "");
}

}  // namespace atari::host
