// What `render` finds out about one program.
#pragma once

#include <optional>
#include <string>

#include "interpreter/app/catalog/collection.h"
#include "interpreter/app/json.h"
#include "interpreter/host/run_result.h"

namespace atari::app {

// All of its text is UTF-8.
struct CatalogEntry {
  bool failed() const { return !result || result->failed(); }
  std::string_view stop_name() const { return result ? result->stop_name() : "unreadable"; }

  FoundProgram program;
  // Nothing if the program could not be read, which its `failure` explains.
  std::optional<host::RunResult> result;
  std::string warning;      // The first thing that was wrong as it was loaded.
  std::string explanation;  // Of the error that it stopped at, in whole lines.
  std::string screen_text;
  bool is_blank = false;
  bool prints = false;
  bool makes_sound = false;
  std::optional<int> moves;  // Those of --explore.

  // These two are paths inside the output folder, and are empty where there is no such file.
  std::string picture;
  std::string listing;
  std::string same_as;  // The path of the first program that lists the same, if this is not that one.
};

// Its line of JSON, in which the files are named from the current folder.
JsonObject json_of(const CatalogEntry& entry, const std::string& folder);

}  // namespace atari::app
