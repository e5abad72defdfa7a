// Output files, which appear whole or not at all, and the WAV format.
#include <fcntl.h>
#include <sys/stat.h>

#include <array>

#include "interpreter/app/failure.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/media/wav_file.h"
#include "tests/media/scratch_folder.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using Names = std::set<std::string>;
using Output = ScratchFolder;
using Wav = ScratchFolder;

std::string failure_of(const std::string& path) {
  try {
    write_file(path, "bytes");
  } catch (const Failure& failure) {
    return failure.what();
  }
  return "no failure";
}

TEST_F(Output, ReplacesTheTargetOnlyAtTheCommit) {
  write_file(path("a"), "old");
  const std::string large(200'000, 'x');
  OutputFile file(path("a"));
  file.write(large);
  EXPECT_EQ(read("a"), "old");
  file.commit();
  EXPECT_EQ(read("a"), large);
  EXPECT_EQ(names(), Names{"a"});
}

TEST_F(Output, LeavesNothingBehindWithoutACommit) {
  OutputFile(path("a")).write(std::string(200'000, 'x'));
  EXPECT_EQ(names(), Names{});
}

TEST_F(Output, TwoFilesCanBeOpenInOneFolder) {
  OutputFile first(path("a"));
  first.write("first");
  write_file(path("b"), "second");
  first.commit();
  EXPECT_EQ(read("a") + read("b"), "firstsecond");
}

TEST_F(Output, WritesThroughALinkAndKeepsPermissions) {
  fs::create_symlink("real", path("link"));
  write_file(path("link"), "one");
  fs::permissions(path("real"), fs::perms::owner_all);
  write_file(path("link"), "two");
  EXPECT_TRUE(fs::is_symlink(path("link")));
  EXPECT_EQ(read("real"), "two");
  EXPECT_EQ(fs::status(path("real")).permissions(), fs::perms::owner_all);
}

TEST_F(Output, WritesIntoAPipeAndKeepsItsFirstHeader) {
  ASSERT_EQ(mkfifo(path("pipe").c_str(), S_IRWXU), 0);
  const int reader = open(path("pipe").c_str(), O_RDONLY | O_NONBLOCK);
  OutputFile file(path("pipe"));
  file.write("head");
  file.rewrite_start("HE");
  file.commit();
  std::array<char, 16> received{};
  EXPECT_EQ(::read(reader, received.data(), received.size()), 4);
  EXPECT_STREQ(received.data(), "head");
  EXPECT_TRUE(fs::is_fifo(path("pipe")));
  close(reader);
}

TEST_F(Output, AddsToStandardOutputWhenThatIsAFile) {
  testing::internal::CaptureStdout();
  write_file("/dev/stdout", "one ");
  write_file("/dev/stdout", "two");
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "one two");
}

TEST_F(Output, NamesTheFileAndTheCause) {
  EXPECT_EQ(failure_of(path("no/a")), "cannot write " + path("no/a") + ": No such file or directory");
  EXPECT_EQ(failure_of(path(".")), "cannot write " + path(".") + ": Is a directory");
  EXPECT_EQ(failure_of("/dev/full"), "cannot write /dev/full: No space left on device");
  EXPECT_EQ(names(), Names{});
}

TEST_F(Wav, HasAHeaderWithTheFinalLength) {
  WavFile file(path("a.wav"), 48'000);
  file.add(std::array<std::int16_t, 2>{0x0102, -2});
  file.add(std::array<std::int16_t, 1>{-32768});
  file.finish();
  EXPECT_EQ(read("a.wav"),
            "RIFF\x2A\0\0\0WAVE"
            "fmt \x10\0\0\0\1\0\1\0\x80\xBB\0\0\0\x77\1\0\2\0\x10\0"
            "data\6\0\0\0\2\1\xFE\xFF\0\x80"s);
}

}  // namespace
}  // namespace atari::app
