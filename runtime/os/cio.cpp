#include "runtime/os/cio.h"

#include <cstring>

#include "runtime/machine.h"
#include "runtime/os/costs.h"
#include "runtime/os/flags.h"
#include "runtime/os/handlers.h"

namespace atari::os {
namespace {

constexpr Byte closed = 255;
constexpr int copied_fields = ICAX2 + 1;

// A transfer whose buffer covers its own count need never end. After this many bytes it goes back to the
// machine, which calls the handler for the next one.
constexpr int bytes_per_trap = 4096;

}  // namespace

Cio::Cio(Machine& machine, Handlers& handlers)
    : machine_(machine), memory_(machine.memory()), handlers_(handlers) {}

Outcome Cio::enter() {
  Registers& registers = machine_.registers();
  if (registers.x % iocb_size != 0 || registers.x >= iocb_count * iocb_size) {
    return_status(registers, static_cast<Byte>(Error::bad_channel));
    return {};
  }
  memory_[CIOCHR] = registers.a;
  memory_[ICIDNO] = registers.x;
  std::memcpy(memory_.data() + ICHIDZ, memory_.data() + field(ICHID), copied_fields);
  return run(begin());
}

std::optional<Outcome> Cio::resume(Address trap) {
  const int step = trap - entry::cio_resume;
  if (step < 0 || step >= static_cast<int>(Step::finished)) return std::nullopt;
  const Registers& registers = machine_.registers();
  return run(after(static_cast<Step>(step), Reply::byte(registers.a, registers.y)));
}

Cio::Step Cio::begin() {
  const Byte command = memory_[ICCOMZ];
  if (command < Command::open) return fail(Error::bad_command);
  if (command == Command::open) return begin_open();
  if (command <= Command::get_bytes) return begin_transfer(Routine::get);
  if (command <= Command::put_bytes) return begin_transfer(Routine::put);
  if (command == Command::close) return begin_close();
  return begin_command(command == Command::status ? Routine::status : Routine::special);
}

Cio::Step Cio::begin_open() {
  if (memory_[ICHIDZ] != closed) return fail(Error::already_open);
  return find_device() && select(Routine::open) ? Step::open : fail(Error::no_such_device);
}

Cio::Step Cio::begin_close() {
  memory_[ICSTAZ] = Reply::success;
  return select(Routine::close) ? Step::close : mark_closed();
}

// These work on a closed channel too, with the device that the buffer names.
Cio::Step Cio::begin_command(Routine routine) {
  if (memory_[ICHIDZ] == closed && !find_device()) return fail(Error::no_such_device);
  return select(routine) ? Step::command : fail(Error::not_open);
}

Cio::Step Cio::begin_transfer(Routine routine) {
  const bool gets = routine == Routine::get;
  machine_.spend(cost::cio_transfer);
  // The Atari tests the mode against all the bits of the command, and before it tests whether the channel is
  // open.
  if ((memory_[ICCOMZ] & memory_[ICAX1Z]) == 0) {
    return fail(gets ? Error::not_open_for_reading : Error::not_open_for_writing);
  }
  if (!select(routine)) return fail(Error::not_open);
  // With a length of zero, the byte travels in the accumulator.
  const bool in_accumulator = memory_.word(ICBLLZ) == 0;
  if (gets) return in_accumulator ? Step::get_one : Step::get;
  if (in_accumulator) {
    memory_[ICBLLZ] = 1;
  } else {
    memory_[CIOCHR] = machine_.peek(memory_.word(ICBALZ));
  }
  return Step::put;
}

Cio::Step Cio::fail(Error error) {
  memory_[ICSTAZ] = static_cast<Byte>(error);
  return Step::finished;
}

Outcome Cio::run(Step step) {
  for (int calls = 0; step != Step::finished; ++calls) {
    const Address routine = wrap(memory_.word(ICSPRZ) + 1);
    const Reply reply =
        calls < bytes_per_trap
            ? handlers_.call(routine, memory_[ICIDNO] / iocb_size % iocb_count, memory_[CIOCHR])
            : Reply::later(Outcome::Kind::call);
    if (!reply.finished()) {
      Registers& registers = machine_.registers();
      registers.a = memory_[CIOCHR];
      registers.x = memory_[ICIDNO];
      // A routine that is only an RTS so reports that it is not provided.
      registers.y = static_cast<Byte>(Error::not_supported);
      return {Outcome::Kind::call, routine, wrap(entry::cio_resume + static_cast<int>(step))};
    }
    step = after(step, reply);
  }
  return leave();
}

Cio::Step Cio::after(Step step, Reply reply) {
  memory_[ICSTAZ] = reply.status;
  switch (step) {
    // The channel stays open even if the handler failed.
    case Step::open: memory_.set_word(ICPTLZ, vector(Routine::put)); break;
    case Step::close: return mark_closed();
    case Step::command: memory_[ICHIDZ] = memory_[field(ICHID)]; break;
    case Step::get_one:
      machine_.spend(cost::cio_byte);
      memory_[CIOCHR] = reply.value;
      break;
    case Step::get: return after_get(reply);
    case Step::skip: return after_skip(reply);
    case Step::put: return after_put(reply);
    case Step::put_last: return end_transfer();
    case Step::finished: break;
  }
  return Step::finished;
}

Cio::Step Cio::after_get(Reply reply) {
  memory_[CIOCHR] = reply.value;
  if (reply.failed()) return end_transfer();
  machine_.poke(memory_.word(ICBALZ), reply.value);
  const bool has_room = count_byte();
  if (moves_records() && reply.value == EOL) return end_transfer();
  if (has_room) return Step::get;
  return moves_records() ? Step::skip : end_transfer();
}

// The rest of a record that did not fit is dropped, and an EOL replaces the last byte that did.
Cio::Step Cio::after_skip(Reply reply) {
  machine_.spend(cost::cio_byte);
  memory_[CIOCHR] = reply.value;
  if (!reply.failed()) {
    if (reply.value != EOL) return Step::skip;
    memory_[ICSTAZ] = static_cast<Byte>(Error::record_truncated);
  }
  machine_.poke(wrap(memory_.word(ICBALZ) - 1), EOL);
  return end_transfer();
}

Cio::Step Cio::after_put(Reply reply) {
  const bool has_more = count_byte();
  if (reply.failed() || (moves_records() && memory_[CIOCHR] == EOL)) return end_transfer();
  if (has_more) {
    memory_[CIOCHR] = machine_.peek(memory_.word(ICBALZ));
    return Step::put;
  }
  if (!moves_records()) return end_transfer();
  memory_[CIOCHR] = EOL;
  return Step::put_last;
}

Cio::Step Cio::mark_closed() {
  memory_[ICHIDZ] = closed;
  memory_.set_word(ICPTLZ, entry::put_to_closed_channel - 1);
  return Step::finished;
}

// Turns the count of bytes left into the count of bytes moved.
Cio::Step Cio::end_transfer() {
  memory_.set_word(ICBLLZ, wrap(memory_.word(field(ICBLL)) - memory_.word(ICBLLZ)));
  return Step::finished;
}

Outcome Cio::leave() {
  memory_.set_word(ICBALZ, memory_.word(field(ICBAL)));
  std::memcpy(memory_.data() + field(ICHID), memory_.data() + ICHIDZ, copied_fields);
  Registers& registers = machine_.registers();
  registers.a = memory_[CIOCHR];
  registers.x = memory_[ICIDNO];
  return_status(registers, memory_[ICSTAZ]);
  return {};
}

// The search runs from the end, so that a device which a program adds hides an older one of the same name.
bool Cio::find_device() {
  const Address name = memory_.word(ICBALZ);
  const Byte letter = machine_.peek(name);
  const int unit = machine_.peek(wrap(name + 1)) - '0';
  return choose_device(letter, unit) ||
         (letter == host_letter && choose_device(native_handler(DeviceId::disk).letter, 1));
}

bool Cio::choose_device(Byte letter, int unit) {
  for (int id = last_hatabs_entry; id >= 0 && letter != 0; id -= hatabs_entry_size) {
    if (memory_[wrap(HATABS + id)] != letter) continue;
    memory_[ICHIDZ] = low_byte(id);
    memory_[ICDNOZ] = low_byte(unit >= 1 && unit <= 9 ? unit : 1);
    return true;
  }
  return false;
}

// Chooses the routine to call, or fails if the channel is not open.
bool Cio::select(Routine routine) {
  if (memory_[ICHIDZ] > last_hatabs_entry) return false;
  memory_.set_word(ICSPRZ, vector(routine));
  return true;
}

// A handler table holds each routine's address less one.
Word Cio::vector(Routine routine) {
  const Address table = memory_.word(wrap(HATABS + memory_[ICHIDZ] + 1));
  return machine_.peek_word(wrap(table + 2 * static_cast<int>(routine)));
}

Address Cio::field(int offset) const { return wrap(IOCB0 + memory_[ICIDNO] + offset); }

bool Cio::moves_records() const {
  return (memory_[ICCOMZ] & (Command::get_bytes - Command::get_record)) == 0;
}

// Steps past a byte of the buffer, and tells whether there is another.
bool Cio::count_byte() {
  machine_.spend(cost::cio_byte);
  memory_.set_word(ICBALZ, wrap(memory_.word(ICBALZ) + 1));
  const Word left = wrap(memory_.word(ICBLLZ) - 1);
  memory_.set_word(ICBLLZ, left);
  return left != 0;
}

void Cio::close_all() {
  for (int channel = 0; channel < iocb_count; ++channel) {
    memory_[iocb(channel, ICHID)] = closed;
    memory_.set_word(iocb(channel, ICPTL), entry::put_to_closed_channel - 1);
  }
}

// Carry is set if the name is there already, and then X is the offset of its address. N is set if there is no
// room.
void Cio::add_handler() {
  Registers& registers = machine_.registers();
  const auto find = [&](Byte letter) {
    int id = 0;
    while (id <= last_hatabs_entry && memory_[wrap(HATABS + id)] != letter) id += hatabs_entry_size;
    return id;
  };
  const int known = find(registers.x);
  const int free = find(0);
  const bool is_new = known > last_hatabs_entry;
  const bool is_full = is_new && free > last_hatabs_entry;
  set_flag(registers, Registers::carry, !is_new || is_full);
  set_flag(registers, Registers::negative, is_full);
  if (!is_new) {
    registers.x = low_byte(known + 1);
  } else if (!is_full) {
    memory_[wrap(HATABS + free)] = registers.x;
    memory_.set_word(wrap(HATABS + free + 1), make_word(registers.y, registers.a));
  }
}

}  // namespace atari::os
