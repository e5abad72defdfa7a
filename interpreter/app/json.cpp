// The only file that includes nlohmann's library, which is slow to compile.
#include "interpreter/app/json.h"

#include <nlohmann/json.hpp>

namespace atari::app {
namespace {

// Only ASCII is written, so no control character gets through to a terminal.
std::string dump(const nlohmann::json& value) {
  return value.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace

JsonObject& JsonObject::text(std::string_view key, std::string_view value) { return add(key, dump(value)); }
JsonObject& JsonObject::integer(std::string_view key, std::int64_t value) { return add(key, dump(value)); }
JsonObject& JsonObject::number(std::string_view key, double value) { return add(key, dump(value)); }
JsonObject& JsonObject::boolean(std::string_view key, bool value) { return add(key, dump(value)); }
JsonObject& JsonObject::null(std::string_view key) { return add(key, dump(nullptr)); }

JsonObject& JsonObject::text_or_null(std::string_view key, std::string_view value) {
  return value.empty() ? null(key) : text(key, value);
}

JsonObject& JsonObject::integer_or_null(std::string_view key, std::optional<int> value) {
  return value ? integer(key, *value) : null(key);
}

JsonObject& JsonObject::objects(std::string_view key, const std::vector<JsonObject>& values) {
  std::string items;
  for (const JsonObject& value : values) items += (items.empty() ? "" : ", ") + value.str();
  return add(key, '[' + items + ']');
}

JsonObject& JsonObject::add(std::string_view key, const std::string& encoded) {
  if (!members_.empty()) members_ += ", ";
  members_ += dump(key) + ": " + encoded;
  return *this;
}

}  // namespace atari::app
