#include "interpreter/app/flags.h"

#include <climits>
#include <utility>

#include "interpreter/app/limits.h"

namespace atari::app {
namespace {

// Adds flags under one heading of the help. Values are read by option_values, which words the errors.
class Group {
public:
  Group(CommandSyntax& command, const char* heading) : command_(command), heading_(heading) {}

  CommandFlag& add(CommandFlag::Kind kind, const char* name, const char* value_name,
                   std::function<void(Argument)> take, const char* help) {
    return command_.flags.emplace_back(CommandFlag{kind, heading_, name, value_name, std::move(take), help});
  }

  void flag(const char* name, bool& target, const char* help) {
    const auto take = [&target](Argument /*none*/) { target = true; };
    add(CommandFlag::Kind::alone, name, "", take, help);
  }

  void choice(const char* name, std::optional<bool>& target, bool answer, const char* help) {
    const auto take = [&target, answer](Argument /*none*/) { target = answer; };
    add(CommandFlag::Kind::choice, name, "", take, help);
  }

  template <typename Target, typename Read>
  CommandFlag& value(const char* name, const char* value_name, Target& target, Read read, const char* help) {
    const auto take = [&target, read](Argument argument) { target = read(argument); };
    return add(CommandFlag::Kind::value, name, value_name, take, help);
  }

  CommandFlag& path(const char* name, const char* value_name, std::string& target, const char* help) {
    return value(name, value_name, target, read_path, help);
  }

private:
  CommandSyntax& command_;
  const char* heading_;
};

auto whole(std::int64_t least, std::int64_t most) {
  return [=](Argument argument) { return read_whole(argument, least, most); };
}

auto count(int least, int most) {
  return [=](Argument argument) { return static_cast<int>(read_whole(argument, least, most)); };
}

auto number(double least, double most) {
  return [=](Argument argument) { return read_number(argument, least, most); };
}

void add_dialect(Group& group, Options& options) {
  group.value("--dialect", "NAME", options.reading.dialect, read_dialect, "auto, atari or turbo (auto)");
}

void add_artifacts(Group& group, Options& options) {
  group.value("--artifacts", "CHIP", options.look.artifacts, read_artifacts,
              "Artifact color: gtia, ctia or off (gtia)");
}

void add_seed(Group& group, Options& options) {
  group.value("--seed", "N", options.seed, read_seed, "The seed of RND and RANDOM (a fresh one)");
}

void add_reading(CommandSyntax& command, Options& options) {
  Group group(command, "Reading a listing");
  add_dialect(group, options);
  const auto add_merged = [&options](Argument argument) { options.merge.push_back(read_merged(argument)); };
  if (options.command != Subcommand::render)
    group.add(CommandFlag::Kind::values, "--merge", "FILE", add_merged,
              "Add a listing as ENTER would; may be repeated");
  group.flag("--repair", options.reading.repair, "Mend scanning damage, and report each change");
  group.value("--listing", "N", options.reading.listing, count(0, INT_MAX), "Take listing N of an article");
}

void add_limits(CommandSyntax& command, Options& options) {
  Group group(command, "Limits and chance");
  group.value("--max-seconds", "S", options.max_seconds, number(0, max_run_seconds),
              "Stop after S seconds of Atari time");
  group.value("--timeout", "S", options.timeout, number(min_timeout, max_run_seconds),
              "Stop after S seconds of wall time");
  group.value("--max-statements", "N", options.max_statements, whole(0, INT64_MAX),
              "Stop after N statements");
  group.value("--disk-limit", "MB", options.disk_megabytes, count(0, max_disk_megabytes),
              "How much a run may write to D: (16)");
  add_seed(group, options);
}

void add_machine(CommandSyntax& command, Options& options) {
  Group group(command, "Machine");
  group.value("--tv", "STANDARD", options.tv, read_tv, "ntsc or pal (ntsc)");
  group.value("--memory", "K", options.has_banks, read_has_banks, "64, or 128 for a 130XE (64)");
  group.choice("--dos", options.dos, true, "DOS 2.5 is in memory (for a program on an image)");
  group.choice("--no-dos", options.dos, false, "It is not");
}

void add_picture(CommandSyntax& command, Options& options) {
  Group group(command, "Picture");
  add_artifacts(group, options);
  group.flag("--fringe-text", options.look.fringe_text, "Give text artifact color too");
  group.value("--scale", "N", options.look.scale, count(1, graphics::max_scale), "336N by 240N pixels (2)");
  group.path("--font", "FILE", options.font, "A character set of 1,024 bytes");
}

void add_playing(CommandSyntax& command, Options& options) {
  Group group(command, "Keys and controls");
  group.path("--script", "FILE", options.script, "Play keys and controls at given Atari times");
  if (options.command != Subcommand::debug)
    group.flag("--explore", options.explore, "Press what the program waits for, and keep the richest screen");
}

void add_devices(CommandSyntax& command, Options& options) {
  Group group(command, "Devices");
  group.path("--disk", "DIR", options.disk, "The folder or image behind D: (the program's folder)");
  const auto add_drive = [&options](Argument argument) { read_drive(argument, options); };
  group.add(CommandFlag::Kind::values, "--drive", "N=PATH", add_drive,
            "A folder or image for D2: to D8:; may be repeated");
  group.path("--printer", "FILE", options.printer, "Where P: and LPRINT go (standard error)");
  group.flag("--force", options.force, "Let an output replace a program or a disk image");
  group.flag("--atascii", options.atascii, "Standard input and output are ATASCII, not UTF-8");
}

void add_run(CommandSyntax& command, Options& options) {
  command.operands.push_back({"program", &options.program,
                              "A listing, a tokenized file, IMAGE.atr:NAME, or an image to list", false});

  Group running(command, "Running");
  running.path("--example", "NAME", options.example, "Run a program of the gallery");
  if (options.command == Subcommand::run) {
    const auto set_line = [&options](Argument argument) { options.line = argument.text; };
    running.add(CommandFlag::Kind::lines, "-e", "LINE", set_line, "Run a line and leave; may be repeated");
    running.flag("-i", options.interactive, "Load the program and wait at READY");
    running.flag("--watch", options.watch, "Run the program again whenever its file is saved");
  }
  running.flag("--headless", options.headless, "Use standard input and output, and no window");
  running.value("--speed", "PACE", options.speed, read_speed, "auto, atari, max or a factor (auto)");
  running.flag("--fullscreen", options.fullscreen, "Fill the screen");
  running.flag("--trace", options.trace, "Report each statement and each trapped error");
  running.flag("--profile", options.profile, "Report where the Atari's time went");
  running.flag("--stats", options.stats, "End standard error with a line of JSON");

  Group capture(command, "Capture (each implies --headless; - is standard output)");
  capture.path("--render", "PNG", options.render, "Write the final screen");
  capture.path("--record", "GIF", options.record, "Write an animation");
  capture.value("--speedup", "N", options.speedup, number(min_speed, max_speed), "Make it a time lapse");
  capture.path("--audio", "WAV", options.audio, "Write the sound");
  capture.flag("--screen-text", options.screen_text, "Print the text of the final screen");

  add_picture(command, options);
  add_playing(command, options);
  add_devices(command, options);
  add_machine(command, options);
  add_limits(command, options);
  add_reading(command, options);
}

void add_check(CommandSyntax& command, Options& options) {
  command.operands.push_back({"files", &options.files, "Programs, and images, archives and folders of them"});
  Group(command, "Options").flag("--json", options.json, "Report in JSON");
  add_reading(command, options);
}

void add_convert(CommandSyntax& command, Options& options) {
  command.operands.push_back({"in", &options.program, "A program in any form, or IMAGE.atr:NAME"});
  command.operands.push_back({"out", &options.out, "The file to write"});
  Group group(command, "Options");
  const auto read_to = [&options](Argument argument) {
    options.shortest = argument.text == "short";
    return options.shortest ? std::nullopt : std::optional(read_form(argument));
  };
  group.value("--to", "FORM", options.to, read_to, "tokenized, atascii, utf8 or short (by the name of OUT)");
  group.flag("--force", options.force, "Overwrite OUT");
  add_reading(command, options);
  Group player(command, "Player (an OUT that ends in .html)");
  add_artifacts(player, options);
  player.value("--speed", "PACE", options.speed, read_speed, "auto, atari or max (auto)");
  add_seed(player, options);
  add_machine(command, options);
}

void add_renumber(CommandSyntax& command, Options& options) {
  command.operands.push_back({"in", &options.program, "A program in any form, or IMAGE.atr:NAME"});
  command.operands.push_back({"out", &options.out, "The file to write, in the same form"});
  Group group(command, "Options");
  basic::Numbering& numbering = options.numbering;
  group.value("--start", "N", numbering.start, count(0, basic::max_line_number),
              "The first new number (10, or a range's own first)");
  group.value("--step", "N", numbering.step, count(1, basic::max_line_number),
              "From one line to the next (10)");
  const auto read_last = [&numbering](Argument argument) {
    const auto [first, last] = read_line_range(argument);
    numbering.first = first;
    return last;
  };
  group.value("--range", "A-B", numbering.last, read_last, "Only lines A to B; either may be left out");
  group.flag("--force", options.force, "Write in spite of computed targets, and overwrite OUT");
  add_dialect(group, options);
}

void add_examples(CommandSyntax& command, Options& options) {
  Group group(command, "Options");
  group.path("--copy", "NAME", options.copy, "Copy a program, or NAME.lst, to this folder");
  group.flag("--force", options.force, "Overwrite an earlier copy");
}

void add_disasm(CommandSyntax& command, Options& options) {
  command.operands.push_back({"program", &options.program, "The program to run"});
  add_playing(command, options);
  add_devices(command, options);
  add_machine(command, options);
  add_limits(command, options);
  add_reading(command, options);
}

void add_render(CommandSyntax& command, Options& options) {
  command.operands.push_back({"files", &options.files, "Programs, and images, archives and folders of them"});
  Group group(command, "Options");
  group.path("--out", "DIR", options.out, "The folder for the pictures and index.html").is_required = true;
  group.value("--jobs", "N", options.jobs, count(1, max_jobs), "Programs at a time (one on each core)");
  group.flag("--force", options.force, "Replace files in DIR that are not pictures or a catalog");
  add_playing(command, options);
  add_picture(command, options);
  add_machine(command, options);
  add_limits(command, options);
  add_reading(command, options);
}

void add_extract(CommandSyntax& command, Options& options) {
  command.operands.push_back(
      {"image", &options.program, "A disk image or a tape, or IMAGE:NAME for some of its files"});
  Group(command, "Options").path("--out", "DIR", options.out, "The folder for the files").is_required = true;
}

void add_pack(CommandSyntax& command, Options& options) {
  command.operands.push_back({"files", &options.files, "Programs and their data"});
  Group group(command, "Options");
  group.path("--out", "ATR", options.out, "The disk image to write").is_required = true;
  group.flag("--force", options.force, "Overwrite it");
  add_dialect(group, options);
}

constexpr NamedCommand subcommands[] = {
    {Subcommand::debug, "debug", "Run a program under gdb's commands; type help for them"},
    {Subcommand::check, "check", "Report the errors in programs without running them"},
    {Subcommand::convert, "convert", "Convert between tokenized, ATASCII and UTF-8 files"},
    {Subcommand::renumber, "renumber", "Give a program's lines new numbers"},
    {Subcommand::disasm, "disasm", "Run a program and disassemble what USR entered"},
    {Subcommand::render, "render", "Render many programs to a catalog of pictures"},
    {Subcommand::extract, "extract", "Copy the files out of a disk image or a tape"},
    {Subcommand::pack, "pack", "Write programs and data to a DOS 2.5 disk image"},
    {Subcommand::examples, "examples", "List the gallery, or copy from it"},
};

}  // namespace

std::span<const NamedCommand> named_commands() { return subcommands; }

CommandSyntax syntax_for(Options& options) {
  CommandSyntax command;
  switch (options.command) {
    case Subcommand::run:
    case Subcommand::debug: add_run(command, options); break;
    case Subcommand::check: add_check(command, options); break;
    case Subcommand::convert: add_convert(command, options); break;
    case Subcommand::renumber: add_renumber(command, options); break;
    case Subcommand::disasm: add_disasm(command, options); break;
    case Subcommand::render: add_render(command, options); break;
    case Subcommand::examples: add_examples(command, options); break;
    case Subcommand::extract: add_extract(command, options); break;
    case Subcommand::pack: add_pack(command, options); break;
  }
  return command;
}

}  // namespace atari::app
