// A native device handler: the six routines that a handler table leads to.
//
// As on the Atari, CIO copies the IOCB to page zero first, so a handler finds its command, unit, buffer and
// auxiliary bytes at ICCOMZ, ICDNOZ, ICBALZ and ICAX1Z. A put that comes through the put-byte vector has only
// ICAX1Z and ICAX2Z. ICAX3 to ICAX6 are used where they lie, at iocb(channel, ICAX3).
#pragma once

#include "runtime/error.h"
#include "runtime/os/outcome.h"
#include "runtime/types.h"

namespace atari::os {

// The values of ICCOM. All those above `status` go to a handler's special routine.
struct Command {
  static constexpr Byte open = 3, get_record = 5, get_bytes = 7, put_record = 9, put_bytes = 11, close = 12,
                        status = 13, draw = 17, fill = 18;
};

// The values of ICCOM that DOS adds, which BASIC reaches through XIO, NOTE and POINT.
struct DosCommand {
  static constexpr Byte rename = 32, remove = 33, lock = 35, unlock = 36, point = 37, note = 38,
                        format_single = 253, format = 254;
};

// The bits of ICAX1 that CIO looks at.
struct Access {
  static constexpr Byte read = 4, write = 8;
};

// A handler's answer. `return {};` is success, and `return Error::end_of_file;` a failure.
struct Reply {
  static constexpr Byte success = 1;

  constexpr Reply() = default;
  constexpr Reply(Error error) : status(error == Error::none ? success : static_cast<Byte>(error)) {}

  static constexpr Reply byte(Byte value, Byte status = success) {
    Reply reply;
    reply.value = value;
    reply.status = status;
    return reply;
  }
  // The routine has not finished. A device gives `wait` or `pause`, and is then called again.
  static constexpr Reply later(Outcome::Kind kind) {
    Reply reply;
    reply.kind = kind;
    return reply;
  }

  constexpr bool finished() const { return kind == Outcome::Kind::done; }
  constexpr bool failed() const { return status >= static_cast<Byte>(Error::break_key); }
  constexpr bool succeeded() const { return finished() && !failed(); }

  Byte status = success;
  Byte value = 0;  // What `get` read.
  Outcome::Kind kind = Outcome::Kind::done;
};

// `channel` is always 0 to 7, but a program can call any routine on any channel, open or not.
class Device {
public:
  virtual ~Device() = default;

  virtual Reply open(int /*channel*/) { return {}; }
  virtual Reply close(int /*channel*/) { return {}; }
  virtual Reply get(int /*channel*/) { return Error::not_supported; }
  virtual Reply put(int /*channel*/, Byte /*value*/) { return Error::not_supported; }
  virtual Reply status(int /*channel*/) { return {}; }
  virtual Reply special(int /*channel*/) { return Error::not_supported; }

  // The machine has been reset, and every channel is closed without a word.
  virtual void reset() {}
};

}  // namespace atari::os
