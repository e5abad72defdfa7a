#include "interpreter/app/catalog/catalog.h"

#include <fstream>

#include "interpreter/app/catalog/page.h"
#include "interpreter/app/catalog/picture_names.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/output_checks.h"
#include "interpreter/app/posix/console.h"

namespace atari::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view listings_folder = "listings";

bool is_somebody_elses(const fs::path& page) {
  std::error_code ignored;
  if (!fs::is_regular_file(page, ignored)) return false;
  std::string start(256, '\0');
  std::ifstream(page).read(start.data(), static_cast<std::streamsize>(start.size()));
  return !is_catalog_page(start);
}

// The folder may be that of a web site, with pages of its own.
std::string free_page_name(const fs::path& folder, const std::string& stem, bool force) {
  std::string name = stem + ".html";
  while (!force && is_somebody_elses(folder / name)) name.insert(name.size() - 4, "catalog.");
  return name;
}

}  // namespace

Catalog::Catalog(const std::string& folder, const std::vector<FoundProgram>& programs, bool force)
    : folder_(folder), force_(force), sheet_((folder_ / contact_sheet_stem).string()) {
  make_output_folder(folder_);
  entries_.reserve(programs.size());
  for (std::size_t i = 0; i < programs.size() && !force; ++i) {
    refuse_to_destroy((folder_ / (programs[i].stem + ".png")).string());
    if (i % ContactSheet::pictures_per_page == 0)
      refuse_to_destroy(sheet_.path_of_page(i / ContactSheet::pictures_per_page));
  }
}

const CatalogEntry& Catalog::add(Trial trial) {
  CatalogEntry& entry = entries_.emplace_back(std::move(trial.entry));
  if (!trial.thumbnail.pixels.empty()) sheet_.add(trial.thumbnail, entry.program.stem, entry.failed());
  if (trial.listing.empty()) return entry;

  const std::pair key(trial.listing.size(), std::hash<std::string>()(trial.listing));
  if (const auto [first, is_new] = firsts_.try_emplace(key, entries_.size() - 1); !is_new) {
    entry.same_as = entries_[first->second].program.path;
    entry.listing = entries_[first->second].listing;
  } else {
    make_output_folder(folder_ / listings_folder);
    entry.listing = free_page_name(folder_, std::string(listings_folder) + '/' + entry.program.stem, force_);
    write_listing_page((folder_ / entry.listing).string(), entry.program.path, trial.listing);
  }
  return entry;
}

std::string Catalog::finish(const KindCounts& others) {
  sheet_.finish();
  const std::string name = free_page_name(folder_, "index", force_);
  if (name != "index.html")
    say((folder_ / "index.html").string() + " is not a catalog, and is left as it is");
  std::string path = (folder_ / name).string();
  write_index_page(path, entries_, others);
  return path;
}

}  // namespace atari::app
