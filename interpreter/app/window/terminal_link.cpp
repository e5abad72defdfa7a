#include "interpreter/app/window/terminal_link.h"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <system_error>
#include <utility>

#include "interpreter/app/failure.h"

namespace atari::app::window {
namespace {

// Past the first, the program is held to the Atari's speed. Past the second, which takes hours at that speed,
// its text shows in the window alone.
constexpr std::size_t backlog_for_slowing = std::size_t{64} << 10;
constexpr std::size_t max_backlog = std::size_t{16} << 20;

// A pipe that is ready takes this much without blocking. A terminal promises less, and gets a line at a time.
constexpr std::size_t pipe_block = PIPE_BUF;
constexpr std::size_t terminal_block = 128;

// How long a reader may take nothing before the last output is given up.
constexpr int drain_patience_ms = 500;

constexpr std::size_t max_echoes = 64;

bool is_ready(int descriptor, short events, int milliseconds) {
  pollfd watched{.fd = descriptor, .events = events};
  return ::poll(&watched, 1, milliseconds) > 0;
}

}  // namespace

TerminalLink::TerminalLink(int output, bool atascii)
    : output_(output),
      encoding_(encoding_for(output, atascii && output == STDOUT_FILENO)),
      lines_(atascii),
      typed_(::isatty(STDIN_FILENO) != 0) {}

void TerminalLink::put(Byte byte) {
  is_mid_line_ = byte != EOL;
  if (broken_ || swallows_echo(byte)) return;
  if (atascii_.size() + encoded_.size() < max_backlog) {
    atascii_ += static_cast<char>(byte);
  } else {
    overflowed_ = true;
  }
}

bool TerminalLink::swallows_echo(Byte byte) {
  if (echoes_.empty()) return false;
  const std::string& echo = echoes_.front();
  if (static_cast<Byte>(echo[echoed_]) != byte) {
    atascii_.append(echo, 0, std::exchange(echoed_, 0));
    return false;
  }
  if (++echoed_ == echo.size()) {
    echoes_.pop_front();
    echoed_ = 0;
  }
  return true;
}

void TerminalLink::flush() { write_for(0); }

void TerminalLink::drain() {
  write_for(drain_patience_ms);
  if (has_output() || overflowed_)
    throw WriteFailure("standard output is incomplete: its reader fell behind");
}

bool TerminalLink::break_line() {
  const bool breaks = std::exchange(is_mid_line_, false) && encoding_ == host::Encoding::terminal;
  if (breaks) atascii_ += static_cast<char>(EOL);
  write_for(drain_patience_ms);
  return breaks;
}

bool TerminalLink::is_backed_up() const { return atascii_.size() + encoded_.size() >= backlog_for_slowing; }

void TerminalLink::write_for(int milliseconds) {
  encoded_ += host::encode(std::exchange(atascii_, {}), encoding_);
  const std::size_t block = encoding_ == host::Encoding::terminal ? terminal_block : pipe_block;
  std::string_view rest = encoded_;
  while (!rest.empty() && is_ready(output_, POLLOUT, milliseconds)) {
    const ssize_t written = ::write(output_, rest.data(), std::min(rest.size(), block));
    if (written < 0 && (errno == EINTR || errno == EAGAIN)) break;
    if (written < 0) {
      const std::string cause = std::generic_category().message(errno);
      broken_ = true;
      encoded_.clear();
      throw WriteFailure("cannot write standard output: " + cause);
    }
    rest.remove_prefix(written);
  }
  encoded_.erase(0, encoded_.size() - rest.size());
}

std::vector<host::InputLine> TerminalLink::read() {
  if (!open_ || !is_ready(STDIN_FILENO, POLLIN, 0) || (typed_ && is_in_background())) return {};
  std::array<char, 16384> block;
  const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return {};

  // Input that `add` refuses stays closed.
  open_ = false;
  if (count > 0) lines_.add({block.data(), static_cast<std::size_t>(count)});
  open_ = count > 0;

  std::vector<host::InputLine> lines;
  while (std::optional<host::InputLine> line = lines_.take()) lines.push_back(std::move(*line));
  if (std::optional<host::InputLine> rest = open_ ? std::nullopt : lines_.take_rest())
    lines.push_back(std::move(*rest));
  if (typed_ && encoding_ == host::Encoding::terminal) {
    for (const host::InputLine& line : lines) {
      if (echoes_.size() < max_echoes) echoes_.push_back(line.text + static_cast<char>(EOL));
    }
  }
  return lines;
}

}  // namespace atari::app::window
