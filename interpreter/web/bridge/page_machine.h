// The Atari on the page, with all that is plugged into it.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/debugger.h"
#include "interpreter/host/live/live_run.h"
#include "interpreter/profiler.h"
#include "interpreter/web/bridge/canvas_pixels.h"
#include "interpreter/web/bridge/drive.h"

namespace atari::web {

class PageMachine {
public:
  // As the command line renders by default.
  static constexpr int screen_scale = 2;

  // From a `Start` of the script's. An empty program leaves BASIC at READY.
  static host::Result<std::unique_ptr<PageMachine>> switch_on(Value request, int scale = screen_scale);

  // For whatever a person does. The time for which the machine has rested passes first.
  host::LiveRun& live();
  host::Computer& computer() { return *computer_; }
  basic::Interpreter& basic() { return computer_->basic(); }

  // Runs what is due, and gives a `Progress`.
  Value advance(Value request);
  void adjust(Value settings);
  // Runs until the program has drawn its picture or has begun to play, and gives the `Picture`.
  Value still();

  const Drive* drive(int number) const;
  // Saves the files that are still open, and says whether a disk has changed since the last `advance`.
  bool close_files();
  const std::string& printed() const { return paper_.text; }

  // The line of the editor's text that a BASIC line came from, or 0.
  int text_line(int basic_line);

  // There is none until one is needed, since it slows the run.
  basic::Debugger& debugger();
  bool has_debugger() const { return debugger_.has_value(); }
  void set_breakpoints(Value text_lines);
  // Empty unless the run was started with one.
  basic::Profile profile() { return profiler_ ? profiler_->profile() : basic::Profile(); }

private:
  struct Paper : ByteSink {
    void put(Byte byte) override;
    std::string text;
  };

  PageMachine(Value settings, int scale);

  // The steps of `switch_on`. Those that can fail return why, or nothing.
  std::string insert_disks(Value disks);
  void plug_in(Value request);
  std::string load(const host::ProgramFile& program);
  void go_live(Value request);

  // The parts of a `Progress`.
  std::string_view state();
  Value take_fault();
  Value take_warning();
  bool take_disk_change();
  bool take_program_change();

  int scale_;
  CanvasPixels pixels_;
  std::map<int, Drive> drives_;
  Paper paper_;
  std::string warning_;
  host::Pace pace_;
  host::SoundTrack track_;
  host::Scrollback scrollback_;
  std::optional<host::Computer> computer_;
  std::optional<basic::Debugger> debugger_;
  std::optional<basic::Profiler> profiler_;
  std::optional<host::LiveRun> live_;

  std::map<int, int> text_lines_;
  unsigned edits_when_loaded_ = 0, edits_reported_ = 0;
  std::optional<basic::Fault> fault_;
  int fault_line_ = 0;
};

// An instance of the module is one Atari, which stands at READY until it is given a program.
std::unique_ptr<PageMachine>& the_machine();

}  // namespace atari::web
