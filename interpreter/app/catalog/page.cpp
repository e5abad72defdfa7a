#include "interpreter/app/catalog/page.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "interpreter/app/catalog/page_parts.h"
#include "interpreter/app/media/output_file.h"
#include "interpreter/app/path_names.h"
#include "interpreter/host/plain_text.h"

namespace atari::app {
namespace {

constexpr std::string_view page_start =
    "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"generator\" "
    "content=\"atari-basic render\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n";

// Safe between tags and in a quoted attribute. Line ends stay.
std::string escaped(std::string_view text) {
  std::string html;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    for (const char character : host::harmless(text.substr(start, end - start))) {
      switch (character) {
        case '&': html += "&amp;"; break;
        case '<': html += "&lt;"; break;
        case '>': html += "&gt;"; break;
        case '"': html += "&quot;"; break;
        default: html += character;
      }
    }
    if (end < text.size()) html += '\n';
  }
  return html;
}

std::string tag(std::string_view text, std::string_view style = "") {
  return fmt::format("<li{}>{}</li>", style.empty() ? "" : fmt::format(" class=\"{}\"", style),
                     escaped(text));
}

std::string tags_of(const CatalogEntry& entry) {
  std::string tags = tag(entry.stop_name(), entry.failed() ? "bad" : "");
  if (!entry.program.dialect.empty()) tags += tag(entry.program.dialect);
  if (entry.program.is_main) tags += tag("main program");
  if (entry.prints) tags += tag("prints");
  if (entry.makes_sound) tags += tag("sound");
  if (entry.moves > 0) tags += tag("explored");
  if (entry.is_blank) tags += tag("blank");
  if (!entry.same_as.empty()) tags += tag("duplicate");
  return "<ul>" + tags + "</ul>";
}

std::string folded(std::string_view summary, std::string_view text) {
  return text.empty()
             ? ""
             : fmt::format("<details><summary>{}</summary><pre>{}</pre></details>", summary, escaped(text));
}

// The names of pictures and listings have only letters, digits, `-`, `_` and `.`, so they are URLs as they
// stand.
std::string card_of(const CatalogEntry& entry, std::size_t group, const std::string& copies) {
  const std::string& path = entry.program.path;
  const std::string name = escaped(last_name_in(path));
  std::string card = fmt::format(R"(<article data-group="{}" data-stop="{}" data-dialect="{}"{}{}{}{}>)",
                                 group, entry.stop_name(), escaped(entry.program.dialect),
                                 entry.program.is_main ? " data-main" : "",
                                 entry.prints ? " data-prints" : "", entry.makes_sound ? " data-sound" : "",
                                 entry.is_blank || !entry.result ? "" : " data-picture");
  card += entry.picture.empty()
              ? "<div class=\"none\">No picture</div>"
              : fmt::format(R"(<a href="{0}"><img loading="lazy" src="{0}" alt="The screen of {1}"></a>)",
                            escaped(entry.picture), name);
  card += fmt::format("<h2>{}</h2><p>{}</p>{}", name, escaped(path), tags_of(entry));
  for (const std::string* trouble :
       {&entry.program.failure, entry.explanation.empty() ? &entry.warning : &entry.explanation}) {
    if (!trouble->empty()) card += "<pre class=\"bad\">" + escaped(*trouble) + "</pre>";
  }
  card += folded("Screen text", entry.screen_text) + folded("Duplicates", copies);
  if (!entry.listing.empty())
    card += fmt::format(R"(<a class="listing" href="{}">Listing</a>)", escaped(entry.listing));
  return card + "</article>\n";
}

// Each program with its duplicates after it, in the order of the first.
std::vector<std::vector<const CatalogEntry*>> groups_of(const std::vector<CatalogEntry>& entries) {
  std::vector<std::vector<const CatalogEntry*>> groups;
  std::map<std::string_view, std::size_t> group_of_path;
  for (const CatalogEntry& entry : entries) {
    if (entry.same_as.empty()) {
      group_of_path[entry.program.path] = groups.size();
      groups.push_back({&entry});
    } else {
      groups[group_of_path[entry.same_as]].push_back(&entry);
    }
  }
  return groups;
}

}  // namespace

void write_index_page(const std::string& path, const std::vector<CatalogEntry>& entries,
                      const KindCounts& others) {
  const auto groups = groups_of(entries);
  OutputFile page(path);
  page.write(fmt::format("{}<title>Catalog</title>\n<style>{}</style>\n", page_start, catalog_style));
  page.write(
      fmt::format("<header><h1>Catalog</h1><p>Programs: {}. Different ones: {}. With an error: {}.</p>",
                  entries.size(), groups.size(), std::ranges::count_if(entries, &CatalogEntry::failed)));
  if (!others.empty()) page.write("<p>Other files: " + escaped(text_of(others)) + ".</p>");
  page.write(fmt::format("</header>\n{}\n<main>\n", catalog_filters));
  for (std::size_t group = 0; group < groups.size(); ++group) {
    std::string copies;
    for (const CatalogEntry* entry : groups[group]) {
      if (!entry->same_as.empty()) copies += entry->program.path + '\n';
    }
    for (const CatalogEntry* entry : groups[group])
      page.write(card_of(*entry, group, entry->same_as.empty() ? copies : ""));
  }
  page.write(fmt::format("</main>\n<script>{}</script>\n</html>\n", catalog_script));
  page.commit();
}

void write_listing_page(const std::string& path, const std::string& title, std::string_view listing) {
  write_file(path, fmt::format("{}<title>{}</title>\n<style>{}</style>\n<pre>{}</pre>\n</html>\n", page_start,
                               escaped(title), listing_style, escaped(listing)));
}

bool is_catalog_page(std::string_view bytes) { return bytes.starts_with(page_start); }

}  // namespace atari::app
