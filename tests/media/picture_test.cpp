// PNG files, animations and contact sheets, read back with the libraries that a viewer would use.
#include <gif_lib.h>

#include <algorithm>
#include <numeric>

#include "graphics/palette.h"
#include "interpreter/app/media/contact_sheet.h"
#include "interpreter/app/media/gif_file.h"
#include "interpreter/app/media/png_file.h"
#include "tests/media/png_reader.h"
#include "tests/media/scratch_folder.h"

namespace atari::app {
namespace {

using graphics::Artifacts;
using graphics::ColorCode;
using graphics::Frame;
using graphics::Image;
using graphics::Look;
using graphics::Rgb;
using test::open_png;
using test::read_png;

using Png = ScratchFolder;
using Gif = ScratchFolder;
using Sheet = ScratchFolder;

// High-resolution stripes of growing width, with a different hue every `rows_per_hue` rows.
Frame stripes(int rows_per_hue = Frame::height) {
  Frame frame;
  for (int y = 0; y < Frame::height; ++y) {
    const auto paper = static_cast<ColorCode>(y / rows_per_hue % 16 * 16);
    const auto ink = static_cast<ColorCode>(paper + 12);
    frame.rows[y].high_resolution = {graphics::HighResolution::Kind::graphics, paper, ink, 0, Frame::width};
    for (int x = 0; x < Frame::width; ++x)
      frame.rows[y].pixels[x] = (x * x / 200 + y / 2) % 2 == 0 ? ink : paper;
  }
  return frame;
}

Frame dot_at(int x, int y) {
  Frame frame;
  frame.rows[y].pixels[x] = 0x46;
  return frame;
}

// A GIF as a viewer would play it.
struct Playback {
  explicit Playback(const std::string& path) {
    GifFileType* const gif = DGifOpenFileName(path.c_str(), nullptr);
    EXPECT_EQ(DGifSlurp(gif), GIF_OK);
    canvas = Image(gif->SWidth, gif->SHeight, {1, 2, 3});
    for (int number = 0; number < gif->ImageCount; ++number) {
      GraphicsControlBlock control{};
      DGifSavedExtensionToGCB(gif, number, &control);
      delays.push_back(control.DelayTime);
      paint(gif->SavedImages[number], control.TransparentColor);
    }
    DGifCloseFile(gif, nullptr);
  }

  void paint(const SavedImage& image, int transparent) {
    const GifImageDesc& area = image.ImageDesc;
    rectangles.push_back({area.Left, area.Top, area.Width, area.Height});
    for (int index = 0; index < area.Width * area.Height; ++index) {
      if (image.RasterBits[index] == transparent) continue;
      const GifColorType color = area.ColorMap->Colors[image.RasterBits[index]];
      canvas.row(area.Top + index / area.Width)[area.Left + index % area.Width] = {color.Red, color.Green,
                                                                                   color.Blue};
    }
  }

  Image canvas;
  std::vector<int> delays;
  std::vector<std::array<int, 4>> rectangles;
};

TEST_F(Png, WithArtifactsHoldsWhatTheTelevisionShows) {
  for (const Look look : {Look{Artifacts::ctia, 1}, Look{Artifacts::gtia, 3}}) {
    write_png(path("a.png"), stripes(), look);
    EXPECT_TRUE(read_png(path("a.png")) == to_image(stripes(), look));
  }
}

TEST_F(Png, WithoutArtifactsHasColorCodesAsIndices) {
  write_png(path("a.png"), dot_at(3, 1), {Artifacts::off, 2});
  png_image png = open_png(path("a.png"));
  ASSERT_EQ(png.format, PNG_FORMAT_RGB_COLORMAP);
  std::vector<std::uint8_t> indices(PNG_IMAGE_SIZE(png));
  std::array<Rgb, 256> colors{};
  ASSERT_TRUE(png_image_finish_read(&png, nullptr, indices.data(), 0, colors.data()));
  EXPECT_TRUE(colors == graphics::ntsc_palette);
  EXPECT_EQ(std::ranges::count(indices, 0x46), 4);
  EXPECT_EQ(indices.at(3 * 672 + 7), 0x46);
}

TEST_F(Gif, StoresOnlyWhatChangedInExactColor) {
  Frame frame = stripes();
  GifFile file(path("a.gif"), {.scale = 2});
  file.add(frame, {});
  file.add(frame, Time::seconds(1));
  frame.rows[10].pixels[100] = 0x46;
  file.add(frame, Time::seconds(2));
  file.finish(Time::seconds(2.5));

  const Playback played(path("a.gif"));
  ASSERT_EQ(played.delays, (std::vector{200, 50}));
  EXPECT_LE(played.rectangles[1][2], 14);
  EXPECT_EQ(played.rectangles[1][3], 2);
  EXPECT_TRUE(played.canvas == to_image(frame, {.scale = 2}));
}

TEST_F(Gif, KeepsAtariTimeWithNoDelayThatABrowserWouldStretch) {
  GifFile file(path("a.gif"), {});
  for (int count = 0; count < 300; ++count) file.add(dot_at(count, 5), Time::frames(count));
  file.finish(Time::frames(600));

  const Playback played(path("a.gif"));
  EXPECT_EQ(std::reduce(played.delays.begin(), played.delays.end()), 1001);
  EXPECT_EQ(std::ranges::min(played.delays), 2);
  EXPECT_GE(played.delays.size(), 190U);
  EXPECT_TRUE(played.canvas == to_image(dot_at(299, 5), {}));
}

TEST_F(Gif, SplitsADelayThatTheFormatCannotHold) {
  GifFile file(path("a.gif"), {});
  file.add(dot_at(0, 0), {});
  file.finish(Time::seconds(655.36));
  EXPECT_EQ(Playback(path("a.gif")).delays, (std::vector{65533, 3}));
}

TEST_F(Gif, ComesCloseWhenThereAreTooManyColors) {
  const Image wanted = to_image(stripes(15), {.scale = 2});
  GifFile file(path("a.gif"), {.scale = 2});
  file.add(stripes(15), {});
  file.finish({});

  const Image got = Playback(path("a.gif")).canvas;
  EXPECT_FALSE(got == wanted);
  const auto error = [](Rgb a, Rgb b) {
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
  };
  const int total = std::transform_reduce(got.pixels.begin(), got.pixels.end(), wanted.pixels.begin(), 0,
                                          std::plus(), error);
  EXPECT_LT(total / std::ssize(got.pixels), 9);
}

TEST_F(Gif, DoesNotAppearUnlessFinished) {
  GifFile(path("a.gif"), {}).add(stripes(), {});
  EXPECT_TRUE(names().empty());
}

TEST_F(Sheet, StartsANewPageWhenOneIsFullAndTrimsTheLast) {
  Frame frame;
  for (Frame::Row& row : frame.rows) row.pixels.fill(0x94);
  const Image picture = thumbnail(frame, {.scale = 4});
  EXPECT_EQ(picture.width, 168);

  ContactSheet sheet(path("sheet"));
  for (int count = 0; count < ContactSheet::columns * ContactSheet::rows_per_page; ++count)
    sheet.add(picture, "");
  sheet.add(picture, "caf\xC3\xA9 \xFF and a name far too long for its place.bas", true);
  EXPECT_EQ(sheet.finish(), (std::vector{path("sheet.png"), path("sheet-2.png")}));

  const Image last = read_png(path("sheet-2.png"));
  EXPECT_EQ(last.width, 168 + 16);
  EXPECT_EQ(std::ranges::count(last.pixels, graphics::ntsc_palette[0x94]), 168 * 120);
  EXPECT_GT(std::ranges::count_if(last.pixels, [](Rgb pixel) { return pixel.red > 2 * pixel.green; }), 200);
  EXPECT_GT(read_png(path("sheet.png")).height, 8 * 120);
}

TEST_F(Sheet, WithNoPicturesWritesNothing) {
  EXPECT_TRUE(ContactSheet(path("sheet")).finish().empty());
  EXPECT_TRUE(names().empty());
}

}  // namespace
}  // namespace atari::app
