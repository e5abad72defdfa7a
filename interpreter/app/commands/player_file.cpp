#include "interpreter/app/commands/player_file.h"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <cmath>
#include <filesystem>

#include "interpreter/app/disk/containers.h"
#include "interpreter/app/failure.h"
#include "interpreter/app/gallery.h"
#include "interpreter/app/input_files.h"
#include "interpreter/app/json.h"
#include "interpreter/app/path_names.h"
#include "interpreter/app/posix/console.h"
#include "interpreter/convert/conversion.h"
#include "interpreter/interpreter.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;

// With no padding, which browsers do not need.
std::string base64(std::string_view bytes) {
  using namespace boost::archive::iterators;
  using Digits = base64_from_binary<transform_width<std::string_view::iterator, 6, 8>>;
  return {Digits(bytes.begin()), Digits(bytes.end())};
}

std::string part_of_page(const std::string& name) {
  const fs::path path = shared_folder("web") / name;
  if (std::error_code error; !fs::is_regular_file(path, error)) {
    throw Failure(
        "a player needs the web page, which has not been built: run `make web` in the source's folder");
  }
  return read_file(path.string());
}

// As it has been read, repaired and merged, so that the page has nothing left to guess.
std::string file_of(const host::ProgramFile& program) {
  basic::Interpreter trial({}, {.dialect = program.dialect});
  for (const std::string& message : value_or_throw(host::load_program(program, trial)).messages)
    print_error(message);
  return program.is_only_saved() ? program.saved : basic::convert(program.listing, Form::atascii).file;
}

std::string_view pace_word(std::optional<double> speed) {
  if (!speed) return "auto";
  if (*speed == 1) return "atari";
  if (std::isinf(*speed)) return "max";
  throw Failure("a player's --speed is auto, atari or max");
}

std::string_view dos_word(std::optional<bool> dos) {
  if (!dos) return "auto";
  return *dos ? "on" : "off";
}

// docs/web.md gives the members of this object and the next.
JsonObject settings_of(const Options& options, basic::DialectName dialect) {
  const bool is_settled = options.reading.dialect || dialect == basic::DialectName::turbo;
  JsonObject settings;
  settings.text("dialect", is_settled ? basic::word_for(dialect) : "auto")
      .text("speed", pace_word(options.speed))
      .text("artifacts", word_for(options.look.artifacts))
      .text("tv", options.tv == pal_tv ? "pal" : "ntsc")
      .text("memory", options.has_banks ? "128" : "64")
      .text("dos", dos_word(options.dos))
      .text("seed", options.seed ? std::to_string(*options.seed) : "");
  return settings;
}

std::vector<JsonObject> disks_of(const std::string& path) {
  if (!container_of(path)) return {};
  const Location place = locate(path);
  if (place.kind != Location::Kind::image) return {};
  JsonObject image, disk;
  image.text("name", fs::path(place.path).filename().string()).text("bytes", base64(place.bytes));
  return {disk.integer("drive", 1).object("image", image).text("program", place.name)};
}

void fill(std::string& page, std::string_view blank, std::string_view content) {
  const std::size_t place = page.find(blank);
  if (place == std::string::npos)
    throw Failure("the web page's player.template is damaged: run `make web` again");
  page.replace(place, blank.size(), base64(content));
}

}  // namespace

bool wants_player(const Options& options) {
  const std::string ending = ending_of(options.out);
  return !options.to && !options.shortest && (ending == "HTML" || ending == "HTM");
}

std::string player_for(const Options& options) {
  std::string page = part_of_page("player.template");
  const std::string path = container_of(options.program) ? main_program_in(options.program) : options.program;
  const host::ProgramFile program = with_merged(read_program(path, options.reading), options);

  JsonObject project;
  project.text("name", last_name_in(path))
      .text("file", base64(file_of(program)))
      .object("settings", settings_of(options, program.dialect))
      .objects("disks", disks_of(path));
  fill(page, "@PROJECT@", project.str());
  fill(page, "@INTERPRETER@", part_of_page("atari-basic.wasm"));
  return page;
}

}  // namespace atari::app
