#include "interpreter/app/explore/explorer.h"

#include <algorithm>
#include <array>
#include <set>

#include "interpreter/app/explore/richness.h"
#include "interpreter/syntax/words.h"
#include "runtime/addresses.h"
#include "runtime/os/atascii.h"
#include "runtime/os/kernel.h"

namespace atari::app {
namespace {

// Looks grow rarer while there is nothing to do: the pause is a share of the time since the last move, within
// these bounds.
constexpr int pause_share = 16;
constexpr Time between_looks = Time::seconds(0.5), longest_between_looks = Time::seconds(10);

// A program that polls while it draws must not be interrupted. So a move waits for a still screen and for
// several polls, or else for a moving screen to stop growing.
constexpr Time time_to_be_still = Time::seconds(1), time_to_stop_growing = Time::seconds(5);
constexpr unsigned polls_of_a_wait = 4;

// A control is held until the program has looked, which a title with a tune does seldom.
constexpr Time shortest_hold = Time::seconds(0.25), longest_hold = Time::seconds(5);

// Some programs work for minutes before they draw.
constexpr Time patience = Time::seconds(300);
constexpr int max_fruitless_moves = 24, max_moves = 150, max_tries = 4;

// What follows the title is worth more than the title, and a finished picture more than an unfinished one.
constexpr double bonus_past_title = 1.6, bonus_at_end = 1.15;
constexpr double bonus_of_game_over = 0.4;
constexpr double real_gain = 1.03;

constexpr std::array controls{&Activity::console_reads, &Activity::joystick_reads, &Activity::keyboard_polls,
                              &Activity::paddle_reads};

// A paddle starts in the middle, and each turn takes it about a third of the way round.
constexpr int paddle_start = Paddle::at_rest / 2, paddle_turn = 70;

constexpr std::array<Joystick, 8> stick_moves{{{.fire = true},
                                               {.right = true},
                                               {.up = true},
                                               {.right = true, .fire = true},
                                               {.down = true},
                                               {.left = true},
                                               {.down = true, .fire = true},
                                               {.up = true, .left = true}}};

// A screen on which one refusal has been printed again and again is full, but shows little.
double share_of_distinct_rows(std::string_view text) {
  std::vector<std::string_view> rows;
  for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
    end = std::min(text.find(static_cast<char>(EOL)), text.size());
    if (text.find_first_not_of(' ') < end) rows.push_back(text.substr(0, end));
  }
  const std::set<std::string_view> distinct(rows.begin(), rows.end());
  return rows.empty() ? 1 : static_cast<double>(distinct.size()) / static_cast<double>(rows.size());
}

bool says_game_over(std::string text) {
  for (char& character : text)
    character = basic::to_capital(static_cast<char>(character & ~os::Atascii::inverse));
  return text.find("GAME OVER") != std::string::npos;
}

}  // namespace

Time Explorer::act(Time now, bool may_play) {
  if (!first_edits_) first_edits_ = basic_.edits();
  if (now < next_) return next_;
  if (held_ != nullptr) return next_ = release(now);
  look(now);
  if (!may_play) moved_at_ = now;
  if (may_play && is_waiting_for_us(now)) play(now);
  if (now - std::max(grew_at_, moved_at_) > patience) finished_ = true;
  const Time pause =
      std::clamp(Time{(now - moved_at_).cycles / pause_share}, between_looks, longest_between_looks);
  return next_ = now + (held_ != nullptr ? shortest_hold : pause);
}

bool Explorer::answer() {
  if (basic_.at_prompt()) return false;
  const Time now = basic_.machine().now();
  look(now);
  if (!count_move(now)) return false;
  const bool wants_line = basic_.machine().os().is_reading_line();
  for (const Byte character : next_answer(wants_line ? AnswerForm::line : AnswerForm::character))
    basic_.type(character);
  if (wants_line) basic_.type(EOL);
  has_answered_ = true;
  next_ = std::min(next_, now + between_looks);
  return true;
}

bool Explorer::tries_again() {
  if (!has_answered_ || tries_ == max_tries || basic_.edits() != first_edits_) return false;
  look(basic_.machine().now());
  ++tries_;
  has_answered_ = false;
  basic_.machine().os().discard_typed_keys();
  basic_.start();
  return true;
}

const Screenshot& Explorer::richest() {
  look(basic_.machine().now(), bonus_at_end);
  return *best_;
}

void Explorer::look(Time now, double bonus) {
  Machine& machine = basic_.machine();
  const graphics::Frame& frame = machine.settled_frame();
  const Activity activity = machine.activity();
  for (const Reads control : controls) polled_.*control = activity.*control - at_look_.*control;
  at_look_ = activity;
  if (frame == *latest_ && bonus == 1 && best_score_ >= 0) return;

  *latest_ = frame;
  changed_at_ = now;
  at_change_ = activity;
  const double richness = richness_of(frame, !machine.is_rom(make_word(0, machine.memory()[CHBAS])));
  if (richness > peak_) grew_at_ = now;
  if (richness > peak_ || richness < peak_ / 2) peak_ = richness;

  std::string text = machine.screen_text();
  if (moves_ > 0) bonus *= bonus_past_title;
  if (says_game_over(text)) bonus *= bonus_of_game_over;
  if (has_answered_ && machine.os().is_reading_line()) bonus *= share_of_distinct_rows(text);
  const double score = richness * bonus;
  if (score < best_score_) return;
  if (score > best_score_ * real_gain) fruitless_moves_ = 0;
  best_score_ = score;
  best_->frame = frame;
  best_->text = std::move(text);
}

bool Explorer::is_waiting_for_us(Time now) const {
  if (now - std::max(grew_at_, moved_at_) >= time_to_stop_growing && now - changed_at_ < time_to_be_still)
    return true;
  return now - changed_at_ >= time_to_be_still && std::ranges::any_of(controls, [this](Reads control) {
           return at_look_.*control - at_change_.*control >= polls_of_a_wait;
         });
}

// Of the controls that the program polls, the one that has had the fewest turns.
void Explorer::play(Time now) {
  std::optional<std::size_t> chosen;
  for (std::size_t i = 0; i < controls.size(); ++i) {
    if (polled_.*controls[i] > 0 && (!chosen || turns_[i] < turns_[*chosen])) chosen = i;
  }
  if (!chosen) return;
  finished_ = !count_move(now);
  if (!finished_) hold(controls[*chosen], turns_[*chosen]++);
}

void Explorer::hold(Reads control, int turn) {
  Machine& machine = basic_.machine();
  held_ = control;
  reads_when_held_ = machine.activity().*control;
  Controls pressed;
  if (control == &Activity::console_reads) {
    pressed = {.start = turn % 2 == 0, .select = turn % 4 == 1, .option = turn % 4 == 3};
  } else if (control == &Activity::joystick_reads) {
    pressed.joysticks.fill(stick_moves[turn % stick_moves.size()]);
  } else if (control == &Activity::paddle_reads) {
    pressed.paddles.fill(
        {.position = static_cast<Byte>((paddle_start + paddle_turn * turn) % Paddle::at_rest),
         .fire = turn % 2 == 0});
  } else {
    machine.press_key(next_answer(AnswerForm::key_code).front());
  }
  machine.set_controls(pressed);
}

// A key stays in CH by itself, and would repeat if it were held.
Time Explorer::release(Time now) {
  Machine& machine = basic_.machine();
  const bool is_unseen = held_ != &Activity::keyboard_polls && machine.activity().*held_ == reads_when_held_;
  if (is_unseen && now - moved_at_ < longest_hold) return now + shortest_hold;
  held_ = nullptr;
  machine.release_key();
  machine.set_controls({});
  return now + between_looks;
}

bool Explorer::count_move(Time now) {
  if (fruitless_moves_ >= max_fruitless_moves || moves_ >= max_moves) return false;
  ++moves_;
  ++fruitless_moves_;
  moved_at_ = now;
  return true;
}

// Each visit to a line tries the next answer, which gets past a refusal and goes through a menu.
std::string Explorer::next_answer(AnswerForm form) {
  Machine& machine = basic_.machine();
  if (std::exchange(edits_, basic_.edits()) != basic_.edits()) listing_ = basic_.listing();
  const int line = machine.memory().word(machine.peek_word(STMCUR));
  const int visit = visits_[{line, form}]++;
  if (visit == 0) fruitless_moves_ = 0;
  const std::vector<std::string> answers =
      likely_answers(form, machine.screen_text(), clues_in(listing_, line));
  return answers[visit % answers.size()];
}

}  // namespace atari::app
