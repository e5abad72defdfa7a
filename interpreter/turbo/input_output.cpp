// The statements that work on channels and files.
#include "interpreter/statements/functions.h"
#include "interpreter/statements/parts.h"
#include "interpreter/statements/statements.h"
#include "interpreter/turbo/statements.h"
#include "runtime/os/atascii.h"

namespace atari::basic::turbo {
namespace {

constexpr int keyboard = -1;

// With a length of 0, CIO moves one byte by way of the accumulator, which holds the command.
void transfer(Session& session, int channel, Byte command, Text buffer) {
  session.pending.then([&session, command] { session.machine.registers().a = command; });
  session.channels.transfer(channel, command, buffer);
}

void print_text(Session& session, Text text) {
  session.printing.column += text.length;
  if (text.length > 0) transfer(session, session.printing.channel, os::Command::put_bytes, text);
}

// Each item is one call of CIO. Turbo takes the statement's last byte for a separator whatever it belongs to.
constexpr build::PrintStyle item_by_item{
    print_text,
    [](Session& session, Number value) { print_text(session, number_text(session, value)); },
    [](const Builder& builder) {
      return Token{builder.last_byte()} != Token::comma && Token{builder.last_byte()} != Token::semicolon;
    },
    true,
};

// Reads `#n` and its separator if they are there, and calls `add_item` for each item of the list that
// follows. That is given the place where the channel's number will be.
template <class AddItem>
void channel_and_list(Builder& builder, int default_channel, const AddItem& add_item) {
  int* channel = builder.arena().make(default_channel);
  if (builder.peek() == Token::hash)
    builder.step(
        [channel, given = channel_argument(builder)](Session& session) { *channel = given(session); });
  do {
    add_item(channel);
  } while (builder.accept(Token::comma) && !builder.at_end());
}

void transfer_block(Builder& builder, Byte command) {
  const auto channel = channel_argument(builder);
  const auto address = word_argument(builder);
  builder.charge(builder.costs().xio);
  waiting_step(builder, [=, size = builder.number()](Session& session) {
    const int on = channel(session);
    const Address first = address(session);
    transfer(session, on, command, {first, session.word(size(session))});
  });
}

void disk_command(Builder& builder, Byte command) {
  builder.charge(builder.costs().xio);
  waiting_step(builder, [command, name = builder.string()](Session& session) {
    session.channels.command(file_channel, command, 0, 0, name(session));
  });
}

}  // namespace

void print(Builder& builder) { build::print_by(builder, item_by_item); }
void lprint(Builder& builder) { build::lprint_by(builder, item_by_item); }

// A prompt that a comma follows stands in place of the question mark.
void input(Builder& builder) {
  if (builder.peek() != Token::string) return build::input(builder);
  const StringOperand prompt = builder.string();
  const bool asks = builder.take().token == Token::semicolon;
  waiting_step(builder, [=](Session& session) {
    session.reading = {editor_channel, asks, std::nullopt};
    transfer(session, editor_channel, os::Command::put_bytes, prompt(session));
  });
  build::input_variables(builder);
}

void get(Builder& builder) {
  channel_and_list(builder, keyboard, [&](const int* channel) {
    const NumberTarget target(builder);
    builder.charge(builder.costs().get);
    waiting_step(builder, [=](Session& session) {
      if (*channel != keyboard) return build::get_byte(session, *channel, target);
      session.channels.get_key();
      session.pending.then([&] { target.assign(session, whole(session.machine.registers().a)); });
    });
  });
}

void put(Builder& builder) {
  channel_and_list(builder, editor_channel, [&](const int* channel) {
    builder.charge(builder.costs().plot);
    waiting_step(builder, [channel, value = builder.number()](Session& session) {
      session.channels.put(*channel, low_byte(session.word(value(session))));
    });
  });
}

void get_number(Builder& builder) {
  channel_and_list(builder, editor_channel, [&](const int* channel) {
    waiting_step(builder, [channel, target = NumberTarget(builder)](Session& session) {
      transfer(session, *channel, os::Command::get_bytes, {FR0, Number::size});
      session.pending.then([&] { target.assign(session, Number::unpack(session.memory().data() + FR0)); });
    });
  });
}

void put_number(Builder& builder) {
  channel_and_list(builder, editor_channel, [&](const int* channel) {
    waiting_step(builder, [channel, value = builder.number()](Session& session) {
      value(session).pack(session.memory().data() + FR0);
      transfer(session, *channel, os::Command::put_bytes, {FR0, Number::size});
    });
  });
}

void bget(Builder& builder) { transfer_block(builder, os::Command::get_bytes); }
void bput(Builder& builder) { transfer_block(builder, os::Command::put_bytes); }

void close(Builder& builder) {
  if (!builder.at_end()) return build::close(builder);
  waiting_step(builder, [](Session& session) { session.close_all(); });
}

void cls(Builder& builder) {
  const auto channel = builder.at_end() ? std::nullopt : std::optional(channel_argument(builder));
  waiting_step(builder, [channel](Session& session) {
    const int on = channel ? (*channel)(session) : editor_channel;
    if (session.failed()) return;
    Memory& memory = session.memory();
    memory[ROWCRS] = 0;
    memory.set_word(COLCRS, 0);
    const Byte showed_controls = std::exchange(memory[DSPFLG], 0);
    session.channels.put(on, os::Atascii::clear);
    session.pending.then([&memory, showed_controls] { memory[DSPFLG] = showed_controls; });
  });
}

void dir(Builder& builder) {
  const auto pattern = builder.at_end() ? std::nullopt : std::optional(builder.string());
  waiting_step(builder, [pattern](Session& session) {
    const Text name = pattern ? (*pattern)(session) : session.channels.own_name("D:*.*");
    session.channels.close(file_channel);
    build::show_directory(session, name);
    session.channels.close(file_channel);
  });
}

void rename(Builder& builder) { disk_command(builder, os::DosCommand::rename); }
void delete_(Builder& builder) { disk_command(builder, os::DosCommand::remove); }
void lock(Builder& builder) { disk_command(builder, os::DosCommand::lock); }
void unlock(Builder& builder) { disk_command(builder, os::DosCommand::unlock); }

}  // namespace atari::basic::turbo
