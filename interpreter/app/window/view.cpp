#include "interpreter/app/window/view.h"

#include <fmt/format.h>
#include <unistd.h>

#include "interpreter/app/media/png_file.h"
#include "interpreter/app/options.h"
#include "interpreter/app/window/overlay.h"

namespace atari::app::window {

std::vector<Band> View::paint(const graphics::Frame& frame, Size size) {
  changed_ = false;
  if (notice_has_expired()) notice_.clear();
  if (!key_map_ && notice_.empty()) return picture_.paint(frame, look_, size);
  *covered_ = frame;
  if (key_map_) {
    draw_key_map(*covered_);
  } else {
    draw_notice(*covered_, notice_);
  }
  return picture_.paint(*covered_, look_, size);
}

bool View::is_stale() const { return changed_ || notice_has_expired(); }

std::string_view View::next_artifacts() {
  using enum graphics::Artifacts;
  look_.artifacts = look_.artifacts == gtia ? ctia : look_.artifacts == ctia ? off : gtia;
  changed_ = true;
  return word_for(look_.artifacts);
}

void View::show_key_map(bool shown) {
  key_map_ = shown;
  changed_ = true;
}

void View::notify(std::string message, std::chrono::seconds duration) {
  notice_ = std::move(message);
  notice_ends_ = Clock::now() + duration;
  changed_ = true;
}

std::string View::save_screenshot(const graphics::Frame& frame, Size size) const {
  std::string name;
  for (int number = 1; name.empty() || ::access(name.c_str(), F_OK) == 0; ++number) {
    name = fmt::format("atari-basic-{:03}.png", number);
  }
  ScaledPicture plain;
  plain.paint(frame, look_, size);
  write_png(name, plain.image());
  return name;
}

}  // namespace atari::app::window
