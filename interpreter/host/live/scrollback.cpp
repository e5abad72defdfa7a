#include "interpreter/host/live/scrollback.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "graphics/font.h"
#include "interpreter/host/live/frame_text.h"
#include "runtime/os/atascii.h"

namespace atari::host {
namespace {

using graphics::glyph_size;
using os::Atascii;

// The text lies where the editor's does, in colors that tell it from the live screen.
constexpr std::string_view margin = "  ";
constexpr int first_row_top = 24;
constexpr graphics::ColorCode paper = 0x02, ink = 0x0C, status_ink = 0x1C;

// In a listing, editing characters stand between quotes and are shown. Elsewhere they were obeyed.
std::vector<std::string> wrapped_rows(std::string_view text) {
  std::vector<std::string> rows(1);
  bool quoted = false;
  for (const Byte byte : text) {
    const bool is_obeyed = !quoted && os::is_control_code(byte);
    if (byte == EOL || (is_obeyed && byte == Atascii::clear)) {
      rows.emplace_back();
      quoted = false;
    } else if (!is_obeyed) {
      if (rows.back().size() == frame_text_columns - margin.size()) rows.emplace_back();
      rows.back() += static_cast<char>(byte);
      quoted = quoted != (byte == '"');
    } else if (byte == Atascii::backspace && !rows.back().empty()) {
      rows.back().pop_back();
    }
  }
  return rows;
}

}  // namespace

void Scrollback::put(Byte byte) {
  if (text_.size() == 2 * bytes_kept) text_.erase(0, bytes_kept);
  text_ += static_cast<char>(byte);
  if (next_) next_->put(byte);
}

int Scrollback::last_top() const { return std::max(static_cast<int>(rows_.size()) - page_rows, 0); }

void Scrollback::scroll(int rows) {
  if (rows >= 0 && (!is_open() || top_ == last_top())) return close();
  if (!is_open()) {
    rows_ = wrapped_rows(text_);
    top_ = last_top();
  }
  top_ = std::clamp(top_ + rows, 0, last_top());
  draw();
}

void Scrollback::close() {
  rows_.clear();
  frame_.reset();
}

bool Scrollback::takes(HostKey key) {
  switch (key) {
    case HostKey::up: scroll(-1); return true;
    case HostKey::down: scroll(1); return true;
    case HostKey::home: scroll(-static_cast<int>(rows_.size())); return true;
    case HostKey::escape: close(); return true;
    case HostKey::page_up:
    case HostKey::page_down:
    case HostKey::f12:
    case HostKey::shift: return false;
    default: close(); return false;
  }
}

std::vector<std::string> Scrollback::page() const {
  return {rows_.begin() + top_, rows_.begin() + std::min(top_ + page_rows, static_cast<int>(rows_.size()))};
}

void Scrollback::draw() {
  if (!frame_) frame_ = std::make_unique<graphics::Frame>();
  clear_from(*frame_, 0, paper);
  const std::vector<std::string> shown = page();
  const std::string place =
      fmt::format("Rows {}-{} of {}. Esc returns.", top_ + 1, top_ + shown.size(), rows_.size());
  draw_line(*frame_, glyph_size, std::string(margin) + place, status_ink);
  for (int row = 0; row < std::ssize(shown); ++row)
    draw_line(*frame_, first_row_top + row * glyph_size, std::string(margin) + shown[row], ink);
}

}  // namespace atari::host
