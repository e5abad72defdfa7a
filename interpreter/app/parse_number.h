// Numbers as people write them on a command line or in a script.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace atari::app {

// Nothing unless the whole text is a decimal number from `least` to `most`.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, Number least, Number most) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc{} && end == text.data() + text.size() && value >= least && value <= most)
    return value;
  return std::nullopt;
}

}  // namespace atari::app
