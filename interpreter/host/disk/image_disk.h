// The files of a disk or tape image, which cannot be written. Each format has a reader that fills in the
// directory and knows how to follow a file.
#pragma once

#include <map>
#include <memory>
#include <set>

#include "interpreter/host/disk/directory_order.h"
#include "interpreter/host/disk/sector_image.h"
#include "runtime/disk.h"

namespace atari::host {

// The fault of a file that cannot be read whole has these words between its name and the cause.
inline constexpr std::string_view is_corrupt_because = " is corrupt: ";

class ImageDisk : public Disk {
public:
  // What a reader is given.
  struct Source {
    std::string path;  // What messages call the image.
    std::shared_ptr<const std::string> bytes;
    std::optional<SectorImage> sectors;  // A view of the bytes. A tape has none.
  };

  std::vector<FileName> names() override { return order_.names(); }
  std::optional<DirectoryEntry> entry(const FileName& name) override;
  FileContents read(const FileName& name) override;
  Error write(const FileName&, std::string_view) override { return Error::device_failed; }
  Error remove(const FileName&) override { return Error::device_failed; }
  Error rename(const FileName&, const FileName&) override { return Error::device_failed; }
  Error set_locked(const FileName&, bool) override { return Error::device_failed; }
  std::optional<DiskSpace> space() override { return space_; }

  const Source& source() const { return source_; }
  const DirectoryOrder& order() const { return order_; }
  // The faults that leave some files readable, each a sentence for the user.
  const std::vector<std::string>& faults() const { return faults_; }

protected:
  struct Record {
    DirectoryEntry entry;
    int start = 0;   // The sector or block at which the reader finds the file.
    int number = 0;  // Its place in its directory.
    int flags = 0;
  };

  explicit ImageDisk(Source source);

  // Adds as much of the file as is sound to `contents`. Returns the fault that ends it, if there is one.
  virtual std::string follow(const Record& record, FileContents& contents) const = 0;

  const SectorImage& image() const { return *source_.sectors; }
  // Of two files with one name, DOS only ever finds the first.
  void add(const Record& record);
  void add_deleted() { order_.add_gap(); }
  void add_fault(const std::string& fault);
  // Whether the subdirectory that starts at this sector is to be read. If not, the fault has been noted.
  bool admit_folder(const FileName& name, int first_sector);

  std::optional<DiskSpace> space_;
  std::set<int> directories_;  // Their first sectors.

private:
  Source source_;
  DirectoryOrder order_;
  std::map<FileName, Record> records_;
  std::vector<std::string> faults_;
};

// The readers, for `open_image`. Each takes any bytes.
std::unique_ptr<ImageDisk> read_dos_2(ImageDisk::Source source);
std::unique_ptr<ImageDisk> read_dos_3(ImageDisk::Source source);
std::unique_ptr<ImageDisk> read_sparta_dos(ImageDisk::Source source);
std::unique_ptr<ImageDisk> read_tape(ImageDisk::Source source);

}  // namespace atari::host
