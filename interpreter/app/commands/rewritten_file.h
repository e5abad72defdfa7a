// What the commands that make one file of others have in common.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interpreter/app/options.h"

namespace atari::app {

// A Failure if `out` is one of the inputs, which the message calls `role`, or without `force` if it exists.
void refuse_to_overwrite(const std::string& out, const std::vector<std::string>& inputs, bool force,
                         const std::string& role = "the file being read");

// Tells standard error, each with its place in the program's file or in one merged with it.
void print_notices(const std::vector<basic::Notice>& notices, std::string_view severity,
                   const Options& options);

// Writes `options.out`, and says so with `what` it holds. Only UTF-8 may go to a terminal.
void deliver(const Options& options, std::string_view file, bool is_utf8, std::string_view what);

}  // namespace atari::app
