#include "interpreter/host/disk/images.h"

#include <algorithm>
#include <utility>

#include "interpreter/host/disk/dos_2_layout.h"

namespace atari::host {
namespace {

bool is_tape(std::string_view bytes) {
  // The length of the tape's title follows, and its high byte is none that text would have.
  constexpr std::size_t length_high = 5;
  return bytes.starts_with("FUJI") && bytes.size() > length_high && byte_at(bytes, length_high) < '\t';
}

bool is_atx(std::string_view bytes) { return bytes.starts_with("AT8X"); }

// DiskComm starts with the kind of archive, the number of the pass, a sector's number and a kind of block.
bool is_dcm(std::string_view bytes) {
  constexpr std::size_t pass_field = 1, block_field = 4;
  constexpr int in_many_files = 0xF9, in_one_file = 0xFA;
  constexpr int pass_bits = 0x1F, block_bits = 0x7F, first_block_kind = 0x41, last_block_kind = 0x47;
  if (bytes.size() <= block_field) return false;
  const int archive = byte_at(bytes, 0);
  const int block = byte_at(bytes, block_field) & block_bits;
  return (archive == in_many_files || archive == in_one_file) &&
         (byte_at(bytes, pass_field) & pass_bits) == 1 && block >= first_block_kind &&
         block <= last_block_kind;
}

struct Examination {
  std::string_view kind;
  std::unique_ptr<ImageDisk> disk;
  std::string failure;  // In words that follow the file's name, if there is no disk.
};

// The first sector says how many sectors to load, and where to.
bool boots(const SectorImage& image) {
  const std::string_view first = image.sector(1);
  return !first.empty() && byte_at(first, 1) != 0 && word_at(first, 2) != 0;
}

Examination without_files(const SectorImage& image) {
  if (image.is_cut() && image.sector(dos_2::root_directory).empty())
    return {"damaged image", nullptr, "is cut short: it ends before sector 361, where the directory starts"};
  if (image.is_blank()) return {"blank disk", nullptr, "is a blank disk: nothing was ever written to it"};
  if (boots(image)) {
    return {
        "boot disk", nullptr,
        "is a boot disk: it starts machine code of its own, and has no directory of DOS 2, MyDOS, DOS 3 or "
        "SpartaDOS"};
  }
  return {"disk without a directory", nullptr,
          "has no directory of DOS 2, MyDOS, DOS 3 or SpartaDOS: it holds bare data, is another DOS's, or is "
          "corrupt"};
}

Examination examine_disk(const ImageDisk::Source& source) {
  const SectorImage& image = *source.sectors;
  if (image.has_sparta_boot_sector()) return {"SpartaDOS disk", read_sparta_dos(source)};
  // DOS 3 leaves the old VTOC on a disk that it converts, but DOS 2 clears DOS 3's directory as it formats.
  if (image.has_dos_3_directory()) return {"DOS 3 disk", read_dos_3(source)};
  if (image.sector(dos_2::root_directory).empty()) return without_files(image);

  std::unique_ptr<ImageDisk> disk = read_dos_2(source);
  const std::vector<FileName> names = disk->names();
  // Some disks spoil their VTOC against copying, so a whole file is proof enough.
  const auto is_whole = [&](const FileName& name) {
    const FileContents contents = disk->read(name);
    return contents.error == Error::none && !contents.bytes.empty();
  };
  if (!image.has_vtoc() && std::none_of(names.begin(), names.end(), is_whole)) return without_files(image);
  return {names.empty() ? "empty disk" : "DOS 2 disk", std::move(disk)};
}

Examination examine(ImageDisk::Source source) {
  const std::string_view bytes = *source.bytes;
  if (is_tape(bytes)) return {"tape", read_tape(std::move(source))};
  if (is_atx(bytes)) {
    return {
        "ATX image", nullptr,
        "is an ATX image, which records a copy-protected disk and is not read here: have an emulator save "
        "it as ATR"};
  }
  if (is_dcm(bytes)) {
    return {"DCM image", nullptr,
            "is a DCM image, which DiskComm has compressed and is not read here: have an emulator save it as "
            "ATR"};
  }
  const Result<SectorImage> sectors = SectorImage::of(bytes);
  if (!sectors.value) return {"damaged image", nullptr, sectors.failure};
  source.sectors = sectors.value;
  return examine_disk(source);
}

}  // namespace

bool is_image(std::string_view bytes, std::string_view name) {
  return is_tape(bytes) || is_atx(bytes) || is_dcm(bytes) || SectorImage::is_one(bytes) ||
         (upper_case(name).ends_with(".XFD") && bytes.find('\0') != std::string_view::npos);
}

std::string_view kind_of_image(std::string_view bytes) {
  return examine({.bytes = std::make_shared<const std::string>(bytes)}).kind;
}

Result<std::unique_ptr<ImageDisk>> open_image(std::string bytes, const std::string& path) {
  Examination found = examine({path, std::make_shared<const std::string>(std::move(bytes))});
  if (!found.disk) return {.failure = path + ' ' + found.failure};
  return {.value = std::move(found.disk)};
}

}  // namespace atari::host
