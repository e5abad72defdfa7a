#include "interpreter/app/path_names.h"

#include <algorithm>
#include <filesystem>

#include "runtime/file_name.h"

namespace atari::app {

std::string last_name_in(const std::string& path) { return path.substr(path.find_last_of("/:") + 1); }

std::string ending_of(const std::string& path) {
  const std::string extension = upper_case(std::filesystem::path(path).extension().string());
  return extension.empty() ? extension : extension.substr(1);
}

bool has_ending(std::string_view path, std::initializer_list<std::string_view> endings) {
  const std::string capitals = upper_case(path);
  return std::ranges::any_of(endings, [&](std::string_view each) { return capitals.ends_with(each); });
}

std::string_view unpacked_name(std::string_view path) {
  return has_ending(path, {".GZ"}) ? path.substr(0, path.rfind('.')) : path;
}

}  // namespace atari::app
