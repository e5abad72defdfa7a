#include "interpreter/run/prompt.h"

#include "interpreter/run/session.h"
#include "interpreter/source/forgive.h"
#include "interpreter/syntax/ascii.h"
#include "runtime/os/keyboard.h"

namespace atari::basic {
namespace {

constexpr std::size_t most_refused = 20;

// Somebody who types `save "d:game"` means the device D:, which the Atari knows only as a capital.
void capitalize_device(std::vector<Byte>& line) {
  constexpr std::size_t statement = line_header_size + 1, literal = statement + 1, letter = literal + 2;
  if (line.size() <= letter || static_cast<Token>(line[literal]) != Token::string) return;
  for (const Statement with_file :
       {Statement::save, Statement::load, Statement::run, Statement::list, Statement::enter}) {
    const bool is_lower = line[letter] >= 'a' && line[letter] <= 'z';
    if (static_cast<Statement>(line[statement]) == with_file && is_lower) line[letter] -= 'a' - 'A';
  }
}

}  // namespace

void Prompt::ready() {
  session_.pending.later([this] {
    if (says_ready) session_.channels.print(editor_channel, "\x9BREADY\x9B");
    session_.pending.later([this] { read(); });
  });
}

void Prompt::report(const std::string& message, std::optional<int> line) {
  stop_entering();
  // With a broken editor each message meets with the next error, and time must pass all the same.
  session_.pending.then([this] {
    session_.machine.spend(session_.costs.report);
    ++session_.unnumbered_work;
  });
  const std::string place = line ? " AT LINE " + std::to_string(*line) : "";
  session_.channels.print(editor_channel, eol_char + message + place + eol_char);
  session_.pending.later([this] { read(); });
}

void Prompt::start_over() {
  stop_entering();
  session_.channels.put(editor_channel, EOL);
  session_.pending.later([this] { read(); });
}

void Prompt::enter(std::vector<std::string> lines) {
  entered_.assign(std::move_iterator(lines.begin()), std::move_iterator(lines.end()));
  source_ = Source::lines;
  session_.pending.later([this] { read(); });
}

void Prompt::enter_from_device() {
  source_ = Source::device;
  session_.pending.later([this] { read(); });
}

void Prompt::stop_entering() {
  source_ = Source::editor;
  entered_.clear();
}

bool Prompt::is_forced() const {
  return (session_.memory()[iocb(editor_channel, ICAX1)] & os::forced_read_bit) != 0;
}

void Prompt::submit(std::string line) {
  submitted_.push_back(std::move(line));
  if (!waiting_ || source_ != Source::editor) return;
  session_.abandon();
  session_.pending.later([this] { read(); });
}

void Prompt::read() {
  // For a profiler, the program's last statement ends here.
  if (session_.on_begin) session_.on_begin({});
  session_.begin_edit();
  if (source_ == Source::lines) {
    if (entered_.empty()) {
      stop_entering();
      session_.pause(Stop::end);
      return ready();
    }
    const std::string line = std::move(entered_.front());
    entered_.pop_front();
    return take(line);
  }

  if (source_ == Source::editor) session_.pause(Stop::ready);
  waiting_ = true;
  session_.pending.later([this] {
    if (source_ == Source::editor && !submitted_.empty() && !is_forced()) {
      echo(submitted_.front());
      submitted_.pop_front();
      return;
    }
    session_.channels.read_record(source_ == Source::device ? file_channel : editor_channel);
    session_.pending.then([this] { take(std::string(session_.channels.record())); });
  });
}

void Prompt::echo(const std::string& line) {
  waiting_ = false;
  const Byte was_showing_controls = std::exchange(session_.memory()[DSPFLG], 1);
  session_.channels.print(editor_channel, line + eol_char);
  session_.pending.then([this, line, was_showing_controls] {
    session_.memory()[DSPFLG] = was_showing_controls;
    take(line);
  });
}

Error Prompt::store(const TokenizedLine& line) {
  session_.begin_edit();
  session_.state->notice(Occasion::editing);
  const Error error = session_.program.enter(line);
  session_.state->notice(Occasion::edited);
  if (error == Error::none && (line.kind == LineKind::numbered || line.kind == LineKind::deletion))
    ++session_.edits;
  return error;
}

void Prompt::take(std::string_view text) {
  waiting_ = false;
  if (source_ == Source::editor && !is_forced()) session_.unnumbered_work = 0;
  if (source_ != Source::lines) ++session_.unnumbered_work;
  Program& program = session_.program;
  session_.machine.spend(session_.costs.enter_character * (std::ssize(text) + 1));
  TokenizedLine line = tokenize(text, program.names(), session_.keywords());
  if (forgiving && line.syntax_error)
    line =
        tokenize(forgive(text, program.names(), session_.keywords()), program.names(), session_.keywords());

  if (forgiving && line.kind == LineKind::direct) capitalize_device(line.bytes);

  if (const Error error = store(line); error != Error::none) {
    session_.fail(error);
    return;
  }
  if (line.syntax_error) {
    if (refused.size() < most_refused) refused.emplace_back(text);
    session_.channels.print(editor_channel, session_.state->list(line.bytes) + eol_char);
  } else if (line.kind == LineKind::direct) {
    session_.state->notice(Occasion::direct_line);
    return session_.continue_at({program.direct_line(), line_header_size});
  }
  session_.pending.later([this] { read(); });
}

}  // namespace atari::basic
