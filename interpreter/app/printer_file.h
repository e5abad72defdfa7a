// Where P: and LPRINT go: a file, or else standard error.
#pragma once

#include <optional>
#include <string>

#include "interpreter/app/failure.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/posix/console.h"

namespace atari::app {

class PrinterFile : public ByteSink {
public:
  // An empty path stands for standard error. A file takes `limit` bytes, so that no loop fills the host's
  // disk.
  PrinterFile(const std::string& path, bool atascii, std::size_t limit);
  ~PrinterFile() override;

  void put(Byte byte) override;
  bool was_used() const { return was_used_; }

  // Sends on the lines that are complete.
  void send_lines();
  // The same, and then a write that has failed since the last call is a WriteFailure.
  void flush();
  // The same for all that is left, and the file appears.
  void finish();

private:
  void send(std::size_t count);
  void write(const std::string& text);

  std::optional<OutputFile> file_;
  host::Encoding encoding_;
  std::size_t room_;
  std::string held_;
  bool was_used_ = false;
  bool line_is_open_ = false;
  bool broken_ = false;
  std::optional<WriteFailure> failure_;  // It has not been thrown yet.
};

}  // namespace atari::app
