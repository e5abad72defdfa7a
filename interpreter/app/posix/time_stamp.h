// The local date and time, for the names of files that are kept.
#pragma once

#include <array>
#include <ctime>
#include <string>

namespace atari::app {

// `format` is as for strftime.
inline std::string time_stamp(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &local)};
}

}  // namespace atari::app
