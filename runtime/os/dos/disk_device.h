// D1: to D8:, as DOS 2.5 provides them, and H:, which is another name for D:.
#pragma once

#include "runtime/os/dos/file_device.h"
#include "runtime/os/dos/ram_disk.h"

namespace atari::os {

class DiskDevice : public FileDevice {
public:
  using FileDevice::FileDevice;
  // The files that are still open may be on the RAM disk.
  ~DiskDevice() override { FileDevice::reset(); }

  Reply open(int channel) override;
  Reply status(int channel) override;
  Reply special(int channel) override;

private:
  // Null if the drive that ICDNOZ names has no disk, and `absence` says what error that is.
  Disk* drive();
  Error absence();
  // Looks up the specification that ICBALZ points to.
  Search find_files();
  Error open_directory(int channel, Search result);
  Error change_files(Byte command);
  Error note(int channel);
  Error point(int channel);

  RamDisk ram_disk_;
};

}  // namespace atari::os
