#include "tests/support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace atari::test {
namespace {

constexpr std::chrono::seconds patience{60};
constexpr int microseconds_between_looks = 2000;

[[noreturn]] void become(Launch launch) {
  for (const int signal : {SIGPIPE, SIGINT, SIGQUIT, SIGHUP}) std::signal(signal, SIG_DFL);
  for (std::string& setting : launch.environment) {
    setting.find('=') == std::string::npos ? ::unsetenv(setting.c_str()) : ::putenv(setting.data());
  }
  std::vector<char*> arguments;
  arguments.reserve(launch.command.size() + 1);
  for (std::string& word : launch.command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  if (::chdir(launch.folder.c_str()) == 0) ::execvp(arguments.front(), arguments.data());
  ::_exit(127);
}

void redirect(int stream, const std::string& path) {
  ::dup2(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR), stream);
}

}  // namespace

std::string atari_basic() {
  const char* const named = std::getenv("ATARI_BASIC");
  return named != nullptr ? named : BUILT_ATARI_BASIC;
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    ::usleep(microseconds_between_looks);
  }
  return true;
}

Process::Process(const Launch& launch) : on_terminal_(launch.on_terminal) {
  // A program need not read all that it is sent.
  std::signal(SIGPIPE, SIG_IGN);
  std::array<int, 2> ends{};
  if (on_terminal_) {
    const winsize size{.ws_row = 24, .ws_col = 80};
    id_ = ::forkpty(&input_, nullptr, nullptr, &size);
  } else if (::pipe2(ends.data(), O_CLOEXEC) == 0) {
    id_ = ::fork();
    if (id_ == 0) {
      ::dup2(ends[0], STDIN_FILENO);
      redirect(STDOUT_FILENO, streams_.path("output"));
      redirect(STDERR_FILENO, streams_.path("errors"));
    }
    ::close(ends[0]);
    input_ = ends[1];
  }
  if (id_ == 0) {
    // Unsaved programs and the history stay out of the developer's home.
    ::setenv("XDG_STATE_HOME", streams_.path("state").c_str(), 1);
    become(launch);
  }
  if (id_ < 0) throw std::runtime_error("cannot start " + launch.command.front());
}

Process::~Process() {
  signal(SIGKILL);
  if (status_ < 0) ::waitpid(id_, nullptr, 0);
  close_input();
}

void Process::send(std::string_view input) {
  while (!input.empty()) {
    const ssize_t written = ::write(input_, input.data(), input.size());
    if (written < 0) return;
    input.remove_prefix(written);
  }
}

void Process::close_input() {
  if (input_ >= 0) ::close(std::exchange(input_, -1));
}

void Process::signal(int number) {
  if (is_running()) ::kill(id_, number);
}

std::string Process::output() {
  if (!on_terminal_) return streams_.read("output");
  std::array<char, 4096> block{};
  for (pollfd terminal{.fd = input_, .events = POLLIN}; ::poll(&terminal, 1, 0) > 0;) {
    const ssize_t count = ::read(input_, block.data(), block.size());
    if (count <= 0) break;
    terminal_text_.append(block.data(), count);
  }
  return terminal_text_;
}

bool Process::prints(std::string_view text) {
  std::size_t found = std::string::npos;
  eventually([&] {
    const bool had_ended = !is_running();
    found = output().find(text, matched_);
    return had_ended || found != std::string::npos;
  });
  if (found != std::string::npos) matched_ = found + text.size();
  return found != std::string::npos;
}

bool Process::says(std::string_view text) const {
  return eventually([&] { return errors().find(text) != std::string::npos; });
}

bool Process::takes_single_keys() const {
  termios mode{};
  return ::tcgetattr(input_, &mode) == 0 && (mode.c_lflag & ICANON) == 0;
}

bool Process::is_running() {
  if (int status = 0; status_ < 0 && ::waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return status_ < 0;
}

Finished Process::wait() {
  // A program stalls on a terminal that nobody reads.
  const auto has_ended = [this] {
    if (on_terminal_) output();
    return !is_running();
  };
  while (!eventually(has_ended)) signal(SIGKILL);
  return {status_, output(), errors()};
}

Finished run(const Launch& launch, std::string_view input) {
  Process process(launch);
  process.send(input);
  process.close_input();
  return process.wait();
}

Finished run_atari_basic(const Sandbox& sandbox, std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), atari_basic());
  return run({.command = std::move(arguments), .folder = sandbox.folder()}, input);
}

}  // namespace atari::test
