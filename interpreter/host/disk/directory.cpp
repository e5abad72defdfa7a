#include "interpreter/host/disk/directory.h"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/source/characters.h"

namespace atari::host {
namespace {

// A loader that only types RUN has a few hundred bytes, and still fits here with the serial port's handler.
constexpr std::size_t max_autorun_size = 2048;

// On the command line a subdirectory may end with a slash, which needs no quotes in a shell.
std::string with_folder_marks(std::string name) {
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c == '/' || c == ':'; }, FileName::folder_mark);
  return name;
}

// Loaders hold their command forwards, backwards to suit a counting loop, or in the screen's own code.
std::string readings_of(const std::string& loader) {
  constexpr char screen_offset = ' ';
  std::string from_screen = loader;
  for (char& code : from_screen) code = static_cast<char>(code + screen_offset);
  const std::string forwards = upper_case(loader) + from_screen;
  return forwards + std::string(forwards.rbegin(), forwards.rend());
}

// The BASIC program that AUTORUN.SYS names, if that file is too small to do much else.
std::optional<FileName> autorun_program(Disk& disk) {
  const std::string loader = disk.read(FileName::of("AUTORUN.SYS")).bytes;
  if (loader.empty() || loader.size() > max_autorun_size) return std::nullopt;
  const std::string text = readings_of(loader);
  // The name need not end in a quote, so of MENU and MENU.BAS the longer one that is there wins.
  std::optional<FileName> longest;
  for (const FileName& name : disk.names()) {
    const std::string spelled = upper_case(name.text());
    const bool is_named =
        text.find("D:" + spelled) != std::string::npos || text.find("D1:" + spelled) != std::string::npos;
    if (is_named && (!longest || spelled.size() > longest->text().size()) &&
        identify(disk.read(name), spelled).is_program())
      longest = name;
  }
  return longest;
}

std::size_t columns_of(std::string_view utf8) {
  return std::count_if(utf8.begin(), utf8.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string name_in_listing(const FileName& name) {
  std::string folder = name.folder;
  std::replace(folder.begin(), folder.end(), FileName::folder_mark, '/');
  return basic::printable(folder + FileName{.fields = name.fields}.text());
}

// A name just as the listing shows it comes first, for it may hold characters that DOS would stop at.
std::optional<FileName> find_file(Disk& disk, const std::string& text) {
  const std::vector<FileName> names = disk.names();
  const std::string capitals = upper_case(text);
  for (const FileName& name : names) {
    if (name_in_listing(name) == text) return name;
  }
  for (const FileName& name : names) {
    if (upper_case(name_in_listing(name)) == capitals) return name;
  }
  const std::string path = with_folder_marks(text);
  const bool has_device = capitals.starts_with("D:") || capitals.starts_with("D1:");
  const FileName pattern = FileName::of(has_device ? path.substr(text.find(':') + 1) : path);
  for (const FileName& name : names) {
    if (pattern.matches(name)) return name;
  }
  return std::nullopt;
}

void prepare_for(Disk& disk, const FileName& program) {
  disk.working_folder = program.folder;
  const auto place = std::find(disk.tape.begin(), disk.tape.end(), program);
  if (place != disk.tape.end()) disk.tape.erase(disk.tape.begin(), place + 1);
}

std::vector<FileName> programs_on(Disk& disk) {
  std::vector<FileName> names = disk.names();
  std::erase_if(names,
                [&](const FileName& name) { return !identify(disk.read(name), name.text()).is_program(); });
  return names;
}

std::optional<FileName> main_program(Disk& disk) {
  if (std::optional<FileName> named = autorun_program(disk)) return named;
  const std::vector<FileName> programs = programs_on(disk);
  for (const std::string_view stem : {"AUTORUN ", "MENU ", ""}) {
    for (const FileName& name : programs) {
      if (name.fields.starts_with(stem)) return name;
    }
  }
  return std::nullopt;
}

std::string file_table(const std::vector<ListedFile>& files) {
  std::size_t name_width = 0;
  std::size_t kind_width = 0;
  std::size_t dialect_width = 1;
  for (const ListedFile& file : files) {
    name_width = std::max(name_width, columns_of(file.name));
    kind_width = std::max(kind_width, file.facts.kind.size());
    dialect_width = std::max(dialect_width, file.facts.dialect.size());
  }
  std::string table;
  for (const ListedFile& file : files) {
    const FileFacts& facts = file.facts;
    table += fmt::format("{} {}{} {:5}  {:{}}  {:{}}  {:6} bytes{}{}\n", file.locked ? '*' : ' ', file.name,
                         std::string(name_width - columns_of(file.name), ' '), file.sectors, facts.kind,
                         kind_width, facts.dialect.empty() ? "-" : facts.dialect, dialect_width, file.bytes,
                         facts.damage.empty() ? "" : "  damaged: ", facts.damage);
  }
  return table;
}

std::string directory_listing(Disk& disk) {
  std::vector<ListedFile> files;
  for (const FileName& name : disk.names()) {
    const std::optional<DirectoryEntry> entry = disk.entry(name);
    if (!entry) continue;
    const FileContents contents = disk.read(name);
    files.push_back({name_in_listing(name), entry->sectors, entry->locked, contents.bytes.size(),
                     identify(contents, name.text())});
  }
  const std::optional<DiskSpace> space = disk.space();
  if (!space) return file_table(files);
  const std::size_t free = std::max<std::ptrdiff_t>(space->free_sectors, 0);
  return file_table(files) + fmt::format("{} free sectors ({} bytes)\n", free, free * space->sector_bytes);
}

}  // namespace atari::host
