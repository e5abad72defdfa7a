// Runs the product, or another program, as a user would.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/support/sandbox.h"

namespace atari::test {

// The executable under test: the one that ATARI_BASIC names, or else the one in this build tree.
std::string atari_basic();

// Asks again and again until the answer is yes, or until far longer has passed than it should ever take.
bool eventually(const std::function<bool()>& condition);

struct Launch {
  std::vector<std::string> command;      // The program is looked for on the PATH.
  std::string folder = ".";              // Where it starts.
  std::vector<std::string> environment;  // Each NAME=VALUE is set, and each NAME alone is removed.
  bool on_terminal = false;              // All three streams are one terminal, whose text is the `output`.
};

struct Finished {
  int status = 0;  // As a shell gives it: 128 and the signal, if one killed it.
  std::string output;
  std::string errors;
};

// It is killed if it is still running when this is destroyed.
class Process {
public:
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  int id() const { return id_; }
  void send(std::string_view input);
  void close_input();
  void signal(int number);

  // What has been written so far.
  std::string output();
  std::string errors() const { return streams_.read("errors"); }
  // Whether the text turns up in the output, after that of the last such call.
  bool prints(std::string_view text);
  // Whether the text turns up anywhere in the errors.
  bool says(std::string_view text) const;

  // Whether the program has taken its terminal out of line mode.
  bool takes_single_keys() const;

  bool is_running();
  // Kills it if it does not end by itself.
  Finished wait();

private:
  Sandbox streams_;
  bool on_terminal_;
  int id_ = -1;
  int input_ = -1;
  int status_ = -1;
  std::string terminal_text_;
  std::size_t matched_ = 0;
};

// Runs to the end, with `input` as the whole of standard input.
Finished run(const Launch& launch, std::string_view input = {});

// The same for the product, started in the sandbox.
Finished run_atari_basic(const Sandbox& sandbox, std::vector<std::string> arguments,
                         std::string_view input = {});

}  // namespace atari::test
