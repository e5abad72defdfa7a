// A fixture with an empty folder that is removed after the test.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>

#include "tests/support/sandbox.h"

namespace atari::app {

class ScratchFolder : public testing::Test, protected test::Sandbox {};

}  // namespace atari::app
