#include "interpreter/host/live/sound_track.h"

#include <algorithm>
#include <optional>

#include "runtime/addresses.h"

namespace atari::host {
namespace {

// The filters ring on after a sound, and cutting them off would click. The rests of a tune are shorter than
// this too, so its rhythm does not depend on when the device is woken.
constexpr Time tail = Time::seconds(1);

constexpr Byte volume_bits = 15;

// The voice whose AUDC is at `offset`.
std::optional<int> voice_controlled_at(int offset) {
  if (offset < 0 || offset >= AUDCTL - AUDF1 || offset % 2 == 0) return std::nullopt;
  return offset / 2;
}

}  // namespace

void SoundTrack::write_pokey(Time when, int offset, Byte value) { writes_.push_back({when, offset, value}); }
void SoundTrack::move_speaker(Time when, bool out) { writes_.push_back({when, speaker, out}); }

bool SoundTrack::is_sounding() const {
  const auto is_audible = [&](const Write& write) {
    if (write.offset == speaker) return (write.value != 0) != speaker_out_;
    return voice_controlled_at(write.offset) && (write.value & volume_bits) != 0;
  };
  return volumes_ != decltype(volumes_){} || std::any_of(writes_.begin(), writes_.end(), is_audible);
}

void SoundTrack::play(Time until, double speed, std::vector<std::int16_t>& samples) {
  const bool sounding = is_sounding();
  if (is_silent()) return skip(until);

  const auto on_listeners_clock = [&](Time when) {
    const auto cycles = static_cast<double>(std::max(when - done_, Time{}).cycles);
    return heard_ + Time{static_cast<std::int64_t>(cycles / speed)};
  };
  // This wakes the synthesizer after a skip.
  synthesizer_.pull(heard_, samples);
  for (; !writes_.empty() && writes_.front().when <= until; writes_.pop_front()) {
    apply(writes_.front(), on_listeners_clock(writes_.front().when));
  }
  heard_ = on_listeners_clock(until);
  done_ = until;
  synthesizer_.pull(heard_, samples);
  if (sounding) silent_at_ = heard_ + tail;
}

void SoundTrack::skip(Time until) {
  done_ = until;
  silent_at_ = heard_;
  if (writes_.empty()) return;
  synthesizer_.skip(heard_);
  for (; !writes_.empty() && writes_.front().when <= until; writes_.pop_front())
    apply(writes_.front(), heard_);
}

void SoundTrack::apply(const Write& write, Time when) {
  if (write.offset == speaker) {
    speaker_out_ = write.value != 0;
    return synthesizer_.move_speaker(when, speaker_out_);
  }
  if (const std::optional<int> voice = voice_controlled_at(write.offset)) {
    volumes_[*voice] = write.value & volume_bits;
  }
  synthesizer_.write_pokey(when, write.offset, write.value);
}

}  // namespace atari::host
