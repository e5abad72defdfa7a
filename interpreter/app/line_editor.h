// Reads lines from a terminal, with libedit's editing and history.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace atari::app {

class LineEditor {
public:
  // What is typed shows on standard output if `on_standard_output`, and otherwise on standard error.
  explicit LineEditor(bool on_standard_output);
  ~LineEditor();

  // UTF-8 without the newline. Nothing after Ctrl-D or a signal. Only a command is kept for later
  // sessions, since an answer to a program may be a secret.
  std::optional<std::string> read(const std::string& prompt, bool is_command);
  // A line for the debugger, in ATASCII. `meanwhile` is called while no key comes, and ends the wait by
  // saying no. When there is no line, the terminal is moved on to a fresh one.
  std::optional<std::string> read_command(const std::string& prompt,
                                          const std::function<bool()>& meanwhile = {});

private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace atari::app
