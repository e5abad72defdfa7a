// CIO, which carries out the command in an IOCB by calling the routines of a device's handler.
//
// A call keeps its state in page zero, as on the Atari. So at any byte of a transfer it can leave for a
// handler written in 6502 code, or one that has to wait, and the trap that the handler returns to says what
// comes next.
#pragma once

#include <optional>

#include "runtime/os/device.h"
#include "runtime/os/entry_points.h"

namespace atari {
class Machine;
class Memory;
}  // namespace atari

namespace atari::os {

class Handlers;

class Cio {
public:
  Cio(Machine& machine, Handlers& handlers);

  // CIOV: carries out the command in the IOCB at X.
  Outcome enter();
  // Goes on after a handler has returned, if `trap` is one of the places that they return to.
  std::optional<Outcome> resume(Address trap);

  // CIOINV: marks every channel closed, without telling its handler.
  void close_all();
  // PHENTV: adds the device named in X to HATABS, with its handler table at A (high) and Y.
  void add_handler();

private:
  // What the handler is about to be called for.
  enum class Step : Byte { open, close, command, get_one, get, skip, put, put_last, finished };

  Step begin();
  Step begin_open();
  Step begin_close();
  Step begin_command(Routine routine);
  Step begin_transfer(Routine routine);
  Step fail(Error error);

  Outcome run(Step step);
  Step after(Step step, Reply reply);
  Step after_get(Reply reply);
  Step after_skip(Reply reply);
  Step after_put(Reply reply);
  Step mark_closed();
  Step end_transfer();
  Outcome leave();

  bool find_device();
  bool choose_device(Byte letter, int unit);
  bool select(Routine routine);
  Word vector(Routine routine);
  Address field(int offset) const;
  bool moves_records() const;
  bool count_byte();

  Machine& machine_;
  Memory& memory_;
  Handlers& handlers_;
};

}  // namespace atari::os
