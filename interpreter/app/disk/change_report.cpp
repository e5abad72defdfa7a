#include "interpreter/app/disk/change_report.h"

#include <fmt/format.h>

#include <algorithm>

#include "interpreter/app/disk/host_files.h"
#include "interpreter/host/disk/file_facts.h"
#include "interpreter/source/characters.h"
#include "interpreter/syntax/saved_program.h"
#include "runtime/file_name.h"

namespace atari::app {
namespace {

using Change = HostChange::Kind;

constexpr std::size_t max_names_shown = 5;

bool is_named(const HostChange& change, std::string_view spelling) {
  // Under DOS a rename destroys nothing, so no program means it to.
  if (change.kind == Change::overwritten_by_rename) return false;
  const std::string host = upper_case(change.host_name);
  const std::string spelled = upper_case(spelling);
  // A dot may close a name that has no extension, and a space parts the two names of a rename.
  return spelled == host || spelled == host + '.' ||
         (change.kind == Change::renamed && spelled.starts_with(host + ' '));
}

std::string_view verb_for(Change kind) {
  switch (kind) {
    case Change::deleted: return "deleted";
    case Change::renamed: return "renamed";
    case Change::replaced:
    case Change::overwritten_by_rename: return "replaced";
    case Change::appended: return "added to";
    case Change::locked: return "locked";
    case Change::unlocked: break;
  }
  return "unlocked";
}

// Such as "deleted a.txt, b.txt". The changes are all of one kind.
std::string clause_for(const std::vector<HostChange>& changes) {
  std::string clause(verb_for(changes.front().kind));
  for (std::size_t index = 0; index < std::min(changes.size(), max_names_shown); ++index) {
    const HostChange& change = changes[index];
    clause += (index == 0 ? " " : ", ") + change.host_name;
    if (change.kind == Change::renamed) clause += " to " + change.new_name;
  }
  if (changes.size() > max_names_shown)
    clause += fmt::format(" and {} more", changes.size() - max_names_shown);
  return clause;
}

std::string remedy_for(const std::vector<HostChange>& changes, const std::filesystem::path& kept) {
  const HostChange& first = changes.front();
  const std::string_view them = changes.size() == 1 ? "it" : "them";
  if (first.kind == Change::locked) return fmt::format("chmod u+w unlocks {} again", them);
  if (first.kind == Change::unlocked) return fmt::format("chmod a-w locks {} again", them);
  if (first.kind == Change::appended)
    return fmt::format("its first {} bytes are the file as it was", first.old_size);
  if (std::none_of(changes.begin(), changes.end(), [](const HostChange& change) { return change.is_kept; }))
    return fmt::format("nothing is lost, and mv renames {} back", them);
  return fmt::format("to get {0} back, copy {0} from {1}", them, kept.string());
}

}  // namespace

std::string report_of(std::vector<HostChange> changes, std::string_view spelling,
                      const std::filesystem::path& kept) {
  std::erase_if(changes, [&](const HostChange& change) { return is_named(change, spelling); });
  if (changes.empty()) return "";
  const std::string remedy = remedy_for(changes, kept);
  // Only a rename makes changes of two kinds.
  const auto rest = std::stable_partition(changes.begin(), changes.end(), [](const HostChange& change) {
    return change.kind != Change::overwritten_by_rename;
  });
  std::string what = rest == changes.begin() ? "" : clause_for({changes.begin(), rest});
  if (rest != changes.end()) what += (what.empty() ? "" : ", and so ") + clause_for({rest, changes.end()});
  return fmt::format("with D:{} the program {}; {}", basic::printable(spelling), what, remedy);
}

std::string text_lost(const std::filesystem::path& file, std::string_view bytes) {
  constexpr std::size_t enough = 4096;
  const std::string old = read_start(file, enough);
  const host::FileRole old_role = host::identify(old).role;
  if (old.empty() || basic::is_saved_program(old) ||
      (old_role != host::FileRole::listing && old.find('\0') != std::string::npos))
    return "";
  const host::FileRole role = host::identify(bytes).role;
  const std::size_t line_end = old.find_first_of("\n\r\x9B");
  const bool is_atascii = line_end != std::string::npos && old[line_end] == '\x9B';
  if (role == host::FileRole::tokenized) return "was a text, which a tokenized program has replaced";
  return role == host::FileRole::listing && !is_atascii ? "was a text, which an ATASCII listing has replaced"
                                                        : "";
}

}  // namespace atari::app
