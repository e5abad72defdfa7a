#include "interpreter/app/window/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "interpreter/app/disk/containers.h"
#include "interpreter/app/failure.h"
#include "interpreter/app/input_files.h"
#include "interpreter/app/output_checks.h"
#include "interpreter/app/posix/signals.h"
#include "interpreter/app/stats.h"
#include "interpreter/host/fault_report.h"
#include "interpreter/host/live/clipboard.h"
#include "interpreter/host/profile_report.h"
#include "interpreter/host/unsaved_work.h"

namespace atari::app::window {
namespace {

using basic::Stop;
using namespace std::chrono_literals;

// SDL cannot wait for a file as well as for the window, so files are looked at this often.
constexpr auto watch_interval = 25ms;
constexpr auto terminal_interval = 50ms;
constexpr auto longest_sleep = 500ms;

// Standard input is left unread while this many of its lines wait, and --watch replays no more.
constexpr std::size_t max_waiting_lines = 10'000;

std::string file_name_of(const std::string& path) { return std::filesystem::path(path).filename(); }

}  // namespace

std::string title_for(const std::string& path, bool unsaved, const std::string& pace,
                      basic::DialectName dialect) {
  const std::string program = path.empty() ? "untitled" : host::harmless(file_name_of(path));
  const std::string language =
      dialect == basic::DialectName::revision_c ? "" : fmt::format("{} - ", basic::keywords_of(dialect).name);
  return fmt::format("atari-basic - {}{} - {}{}", program, unsaved ? " (unsaved)" : "", language, pace);
}

Document::Run::Run(const Options& options, host::Pace& pace, ByteSink* editor, Watcher* watcher)
    : devices(options, watcher),
      scrollback(editor),
      track(options.tv),
      computer(devices.switch_on(&scrollback, &track)),
      live(*computer, pace, track,
           options.max_seconds ? options.tv.seconds(*options.max_seconds) : Time::never()) {
  live.set_scrollback(scrollback);
  if (options.profile) profiler.emplace(computer->basic());
}

Document::Document(Options options, std::string state_folder, Notify notify)
    : notify_(std::move(notify)),
      pace_(options.speed),
      terminal_(text_descriptor(options), options.atascii),
      recovery_(std::move(state_folder)) {
  if (options.command == Subcommand::debug) debug_.emplace(terminal_);
  start(std::move(options));
  if (!recovery_.collect().empty())
    notify_("An unsaved program was kept from last time. Alt+R brings it back.");
}

std::string Document::title() {
  return title_for(options_.program, live().basic().has_unsaved_changes(),
                   live().is_paused() ? "paused" : pace_.name(), live().basic().dialect());
}

void Document::open(const std::string& path) {
  Options options = options_;
  options.program = container_of(path) ? main_program_in(path) : path;
  options.interactive = false;
  options.reading.listing.reset();
  options.merge.clear();
  start(std::move(options));
  piped_.clear();
}

void Document::paste(std::string_view text) {
  host::Paste pasted = value_or_throw(host::read_paste(text, live().computer()));
  warn(pasted.warning);
  live().paste(std::move(pasted));
}

// The program comes back as if it had been typed: it is still unsaved, and D: stays the same.
void Document::recover() {
  const std::optional<std::string> path = recovery_.newest();
  if (!path) throw Failure("no unsaved program has been kept");
  const host::ProgramFile program = read_program(*path, {});
  put_away();
  host::retype(program.listing, live().basic());
  live().queue().add({"LIST"});
}

void Document::attend() {
  attempt([this] { debug_ ? debug_->attend() : read_terminal(); });
  attempt([this] { keep_copy(); });
  attempt([this] { terminal_.flush(); });
  attempt([this] { run_->devices.flush(); });
  warn(live().computer().take_hint());
  live().hold_back(terminal_.is_backed_up());
  if (watcher_ && watcher_->saved()) attempt([this] { rerun(); });
}

Clock::duration Document::patience() {
  if (watcher_) return watch_interval;
  return terminal_.is_open() || terminal_.has_output() ? terminal_interval : longest_sleep;
}

bool Document::is_told_to_end() {
  while (signal_is_pending()) {
    if (!debug_ || !take_only_interrupt()) return true;
    attempt([this] { debug_->interrupt(); });
  }
  return false;
}

bool Document::obey_debugger(const std::function<bool()>& meanwhile) {
  using Next = host::DebugCommands::Next;
  if (!debug_ || !live().is_paused()) return true;
  Next next = Next::go_on;
  attempt([&] { next = debug_->converse(meanwhile); });
  if (next == Next::restart) {
    options_.seed = live().computer().seed();
    attempt([this] { start(options_); });
  }
  return next != Next::quit;
}

int Document::finish() {
  warn(live().computer().take_hint());
  attempt([this] { terminal_.drain(); });
  switch_off();
  const bool timed_out = has_timed_out() && !live().final_stop();
  if (timed_out) say(timeout_notice(*options_.timeout));
  const Stop stop = ending_.value_or(live().final_stop().value_or(timed_out ? Stop::time : Stop::end));
  host::RunResult result = host::RunResult::of(live().computer(), stop);
  result.timed_out = timed_out;
  result.write_failed = write_failed_;
  run_.reset();
  if (options_.stats) print_stats(result);
  return exit_status_for(result);
}

void Document::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const WriteFailure& failure) {
    write_failed_ = true;
    warn(failure.what());
  } catch (const Failure& failure) {
    warn(failure.what());
  }
}

void Document::warn(const std::string& message) {
  if (message.empty()) return;
  say(message);
  notify_(message);
}

// Every file gets a computer that has just been switched on. The old one stays until nothing can fail.
void Document::start(Options options) {
  const bool has_program = !options.program.empty();
  std::unique_ptr<Watcher> watcher;
  if (options.watch && has_program && (!watcher_ || options.program != options_.program)) {
    watcher = std::make_unique<Watcher>(source_files_of(options));
  }
  const std::optional<host::ProgramFile> program = program_of(options);
  auto run = std::make_unique<Run>(options, pace_, &terminal_, watcher ? watcher.get() : watcher_.get());
  const host::Loaded loaded = program ? value_or_throw(run->computer->load(*program)) : host::Loaded{};

  notify_(loaded.has_errors ? loaded.headline() : "");
  for (const std::string& message : loaded.messages) print_error(message);
  if (run_) switch_off();
  run_ = std::move(run);
  if (debug_) debug_->attach(live());
  live().on_stop = [this](Stop stop) { report(stop); };
  if (watcher) watcher_ = std::move(watcher);
  options_ = std::move(options);
  pace_.forget();

  const bool runs = has_program && !options_.interactive;
  ending_ = runs ? std::nullopt : std::optional(Stop::end);
  if (runs) live().basic().start();
}

void Document::rerun() {
  watcher_->reset();
  start(options_);
  if (terminal_.is_open()) return;
  for (const host::InputLine& line : piped_) live().queue().add(line);
}

// The program in memory is about to go.
void Document::put_away() {
  attempt([this] { recovery_.update(live().basic()); });
  if (recovery_.leave()) notify_("The unsaved program was kept. Alt+R brings it back.");
}

void Document::switch_off() {
  if (debug_) debug_->detach();
  if (run_->profiler)
    attempt(
        [this] { print_result_on_error(host::profile_report(run_->profiler->profile(), live().basic())); });
  put_away();
  if (!run_->devices.finish(live().computer())) write_failed_ = true;
}

void Document::report(Stop stop) {
  if (!ending_) ending_ = stop;
  if (debug_) debug_->note_end(stop);
  if (stop != Stop::error && stop != Stop::crashed) return;
  attempt([this] { terminal_.flush(); });
  attempt([this] { run_->devices.flush(); });
  if (!debug_) print_error(live().computer().explain_fault());
  // A syntax error has been shown already, with its place in the file.
  const basic::Fault& fault = live().basic().fault();
  if (fault.error != Error::bad_line) notify_(host::summary_of(fault));
}

void Document::read_terminal() {
  if (live().queue().line_count() >= max_waiting_lines) return;
  for (host::InputLine& line : terminal_.read()) {
    if (watcher_ && terminal_.is_piped() && piped_.size() < max_waiting_lines) piped_.push_back(line);
    live().queue().add(std::move(line));
  }
}

void Document::keep_copy() {
  const bool is_busy = live().is_running() && !live().basic().at_prompt();
  is_busy ? recovery_.update_when_due(live().basic()) : recovery_.update(live().basic());
}

}  // namespace atari::app::window
