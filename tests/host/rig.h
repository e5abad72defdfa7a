// A live run with no window or page: a test is its keyboard and its wall clock.
#pragma once

#include <algorithm>
#include <sstream>

#include "interpreter/host/live/live_run.h"
#include "runtime/memory_disk.h"
#include "tests/support/basic.h"

namespace atari::host {

// A program that prints each new value of an expression, in brackets.
inline std::string watching(const std::string& expression) {
  return "10 S=" + expression + ":IF S<>L THEN L=S:? \"[\";S;\"]\";\n20 GOTO 10\n";
}

class Rig {
public:
  // Starts `program` if there is one, and otherwise waits at READY.
  explicit Rig(const std::string& program = "", std::optional<double> speed = std::nullopt) : pace(speed) {
    live.set_scrollback(scrollback);
    computer.basic().set_forgiving(true);
    std::istringstream lines(program);
    for (std::string line; std::getline(lines, line);) live.basic().enter(line);
    if (!program.empty()) live.basic().start();
  }

  // A tick that runs flat out gets through a minute or more of Atari time.
  void tick(int count = 1) {
    constexpr int strides_in_a_tick = 1200;
    for (int i = 0; i < count; ++i) {
      int strides = 0;
      live.tick([&] { return ++strides < strides_in_a_tick; }, samples);
    }
  }

  // How many ticks it takes until the text has been printed, or -1 if that does not happen.
  int ticks_until(std::string_view text, int most = 3000) {
    for (int count = 0; count <= most; ++count, tick()) {
      if (const std::size_t found = editor.text.find(text, matched_); found != std::string::npos) {
        matched_ = found + text.size();
        return count;
      }
    }
    return -1;
  }
  bool prints(std::string_view text) { return ticks_until(text) >= 0; }

  void hold(Chord chord) { shortcut = live.take(KeyDown{id_of(chord), chord}); }
  void let_go(Chord chord) { live.keys().release({id_of(chord)}); }
  void tap(Chord chord) {
    hold(chord);
    let_go(chord);
  }

  // Types as SDL reports it: a key, its text and its release, with no time between them.
  void type(std::string_view text) {
    for (const char character : text) {
      const Chord chord{character == '\n' ? HostKey::enter : HostKey::legend, character};
      hold(chord);
      if (character != '\n') live.keys().type({{character}});
      let_go(chord);
    }
  }

  Machine& machine() { return live.computer().machine(); }

  MemoryDisk disk;
  test::CaughtText editor;
  Scrollback scrollback{&editor};
  Pace pace;
  SoundTrack track;
  Computer computer{{.editor = &scrollback, .disk = &disk, .sound = &track, .seed = 1}};
  LiveRun live{computer, pace, track};
  std::vector<std::int16_t> samples;
  std::optional<Shortcut> shortcut;  // What the last key left for the host to do.

private:
  static KeyId id_of(Chord chord) { return 256 * static_cast<int>(chord.key) + chord.legend; }

  std::size_t matched_ = 0;
};

}  // namespace atari::host
