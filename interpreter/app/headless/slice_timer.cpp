#include "interpreter/app/headless/slice_timer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "interpreter/app/posix/signals.h"

namespace atari::app {
namespace {

using namespace std::chrono_literals;

// Signals and the timeout are heeded between slices. A minute of plain BASIC takes microseconds, and one of
// machine code or file work takes up to a second, so the slice follows the wall time that the last one took.
constexpr Time first_slice = Time::seconds(1), shortest_slice = Time::frames(6),
               longest_slice = Time::seconds(240);
constexpr auto brief = 1ms, lengthy = 20ms;
constexpr Time paced_slice = Time::frames(1);
// A paced run that falls further behind than this, as it does while a key is waited for, does not hurry.
constexpr auto max_lag = 100ms;

}  // namespace

SliceTimer::SliceTimer(const TvStandard& tv, std::optional<double> speed)
    : tv_(tv), pace_(speed && std::isfinite(*speed) ? speed : std::nullopt), slice_(first_slice) {}

void SliceTimer::end_slice(Time now) {
  if (pace_) return keep_pace(now);
  const Clock::time_point end = Clock::now();
  const Clock::duration took = end - std::exchange(slice_start_, end);
  if (took < brief) slice_ = std::min(Time{slice_.cycles * 4}, longest_slice);
  if (took > lengthy) slice_ = std::max(Time{slice_.cycles / (2 * took / lengthy)}, shortest_slice);
}

Time SliceTimer::next_slice() const { return pace_ ? paced_slice : slice_; }

void SliceTimer::keep_pace(Time now) {
  const std::chrono::duration<double> span(tv_.in_seconds(now - std::exchange(paced_time_, now)) / *pace_);
  paced_to_ = std::max(paced_to_ + std::chrono::duration_cast<Clock::duration>(span), Clock::now() - max_lag);
  const auto lead = std::chrono::duration_cast<std::chrono::milliseconds>(paced_to_ - Clock::now());
  if (lead > 0ms) sleep_for(lead);
}

}  // namespace atari::app
