// `atari-basic disasm` runs a program, and then lists the machine code that its USR calls entered.
#include <csignal>

#include "interpreter/app/commands/commands.h"
#include "interpreter/app/commands/usr_routines.h"
#include "interpreter/app/headless/batch.h"
#include "interpreter/app/limits.h"
#include "interpreter/app/output_checks.h"
#include "interpreter/app/posix/signals.h"
#include "interpreter/app/stats.h"

namespace atari::app {

int run_disasm(const Options& given) {
  // Many programs never end, and nothing is listed until this one has.
  Options options = given;
  options.max_seconds = given.max_seconds.value_or(default_render_seconds);
  check_outputs(options);
  defer_signals();
  set_timeout(options.timeout);
  const std::unique_ptr<KeySource> keyboard = standard_keyboard(options);
  Batch batch(options, *keyboard);
  UsrRoutines routines(batch.computer().machine().memory());
  batch.computer().basic().set_tracer(&routines);
  // Standard output is for the listing, but a person who is to answer the program must see what it asks.
  batch.console().set_muted(!(keyboard->is_live() && batch.console().is_terminal()));

  const host::RunResult result = batch.run();
  batch.computer().basic().set_tracer(nullptr);
  print(routines.listing());
  if (result.stop == basic::Stop::time && !given.max_seconds && !result.interrupted && !result.timed_out) {
    say(default_render_notice);
  }
  if (result.stop == basic::Stop::input) say("the program waits for a key; pipe some in to take it further");
  if (routines.empty()) say("the program made no USR call in this run");
  if (routines.overflowed()) say("there was more machine code than can be listed; the rest is left out");
  if (result.interrupted) throw Terminated{SIGINT};
  return exit_status_for(result);
}

}  // namespace atari::app
