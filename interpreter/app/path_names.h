// What can be read from the spelling of a path, which may lead into an image or an archive.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace atari::app {

// What follows the last `/` or `:`, such as CHESS.BAS of disks/games.atr:CHESS.BAS.
std::string last_name_in(const std::string& path);

// The extension in capitals and without its dot, such as "BAS". Empty if there is none.
std::string ending_of(const std::string& path);

// Whether the path ends in one of these, which are like ".BAS", in either case.
bool has_ending(std::string_view path, std::initializer_list<std::string_view> endings);

// The name that a gzip file has without its packing. Any other stays as it is.
std::string_view unpacked_name(std::string_view path);

}  // namespace atari::app
