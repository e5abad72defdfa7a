#include "interpreter/host/profile_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "interpreter/host/listed_lines.h"
#include "interpreter/source/characters.h"
#include "interpreter/syntax/words.h"

namespace atari::host {
namespace {

constexpr std::size_t most_rows = 30;
// What the figures leave of a terminal's 80 columns.
constexpr std::size_t text_width = 37;
constexpr std::string_view ellipsis = "...";

class ProfileTables {
public:
  ProfileTables(const basic::Profile& profile, basic::Interpreter& basic)
      : profile_(profile), tv_(basic.machine().model().tv), text_(listed_lines(basic)) {}

  std::string headline() const {
    return fmt::format("Profile: {:.3f} seconds of Atari time, {} of it in the search for line numbers\n",
                       tv_.in_seconds(profile_.total), share(profile_.search));
  }

  std::string lines() {
    std::string table = fmt::format(line_row, "share", "seconds", "count", "search", "line", "");
    Time rest = profile_.total;
    for (std::size_t i = 0; i < std::min(profile_.lines.size(), most_rows); ++i) {
      const basic::LineTime& row = profile_.lines[i];
      table += fmt::format(line_row, share(row.time), seconds(row.time), row.count, share(row.search),
                           row.line, text_of(row.line));
      rest = rest - row.time;
    }
    if (profile_.lines.size() <= most_rows) return table;
    return table + fmt::format("{:>6} {:>10} in {} more\n", share(rest), seconds(rest),
                               profile_.lines.size() - most_rows);
  }

  std::string subroutines() {
    std::string table = "Subroutines, each with all that it calls\n" +
                        fmt::format(subroutine_row, "share", "seconds", "calls", "line", "");
    for (std::size_t i = 0; i < std::min(profile_.subroutines.size(), most_rows); ++i) {
      const basic::SubroutineTime& row = profile_.subroutines[i];
      table += fmt::format(subroutine_row, share(row.time), seconds(row.time), row.calls, row.line,
                           row.name.empty() ? text_of(row.line) : ' ' + basic::printable(row.name));
    }
    if (profile_.subroutines.size() <= most_rows) return table;
    return table + fmt::format("and {} more\n", profile_.subroutines.size() - most_rows);
  }

private:
  static constexpr std::string_view line_row = "{:>6} {:>10} {:>9} {:>7} {:>6}{}\n";
  static constexpr std::string_view subroutine_row = "{:>6} {:>10} {:>9} {:>14}{}\n";

  std::string share(Time part) const {
    const double whole = static_cast<double>(std::max<std::int64_t>(profile_.total.cycles, 1));
    return fmt::format("{:.1f}%", 100 * static_cast<double>(part.cycles) / whole);
  }
  std::string seconds(Time span) const { return fmt::format("{:.3f}", tv_.in_seconds(span)); }
  // The start of a line, after a space. A program may have deleted the line since it ran.
  std::string text_of(int line) {
    const std::string_view text = basic::trimmed(text_[line]);
    const std::string shown = fmt::format(" {:.{}}", text, text_width);
    return shown.size() > text.size()
               ? shown
               : fmt::format(" {:.{}}{}", text, text_width - ellipsis.size(), ellipsis);
  }

  const basic::Profile& profile_;
  TvStandard tv_;
  std::map<int, std::string> text_;
};

}  // namespace

std::string profile_report(const basic::Profile& profile, basic::Interpreter& basic) {
  if (profile.lines.empty()) return "Profile: no numbered line has run\n";
  ProfileTables tables(profile, basic);
  return tables.headline() + tables.lines() + (profile.subroutines.empty() ? "" : tables.subroutines());
}

}  // namespace atari::host
