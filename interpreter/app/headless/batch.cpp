#include "interpreter/app/headless/batch.h"

#include <unistd.h>

#include <filesystem>

#include "interpreter/app/headless/piped_keys.h"
#include "interpreter/app/headless/terminal_keys.h"
#include "interpreter/app/input_files.h"
#include "interpreter/app/input_lines.h"
#include "interpreter/app/media/png_file.h"
#include "interpreter/app/output_checks.h"
#include "interpreter/app/posix/signals.h"
#include "interpreter/host/fault_report.h"
#include "interpreter/host/profile_report.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/tokenizer.h"

namespace atari::app {
namespace {

using basic::Stop;

// BASIC prints its message well within this, unless the program has wrecked the machine.
constexpr Time time_for_message = Time::seconds(5);

std::vector<std::string> given_lines_of(const Options& options,
                                        const std::optional<host::ProgramFile>& program) {
  const basic::DialectName dialect =
      program ? program->dialect : options.reading.dialect.value_or(basic::DialectName::revision_c);
  InputLines lines(false);
  if (options.line) lines.add(*options.line + '\n');
  std::vector<std::string> given;
  while (const std::optional<host::InputLine> line = lines.take())
    given.push_back(basic::forgive(line->text, {}, basic::keywords_of(dialect)));
  return given;
}

// At READY the Atari only shows such a line and goes on, but a caller of -e needs to hear of it.
std::optional<basic::Fault> syntax_fault_in(const std::vector<std::string>& lines,
                                            basic::DialectName dialect) {
  for (const std::string& line : lines) {
    if (basic::tokenize(line, {}, basic::keywords_of(dialect)).syntax_error)
      return basic::Fault{.error = Error::bad_line, .statement = line};
  }
  return std::nullopt;
}

// Opening a named pipe and closing it again would look like the end of the picture to its reader.
void try_output(const std::string& path) {
  std::error_code error;
  if (!path.empty() && !std::filesystem::is_fifo(path, error)) OutputFile{path};
}

// An explored run is repeatable, so it does not depend on what standard input happens to hold.
class NoKeys : public KeySource {
public:
  bool is_live() const override { return false; }
  bool would_wait() override { return false; }
  Supply supply(basic::Interpreter& /*basic*/, Console& /*console*/) override { return Supply::exhausted; }
};

}  // namespace

std::unique_ptr<KeySource> standard_keyboard(const Options& options) {
  if (options.explore) return std::make_unique<NoKeys>();
  if (::isatty(STDIN_FILENO)) return std::make_unique<TerminalKeys>(options.atascii);
  return std::make_unique<PipedKeys>(options.atascii, options.watch);
}

Batch::Batch(const Options& options, KeySource& keyboard, Watcher* watcher)
    : options_(options),
      program_(program_of(options)),
      given_lines_(given_lines_of(options, program_)),
      repl_(options.interactive || (!program_ && !options.line)),
      console_(text_descriptor(options), options.atascii),
      recorder_(options),
      devices_(options, watcher),
      computer_(devices_.switch_on(&console_, recorder_.sound())),
      recovery_(repl_ && keyboard.is_live() ? std::make_unique<Recovery>(state_folder(), "--headless ")
                                            : nullptr),
      runner_(options, {devices_, *computer_, console_, keyboard, recorder_, recovery_.get()},
              script_of(options), repl_) {
  try_output(options.render);
  if (recovery_) recovery_->collect();
  if (options.profile) profiler_.emplace(computer_->basic());
  if (options.trace) console_.write_by_lines();
  console_.set_muted(options.screen_text && !(repl_ && keyboard.is_live()));
  if (program_) {
    for (const std::string& message : value_or_throw(computer_->load(*program_)).messages)
      print_error(message);
  }
}

Batch::~Batch() = default;

host::RunResult Batch::run() {
  const basic::DialectName dialect = computer_->basic().dialect();
  if (const std::optional<basic::Fault> fault = syntax_fault_in(given_lines_, dialect)) {
    print_error(host::explain(*fault, {}, host::syntax_hint(fault->statement, basic::keywords_of(dialect))));
    return {.stop = Stop::error, .seed = computer_->seed(), .fault = *fault, .dialect = dialect};
  }
  Stop stop = Stop::end;
  if (options_.line) stop = run_given_lines();
  if (repl_) {
    if (options_.line) report(stop);
    stop = run_repl();
  } else if (!options_.line) {
    stop = run_program();
  }
  host::RunResult result = host::RunResult::of(*computer_, stop);
  result.interrupted = runner_.was_interrupted();
  result.timed_out = runner_.was_timed_out();
  const std::string profile = profiler_ ? host::profile_report(profiler_->profile(), computer_->basic()) : "";
  // A look at the chips runs the clock on to the end of the statement, which may lie past a limit.
  if (stop == Stop::time) capture();
  if (on_end) on_end(stop);
  if (stop != Stop::time) capture();
  report(stop);
  print_result_on_error(profile);
  result.write_failed = !devices_.finish(*computer_) || runner_.failed_to_keep();
  return result;
}

// A program can come to READY without ending, as after RESET, and BASIC then goes on with any keys.
Stop Batch::run_program() {
  computer_->basic().start();
  Stop stop = Stop::ready;
  while (stop == Stop::ready) stop = runner_.run();
  return stop;
}

// The lines are typed at READY, but neither that word nor their echo is the program's text.
Stop Batch::run_given_lines() {
  computer_->basic().set_says_ready(false);
  Stop stop = Stop::ready;
  for (auto line = given_lines_.begin(); line != given_lines_.end() && stop == Stop::ready; ++line) {
    console_.skip_echo();
    computer_->basic().submit(*line);
    do {
      stop = runner_.run();
    } while (stop == Stop::end || (stop == Stop::ready && console_.is_skipping_echo()));
  }
  computer_->basic().set_says_ready(true);
  return stop;
}

Stop Batch::run_repl() {
  // On standard output each picture would follow the last, rather than replace it.
  if (!options_.render.empty() && !is_standard_output(options_.render)) {
    runner_.before_waiting = [this] { render(computer_->machine().settled_frame()); };
  }
  for (;;) {
    const Stop stop = runner_.run();
    if (stop == Stop::error || stop == Stop::crashed) {
      report(stop);
    } else if (stop != Stop::end && stop != Stop::stop && stop != Stop::ready) {
      return stop;
    }
  }
}

// Takes the screen as it stands, before BASIC prints anything about the stop.
void Batch::capture() {
  console_.flush();
  Machine& machine = computer_->machine();
  if (!options_.render.empty() || recorder_.is_recording()) {
    const Time end = machine.now();
    const graphics::Frame& frame = runner_.stand_in().final_frame();
    if (!options_.render.empty()) render(frame);
    recorder_.finish(frame, end);
  }
  if (options_.screen_text) {
    print(host::encode(runner_.stand_in().final_text(), encoding_for(STDOUT_FILENO, options_.atascii)));
  }
}

void Batch::render(const graphics::Frame& frame) {
  if (rendered_ && *rendered_ == frame) return;
  write_png(options_.render, frame, options_.look);
  if (repl_) rendered_ = std::make_unique<graphics::Frame>(frame);
}

// Lets BASIC print the Atari's own message, and then explains it.
void Batch::report(Stop stop) {
  const bool failed = stop == Stop::error || stop == Stop::crashed;
  const std::string explanation = failed && !on_end ? computer_->explain_fault() : "";
  if (stop == Stop::error || stop == Stop::stop) {
    // The message can meet with an error of its own, if the first one left the cursor off the screen.
    const Time deadline = computer_->machine().now() + time_for_message;
    while (computer_->basic().run(deadline) == Stop::error && computer_->machine().now() < deadline) {
    }
  }
  console_.end_line();
  print_error(explanation);
  if (stop == Stop::time && !runner_.limit().notice.empty()) say(runner_.limit().notice);
}

}  // namespace atari::app
