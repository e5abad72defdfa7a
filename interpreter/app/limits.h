// The limits of the command line and the headless hosts.
#pragma once

#include <cstddef>

namespace atari::app {

// Thirty years of Atari time, which leaves the clock far from overflowing.
inline constexpr double max_run_seconds = 1e9;

// Many programs never end, and a picture is wanted anyway.
inline constexpr double default_render_seconds = 3600;
inline constexpr const char* default_render_notice =
    "stopped after an hour of Atari time (--max-seconds changes that)";
static_assert(default_render_seconds == 3600, "The notice says an hour.");

// Wall time. An hour of Atari time in machine code takes less than half of this.
inline constexpr double default_render_timeout = 60;
inline constexpr double min_timeout = 0.001;

// Where a recording ends if no limit is given, in seconds as it is played back.
inline constexpr double default_animation_seconds = 60;
inline constexpr double default_audio_seconds = 300;

// An hour of sound is about 350 MB.
inline constexpr double max_recording_seconds = 3600;

// For --speed and --speedup.
inline constexpr double min_speed = 0.01;
inline constexpr double max_speed = 100'000;

// What a run writes to a disk may be held in memory until the file is closed.
inline constexpr int max_disk_megabytes = 256;

// Each job of `render` has a thread and a machine of its own.
inline constexpr int max_jobs = 64;

// A line of standard input is held whole, to be decoded. No line that BASIC accepts comes near this.
inline constexpr std::size_t max_input_line = std::size_t{64} * 1024;

// Ten a second for a day. It keeps a script under 200 MB.
inline constexpr std::size_t max_script_events = 1'000'000;

}  // namespace atari::app
