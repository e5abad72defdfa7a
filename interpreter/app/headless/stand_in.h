// Whoever works the keys and the controls when no person does: the script, and after it --explore.
#pragma once

#include <optional>

#include "interpreter/app/explore/explorer.h"
#include "interpreter/app/headless/script_player.h"
#include "interpreter/app/options.h"

namespace atari::app {

// The script that the options name, if any. One that cannot be read is a Failure.
Script script_of(const Options& options);

class StandIn {
public:
  StandIn(const Options& options, Script script, basic::Interpreter& basic);

  // Does what is due, and returns when to call again.
  Time act();
  // Gives a program that waits for a key what the script has typed, or else the explorer's answer, if there
  // is one.
  bool hand_over();

  // Whether the script has more to do, for which a waiting program must let time pass.
  bool has_more() const { return script_.has_more(); }
  // Whether it calls for the end of the run.
  bool has_ended() const { return script_.has_ended() || (explorer_ && explorer_->has_finished()); }
  // Whether it would go on with a program that has come to a GOTO that reaches itself.
  bool outlasts_idle();
  // Whether it has started the program again after this stop.
  bool tries_again(basic::Stop stop) {
    return stop == basic::Stop::error && explorer_ && explorer_->tries_again();
  }
  KeyFeeder& feeder() { return feeder_; }

  // The screen to show for a run that is over: the richest under --explore, and otherwise the last.
  const graphics::Frame& final_frame();
  // Its text in ATASCII, without the spaces at the ends of rows, the cursor, and blank rows at the bottom.
  std::string final_text();
  // Nothing without --explore.
  std::optional<int> explorer_moves() const;

private:
  const Screenshot& richest();

  basic::Interpreter& basic_;
  bool watches_idle_;
  KeyFeeder feeder_;
  ScriptPlayer script_;
  std::optional<Explorer> explorer_;
  const Screenshot* richest_ = nullptr;
};

}  // namespace atari::app
