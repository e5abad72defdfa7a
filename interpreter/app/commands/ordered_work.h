// Does numbered tasks on several threads and gives back their results in order, holding only a few at a time.
#pragma once

#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace atari::app {

template <typename Result>
class OrderedWork {
public:
  // A long task should look at the token, which asks it to give up when the work is destroyed.
  using Task = std::function<Result(std::size_t index, const std::stop_token&)>;

  OrderedWork(std::size_t count, std::size_t threads, Task task)
      : count_(count), task_(std::move(task)), slots_(threads * results_held_per_thread) {
    for (std::size_t i = 0; i < std::min(threads, count); ++i) {
      workers_.emplace_back([this](const std::stop_token& token) { work(token); });
    }
  }

  // The next result, if it comes in time. What its task threw is thrown here.
  std::optional<Result> take(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    Slot& next = slots_[taken_ % slots_.size()];
    if (!changed_.wait_for(lock, patience, [&] { return next.result || next.error; })) return std::nullopt;
    Slot taken = std::exchange(next, {});
    ++taken_;
    changed_.notify_all();
    if (taken.error) std::rethrow_exception(taken.error);
    return std::move(taken.result);
  }

private:
  // Enough that one slow task seldom leaves the other threads without work.
  static constexpr std::size_t results_held_per_thread = 16;

  struct Slot {
    std::optional<Result> result;
    std::exception_ptr error;
  };

  Slot attempt(std::size_t index, const std::stop_token& token) {
    try {
      return {.result = task_(index, token)};
    } catch (...) {
      return {.error = std::current_exception()};
    }
  }

  void work(const std::stop_token& token) {
    std::unique_lock lock(mutex_);
    const auto has_room = [this] { return started_ < taken_ + slots_.size(); };
    while (changed_.wait(lock, token, has_room) && started_ < count_ && !token.stop_requested()) {
      const std::size_t index = started_++;
      lock.unlock();
      Slot done = attempt(index, token);
      lock.lock();
      slots_[index % slots_.size()] = std::move(done);
      changed_.notify_all();
    }
  }

  std::size_t count_;
  Task task_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::size_t started_ = 0;
  std::size_t taken_ = 0;
  std::vector<Slot> slots_;
  std::vector<std::jthread> workers_;  // Last, so that they are stopped and joined first.
};

}  // namespace atari::app
