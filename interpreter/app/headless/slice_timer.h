// The wall time of a headless run: how much Atari time to run between two looks at the host, and the sleep
// that --speed asks for.
#pragma once

#include <chrono>
#include <optional>

#include "runtime/model.h"

namespace atari::app {

class SliceTimer {
public:
  // `speed` is as in the options. Only a finite one slows the run.
  SliceTimer(const TvStandard& tv, std::optional<double> speed);

  // Is called between slices, with the Atari's time. It sleeps if the run is ahead of its pace.
  void end_slice(Time now);
  Time next_slice() const;

private:
  using Clock = std::chrono::steady_clock;

  void keep_pace(Time now);

  TvStandard tv_;
  std::optional<double> pace_;
  Time slice_;
  Clock::time_point slice_start_ = Clock::now();
  Time paced_time_;
  Clock::time_point paced_to_ = Clock::now();  // The wall time at which the run should come to `paced_time_`.
};

}  // namespace atari::app
