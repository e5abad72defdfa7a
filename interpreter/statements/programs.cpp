// The statements that deal with the program as a whole: running and stopping it, listing, saving and loading
// it.
#include "interpreter/source/listing.h"
#include "interpreter/statements/parts.h"
#include "interpreter/statements/statements.h"

namespace atari::basic::build {
namespace {

// The second auxiliary byte with which CSAVE and CLOAD ask for short gaps on the tape.
constexpr Byte short_gaps = 128;

// The Atari takes the first letter of any name for the device, so "PONG" is the printer and "CHESS" the tape.
class Destination {
public:
  Destination(Session& session, Text name) : name_(session.view(name)) {}

  bool names_device() const { return name_.size() == 1 || name_.find(':') <= 2; }
  bool is_file() const { return name_.find_first_of("DHCdhc") == 0; }
  // D8: is a RAM disk, which is gone when the run is.
  bool is_lasting() const { return is_file() && names_device() && !name_.starts_with("D8"); }
  Misdirected misdirected() const { return {name_, name_.empty() ? ' ' : name_.front()}; }

private:
  std::string name_;
};

void save_to(Session& session, Text name, Byte aux2) {
  Channels& channels = session.channels;
  const Destination destination(session, name);
  channels.open(file_channel, Channels::writing, name, aux2);
  session.pending.then([&] {
    Memory& memory = session.memory();
    memory.set_word(STMCUR, session.current_place().line);
    session.write(LBUFF, session.program.saved_header());
    channels.transfer(file_channel, os::Command::put_bytes, {LBUFF, SavedHeader::size});
    const Text tables{memory.word(VNTP), wrap(memory.word(STARP) - memory.word(VNTP))};
    channels.transfer(file_channel, os::Command::put_bytes, tables);
  });
  channels.close(file_channel);
  session.pending.then([&session, destination] {
    if (destination.is_lasting()) session.saved_edits = session.edits;
    if (!destination.is_file() || !destination.names_device())
      session.misdirected = destination.misdirected();
  });
}

// The Atari reads straight into its tables, and so loses the program to a file that is cut short. This keeps
// it.
void load_from(Session& session, Text name, Byte aux2) {
  Channels& channels = session.channels;
  channels.received.clear();
  channels.open(file_channel, Channels::reading, name, aux2);
  channels.receive(file_channel, SavedHeader::size, true);
  session.pending.then(
      [&] { channels.receive(file_channel, std::max(Program::saved_size(channels.received), 0), true); });
  channels.close(file_channel);
  session.pending.later([&, file = std::string(session.view(name))] {
    if (const Error error = session.load_program(channels.received); error != Error::none) {
      session.fail(error);
      return;
    }
    session.loaded_name = file;
    session.loaded_edits = session.edits;
  });
}

void load_and_end(Session& session, Text name, Byte aux2) {
  load_from(session, name, aux2);
  session.pending.later([&] {
    session.reset_run_state();
    session.end_program();
  });
}

// On the screen, control characters in a listing are shown and not obeyed.
void list_lines(Session& session, int channel, int index, Word last) {
  Program& program = session.program;
  if (index >= program.line_count() || program.number(program.line(index)) > last) {
    session.memory()[DSPFLG] = 0;
    return;
  }
  const std::string text = session.state->list(program.bytes(program.line(index))) + static_cast<char>(EOL);
  session.machine.spend(session.costs.list_character * std::ssize(text));
  session.memory()[DSPFLG] = 1;
  session.channels.print(channel, text);
  session.pending.later([=, &session] { list_lines(session, channel, index + 1, last); });
}

void enter_received(Session& session) {
  Listing listing = read_listing(session.channels.received, Reading::entered, session.dialect().name);
  if (!listing.refusal.empty()) {
    session.fail(Error::record_truncated, {"the file is not a listing"});
    return;
  }
  std::vector<std::string> lines;
  lines.reserve(listing.lines.size());
  for (ListingLine& line : listing.lines) lines.push_back(std::move(line.text));
  session.prompt.enter(std::move(lines));
}

}  // namespace

void run(Builder& builder) {
  const auto file = builder.at_end() ? std::nullopt : std::optional(builder.string());
  waiting_step(builder, [file](Session& session) {
    if (file) load_from(session, (*file)(session), 0);
    session.pending.then([&] { session.run_program(); });
  });
}

void end(Builder& builder) {
  waiting_step(builder, [](Session& session) {
    session.note_stop_line();
    session.end_program();
  });
}

void stop(Builder& builder) {
  waiting_step(builder, [](Session& session) { session.stop_program(); });
}

// CONT goes on at the line after the stop, whatever was left of that line. In a program it does nothing.
void cont(Builder& builder) {
  waiting_step(builder, [](Session& session) {
    if (session.current_line()) return session.note_stop_line();
    const int stopped = session.program.find(session.memory().word(STOPLN)).lines_passed;
    session.continue_at({session.program.line(stopped + 1), 0});
  });
}

void new_(Builder& builder) {
  waiting_step(builder, [](Session& session) {
    session.pending.later([&] {
      session.new_program();
      session.end_program();
    });
  });
}

void bye(Builder& builder) {
  waiting_step(builder, [](Session& session) {
    session.close_all();
    session.pause(Stop::quit);
    session.prompt.ready();
  });
}

void show_directory(Session& session, Text name) {
  Channels& channels = session.channels;
  channels.received.clear();
  channels.open(file_channel, Channels::directory, name);
  channels.receive(file_channel, max_file_size, false);
  session.pending.later([&] { channels.print(editor_channel, channels.received); });
}

// There is no DOS menu to go to. The thing that people mostly went there for is shown instead.
void dos(Builder& builder) {
  waiting_step(builder, [](Session& session) {
    session.close_all();
    show_directory(session, session.channels.own_name("D:*.*"));
    session.pending.later([&] { session.end_program(); });
  });
}

void list(Builder& builder) {
  waiting_step(builder, [](Session& session) { session.channels.put(editor_channel, EOL); });
  std::optional<StringOperand> file;
  std::vector<Operand> bounds;
  bool is_open_ended = false;
  while (!builder.at_end()) {
    if (const Expression& argument = builder.expression(); argument.is_string()) {
      file.emplace(builder.arena(), argument);
    } else {
      bounds.emplace_back(builder.arena(), argument);
    }
    // A comma after a lone number, which only some dialects take, lists to the end.
    is_open_ended = builder.accept(Token::comma) && bounds.size() == 1;
  }
  waiting_step(builder, [file, is_open_ended, range = builder.arena().copy(bounds)](Session& session) {
    const Text name = file ? (*file)(session) : Text();
    const Word first = range.empty() ? Word{0} : session.line_number(range[0](session));
    const Word last = range.empty() || is_open_ended ? max_line_number
                      : range.size() == 1            ? first
                                                     : session.line_number(range[1](session));
    session.state->notice(Occasion::listing);
    const int channel = file ? file_channel : editor_channel;
    const Destination destination(session, name);
    if (file) session.channels.open(file_channel, Channels::writing, name);
    session.pending.then(
        [=, &session] { list_lines(session, channel, session.program.find(first).lines_passed, last); });
    if (!file) return;
    session.channels.close(file_channel);
    session.pending.then([&session, destination, is_whole = range.empty()] {
      if (is_whole && destination.is_lasting()) session.saved_edits = session.edits;
      if (!destination.names_device()) session.misdirected = destination.misdirected();
    });
  });
}

// A file is read whole, so that it may be in any form the reader knows. Other devices give a line at a time.
void enter(Builder& builder) {
  waiting_step(builder, [file = builder.string()](Session& session) {
    Channels& channels = session.channels;
    const Text name = file(session);
    const bool is_file = Destination(session, name).is_file();
    channels.open(file_channel, Channels::reading, name);
    if (!is_file) return session.pending.then([&] { session.prompt.enter_from_device(); });
    channels.received.clear();
    channels.receive(file_channel, max_file_size + 1, false);
    channels.close(file_channel);
    session.pending.later([&] { enter_received(session); });
  });
}

void save(Builder& builder) {
  waiting_step(builder, [file = builder.string()](Session& session) { save_to(session, file(session), 0); });
}

void load(Builder& builder) {
  waiting_step(builder,
               [file = builder.string()](Session& session) { load_and_end(session, file(session), 0); });
}

void csave(Builder& builder) {
  waiting_step(builder,
               [](Session& session) { save_to(session, session.channels.own_name("C:"), short_gaps); });
}

void cload(Builder& builder) {
  waiting_step(builder,
               [](Session& session) { load_and_end(session, session.channels.own_name("C:"), short_gaps); });
}

}  // namespace atari::basic::build
