// The parts that many of the page's requests and answers share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graphics/artifacts.h"
#include "interpreter/source/text.h"
#include "interpreter/syntax/dialect_name.h"
#include "interpreter/web/bridge/value.h"
#include "runtime/model.h"

namespace atari::web {

// Nothing for "auto".
std::optional<basic::DialectName> dialect_in(Value request);
Value name_of(basic::DialectName dialect);

Model model_in(Value settings);
std::optional<double> speed_in(Value settings);
graphics::Look look_in(Value settings, int scale);

// Prose and damage stay in it, for the page to offer a choice of listings or a repair.
std::string as_utf8(const basic::DecodedText& decoded);

Value remarks(const std::vector<basic::Notice>& notices);

}  // namespace atari::web
