// Plays a program as a curious stranger would, to get past its title, and keeps the richest screen that it
// sees. What it does depends on the machine alone, so a run with the same seed goes the same way.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "graphics/frame.h"
#include "interpreter/app/explore/answers.h"
#include "interpreter/interpreter.h"

namespace atari::app {

struct Screenshot {
  graphics::Frame frame;
  std::string text;  // As Machine::screen_text gives it.
};

class Explorer {
public:
  explicit Explorer(basic::Interpreter& basic) : basic_(basic) {}

  // Looks at the screen if it is time to, and returns when to call again. If it `may_play`, it also works the
  // controls that the program polls.
  Time act(Time now, bool may_play);
  // Types something for a program that waits. False once that has stopped leading anywhere.
  bool answer();
  // Is told of a stop at an error. If one of its own answers may be to blame, it runs the program again,
  // which then gets other answers, and says so.
  bool tries_again();
  // Whether nothing new is to be expected from going on.
  bool has_finished() const { return finished_; }

  // Takes a last look, when the run is over.
  const Screenshot& richest();
  // How many keys, answers and moves it has given.
  int moves() const { return moves_; }

private:
  // A kind of control, known by the count of the program's reads.
  using Reads = unsigned Activity::*;

  void look(Time now, double bonus = 1);
  bool is_waiting_for_us(Time now) const;
  void play(Time now);
  void hold(Reads control, int turn);
  Time release(Time now);
  bool count_move(Time now);
  std::string next_answer(AnswerForm form);

  basic::Interpreter& basic_;
  Time next_;
  bool finished_ = false;

  std::unique_ptr<Screenshot> best_ = std::make_unique<Screenshot>();
  double best_score_ = -1;
  std::unique_ptr<graphics::Frame> latest_ = std::make_unique<graphics::Frame>();
  double peak_ = 0;  // Of the richness, since the last move or since the screen was cleared.
  Time grew_at_, changed_at_, moved_at_;
  Activity at_change_, at_look_;  // The counts as they were then.
  Activity polled_;               // The reads between the last two looks.

  int moves_ = 0;
  int fruitless_moves_ = 0;
  int tries_ = 1;
  bool has_answered_ = false;                         // In this try.
  std::optional<unsigned> first_edits_;               // Once they differ, RUN would start another program.
  std::map<std::pair<int, AnswerForm>, int> visits_;  // To each line that reads keys.
  std::array<int, 4> turns_{};                        // Of each kind of control.
  Reads held_ = nullptr;
  unsigned reads_when_held_ = 0;
  std::vector<std::string> listing_;
  std::optional<unsigned> edits_;  // When it was listed.
};

}  // namespace atari::app
