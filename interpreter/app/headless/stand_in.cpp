#include "interpreter/app/headless/stand_in.h"

#include <algorithm>
#include <utility>

#include "interpreter/app/input_files.h"
#include "runtime/os/atascii.h"

namespace atari::app {
namespace {

// Spaces at the end of a row, the cursor among them, and blank rows at the bottom are left out.
std::string trimmed_rows(std::string_view screen) {
  constexpr char end_of_row = static_cast<char>(EOL);
  constexpr char spaces[] = {' ', static_cast<char>(' ' | os::Atascii::inverse), '\0'};
  std::string text;
  for (const char character : screen) {
    if (character == end_of_row) text.erase(text.find_last_not_of(spaces) + 1);
    text += character;
  }
  text.erase(text.find_last_not_of(end_of_row) + 1);
  return text.empty() ? text : text + end_of_row;
}

}  // namespace

Script script_of(const Options& options) {
  return options.script.empty() ? Script{}
                                : parse_script(read_file(options.script), options.script, options.tv);
}

StandIn::StandIn(const Options& options, Script script, basic::Interpreter& basic)
    : basic_(basic),
      watches_idle_(options.explore || (!options.script.empty() && options.max_seconds)),
      feeder_(basic),
      script_(std::move(script), basic, feeder_) {
  if (options.explore) explorer_.emplace(basic);
}

Time StandIn::act() {
  const Time now = basic_.machine().now();
  const Time next_event = script_.act(now);
  const Time next = std::min(next_event, feeder_.act(now));
  return explorer_ ? std::min(next, explorer_->act(now, !has_more() && feeder_.is_empty())) : next;
}

bool StandIn::hand_over() { return feeder_.hand_over() || (explorer_ && !has_more() && explorer_->answer()); }

bool StandIn::outlasts_idle() { return has_more() || (watches_idle_ && basic_.machine().is_lively()); }

const graphics::Frame& StandIn::final_frame() {
  return explorer_ ? richest().frame : basic_.machine().settled_frame();
}

std::string StandIn::final_text() {
  return trimmed_rows(explorer_ ? richest().text : basic_.machine().screen_text());
}

// The explorer takes its last look only once.
const Screenshot& StandIn::richest() {
  if (richest_ == nullptr) richest_ = &explorer_->richest();
  return *richest_;
}

std::optional<int> StandIn::explorer_moves() const {
  return explorer_ ? std::optional(explorer_->moves()) : std::nullopt;
}

}  // namespace atari::app
