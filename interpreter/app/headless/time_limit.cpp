#include "interpreter/app/headless/time_limit.h"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/app/limits.h"

namespace atari::app {

TimeLimit time_limit_for(const Options& options, bool live_repl) {
  if (options.max_seconds) return {options.tv.seconds(*options.max_seconds)};
  if (!options.record.empty() || !options.audio.empty()) {
    double seconds =
        options.record.empty() ? default_audio_seconds : default_animation_seconds * options.speedup;
    if (!options.audio.empty()) seconds = std::min(seconds, max_recording_seconds);
    return {options.tv.seconds(seconds),
            fmt::format("the recording ends after {:g} seconds of Atari time (--max-seconds changes that)",
                        seconds)};
  }
  if ((options.render.empty() && !options.explore) || live_repl) return {};
  return {options.tv.seconds(default_render_seconds), default_render_notice};
}

}  // namespace atari::app
