// A fixture that runs the executable in an empty folder.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/support/process.h"
#include "tests/support/text.h"

namespace atari::test {

using Words = std::vector<std::string>;

// A member of the last line of JSON in the text, as it is written.
inline std::string member(const std::string& text, const std::string& key) {
  const std::string label = '"' + key + "\": ";
  const std::size_t found = text.rfind(label);
  if (found == std::string::npos) return {};
  const std::size_t start = found + label.size();
  return text.substr(start, text.find_first_of(",}", start) - start);
}

class CommandLine : public testing::Test {
protected:
  Finished basic(const Words& arguments, const std::string& input = {}) {
    return run_atari_basic(box, arguments, input);
  }

  // Runs the listing as p.bas, headless and with --stats.
  Finished program(const std::string& listing, Words flags = {}, const std::string& input = {}) {
    box.write("p.bas", listing);
    flags.insert(flags.end(), {"p.bas", "--headless", "--stats"});
    return basic(flags, input);
  }

  Launch launch(Words arguments, bool on_terminal = false) {
    arguments.insert(arguments.begin(), atari_basic());
    return {.command = arguments,
            .folder = box.folder(),
            .environment = {"TERM=xterm"},
            .on_terminal = on_terminal};
  }

  // In the command, $0 is the executable.
  Finished shell(const std::string& command) {
    return run({.command = {"bash", "-c", command, atari_basic()}, .folder = box.folder()});
  }

  static void expect_refusal(const Finished& finished, const std::string& cause) {
    EXPECT_EQ(finished.status, 2) << cause;
    EXPECT_TRUE(contains(finished.errors, cause));
    EXPECT_EQ(finished.errors.find('\n'), finished.errors.size() - 1) << finished.errors;
  }

  Sandbox box;
};

}  // namespace atari::test
