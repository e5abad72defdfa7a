#include "interpreter/app/headless/terminal_keys.h"

#include <unistd.h>
#include <utf8.h>

#include <array>
#include <tuple>

#include "interpreter/app/input_lines.h"
#include "interpreter/app/posix/descriptors.h"
#include "interpreter/app/posix/signals.h"
#include "interpreter/source/characters.h"
#include "interpreter/source/text.h"
#include "runtime/os/atascii.h"
#include "runtime/os/kernel.h"

namespace atari::app {
namespace {

using namespace std::chrono_literals;
using os::Atascii;

constexpr char escape = '\x1b';
constexpr std::string_view control_d = "\x04";
// The bytes of one key come together, and nobody types two keys as fast.
constexpr auto within_a_key = 20ms;
constexpr std::size_t max_key_size = 16;
// A longer prompt may have wrapped, and could not be printed again in place.
constexpr std::size_t max_prompt = 72;

struct NamedKey {
  std::string_view bytes;
  Byte character;
};

// clang-format off
constexpr auto named_keys = std::to_array<NamedKey>({
    {"\n", EOL}, {"\r", EOL}, {"\t", Atascii::tab}, {"\b", Atascii::backspace}, {"\x7f", Atascii::backspace},
    {"\x1b[A", Atascii::up}, {"\x1b[B", Atascii::down}, {"\x1b[C", Atascii::right}, {"\x1b[D", Atascii::left},
    {"\x1bOA", Atascii::up}, {"\x1bOB", Atascii::down}, {"\x1bOC", Atascii::right}, {"\x1bOD", Atascii::left},
    {"\x1b[2~", Atascii::insert_character}, {"\x1b[3~", Atascii::delete_character},
});
// clang-format on

bool is_whole_key(std::string_view bytes) {
  if (bytes.front() != escape) return utf8::is_valid(bytes);
  if (bytes.size() == 1) return false;
  if (bytes[1] != '[' && bytes[1] != 'O') return true;
  return bytes.size() > 2 && bytes.back() >= '@';
}

// One byte at a time, so that what follows stays in the terminal for the line editor. Empty if it has closed.
std::string read_key() {
  std::string bytes;
  for (char byte = 0; bytes.size() < max_key_size && ::read(STDIN_FILENO, &byte, 1) == 1;) {
    bytes += byte;
    if (is_whole_key(bytes) || !wait_to_read(STDIN_FILENO, within_a_key)) break;
  }
  return bytes;
}

}  // namespace

std::optional<Byte> character_for_terminal_key(std::string_view bytes) {
  for (const NamedKey& key : named_keys) {
    if (bytes == key.bytes) return key.character;
  }
  if (!utf8::is_valid(bytes)) return std::nullopt;
  const std::u32string characters = utf8::utf8to32(bytes);
  return characters.size() == 1 ? basic::atascii_for(characters.front()) : std::nullopt;
}

bool TerminalKeys::would_wait() { return !wait_to_read(STDIN_FILENO, 0ms); }

Supply TerminalKeys::supply(basic::Interpreter& basic, Console& console) {
  console.flush();
  if (basic.at_prompt() || basic.machine().os().is_reading_line()) return supply_line(basic, console);
  return supply_key(basic);
}

std::optional<Byte> TerminalKeys::struck_key() {
  if (is_in_background()) return std::nullopt;
  take_single_keys();
  return would_wait() ? std::nullopt : character_for_terminal_key(read_key());
}

std::optional<std::string> TerminalKeys::read_command(const std::string& prompt) {
  restore();
  if (signal_is_pending()) return std::nullopt;
  if (!command_editor_) command_editor_.emplace(false);
  return command_editor_->read_command(prompt);
}

Supply TerminalKeys::supply_line(basic::Interpreter& basic, Console& console) {
  restore();
  if (!editor_) editor_.emplace(console.is_terminal() && console.descriptor() == STDOUT_FILENO);
  if (console.open_line().size() > max_prompt) console.end_line();
  const std::optional<std::string> line =
      editor_->read(basic::printable(console.open_line()), basic.at_prompt());
  if (!line) {
    if (console.is_terminal() && console.open_line().empty())
      std::ignore = write_all(console.descriptor(), "\n");
    return signal_is_pending() ? Supply::interrupted : Supply::exhausted;
  }
  if (console.is_terminal()) console.skip_echo();
  host::hand_over({.text = atascii_ ? *line : basic::decode_line(*line), .literal = atascii_}, basic);
  return Supply::given;
}

Supply TerminalKeys::supply_key(basic::Interpreter& basic) {
  for (;;) {
    take_single_keys();
    if (!wait_to_read_unless_woken(STDIN_FILENO, waker)) return Supply::interrupted;
    const std::string bytes = read_key();
    if (bytes.empty() || bytes == control_d) return Supply::exhausted;
    if (const std::optional<Byte> character = character_for_terminal_key(bytes)) {
      basic.type(*character);
      return Supply::given;
    }
  }
}

// The mode is set each time, because a shell puts back its own while the program is suspended.
void TerminalKeys::take_single_keys() {
  termios mode{};
  if (::tcgetattr(STDIN_FILENO, &mode) != 0) return;
  if (!original_) original_ = mode;
  mode.c_lflag &= ~(ICANON | ECHO);
  mode.c_cc[VMIN] = 1;
  mode.c_cc[VTIME] = 0;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

void TerminalKeys::restore() {
  if (original_ && !is_in_background()) ::tcsetattr(STDIN_FILENO, TCSANOW, &*original_);
  original_.reset();
}

}  // namespace atari::app
