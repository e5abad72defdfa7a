#include "runtime/os/dos/disk_device.h"

#include <algorithm>
#include <utility>

#include "runtime/addresses.h"
#include "runtime/machine.h"
#include "runtime/os/costs.h"
#include "runtime/os/dos/drives.h"

namespace atari::os {
namespace {

// Room for two of the longest names that a host allows, as a rename needs.
constexpr std::size_t max_specification = 512;

// In ICAX1, this turns the directory's mode 6 into mode 7.
constexpr Byte mark_high_files = 1;

// Machine code ends a name with EOL, with a zero or with whatever happens to follow it.
std::string specification_at(Machine& machine, Address address) {
  std::string text;
  for (; text.size() < max_specification; ++address) {
    const Byte next = machine.peek(address);
    if (next == EOL || next == 0) break;
    text += static_cast<char>(next);
  }
  return text;
}

// DOS 2.5 would leave two files of one name, which a folder cannot hold. The renamed one wins.
Error rename_file(Disk& disk, const FileName& from, const FileName& to) {
  if (from == to) return Error::none;
  if (!to.is_plain()) return Error::bad_file_name;
  const std::optional<DirectoryEntry> replaced = disk.entry(to);
  return replaced && replaced->locked ? Error::file_locked : disk.rename(from, to);
}

Error change_file(Disk& disk, Byte command, const FileName& name, std::string_view rest) {
  const std::optional<DirectoryEntry> entry = disk.entry(name);
  if (!entry) return Error::no_such_file;
  if (command == DosCommand::lock || command == DosCommand::unlock)
    return disk.set_locked(name, command == DosCommand::lock);
  if (entry->locked) return Error::file_locked;
  return command == DosCommand::remove ? disk.remove(name) : rename_file(disk, name, renamed(name, rest));
}

}  // namespace

Disk* DiskDevice::drive() {
  const int number = machine_.peek(ICDNOZ);
  if (Disk* disk = disk_in(machine_.peripherals(), number)) return disk;
  const Model& model = machine_.model();
  return number == RamDisk::drive && model.has_dos && model.has_banks ? &ram_disk_ : nullptr;
}

// DOS waits in vain for a drive that it was told of, and refuses the others at once.
Error DiskDevice::absence() {
  const int number = machine_.peek(ICDNOZ);
  const int known = machine_.model().has_dos ? machine_.peek(DRVBYT) : 1;
  return number >= 1 && number <= drive_count && (known >> (number - 1) & 1) ? Error::device_timeout
                                                                             : Error::bad_drive;
}

Search DiskDevice::find_files() {
  Disk* disk = drive();
  if (!disk) return {.error = absence()};
  Search result = search(*disk, specification_at(machine_, machine_.peek_word(ICBALZ)));
  machine_.spend(cost::file_search + cost::directory_name * static_cast<std::int64_t>(result.names_read));
  return result;
}

Reply DiskDevice::open(int channel) {
  abandon(channel);
  Search result = find_files();
  if (result.error != Error::none) return result.error;
  if (machine_.peek(ICAX1Z) & static_cast<Byte>(OpenMode::directory))
    return open_directory(channel, std::move(result));

  const auto mode = static_cast<OpenMode>(machine_.peek(ICAX1Z));
  if (mode != OpenMode::read && mode != OpenMode::write && mode != OpenMode::append &&
      mode != OpenMode::update)
    return Error::bad_disk_command;
  Disk& disk = *drive();
  if (result.found.empty()) return start(channel, {disk, result.pattern, result.spelling}, mode);
  return start(channel, {disk, result.found.front(), result.spelling, disk.entry(result.found.front())},
               mode);
}

Error DiskDevice::open_directory(int channel, Search result) {
  Disk& disk = *drive();
  std::size_t free_sectors = disk.room / bytes_per_sector;
  if (const std::optional<DiskSpace> space = space_on(disk))
    free_sectors = std::min<std::size_t>(free_sectors, std::max<std::ptrdiff_t>(space->free_sectors, 0));
  const bool marks_high = (machine_.peek(ICAX1Z) & mark_high_files) != 0;
  files_[channel].emplace(disk, DirectoryText(std::move(result.found), free_sectors, marks_high));
  return Error::none;
}

Reply DiskDevice::status(int channel) {
  if (files_[channel]) return {};
  const Search result = find_files();
  if (result.error != Error::none) return result.error;
  const std::optional<DirectoryEntry> entry =
      result.found.empty() ? std::nullopt : drive()->entry(result.found.front());
  if (!entry) return Error::no_such_file;
  return entry->locked ? Error::file_locked : Error::none;
}

Reply DiskDevice::special(int channel) {
  switch (const Byte command = machine_.peek(ICCOMZ)) {
    case DosCommand::rename:
    case DosCommand::remove:
    case DosCommand::lock:
    case DosCommand::unlock: return change_files(command);
    case DosCommand::point: return point(channel);
    case DosCommand::note: return note(channel);
    case DosCommand::format_single:
    case DosCommand::format: return drive() ? drive()->format() : absence();
    default: return Error::bad_disk_command;
  }
}

Error DiskDevice::change_files(Byte command) {
  const Search result = find_files();
  if (result.error != Error::none) return result.error;
  if (result.found.empty()) return Error::no_such_file;
  Disk& disk = *drive();
  Error error = Error::none;
  for (auto name = result.found.begin(); name != result.found.end() && error == Error::none; ++name) {
    machine_.spend(cost::file_change);
    error = change_file(disk, command, *name, result.rest);
  }
  disk.end_changes(result.spelling);
  return error;
}

Error DiskDevice::note(int channel) {
  if (!files_[channel]) return Error::not_open;
  const FilePlace place = files_[channel]->note();
  machine_.poke_word(iocb(channel, ICAX3), place.sector);
  machine_.poke(iocb(channel, ICAX5), place.byte);
  return Error::none;
}

Error DiskDevice::point(int channel) {
  if (!files_[channel]) return Error::not_open;
  return files_[channel]->point(
      {machine_.peek_word(iocb(channel, ICAX3)), machine_.peek(iocb(channel, ICAX5))});
}

}  // namespace atari::os
