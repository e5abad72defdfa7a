#include "interpreter/host/disk/sector_image.h"

#include <algorithm>

#include "interpreter/host/disk/dos_2_layout.h"
#include "runtime/os/rom_image.h"
#include "runtime/types.h"

namespace atari::host {
namespace {

// SpartaDOS X has these on hard disks, where the boot sector is as large as any other.
constexpr std::size_t large_sectors = 512;

// The fields of an ATR header. The size counts paragraphs of 16 bytes.
constexpr std::string_view atr_signature = "\x96\x02";
constexpr std::size_t atr_size = 2, atr_sector_size = 4, atr_size_high = 6, atr_header_size = 16;
constexpr std::size_t paragraph = 16;

}  // namespace

int byte_at(std::string_view bytes, std::size_t offset) { return static_cast<Byte>(bytes[offset]); }

int word_at(std::string_view bytes, std::size_t offset) {
  return byte_at(bytes, offset) | byte_at(bytes, offset + 1) << 8;
}

void set_word_at(std::string& bytes, std::size_t offset, int value) {
  bytes[offset] = static_cast<char>(value);
  bytes[offset + 1] = static_cast<char>(value >> 8);
}

SectorImage::SectorImage(std::string_view body, std::size_t sector_size, std::size_t boot_sector_size)
    : body_(body),
      sector_size_(sector_size),
      boot_sector_size_(boot_sector_size),
      sector_count_(sectors_in(body.size())) {}

int SectorImage::sectors_in(std::size_t size) const {
  return static_cast<int>((size + boot_sectors * (sector_size_ - boot_sector_size_)) / sector_size_);
}

std::string_view SectorImage::sector(int number) const {
  if (number < 1) return {};
  const int boot_sectors_before = std::min(number - 1, boot_sectors);
  const std::size_t start =
      boot_sectors_before * boot_sector_size_ + (number - 1 - boot_sectors_before) * sector_size_;
  const bool is_short = number <= boot_sectors && sector_size_ != large_sectors;
  const std::size_t size = is_short ? single_density : sector_size_;
  return start + size <= body_.size() ? body_.substr(start, size) : std::string_view();
}

std::string SectorImage::fault_of_sector(int number) const {
  const bool is_outside = number < 1 || number > sector_count_;
  if (!is_outside && !sector(number).empty()) return "";
  const std::string name = "sector " + std::to_string(number);
  return is_outside ? "it leads to " + name + ", which is outside the disk"
                    : "the image is cut short before its " + name;
}

bool SectorImage::has_vtoc() const {
  // DOS 2 has code 2, and MyDOS counts up from there as the table grows.
  constexpr int lowest_code = 1, highest_code = 35;
  const std::string_view vtoc = sector(vtoc_sector);
  if (vtoc.empty()) return false;
  const int total = word_at(vtoc, dos_2::vtoc_total);
  return byte_at(vtoc, 0) >= lowest_code && byte_at(vtoc, 0) <= highest_code && total > vtoc_sector &&
         word_at(vtoc, dos_2::vtoc_free) <= total &&
         vtoc.find_first_not_of('\0', dos_2::vtoc_unused) >= dos_2::vtoc_bitmap;
}

// The directory's first record is zeros, the count of blocks and a mark.
bool SectorImage::has_dos_3_directory() const {
  constexpr std::size_t block_count = 14, mark = 15;
  constexpr int dos_3_mark = 0xA5;
  const std::string_view directory = sector(dos_3_directory);
  return directory.size() == single_density && directory.find_first_not_of('\0') == block_count &&
         byte_at(directory, mark) == dos_3_mark;
}

// The boot sector has a JMP, and repeats the size of a sector before the version of the format.
bool SectorImage::has_sparta_boot_sector() const {
  constexpr std::size_t jump = 6, size_code = 31, version = 32;
  constexpr int version_1_1 = 0x11, version_2_0 = 0x20, version_2_1 = 0x21;
  const std::string_view boot = sector(1);
  if (boot.empty() || byte_at(boot, jump) != os::jmp_opcode) return false;
  const int code = sector_size_ == single_density ? 128 : sector_size_ == double_density ? 0 : 1;
  const int format = byte_at(boot, version);
  return byte_at(boot, size_code) == code &&
         (format == version_1_1 || format == version_2_0 || format == version_2_1);
}

std::optional<SectorImage> SectorImage::of_xfd(std::string_view bytes) {
  if (bytes.size() > max_size) return std::nullopt;
  const SectorImage single(bytes, single_density, single_density);
  const SectorImage packed(bytes, double_density, single_density);
  const SectorImage padded(bytes, double_density, double_density);
  for (SectorImage image : {single, packed, padded}) {
    if (!image.has_vtoc()) continue;
    const int total = word_at(image.sector(vtoc_sector), dos_2::vtoc_total);
    image.sector_count_ = std::max(image.sector_count_, total);
    return image;
  }
  // The other two have fewer marks to be known by, so the file must also be of a disk's size.
  if (single.sector_count_ < dos_2::single_sectors || bytes.size() % single_density != 0) return std::nullopt;
  if (single.has_dos_3_directory() || single.has_sparta_boot_sector()) return single;
  if (!packed.has_sparta_boot_sector()) return std::nullopt;
  return bytes.size() % double_density == 0 ? padded : packed;
}

Result<SectorImage> SectorImage::of_atr(std::string_view bytes) {
  if (bytes.size() < atr_header_size) return {.failure = "is cut short inside its ATR header"};
  const std::size_t sector_size = word_at(bytes, atr_sector_size);
  if (sector_size != single_density && sector_size != double_density && sector_size != large_sectors) {
    return {.failure = "has sectors of " + std::to_string(sector_size) +
                       " bytes by its header, but an Atari's have 128, 256 or 512"};
  }
  const std::string_view body = bytes.substr(atr_header_size);
  const std::size_t low_size = word_at(bytes, atr_size) * paragraph;
  const std::size_t high_size = (byte_at(bytes, atr_size_high) << 16) * paragraph;
  // Some tools leave the size at zero, forget its high byte or leave a stray value there.
  const bool is_stray = low_size > 0 && body.size() >= low_size && body.size() - low_size < sector_size;
  const std::size_t size = std::max(is_stray ? low_size : low_size + high_size, body.size());

  // The size tells how the boot sectors are stored, unless the VTOC lies only where the other way puts it.
  SectorImage image(body, sector_size, single_density);
  const SectorImage padded(body, sector_size, sector_size);
  if (sector_size == large_sectors || (!image.has_vtoc() && (size % sector_size == 0 || padded.has_vtoc())))
    image = padded;

  // Whatever the header says, a floppy that has all the sectors of its own table is whole.
  const int held = image.sector_count_;
  const bool is_whole_floppy = (held == dos_2::single_sectors || held == dos_2::enhanced_sectors) &&
                               image.has_vtoc() &&
                               word_at(image.sector(vtoc_sector), dos_2::vtoc_total) <= held;
  if (!is_whole_floppy) image.sector_count_ = image.sectors_in(size);
  return {.value = image};
}

bool SectorImage::is_one(std::string_view bytes) { return bytes.starts_with(atr_signature) || of_xfd(bytes); }

Result<SectorImage> SectorImage::of(std::string_view bytes) {
  if (bytes.starts_with(atr_signature)) return of_atr(bytes);
  if (const std::optional<SectorImage> image = of_xfd(bytes)) return {.value = image};
  // With no DOS on it, an XFD image has only its size to be known by.
  const SectorImage bare(bytes, single_density, single_density);
  if (bytes.size() == dos_2::single_sectors * single_density ||
      bytes.size() == dos_2::enhanced_sectors * single_density)
    return {.value = bare};
  return {.failure =
              "is not a disk image, or is cut short: it has neither an ATR header nor, as an XFD image "
              "would, the tables of a DOS"};
}

std::string SectorImage::atr_header(int sector_count) {
  std::string header(atr_signature);
  header.resize(atr_header_size);
  set_word_at(header, atr_size, sector_count * static_cast<int>(single_density / paragraph));
  set_word_at(header, atr_sector_size, single_density);
  return header;
}

}  // namespace atari::host
