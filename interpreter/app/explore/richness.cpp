#include "interpreter/app/explore/richness.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <vector>

namespace atari::app {
namespace {

using graphics::ColorCode;
using graphics::Frame;

// The frame is judged in cells of a character's size.
constexpr int cell_size = 8;

// Past this many different cells a screen is as likely to be noise as a picture.
constexpr std::size_t enough_variety = 200;
constexpr double weight_of_text = 0.4;
// It lets a drawing go on gaining while it fills cells that are in use already.
constexpr double weight_of_pixel = 1e-4;

struct Background {
  ColorCode border = 0;
  ColorCode paper = 0;
};

// The paper is the commonest color, for which a sample of the pixels is enough.
Background background_of(const Frame& frame) {
  std::array<int, 256> counts{};
  for (int y = 0; y < Frame::height; y += 3) {
    for (int x = 0; x < Frame::width; x += 5) ++counts[frame.at(x, y)];
  }
  return {frame.at(0, 0), static_cast<ColorCode>(std::ranges::max_element(counts) - counts.begin())};
}

struct CellSurvey {
  std::uint64_t hash = 0;
  int marked_pixels = 0;
};

CellSurvey survey_cell(const Frame& frame, int left, int top, Background background,
                       std::bitset<256>& colors) {
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101, mixer = 0x9E37'79B9'7F4A'7C15;
  CellSurvey cell;
  for (int y = top; y < top + cell_size; ++y) {
    const Frame::Row& row = frame.rows[y];
    // A text window, or a part of the screen in mode 8, has a paper of its own.
    const bool has_paper = row.high_resolution.kind != graphics::HighResolution::Kind::none;
    const ColorCode paper = has_paper ? row.high_resolution.paper : background.paper;
    std::uint64_t pixels = 0;
    std::memcpy(&pixels, &row.pixels[left], sizeof pixels);
    cell.hash = (cell.hash ^ pixels ^ cell.hash >> 29) * mixer;
    if (pixels == paper * each_byte || pixels == background.border * each_byte) continue;
    for (int x = left; x < left + cell_size; ++x) {
      if (row.pixels[x] == paper || row.pixels[x] == background.border) continue;
      colors.set(row.pixels[x]);
      ++cell.marked_pixels;
    }
  }
  return cell;
}

}  // namespace

double richness_of(const Frame& frame, bool own_characters) {
  const Background background = background_of(frame);
  std::bitset<256> colors;
  std::vector<std::uint64_t> hashes;
  int text_cells = 0;
  int marked_pixels = 0;
  for (int top = 0; top < Frame::height; top += cell_size) {
    const bool is_text = frame.rows[top].high_resolution.kind == graphics::HighResolution::Kind::text;
    for (int left = 0; left < Frame::width; left += cell_size) {
      const CellSurvey cell = survey_cell(frame, left, top, background, colors);
      if (cell.marked_pixels == 0) continue;
      hashes.push_back(cell.hash);
      text_cells += is_text ? 1 : 0;
      marked_pixels += cell.marked_pixels;
    }
  }
  const bool is_only_cursor = hashes.size() == 1 && text_cells == 1 && marked_pixels == cell_size * cell_size;
  if (hashes.empty() || is_only_cursor) return 0;

  const auto area = static_cast<double>(hashes.size());
  std::ranges::sort(hashes);
  const std::size_t variety = std::unique(hashes.begin(), hashes.end()) - hashes.begin();
  const double size = std::sqrt(area) + std::sqrt(static_cast<double>(std::min(variety, enough_variety)));
  const double color = 1 + std::log2(static_cast<double>(colors.count())) / 4;
  const double weight = own_characters ? 1 : 1 - (1 - weight_of_text) * text_cells / area;
  return (size + weight_of_pixel * marked_pixels) * color * weight;
}

}  // namespace atari::app
