// What the user asked for on the command line, as plain data.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graphics/artifacts.h"
#include "interpreter/convert/form.h"
#include "interpreter/convert/numbering.h"
#include "interpreter/host/read_listing.h"
#include "runtime/model.h"

namespace atari::app {

enum class Subcommand { run, debug, check, convert, renumber, disasm, render, examples, extract, pack };

using basic::Form;
struct DiskCache;

inline constexpr int default_disk_megabytes = 16;

// The word that --artifacts takes.
constexpr std::string_view word_for(graphics::Artifacts artifacts) {
  if (artifacts == graphics::Artifacts::off) return "off";
  return artifacts == graphics::Artifacts::ctia ? "ctia" : "gtia";
}

struct Options {
  Subcommand command = Subcommand::run;

  // The program. A path may be IMAGE:NAME, for a file on a disk image.
  std::string program;  // Empty for the REPL. It is also the input of a command that takes one file.
  std::string example;  // The name given to --example, whose path is in `program`.
  std::optional<std::string> line;  // -e
  bool interactive = false;         // -i: load the program, and wait at READY.
  bool watch = false;
  host::ReadOptions reading;
  std::vector<std::string> merge;  // The paths of the listings that are added to the program.

  // The machine.
  TvStandard tv = ntsc_tv;
  bool has_banks = false;
  std::optional<bool> dos;  // Nothing leaves it to where the program comes from.
  std::optional<std::uint32_t> seed;
  std::string font;
  std::string disk;
  std::map<int, std::string> drives;  // D2: to D8:, by number.
  int disk_megabytes = default_disk_megabytes;
  bool discard_writes = false;            // What a program writes to D: is gone after the run.
  std::shared_ptr<DiskCache> disk_cache;  // What a batch of such runs shares.
  std::string printer;
  std::optional<std::int64_t> max_statements;
  std::optional<double> max_seconds;
  std::optional<double> timeout;  // In seconds of wall time.
  std::string script;
  bool explore = false;

  // Text.
  bool headless = false;  // Also set by each flag that implies it.
  bool atascii = false;
  bool screen_text = false;
  bool stats = false;
  bool trace = false;
  bool profile = false;

  // Picture and sound.
  graphics::Look look{.artifacts = graphics::Artifacts::gtia, .scale = 2};
  std::string render;
  std::string record;
  double speedup = 1;
  std::string audio;

  // The window.
  std::optional<double> speed;  // A multiple of the Atari's: infinity for `max`, and none for `auto`.
  bool fullscreen = false;

  // The commands.
  std::vector<std::string> files;  // Of `check`, `render` and `pack`.
  std::string out;                 // The file that a command writes, or the folder that it fills.
  std::optional<Form> to;
  bool shortest = false;  // --to short
  basic::Numbering numbering;
  std::string copy;  // The example that `examples` copies.
  bool force = false;
  bool json = false;
  int jobs = 0;  // 0 for one on each core.
};

// Nothing if the command line asked only for help or the version, which has been printed. A bad one is a
// Failure.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace atari::app
