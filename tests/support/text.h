// An assertion about text, which shows the whole text when it fails.
#pragma once

#include <gtest/gtest.h>

#include <string>

namespace atari::test {

inline testing::AssertionResult contains(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << part << "\" is not in:\n" << text;
}

}  // namespace atari::test
