// Reads back the PNG files that the product writes.
#pragma once

#include <gtest/gtest.h>
#include <png.h>

#include <string>

#include "graphics/image.h"

namespace atari::test {

inline png_image open_png(const std::string& path) {
  png_image png{.version = PNG_IMAGE_VERSION};
  EXPECT_TRUE(png_image_begin_read_from_file(&png, path.c_str())) << png.message;
  return png;
}

inline graphics::Image read_png(const std::string& path) {
  png_image png = open_png(path);
  png.format = PNG_FORMAT_RGB;
  graphics::Image image(static_cast<int>(png.width), static_cast<int>(png.height));
  EXPECT_TRUE(png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr));
  return image;
}

}  // namespace atari::test
