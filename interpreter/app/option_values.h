// Reads the values of flags, and checks them against each other. A bad one is a Failure that names its flag.
#pragma once

#include <string_view>
#include <utility>

#include "interpreter/app/options.h"

namespace atari::app {

struct Argument {
  std::string_view flag;
  std::string_view text;
};

std::string read_path(Argument argument);
std::int64_t read_whole(Argument argument, std::int64_t least, std::int64_t most);
double read_number(Argument argument, double least, double most);
// N=PATH. Drive 1 is `disk`.
void read_drive(Argument argument, Options& options);
std::uint32_t read_seed(Argument argument);
graphics::Artifacts read_artifacts(Argument argument);
TvStandard read_tv(Argument argument);
// From the size of the memory.
bool read_has_banks(Argument argument);
Form read_form(Argument argument);
std::optional<basic::DialectName> read_dialect(Argument argument);
// The path of a file, or else of the gallery's subroutine of that name.
std::string read_merged(Argument argument);
std::pair<int, int> read_line_range(Argument argument);
std::optional<double> read_speed(Argument argument);

// Refuses flags that contradict each other, and fills in what they imply.
void settle(Options& options);

}  // namespace atari::app
