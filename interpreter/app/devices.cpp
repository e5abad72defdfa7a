#include "interpreter/app/devices.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "graphics/font.h"
#include "interpreter/app/disk/containers.h"
#include "interpreter/app/disk/drive.h"
#include "interpreter/app/input_files.h"
#include "interpreter/host/fault_report.h"
#include "runtime/os/kernel.h"

namespace atari::app {
namespace {

std::uint32_t fresh_seed() {
  std::uint32_t seed = 0;
  if (::getentropy(&seed, sizeof seed) != 0) throw Failure("the system has no random numbers: give --seed");
  return seed;
}

std::string read_font(const std::string& path) {
  if (path.empty()) return {};
  std::string font = read_program_file(path);
  if (font.size() != sizeof(graphics::Font)) {
    throw Failure(
        fmt::format("{}: a character set has 1,024 bytes, and this file has {}", path, font.size()));
  }
  return font;
}

// A program from a pipe has no folder of its own.
std::string folder_of(const std::string& program) {
  const std::filesystem::path path = program;
  std::error_code error;
  const bool has_folder =
      path.has_parent_path() && path.parent_path() != "/dev" && std::filesystem::is_regular_file(path, error);
  return has_folder ? path.parent_path().string() : ".";
}

DriveOptions drive_options_for(const Options& options, Watcher* watcher) {
  DriveOptions drive{.write_limit = static_cast<std::size_t>(options.disk_megabytes) << 20,
                     .discard_writes = options.discard_writes,
                     .cache = options.disk_cache};
  if (!options.discard_writes) drive.warn = say;
  for (const std::string* output : {&options.render, &options.record, &options.audio, &options.printer}) {
    if (!output->empty() && *output != standard_output_name)
      drive.host.reserved.push_back(std::filesystem::absolute(follow_links(*output)));
  }
  if (watcher != nullptr)
    drive.host.on_written = [watcher](const auto& file) { watcher->ignore_write(file); };
  return drive;
}

std::unique_ptr<Disk> disk_for(const Options& options, Watcher* watcher) {
  DriveOptions drive = drive_options_for(options, watcher);
  if (!container_of(options.program))
    return open_disk(options.disk.empty() ? folder_of(options.program) : options.disk, drive);
  // A program on an image needs the files beside it, so --disk only says where its changes go.
  if (std::error_code error; !options.disk.empty() && !std::filesystem::is_directory(options.disk, error)) {
    throw Failure(options.disk + " must be a folder, since the program's own image is D:");
  }
  drive.changes_folder = options.disk;
  drive.holds_the_program = true;
  return open_disk(options.program, drive);
}

// A limit of 0 protects the disk, and should not silence the printer.
std::size_t printer_limit(const Options& options) {
  return static_cast<std::size_t>(std::max(options.disk_megabytes, 1)) << 20;
}

// The printer's lines keep their place among those of the trace.
class TracePrinter : public basic::Tracer {
public:
  explicit TracePrinter(PrinterFile& printer) : printer_(printer) {}

  void statement(int line, std::string_view text) override { print(host::trace_of(line, text)); }
  void trapped(const basic::Fault& fault) override { print(host::trace_of(fault)); }

private:
  void print(const std::string& text) {
    printer_.send_lines();
    print_error(text);
  }

  PrinterFile& printer_;
};

}  // namespace

Devices::Devices(const Options& options, Watcher* watcher)
    : options_(options),
      font_(read_font(options.font)),
      disk_(disk_for(options, watcher)),
      printer_(options.printer, options.atascii, printer_limit(options)),
      tracer_(options.trace ? std::make_unique<TracePrinter>(printer_) : nullptr) {
  for (const auto& [number, path] : options.drives)
    more_disks_.at(number - 2) = open_disk(path, drive_options_for(options, watcher));
}

Devices::~Devices() = default;

std::unique_ptr<host::Computer> Devices::switch_on(ByteSink* editor, SoundSink* sound) {
  std::array<Disk*, 7> more_disks{};
  std::ranges::transform(more_disks_, more_disks.begin(), [](const auto& disk) { return disk.get(); });
  const std::optional<basic::DialectName> asked = options_.reading.dialect;
  auto computer = std::make_unique<host::Computer>(
      Peripherals{.editor = editor,
                  .printer = &printer_,
                  .disk = disk_.get(),
                  .sound = sound,
                  .font = font_.empty() ? nullptr : reinterpret_cast<const Byte*>(font_.data()),
                  .seed = options_.seed ? *options_.seed : fresh_seed(),
                  .more_disks = more_disks},
      basic::Setup{.dialect = asked.value_or(basic::DialectName::revision_c),
                   .model = {.tv = options_.tv,
                             .has_banks = options_.has_banks,
                             .has_dos = options_.dos.value_or(false)},
                   .follows_dialect = !asked});
  if (!options_.dos && is_on_disk_image(options_.program, options_.disk_cache)) computer->prefer_dos();
  basic::Interpreter& basic = computer->basic();
  basic.set_forgiving(!options_.atascii);
  if (tracer_) basic.set_tracer(tracer_.get());
  if (options_.max_statements) basic.set_statement_limit(*options_.max_statements);
  return computer;
}

void Devices::flush() { printer_.flush(); }

bool Devices::finish(host::Computer& computer) {
  computer.machine().os().close_files();
  try {
    printer_.finish();
  } catch (const WriteFailure& failure) {
    say(failure.what());
    return false;
  }
  const auto has_failed = [](const std::unique_ptr<Disk>& disk) { return disk && disk->write_failed; };
  return !has_failed(disk_) && std::ranges::none_of(more_disks_, has_failed);
}

}  // namespace atari::app
