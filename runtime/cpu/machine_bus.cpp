#include "runtime/cpu/machine_bus.h"

#include <algorithm>

#include "runtime/cpu/core.h"
#include "runtime/machine.h"
#include "runtime/os/rom_image.h"

namespace atari::cpu {
namespace {

// The machine's side of the bus, which an ordinary access never needs.
struct Socket {
  [[gnu::noinline]] Byte read(Address address) const { return machine.peek(address); }
  [[gnu::noinline]] void write(Address address, Byte value) const { machine.poke(address, value); }
  [[gnu::noinline]] bool holds_filler(Address address) const {
    return address >= machine.ram_top() && os::holds_filler(machine, address);
  }

  Machine& machine;
  std::int64_t& credit;
  std::int64_t most;          // The cycles that the core may still run, whatever the credit.
  std::int64_t withheld = 0;  // The part of the credit that the core is not told of.
};

// Counts cycles by itself, and settles with the machine around each access to a watched byte.
class MachineBus {
public:
  explicit MachineBus(Socket& socket) : socket_(&socket), memory_(&socket.machine.memory()) { take_credit(); }

  Byte fetch(Address address) const { return (*memory_)[address]; }

  Byte read(Address address) {
    if (!(memory_->watches(address) & Watch::reads)) [[likely]]
      return (*memory_)[address];
    return_credit();
    const Byte value = socket_->read(address);
    take_credit();
    return value;
  }

  void write(Address address, Byte value) {
    if (!(memory_->watches(address) & Watch::writes)) [[likely]] {
      (*memory_)[address] = value;
      return;
    }
    return_credit();
    socket_->write(address, value);
    take_credit();
  }

  bool holds_code(Address address) const {
    return address < BASIC_ROM || fetch(address) != os::filler(address) || !socket_->holds_filler(address);
  }

  void spend(int cycles) { left_ -= cycles; }
  bool due() const { return left_ <= 0; }
  void return_credit() const {
    socket_->most = left_;
    socket_->credit = left_ + socket_->withheld;
  }

private:
  void take_credit() {
    left_ = std::min(socket_->most, socket_->credit);
    socket_->withheld = socket_->credit - left_;
  }

  Socket* socket_;
  Memory* memory_;
  std::int64_t left_ = 0;
};

}  // namespace

[[gnu::flatten]] bool execute(Machine& machine, std::int64_t& credit, std::int64_t most) {
  Socket socket{machine, credit, most};
  MachineBus bus(socket);
  const bool going = Core<MachineBus>::run(machine.registers(), bus);
  bus.return_credit();
  return going;
}

}  // namespace atari::cpu
