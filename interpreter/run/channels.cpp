#include "interpreter/run/channels.h"

#include <algorithm>

#include "runtime/os/extent.h"

namespace atari::basic {
namespace {

// Files pass through the first half of LBUFF. Its second half is page six, where programs keep machine code.
constexpr std::size_t piece_size = 128;

}  // namespace

// The Atari has these names in its ROM. Here they pass through the page at LOMEM, in which every expression
// is worked out on the Atari, so that no program keeps anything there.
Text Channels::own_name(std::string_view name) {
  const Address page = context_.memory().word(LOMEM);
  context_.write(page, name);
  return {page, static_cast<Word>(name.size())};
}

int Channels::numbered(Word number) {
  const int channel = number % iocb_size;
  if (channel < iocb_count) return channel;
  context_.fail(Error::bad_channel_number, {"there is no channel #", {whole(number)}});
  return 0;
}

void Channels::call_cio(int channel, Byte command, Text buffer) {
  Memory& memory = context_.memory();
  memory[iocb(channel, ICCOM)] = command;
  memory.set_word(iocb(channel, ICBAL), buffer.address);
  memory.set_word(iocb(channel, ICBLL), buffer.length);
  context_.machine.registers().x = low_byte(channel * iocb_size);
  note_cursor();
  if (!context_.machine.call(CIOV)) pending_.wait();
}

Cause Channels::cause(int channel, Error error) {
  if (error != Error::cursor_out_of_range) return {"on channel #", {whole(channel)}};
  const os::Extent screen = os::screen_extent(context_.memory());
  return {"x = #, y = #, but this mode has x 0-#, y 0-#",
          {whole(cursor_.column), whole(cursor_.row), whole(screen.columns - 1), whole(screen.rows - 1)}};
}

void Channels::note_cursor() { cursor_ = {context_.memory().word(COLCRS), context_.memory()[ROWCRS]}; }

void Channels::check_status(int channel, Byte status) {
  if (status < first_error) return;
  context_.fail(static_cast<Error>(status), cause(channel, static_cast<Error>(status)));
  failed_channel = channel;
}

void Channels::request_unchecked(int channel, Byte command, Text buffer) {
  pending_.then([=, this] {
    call_cio(channel, command, buffer.address != 0 ? buffer : Text{last_name_, buffer_size});
  });
}

void Channels::transfer(int channel, Byte command, Text buffer) {
  request_unchecked(channel, command, buffer);
  pending_.then([=, this] { check(channel); });
}

void Channels::request(int channel, Byte command) { transfer(channel, command, {}); }

void Channels::command(int channel, Byte command, Byte aux1, Byte aux2, Text name) {
  pending_.then([=, this] {
    Memory& memory = context_.memory();
    memory[iocb(channel, ICAX1)] = aux1;
    memory[iocb(channel, ICAX2)] = aux2;
    const Address end = wrap(name.address + name.length);
    if (end < context_.machine.ram_top()) borrowed_ = {end, std::exchange(memory[end], EOL)};
    last_name_ = name.address;
    call_cio(channel, command, {name.address, buffer_size});
  });
  pending_.then([=, this] {
    abandon();
    check(channel);
  });
}

void Channels::abandon() {
  if (borrowed_) context_.memory()[borrowed_->address] = borrowed_->value;
  borrowed_.reset();
}

void Channels::receive(int channel, std::size_t count, bool all) {
  if (count == 0) return;
  const auto piece = static_cast<Word>(std::min(count, piece_size));
  request_unchecked(channel, os::Command::get_bytes, {LBUFF, piece});
  pending_.later([=, this] {
    const Word got = std::min(context_.memory().word(iocb(channel, ICBLL)), piece);
    received += context_.view({LBUFF, got});
    if (!all && static_cast<Error>(status(channel)) == Error::end_of_file) return;
    check(channel);
    if (!context_.failed()) receive(channel, count - piece, all);
  });
}

std::string_view Channels::record() {
  const std::string_view buffer = context_.view({LBUFF, buffer_size});
  return buffer.substr(0, buffer.find(static_cast<char>(EOL)));
}

// BASIC jumps straight to the handler, and so skips CIO's check that the channel is open for writing.
bool Channels::call_handler(int channel, Byte byte) {
  Memory& memory = context_.memory();
  memory.set_word(ICAX1Z, memory.word(iocb(channel, ICAX1)));
  Registers& registers = context_.machine.registers();
  registers.a = byte;
  registers.x = low_byte(channel * iocb_size);
  note_cursor();
  return context_.machine.call(wrap(memory.word(iocb(channel, ICPTL)) + 1));
}

bool Channels::call_put(int channel, Byte byte) {
  const auto check_result = [=, this] { check_status(channel, context_.machine.registers().y); };
  if (!call_handler(channel, byte)) {
    pending_.later(check_result);
    return false;
  }
  check_result();
  return true;
}

void Channels::put(int channel, Byte byte) {
  pending_.then([=, this] { call_put(channel, byte); });
}

void Channels::put_unchecked(int channel, Byte byte) {
  pending_.then([=, this] {
    if (!call_handler(channel, byte)) pending_.wait();
  });
}

bool Channels::call_keyboard(Machine& machine) {
  constexpr int get_vector = 4;
  machine.memory()[ICAX1Z] = updating;
  machine.registers().x = 0;
  return machine.call(wrap(machine.peek_word(KEYBDV + get_vector) + 1));
}

void Channels::get_key() {
  pending_.then([this] {
    if (!call_keyboard(context_.machine)) pending_.wait();
  });
  pending_.then([this] { check_status(editor_channel, context_.machine.registers().y); });
}

void Channels::print(int channel, std::string_view text) {
  // Text goes out a little at a time while the machine has other things to do, as it does on the Atari.
  while (!text.empty() && !pending_.waiting() && !context_.failed()) {
    const bool returned = call_put(channel, text.front());
    text.remove_prefix(1);
    if (!returned || context_.machine.due()) break;
  }
  if (text.empty() || context_.failed()) return;
  pending_.later([this, channel, rest = std::string(text)] { print(channel, rest); });
}

}  // namespace atari::basic
