#include "interpreter/app/window/debug_link.h"

#include <unistd.h>

#include <utility>

#include "interpreter/app/debug_prompt.h"
#include "interpreter/app/posix/signals.h"

namespace atari::app::window {

using Next = host::DebugCommands::Next;

void DebugLink::attach(host::LiveRun& live) {
  live_ = &live;
  commands_.attach(live.computer());
  live.set_debugger(&commands_.debugger());
}

void DebugLink::detach() {
  if (live_ != nullptr) std::exchange(live_, nullptr)->set_debugger(nullptr);
  commands_.detach();
}

void DebugLink::interrupt() {
  live_->set_paused(true);
  // The terminal has shown "^C".
  if (!terminal_.break_line() && !terminal_.is_piped()) print_error("\n");
}

void DebugLink::attend() {
  if (live_->is_paused() || !live_->waits_for_key() || live_->queue().line_count() > 0) return;
  read_lines();
  if (lines_.empty()) return;
  live_->queue().add(std::move(lines_.front()));
  lines_.pop_front();
}

Next DebugLink::converse(const std::function<bool()>& meanwhile) {
  terminal_.break_line();
  // A key in the window can end the pause too.
  const auto is_same_pause = [this] { return live_->is_paused() && !commands_.has_news(); };
  const Next next =
      app::converse(commands_, [&] { return read_command([&] { return meanwhile() && is_same_pause(); }); });
  return is_same_pause() || next == Next::restart ? next : Next::go_on;
}

std::optional<std::string> DebugLink::read_command(const std::function<bool()>& goes_on_waiting) {
  if (lines_.empty() && !terminal_.is_piped()) {
    if (!editor_) editor_.emplace(false);
    return editor_->read_command(debug_prompt, goes_on_waiting);
  }
  while (lines_.empty()) {
    if (!terminal_.is_open() || !wait_to_read_while(STDIN_FILENO, goes_on_waiting)) return std::nullopt;
    read_lines();
  }
  std::string command = std::move(lines_.front().text);
  lines_.pop_front();
  return command;
}

void DebugLink::read_lines() {
  if (!lines_.empty()) return;
  for (host::InputLine& line : terminal_.read()) lines_.push_back(std::move(line));
}

}  // namespace atari::app::window
