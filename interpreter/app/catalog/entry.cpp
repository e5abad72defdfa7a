#include "interpreter/app/catalog/entry.h"

#include <filesystem>

#include "interpreter/app/stats.h"

namespace atari::app {

JsonObject json_of(const CatalogEntry& entry, const std::string& folder) {
  JsonObject json;
  const auto in_folder = [&](const std::string& name) {
    return name.empty() ? name : (std::filesystem::path(folder) / name).string();
  };
  json.text("file", entry.program.path);
  if (!entry.warning.empty()) json.text("warning", entry.warning);
  json.text_or_null("image", in_folder(entry.picture));
  if (!entry.result) return json.text("stop", entry.stop_name()).text("message", entry.program.failure);

  add_stats(json, *entry.result);
  if (!entry.explanation.empty()) json.text("explanation", entry.explanation);
  json.text_or_null("written_in", entry.program.dialect);
  json.boolean("main", entry.program.is_main).boolean("blank", entry.is_blank);
  json.boolean("prints", entry.prints).boolean("sound", entry.makes_sound);
  if (entry.moves) json.integer("moves", *entry.moves);
  json.text_or_null("listing", in_folder(entry.listing));
  json.text_or_null("duplicate_of", entry.same_as);
  return json.text("screen_text", entry.screen_text);
}

}  // namespace atari::app
