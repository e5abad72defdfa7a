// Reads the command line and hands over to a command or a host.
#include <exception>
#include <new>

#include "interpreter/app/commands/commands.h"
#include "interpreter/app/disk/containers.h"
#include "interpreter/app/exit_status.h"
#include "interpreter/app/headless/headless.h"
#include "interpreter/app/output_checks.h"
#include "interpreter/app/posix/console.h"
#include "interpreter/app/posix/signals.h"
#include "interpreter/app/window/window.h"

namespace atari::app {
namespace {

int run_program(const Options& options) {
  if (const auto listing =
          container_of(options.program) ? listing_of_container(options.program, say) : std::nullopt) {
    print(*listing);
    return exit_ok;
  }
  check_outputs(options);
  set_timeout(options.timeout);
  const std::optional<int> status = options.headless ? std::nullopt : run_window(options);
  return status ? *status : run_headless(options);
}

int run_command(const Options& options) {
  switch (options.command) {
    case Subcommand::check: return run_check(options);
    case Subcommand::convert: return run_convert(options);
    case Subcommand::disasm: return run_disasm(options);
    case Subcommand::examples: return run_examples(options);
    case Subcommand::extract: return run_extract(options);
    case Subcommand::pack: return run_pack(options);
    case Subcommand::render: return run_render(options);
    case Subcommand::renumber: return run_renumber(options);
    case Subcommand::debug:
    case Subcommand::run: break;
  }
  return run_program(options);
}

int run_and_report(int argc, const char* const* argv) {
  try {
    const std::optional<Options> options = parse_options(argc, argv);
    return options ? run_command(*options) : exit_ok;
  } catch (const std::bad_alloc&) {
    say("out of memory");
  } catch (const std::exception& failure) {
    // A signal shows itself as a failed read or write, which is not worth a message.
    if (!signal_is_pending() || has_timed_out()) say(failure.what());
  }
  return exit_failure;
}

}  // namespace
}  // namespace atari::app

int main(int argc, char** argv) {
  using namespace atari::app;
  ignore_write_signals();
  occupy_closed_streams();
  try {
    const int status = run_and_report(argc, argv);
    stop_if_signalled();
    return status;
  } catch (const Terminated& terminated) {
    die_of(terminated.signal);
  }
}
