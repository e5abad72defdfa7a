// Runs BASIC in slices. Between them it plays the script, feeds the recording, hands over keys, writes the
// program's text and heeds signals.
#pragma once

#include <chrono>
#include <functional>

#include "interpreter/app/devices.h"
#include "interpreter/app/headless/key_source.h"
#include "interpreter/app/headless/recorder.h"
#include "interpreter/app/headless/slice_timer.h"
#include "interpreter/app/headless/stand_in.h"
#include "interpreter/app/headless/time_limit.h"
#include "interpreter/app/progress.h"
#include "interpreter/app/recovery.h"
#include "interpreter/debugger.h"

namespace atari::app {

class Runner {
public:
  struct Parts {
    Devices& devices;
    host::Computer& computer;
    Console& console;
    KeySource& keyboard;
    Recorder& recorder;
    Recovery* recovery;  // Null unless a person types at READY.
  };

  Runner(const Options& options, Parts parts, Script script, bool repl);

  // Goes on until a stop that is final or that the host must deal with. Stop::time is the limit or the
  // script's end, and Stop::input means that no key is left.
  basic::Stop run();

  // Ctrl-C now pauses. At each pause `goes_on` is asked, and ends the run with Stop::time by saying no.
  void set_debugger(basic::Debugger& debugger, std::function<bool()> goes_on);

  StandIn& stand_in() { return stand_in_; }
  const TimeLimit& limit() const { return limit_; }
  // Whether Ctrl-C has ended the run. In the REPL it is only BREAK.
  bool was_interrupted() const { return interrupted_; }
  // Whether --timeout has ended it.
  bool was_timed_out() const { return timed_out_; }
  // Whether a copy of unsaved work could not be written, which has been reported.
  bool failed_to_keep() const { return failed_to_keep_; }

  // Is called before waiting for a person.
  std::function<void()> before_waiting = [] {};
  // Is asked now and then, and ends the run with Stop::time by saying yes.
  std::function<bool()> is_superseded = [] { return false; };

private:
  using Clock = std::chrono::steady_clock;

  basic::Stop run_slices();
  basic::Stop run_slice(Time until);
  bool is_paused() const { return debugger_ != nullptr && debugger_->paused(); }
  void end_now(std::string notice = "") { limit_ = {.end = {}, .notice = std::move(notice)}; }
  Time act();
  void attend_to_host();
  void report_devices();
  void keep_copy(bool is_busy);
  void show_progress();
  void interrupt();
  bool find_keys();
  bool outlasts_idle();

  const Options& options_;
  Devices& devices_;
  host::Computer& computer_;
  Console& console_;
  KeySource& keyboard_;
  Recorder& recorder_;
  Recovery* recovery_;
  basic::Debugger* debugger_ = nullptr;
  std::function<bool()> goes_on_after_pause_;
  bool repl_;
  TimeLimit limit_;
  StandIn stand_in_;
  ProgressLine progress_;
  Waiting waiting_ = Waiting::stops_the_clock;
  SliceTimer timer_;
  Clock::time_point next_attention_;
  unsigned keyboard_polls_ = 0;
  bool interrupted_ = false;
  bool timed_out_ = false;
  bool failed_to_keep_ = false;
};

}  // namespace atari::app
