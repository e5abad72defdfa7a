#include "interpreter/web/bridge/page_machine.h"

#include <cstdlib>
#include <utility>

#include "interpreter/host/fault_report.h"
#include "interpreter/web/bridge/requests.h"
#include "runtime/os/kernel.h"

namespace atari::web {
namespace {

constexpr std::size_t most_printed = std::size_t{1} << 20;

// A still is of a program that is at rest, has played for this many frames, or has had this much time.
constexpr int frames_for_still = 90;
constexpr double milliseconds_for_still = 1000;

double seconds_now() { return milliseconds_now() / 1000; }

auto has_time_for(double milliseconds) {
  return [end = milliseconds_now() + milliseconds] { return milliseconds_now() < end; };
}

}  // namespace

void PageMachine::Paper::put(Byte byte) {
  if (text.size() < most_printed) text += static_cast<char>(byte);
}

PageMachine::PageMachine(Value settings, int scale)
    : scale_(scale),
      pixels_(look_in(settings, scale)),
      pace_(speed_in(settings)),
      track_(model_in(settings).tv) {}

host::Result<std::unique_ptr<PageMachine>> PageMachine::switch_on(Value request, int scale) {
  std::optional<host::ProgramFile> program;
  if (std::string bytes = request["program"].text(); bytes.find_first_not_of(" \n") != std::string::npos) {
    host::ParsedProgram parsed =
        host::parse_program(request["name"].text(), std::move(bytes), {.dialect = dialect_in(request)});
    if (!parsed.program.value) return {.failure = parsed.program.failure};
    program = std::move(parsed.program.value);
  }

  std::unique_ptr<PageMachine> machine(new PageMachine(request["settings"], scale));
  if (std::string failure = machine->insert_disks(request["disks"]); !failure.empty())
    return {.failure = failure};

  machine->plug_in(request);
  if (std::string failure = program ? machine->load(*program) : ""; !failure.empty())
    return {.failure = failure};
  machine->go_live(request);
  if (program) machine->basic().start();
  if (request["paused"].is_true()) machine->debugger().step(basic::Debugger::Depth::into);
  return {.value = std::move(machine)};
}

void PageMachine::plug_in(Value request) {
  Peripherals peripherals{.editor = &scrollback_,
                          .printer = &paper_,
                          .sound = &track_,
                          .seed = static_cast<std::uint32_t>(request["seed"].number())};
  for (const auto& [number, drive] : drives_) {
    (number == 1 ? peripherals.disk : peripherals.more_disks.at(number - 2)) = &drive.disk();
  }
  const std::optional<basic::DialectName> dialect = dialect_in(request);
  const Model model = model_in(request["settings"]);
  computer_.emplace(peripherals,
                    basic::Setup{dialect.value_or(basic::DialectName::revision_c), model, !dialect});
  basic().set_forgiving(true);
  if (request["settings"]["dos"].text() == "auto" && peripherals.disk->drive_sectors() != nullptr)
    computer_->prefer_dos();
}

void PageMachine::go_live(Value request) {
  live_.emplace(*computer_, pace_, track_);
  live_->set_scrollback(scrollback_);
  live_->on_stop = [this](basic::Stop stop) {
    if (stop != basic::Stop::error && stop != basic::Stop::crashed) return;
    fault_ = basic().fault();
    fault_line_ = text_line(fault_->line.value_or(-1));
  };
  if (request["profile"].is_true()) profiler_.emplace(basic());
  set_breakpoints(request["breakpoints"]);
}

std::string PageMachine::insert_disks(Value disks) {
  for (const Value disk : disks.items()) {
    host::Result<Drive> drive = Drive::of(disk);
    if (!drive.value) return drive.failure;
    drives_.emplace(disk["drive"].integer(), std::move(*drive.value));
  }
  drives_.emplace(1, *Drive::of({}).value);
  for (const auto& [number, drive] : drives_) {
    drive.disk().warn = [this](const std::string& warning) { warning_ = warning; };
  }
  return {};
}

std::string PageMachine::load(const host::ProgramFile& program) {
  const auto [loaded, failure] = computer_->load(program);
  if (!loaded) return failure;
  text_lines_ = loaded->origin.file_lines;
  if (!program.saved.empty()) {
    // The editor shows a tokenized program's LIST.
    int place = 0;
    for (const std::string& line : basic().listing()) text_lines_[std::atoi(line.c_str())] = ++place;
  }
  edits_when_loaded_ = edits_reported_ = basic().edits();
  return {};
}

host::LiveRun& PageMachine::live() {
  if (live_->is_at_rest()) live_->rest_until(seconds_now());
  return *live_;
}

Value PageMachine::advance(Value request) {
  const auto backlog = static_cast<std::size_t>(request["backlog"].number());
  std::vector<std::int16_t> samples;
  live_->set_tempo(host::tempo_for(backlog));
  live_->run_due(request["now"].number() / 1000, has_time_for(request["budget"].number()), samples);
  samples = host::fitted(samples, backlog);
  const std::string_view sound(reinterpret_cast<const char*>(samples.data()),
                               samples.size() * sizeof samples[0]);

  // The picture is last: it is a view, which memory that grows afterwards would spoil.
  return Value::object({{"state", state()},
                        {"isAtRest", live_->final_stop() || live_->is_at_rest()},
                        {"isFlatOut", live_->is_flat_out()},
                        {"sound", sound.empty() ? Value() : Value::bytes(sound)},
                        {"fault", take_fault()},
                        {"warning", take_warning()},
                        {"diskChanged", take_disk_change()},
                        {"programChanged", take_program_change()},
                        {"picture", pixels_.show(live_->frame())}});
}

void PageMachine::adjust(Value settings) {
  pace_ = host::Pace(speed_in(settings));
  pixels_ = CanvasPixels(look_in(settings, scale_));
}

Value PageMachine::still() {
  const auto has_time = has_time_for(milliseconds_for_still);
  std::vector<std::int16_t> unheard;
  for (int frame = 0; frame < frames_for_still && has_time() && !live_->is_at_rest(); ++frame) {
    live_->tick(has_time, unheard);
  }
  return pixels_.copy_of(computer_->machine().frame());
}

const Drive* PageMachine::drive(int number) const {
  const auto found = drives_.find(number);
  return found == drives_.end() ? nullptr : &found->second;
}

bool PageMachine::close_files() {
  computer_->machine().os().close_files();
  return take_disk_change();
}

int PageMachine::text_line(int basic_line) {
  const auto found = text_lines_.find(basic_line);
  return found == text_lines_.end() || basic().edits() != edits_when_loaded_ ? 0 : found->second;
}

basic::Debugger& PageMachine::debugger() {
  if (!debugger_) {
    const bool is_paused = live_->is_paused();
    live_->set_paused(false);
    live_->set_debugger(&debugger_.emplace(basic()));
    live_->set_paused(is_paused);
  }
  return *debugger_;
}

void PageMachine::set_breakpoints(Value text_lines) {
  if (debugger_) debugger_->remove_all();
  for (const Value wanted : text_lines.items()) {
    const int place = wanted.integer();
    for (const auto& [basic_line, text_line] : text_lines_) {
      if (text_line == place) debugger().add_breakpoint(basic_line);
    }
  }
}

std::string_view PageMachine::state() {
  if (live_->final_stop()) return "off";
  if (live_->is_paused()) return "paused";
  if (basic().at_prompt()) return "ready";
  return live_->is_running() ? "running" : live_->waits_for_key() ? "waiting" : "idle";
}

Value PageMachine::take_fault() {
  const std::optional<basic::Fault> fault = std::exchange(fault_, std::nullopt);
  if (!fault) return {};
  const std::string explanation = host::explain(*fault, {});
  return Value::object({{"line", fault_line_},
                        {"summary", host::summary_of(*fault)},
                        {"details", explanation.substr(explanation.find('\n') + 1)}});
}

Value PageMachine::take_warning() {
  const std::string warning = warning_.empty() ? computer_->take_hint() : std::exchange(warning_, {});
  return warning.empty() ? Value() : Value(warning);
}

bool PageMachine::take_disk_change() {
  bool has_changed = false;
  for (const auto& [number, drive] : drives_) has_changed = drive.take_change() || has_changed;
  return has_changed;
}

bool PageMachine::take_program_change() {
  return std::exchange(edits_reported_, basic().edits()) != basic().edits() && basic().has_unsaved_changes();
}

std::unique_ptr<PageMachine>& the_machine() {
  static std::unique_ptr<PageMachine> machine = *PageMachine::switch_on({}).value;
  return machine;
}

}  // namespace atari::web
