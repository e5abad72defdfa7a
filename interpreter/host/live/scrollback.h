// What has been sent to E:, kept so that a person can read what went by too fast.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "graphics/frame.h"
#include "interpreter/host/live/events.h"
#include "runtime/peripherals.h"

namespace atari::host {

// It is plugged in as the computer's editor sink, and passes each byte on.
class Scrollback : public ByteSink {
public:
  static constexpr int page_rows = 24;
  // The listing of the largest program has less than half of this.
  static constexpr std::size_t bytes_kept = std::size_t{256} << 10;

  explicit Scrollback(ByteSink* next = nullptr) : next_(next) {}

  void put(Byte byte) override;

  // Moves the view by this many rows, back if it is negative. The view opens at the end of the text, and
  // closes when it is moved down from there.
  void scroll(int rows);
  void close();
  bool is_open() const { return !rows_.empty(); }

  // These three are for while it is open.

  // Whether the key is the view's alone. Most others close it, and then do their work on the Atari.
  bool takes(HostKey key);
  // Each row is ATASCII.
  std::vector<std::string> page() const;
  const graphics::Frame& frame() const { return *frame_; }

private:
  int last_top() const;
  void draw();

  ByteSink* next_;
  std::string text_;
  std::vector<std::string> rows_;  // The text as it was when the view opened.
  int top_ = 0;
  std::unique_ptr<graphics::Frame> frame_;
};

}  // namespace atari::host
