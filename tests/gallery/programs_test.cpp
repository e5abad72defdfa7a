// What the drawing program, the map and the two fractals do.
#include <gtest/gtest.h>

#include <cmath>
#include <complex>
#include <map>
#include <numbers>

#include "tests/gallery/gallery.h"
#include "tests/support/process.h"
#include "tests/support/text.h"

namespace atari::test {
namespace {

Finished paint(const Sandbox& sandbox, const std::string& script, const std::string& image) {
  return run_atari_basic(sandbox,
                         {gallery_path("paint.bas"), "--disk", ".", "--script", script, "--render", image});
}

TEST(Paint, AScriptDrawsSavesAndReloadsTheSamePicture) {
  const Sandbox sandbox;
  // Both runs end with the cursor in a corner and the same words in the window.
  const std::string ending = "+0 press down left for 15\n+16 type \"1\"\n+2 end\n";
  std::string drawing = gallery_text("paint.script");
  drawing.replace(drawing.rfind("end"), std::string::npos, "release all\n" + ending);

  EXPECT_TRUE(contains(paint(sandbox, sandbox.write("draw", drawing), "drawn.png").output, "Saved."));
  const std::string loading = "2 type \"L\"\n100 release all\n" + ending;
  EXPECT_TRUE(contains(paint(sandbox, sandbox.write("load", loading), "loaded.png").output, "Loaded."));
  paint(sandbox, sandbox.write("wipe", "2 type \"L\"\n100 type \"C\"\n+2 release all\n" + ending),
        "wiped.png");

  EXPECT_TRUE(sandbox.read("drawn.png") == sandbox.read("loaded.png"));
  EXPECT_FALSE(sandbox.read("drawn.png") == sandbox.read("wiped.png"));
  const std::string file = sandbox.read("PAINT.PIX");
  EXPECT_TRUE(file.starts_with("PIX1"));
  EXPECT_LT(file.size(), 800U);
  for (const char four_pixels : {'\x55', '\xAA', '\xFF'}) EXPECT_TRUE(contains(file, {four_pixels}));
}

TEST(Paint, SaysWhyAFileWillNotLoadAndKeepsThePicture) {
  const std::map<std::string, std::string> messages = {
      {"", "error 170"}, {"GIF89a....", "not a picture"}, {"PIX1abcd\x05\x55", "error 136"}};
  for (const auto& [file, message] : messages) {
    const Sandbox sandbox;
    if (!file.empty()) sandbox.write("PAINT.PIX", file);
    const std::string script = sandbox.write("script", "2 press fire\n3 type \"L\"\n9 type \"S\"\n60 end\n");
    EXPECT_TRUE(contains(paint(sandbox, script, "out.png").output, message)) << message;
    // 410 empty bytes, the one with the dot, and 389 more.
    EXPECT_EQ(sandbox.read("PAINT.PIX").substr(8), std::string("\xFF\0\x9B\0\x01\x40\xFF\0\x86\0", 10));
  }
}

class Scroll : public testing::Test {
protected:
  static constexpr int map_width = 48;
  static constexpr int map_height = 32;

  Scroll() {
    basic_.interpreter.start();
    play(basic_, 200);
  }

  FileName map_name() { return basic_.disk.names().at(0); }

  void expect_view_at(Point corner) {
    play(basic_, 1);
    EXPECT_EQ(variable(basic_, "X"), corner.x);
    EXPECT_EQ(variable(basic_, "Y"), corner.y);
    const std::string map = basic_.disk.read(map_name()).bytes;
    ASSERT_EQ(map.size(), std::size_t{map_width + 1} * map_height);
    Raster tiles(map_width + 1, map_height);
    std::ranges::transform(map, tiles.pixels.begin(), [](Byte tile) {
      // On the screen the codes of capitals and signs are 32 less than in ATASCII.
      return tile % 128 < 96 ? tile - 32 : tile;
    });
    EXPECT_EQ(screen_of(basic_), tiles.part(corner, 20, 12));
  }

  Basic basic_{gallery_text("scroll.bas")};
};

TEST_F(Scroll, ShowsTheMapAtEachPositionAndStopsAtItsEdges) {
  expect_view_at({6, 4});
  play(basic_, 0.1, joystick({.right = true}));
  expect_view_at({7, 4});
  play(basic_, 0.1, joystick({.down = true, .right = true}));
  expect_view_at({8, 5});
  play(basic_, 30, joystick({.down = true, .right = true}));
  expect_view_at({28, 20});
  play(basic_, 30, joystick({.left = true}));
  expect_view_at({0, 20});
  play(basic_, 30, joystick({.up = true}));
  expect_view_at({0, 0});
}

TEST_F(Scroll, MakesItsFileOnceAndThenReadsIt) {
  EXPECT_TRUE(contains(basic_.take_output(), "Making D:ISLAND.MAP"));
  std::string map = basic_.disk.read(map_name()).bytes;
  std::ranges::replace(map, 't', 'g');
  basic_.disk.write(map_name(), map);

  basic_.interpreter.start();
  play(basic_, 20);
  EXPECT_FALSE(contains(basic_.take_output(), "Making"));
  EXPECT_EQ(screen_of(basic_).count('t'), 0);
  expect_view_at({6, 4});
}

using Place = std::complex<double>;

// Whether something is drawn at a place, give or take the pixel that rounding may cost.
bool is_drawn(const Raster& screen, Place place) {
  const Point corner{static_cast<int>(std::lround(place.real())) - 1,
                     static_cast<int>(std::lround(place.imag())) - 1};
  return screen.holds(corner) && screen.part(corner, 3, 3).count(0) < 9;
}

struct Growth {
  std::string word;
  std::string lengths;
};

Growth grow(const std::string& seed, const std::map<char, std::string>& rules, int ages) {
  Growth growth{seed, ""};
  for (int age = 0; age < ages; ++age) {
    for (const char symbol : std::exchange(growth.word, {})) {
      growth.word += rules.contains(symbol) ? rules.at(symbol) : std::string{symbol};
    }
    growth.lengths += ' ' + std::to_string(growth.word.size());
  }
  return growth;
}

// Where each step of the pen ends.
std::vector<Place> walk(const std::string& word, Place place, Place stride, int ways) {
  const Place turn = std::polar(1.0, 2 * std::numbers::pi / ways);
  std::vector<Place> places{place};
  std::vector<std::pair<Place, Place>> kept;
  for (const char symbol : word) {
    if (symbol == 'F') places.push_back(place += stride);
    if (symbol == '+') stride *= turn;
    if (symbol == '-') stride /= turn;
    if (symbol == '[') kept.emplace_back(place, stride);
    if (symbol == ']') {
      std::tie(place, stride) = kept.back();
      kept.pop_back();
    }
  }
  return places;
}

TEST(LSystem, GrowsAndDrawsATreeAndADragon) {
  const Growth tree = grow("X", {{'F', "FF"}, {'X', "F[+X][-X]F[-X]+X"}}, 4);
  const Growth dragon = grow("FX", {{'X', "X+YF+"}, {'Y', "-FX-Y"}}, 8);
  Basic basic(gallery_text("lsystem.bas"));
  EXPECT_EQ(basic.run(), "Tree:" + tree.lengths + "\nDragon:" + dragon.lengths + "\n");

  const Raster screen = screen_of(basic);
  for (const Place place : walk(tree.word, {36, 79}, {0, -2.6}, 16))
    EXPECT_TRUE(is_drawn(screen, place)) << place;

  // The dragon keeps to a grid, so each of its pixels is known.
  Raster curve(screen.width, screen.height);
  const std::vector<Place> bends = walk(dragon.word, {98, 38}, {3, 0}, 4);
  for (std::size_t step = 1; step < bends.size(); ++step) {
    for (const double part : {0.0, 1.0, 2.0, 3.0}) {
      const Place place = bends[step - 1] + (bends[step] - bends[step - 1]) * (part / 3);
      curve.at(static_cast<int>(std::lround(place.real())), static_cast<int>(std::lround(place.imag()))) = 2;
    }
  }
  EXPECT_EQ(screen.part({70, 0}, 90, 80), curve.part({70, 0}, 90, 80));
}

// Returns the number of segments in the branch.
int expect_branch(const Raster& screen, Place root, Place extent, int ages) {
  const Place tip = root + extent;
  EXPECT_TRUE(is_drawn(screen, tip)) << tip;
  if (ages == 0) return 1;
  int segments = 1;
  for (const Place sprout :
       {Place{0.66}, std::polar(0.4, std::numbers::pi / 3), std::polar(0.4, -std::numbers::pi / 3)}) {
    segments += expect_branch(screen, tip, extent * sprout, ages - 1);
  }
  return segments;
}

TEST(Crystal, TriplesOnlyItsNewestSegmentsAtEachStep) {
  Basic basic(gallery_text("crystal.bas"));
  EXPECT_EQ(basic.run(), "\nNew segments: 6 18 54 162 486\nIn all: 726\n");

  const Raster screen = screen_of(basic);
  int segments = 0;
  for (int arm = 0; arm < 6; ++arm) {
    segments += expect_branch(screen, {160, 80}, std::polar(29.0, (arm + 0.5) * std::numbers::pi / 3), 4);
  }
  EXPECT_EQ(segments, variable(basic, "COUNT"));
}

}  // namespace
}  // namespace atari::test
