#include "interpreter/app/commands/rewritten_file.h"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

#include "interpreter/app/failure.h"
#include "interpreter/app/input_files.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/posix/console.h"
#include "interpreter/app/posix/signals.h"
#include "interpreter/source/merge.h"

namespace atari::app {

void refuse_to_overwrite(const std::string& out, const std::vector<std::string>& inputs, bool force,
                         const std::string& role) {
  if (out == standard_output_name) return;
  std::error_code ignored;
  for (const std::string& input : inputs) {
    if (std::filesystem::equivalent(host_file_of(input), out, ignored))
      throw Failure(fmt::format("{}: is {}; name another", out, role));
  }
  if (!force && std::filesystem::is_regular_file(out, ignored))
    throw Failure(out + ": already exists; use --force to overwrite it");
}

void print_notices(const std::vector<basic::Notice>& notices, std::string_view severity,
                   const Options& options) {
  for (const basic::Notice& notice : notices) {
    const auto [path, line] = basic::place_among(options.program, options.merge, notice.file_line);
    print_error(fmt::format("{}{}: {}: {}\n", host::harmless(path), line > 0 ? fmt::format(":{}", line) : "",
                            severity, notice.message));
  }
}

void deliver(const Options& options, std::string_view file, bool is_utf8, std::string_view what) {
  if (options.out == standard_output_name) {
    if (!is_utf8 && ::isatty(STDOUT_FILENO) != 0) throw Failure("only UTF-8 can be shown on a terminal");
    return print(file);
  }
  defer_signals();
  write_file(options.out, file);
  say(fmt::format("wrote {} ({}, {} bytes)", options.out, what, file.size()));
}

}  // namespace atari::app
