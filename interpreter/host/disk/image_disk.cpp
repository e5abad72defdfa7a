#include "interpreter/host/disk/image_disk.h"

#include <utility>

#include "interpreter/source/characters.h"

namespace atari::host {
namespace {

// A corrupt image could chain thousands of subdirectories, one inside the other, or list a million files.
constexpr std::size_t max_directories = 256;
constexpr std::size_t max_records = 16384;
constexpr std::size_t max_faults = 256;

}  // namespace

ImageDisk::ImageDisk(Source source) : source_(std::move(source)) {
  if (source_.sectors && image().is_cut())
    add_fault(" is cut short: it should have " + std::to_string(image().sector_count()) + " sectors");
}

void ImageDisk::add(const Record& record) {
  if (records_.size() == max_records) return;
  if (!records_.emplace(record.entry.name, record).second) return;
  order_.add_last(record.entry.name);
  if (records_.size() == max_records) add_fault(": only its first 16,384 files are read");
}

void ImageDisk::add_fault(const std::string& fault) {
  if (faults_.size() < max_faults) faults_.push_back(source_.path + fault);
}

bool ImageDisk::admit_folder(const FileName& name, int first_sector) {
  std::string fault = image().fault_of_sector(first_sector);
  if (directories_.contains(first_sector)) fault = "it loops back to another directory";
  if (directories_.size() >= max_directories) fault = "the disk has too many";
  if (!fault.empty())
    add_fault(": the subdirectory " + basic::printable(name.text()) + " is left out: " + fault);
  return fault.empty();
}

std::optional<DirectoryEntry> ImageDisk::entry(const FileName& name) {
  const auto found = records_.find(name);
  if (found == records_.end()) return std::nullopt;
  return found->second.entry;
}

FileContents ImageDisk::read(const FileName& name) {
  const auto found = records_.find(name);
  if (found == records_.end()) return {.error = Error::no_such_file};
  FileContents contents;
  if (const std::string fault = follow(found->second, contents); !fault.empty()) {
    contents.error = Error::broken_file;
    contents.fault =
        source_.path + ": " + basic::printable(name.text()) + std::string(is_corrupt_because) + fault;
  }
  return contents;
}

}  // namespace atari::host
