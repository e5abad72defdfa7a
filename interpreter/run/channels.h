// BASIC's side of input and output. It uses the operating system as machine code does: through the IOCBs,
// CIOV and the put-byte vectors. Each request takes its turn in the pending work, and a bad status becomes an
// error.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interpreter/run/pending_work.h"
#include "runtime/os/device.h"

namespace atari::basic {

inline constexpr int editor_channel = 0, screen_channel = 6;
// LOAD, SAVE, LIST, ENTER and LPRINT open this one for themselves.
inline constexpr int file_channel = 7;

class Channels {
public:
  enum Mode : Byte { reading = 4, directory = 6, writing = 8, updating = 12 };

  static constexpr Byte first_error = 128;  // Of the statuses.
  // What BASIC offers the operating system for a record or a command.
  static constexpr Word buffer_size = 255;

  Channels(Context& context, PendingWork& pending) : context_(context), pending_(pending) {}

  // The channel that a program's number stands for. Only its low four bits count, so #16 is the editor.
  int numbered(Word number);

  // Puts the name of a device that BASIC opens by itself, such as "S:", where CIO can read it.
  Text own_name(std::string_view name);

  // OPEN and XIO.
  void command(int channel, Byte command, Byte aux1, Byte aux2, Text name);
  void open(int channel, Byte mode, Text name, Byte aux2 = 0) {
    command(channel, os::Command::open, mode, aux2, name);
  }
  void close(int channel) { request(channel, os::Command::close); }
  // A command without a buffer of its own.
  void request(int channel, Byte command);
  // Leaves any status in the IOCB.
  void request_unchecked(int channel, Byte command, Text buffer = {});
  void transfer(int channel, Byte command, Text buffer);
  // Appends up to `count` bytes to `received`. The end of the file is an error only if `all` are needed.
  void receive(int channel, std::size_t count, bool all);
  // Reads a record into LBUFF.
  void read_record(int channel) { transfer(channel, os::Command::get_record, {LBUFF, buffer_size}); }
  // The record in LBUFF, without its EOL.
  std::string_view record();

  void put(int channel, Byte byte);
  // Leaves any status in the Y register.
  void put_unchecked(int channel, Byte byte);
  // Waits for a key with no channel open, and leaves its character in the accumulator.
  void get_key();
  // Calls K:'s routine for that. True if it has returned already.
  static bool call_keyboard(Machine& machine);
  void print(int channel, std::string_view text);

  Byte status(int channel) { return context_.memory()[iocb(channel, ICSTA)]; }
  // Raises the error that the last request on the channel met with, if any.
  void check(int channel) { check_status(channel, status(channel)); }

  // Undoes what a request that will never finish has left half done.
  void abandon();

  std::string received;
  std::optional<int> failed_channel;  // Where the error under way arose, if a device reported it.

private:
  // A name is ended by an EOL that stands, for the length of the call, in place of the byte after it.
  struct BorrowedByte {
    Address address;
    Byte value;
  };

  void call_cio(int channel, Byte command, Text buffer);
  bool call_handler(int channel, Byte byte);
  bool call_put(int channel, Byte byte);
  void check_status(int channel, Byte status);
  Cause cause(int channel, Error error);
  // A cursor that is out of range is sent home, so an error's message needs it as it was before the call.
  void note_cursor();

  Context& context_;
  PendingWork& pending_;
  std::optional<BorrowedByte> borrowed_;
  struct {
    int column = 0, row = 0;
  } cursor_;
  Address last_name_ = LBUFF;
};

}  // namespace atari::basic
