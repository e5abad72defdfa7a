#include <gtest/gtest.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "interpreter/repair/article.h"
#include "tests/repair/scanner.h"
#include "tests/repair/support.h"

namespace atari::basic::test {
namespace {

namespace fs = std::filesystem;

// The programs beside these tests, and the gallery.
std::vector<std::string> own_programs() {
  std::vector<fs::path> paths;
  for (const char* folder : {SOURCE_DIR "/tests/repair/programs", SOURCE_DIR "/programs"}) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
      if (entry.path().extension() == ".bas") paths.push_back(entry.path());
    }
  }
  std::sort(paths.begin(), paths.end());
  std::vector<std::string> programs;
  programs.reserve(paths.size());
  for (const fs::path& path : paths)
    programs.push_back((std::ostringstream() << std::ifstream(path).rdbuf()).str());
  return programs;
}

// As they would be printed: escapes are left out of it, since a scanner cannot see what they stand for.
std::vector<std::string> printable_lines(const std::string& file) {
  std::vector<std::string> lines;
  for (ListingLine& line : read_listing(file).lines) {
    std::ranges::replace_if(
        line.text, [](char c) { return c < ' ' || c > 'z' || c == '`' || c == '\\'; }, '*');
    lines.push_back(std::move(line.text));
  }
  return lines;
}

TEST(RandomDamage, CorrectProgramsAreNeverChanged) {
  for (const std::string& program : own_programs()) {
    const Repair result = repair_of(program);
    EXPECT_EQ(text_of(result.listing), text_of(read_listing(program)));
    EXPECT_TRUE(result.changes.empty()) << result.changes[0].message;
    EXPECT_TRUE(result.declined.empty()) << result.declined[0].message;
  }
}

TEST(RandomDamage, IsMostlyRestoredAndHardlyEverMadeWorse) {
  constexpr int scans = 600;
  std::vector<std::vector<std::string>> programs;
  for (const std::string& program : own_programs()) programs.push_back(printable_lines(program));
  std::mt19937 random(1);
  Score score;
  for (int scan = 0; scan < scans; ++scan) scan_and_repair(programs[scan % programs.size()], random, score);
  std::fputs(score.table().c_str(), stdout);

  // Wrapped lines are many and easy, and are kept from flattering the rest.
  for (const Tally& tally : {score.misread(), score.by_damage.back()}) {
    EXPECT_LT(tally.wrong * 100, tally.total()) << score.mistakes[0];
    EXPECT_GT(tally.restored * 100, tally.total() * 80);
  }
}

TEST(RandomDamage, AnyTextIsSafeAndEveryChangeIsReported) {
  constexpr std::string_view pieces[] = {
      "\n",  "\n10 ", "\n2O ", "\n", " ",    "\"",       "''",        ":", ";",   ",",
      "(",   ")",     "=",     "l",  "O",    "A$",       "1",         "0", "REM", "DATA ",
      "IF ", "THEM ", "G0TO ", "? ", "READ", "\xC3\xA9", "PROGRAM 1", ".", "\t",  "a b c."};
  std::mt19937 random(2);
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (auto count = random() % 40; count > 0; --count) text += pieces[random() % std::size(pieces)];
    const DecodedText chosen = choose_listing(decode_text(text), 1).text;
    const Repair result = repair(chosen);
    if (result.changes.empty()) {
      ASSERT_EQ(text_of(result.listing), text_of(choose_lines(chosen))) << text;
    }
  }
}

}  // namespace
}  // namespace atari::basic::test
