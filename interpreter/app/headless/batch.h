// One run without a window, from loading the program to its last output: a file, the lines of -e, or the
// REPL.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "interpreter/app/headless/runner.h"
#include "interpreter/host/run_result.h"
#include "interpreter/profiler.h"

namespace atari::app {

// Standard input, as a terminal or as a pipe.
std::unique_ptr<KeySource> standard_keyboard(const Options& options);

class Batch {
public:
  // Reads every input and tries every output, so that a Failure comes before the run rather than after it.
  Batch(const Options& options, KeySource& keyboard, Watcher* watcher = nullptr);
  ~Batch();

  host::Computer& computer() { return *computer_; }
  Console& console() { return console_; }
  Runner& runner() { return runner_; }

  host::RunResult run();

  // If set, it is told of the end before BASIC prints anything about it, and explains any fault itself.
  std::function<void(basic::Stop)> on_end;

private:
  basic::Stop run_program();
  basic::Stop run_given_lines();
  basic::Stop run_repl();
  void capture();
  void render(const graphics::Frame& frame);
  void report(basic::Stop stop);

  const Options& options_;
  std::optional<host::ProgramFile> program_;
  std::vector<std::string> given_lines_;  // Those of -e.
  bool repl_;
  Console console_;
  Recorder recorder_;
  Devices devices_;
  std::unique_ptr<host::Computer> computer_;
  std::optional<basic::Profiler> profiler_;
  std::unique_ptr<Recovery> recovery_;
  Runner runner_;
  std::unique_ptr<graphics::Frame> rendered_;  // What --render last wrote while the run went on.
};

}  // namespace atari::app
