// Runs a computer for a person, in the window or on a page: at its pace, with its keys and controls, and with
// its sound. It is told how much wall time has gone by, and knows no clock of its own.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "interpreter/debugger.h"
#include "interpreter/host/computer.h"
#include "interpreter/host/live/clipboard.h"
#include "interpreter/host/live/key_router.h"
#include "interpreter/host/live/pace.h"
#include "interpreter/host/live/scrollback.h"
#include "interpreter/host/live/sound_track.h"

namespace atari::host {

class LiveRun {
public:
  // `track` is the computer's SoundSink. The run ends at `limit` on the machine's clock.
  LiveRun(Computer& computer, Pace& pace, SoundTrack& track, Time limit = Time::never());

  Computer& computer() { return computer_; }
  basic::Interpreter& basic() { return computer_.basic(); }
  InputQueue& queue() { return queue_; }
  HeldControls& held() { return held_; }
  KeyRouter& keys() { return keys_; }

  // Takes a key, text, the mouse, the controllers or a loss of focus, and ignores other events. A shortcut
  // is returned for the host to act on, unless it is BREAK, RESET or one that scrolls. The pause is both done
  // and returned.
  std::optional<Shortcut> take(const Event& event);
  // A listing interrupts a running program, since it is meant for BASIC.
  void paste(Paste pasted);

  // While it is paused no Atari time passes, and it is at rest. Keys wait, but BREAK and RESET end the pause.
  void set_paused(bool paused);
  bool is_paused() const { return debugger_ != nullptr ? debugger_->paused().has_value() : paused_; }
  // From now on the debugger's pause is the run's, and an untrapped error pauses too. It may be null.
  void set_debugger(basic::Debugger* debugger) { debugger_ = debugger; }
  // Lets the user page through the computer's editor sink. The machine stands still meanwhile.
  void set_scrollback(Scrollback& scrollback) { scrollback_ = &scrollback; }
  // What to show: the machine's last frame, or the scrollback.
  const graphics::Frame& frame();

  // Runs the ticks that are due when the host's steady clock shows `now` seconds, and says whether any was.
  // A host may call it at any rate.
  bool run_due(double now, const std::function<bool()>& has_time, std::vector<std::int16_t>& samples);
  // When the next is due, on that clock.
  double next_tick() const { return next_tick_.value_or(0); }

  // Runs what is due in one frame of wall time, or flat out for as long as `has_time` says yes. The sound is
  // appended to `samples`.
  void tick(const std::function<bool()>& has_time, std::vector<std::int16_t>& samples);

  // Whether nothing can change until somebody does something. Ticks can then stop, and `rest` lets the wall
  // time pass in one go. A host calls `rest_until` when it wakes, before it hands over what woke it.
  bool is_at_rest();
  void rest(double seconds);
  void rest_until(double now);

  bool is_flat_out() { return !stands_still() && speed() == flat_out; }
  bool is_running() const { return state_ == State::running; }
  // Whether a program does, rather than BASIC at READY.
  bool waits_for_key() { return state_ == State::waiting_for_key && !basic().at_prompt(); }
  // Keeps a program from running flat out while its text cannot be written as fast.
  void hold_back(bool held) { held_back_ = held; }

  // Plays the sound a little faster or slower than the machine runs, to suit the audio device's clock.
  void set_tempo(double tempo) { tempo_ = tempo; }

  // Why the run is over: BYE, or a limit.
  std::optional<basic::Stop> final_stop() const { return final_stop_; }

  // It is told when a program ends, stops or fails, before BASIC prints anything about it.
  std::function<void(basic::Stop)> on_stop = [](basic::Stop) {};

private:
  enum class State { running, waiting_for_key, idle };

  bool is_scrolled_back() const { return scrollback_ && scrollback_->is_open(); }
  bool stands_still() const { return is_paused() || is_scrolled_back(); }
  void scroll(int rows);
  std::optional<Shortcut> press(const KeyDown& key);

  const TvStandard& tv() { return computer_.machine().model().tv; }
  Time now();
  double speed();
  // A frame at the pace, or several flat out, with their sound.
  void stride(std::vector<std::int16_t>& samples);
  void step(Time span, double pace);
  void run_until(Time until, Waiting waiting);
  bool goes_on_after(basic::Stop stop);
  // Tells the pace and the controls what the program has done since they were last told.
  void take_stock();

  Computer& computer_;
  Pace& pace_;
  SoundTrack& track_;
  InputQueue queue_;
  HeldControls held_;
  KeyRouter keys_{queue_, held_};
  Time limit_;
  Scrollback* scrollback_ = nullptr;
  basic::Debugger* debugger_ = nullptr;
  bool paused_ = false;

  State state_ = State::running;
  std::optional<basic::Stop> final_stop_;
  std::optional<double> next_tick_;
  Time latest_;
  Time flat_from_;  // When it last kept a pace.
  Time owed_;       // Atari time that the wall clock has paid for and that has not been run.
  Time still_;      // How long nothing has happened.
  Time stock_taken_;
  Activity activity_;  // As it was then.
  double tempo_ = 1;
  bool sounding_ = false;
  bool held_back_ = false;
};

}  // namespace atari::host
