// The statements that work on a channel: OPEN, XIO, CLOSE, GET, PUT, STATUS, NOTE and POINT.
#include "interpreter/statements/parts.h"
#include "interpreter/statements/statements.h"

namespace atari::basic::build {
namespace {

// OPEN is XIO 3.
template <class Code>
void command(Builder& builder, const Code& code) {
  const auto channel = channel_argument(builder);
  const auto first = low_byte_argument(builder);
  const auto second = low_byte_argument(builder);
  const StringOperand name = builder.string();
  builder.charge(builder.costs().xio - builder.costs().operand);
  waiting_step(builder, [=](Session& session) {
    const Byte number = code(session);
    const int on = channel(session);
    const Byte aux1 = first(session);
    const Byte aux2 = second(session);
    session.channels.command(on, number, aux1, aux2, name(session));
  });
}

}  // namespace

void open(Builder& builder) {
  command(builder, [](Session&) -> Byte { return os::Command::open; });
}
void xio(Builder& builder) { command(builder, low_byte_argument(builder)); }

void close(Builder& builder) {
  waiting_step(builder, [channel = channel_argument(builder)](Session& session) {
    session.channels.close(channel(session));
  });
}

void get_byte(Session& session, int channel, const NumberTarget& target) {
  session.channels.transfer(channel, os::Command::get_bytes, {LBUFF, 1});
  session.pending.then([&] { target.assign(session, whole(session.memory()[LBUFF])); });
}

void get(Builder& builder) {
  const auto channel = channel_argument(builder);
  const NumberTarget target(builder);
  builder.charge(builder.costs().get);
  waiting_step(builder, [=](Session& session) { get_byte(session, channel(session), target); });
}

void put(Builder& builder) {
  const auto channel = channel_argument(builder);
  const Operand value = builder.number();
  builder.charge(builder.costs().plot);
  waiting_step(builder, [=](Session& session) {
    const int on = channel(session);
    session.channels.put(on, low_byte(session.word(value(session))));
  });
}

void status(Builder& builder) {
  const auto channel = channel_argument(builder);
  const NumberTarget target(builder);
  waiting_step(builder, [=](Session& session) {
    const int on = channel(session);
    session.channels.request_unchecked(on, os::Command::status);
    session.pending.then([&, on] { target.assign(session, whole(session.channels.status(on))); });
  });
}

void note(Builder& builder) {
  const auto channel = channel_argument(builder);
  const NumberTarget sector(builder);
  builder.expect(Token::comma);
  const NumberTarget byte(builder);
  waiting_step(builder, [=](Session& session) {
    const int on = channel(session);
    session.channels.request(on, os::DosCommand::note);
    session.pending.then([&, on] {
      sector.assign(session, whole(session.memory().word(iocb(on, ICAX3))));
      byte.assign(session, whole(session.memory()[iocb(on, ICAX5)]));
    });
  });
}

void point(Builder& builder) {
  const auto channel = channel_argument(builder);
  const auto sector = word_argument(builder);
  const Operand byte = builder.number();
  waiting_step(builder, [=](Session& session) {
    const int on = channel(session);
    session.memory().set_word(iocb(on, ICAX3), sector(session));
    session.memory()[iocb(on, ICAX5)] = low_byte(session.word(byte(session)));
    session.channels.request(on, os::DosCommand::point);
  });
}

}  // namespace atari::basic::build
