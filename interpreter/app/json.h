// JSON objects for output, written on one line with their keys in the order given.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace atari::app {

class JsonObject {
public:
  // Bytes that are not UTF-8 become U+FFFD.
  JsonObject& text(std::string_view key, std::string_view value);
  JsonObject& integer(std::string_view key, std::int64_t value);
  JsonObject& number(std::string_view key, double value);
  JsonObject& boolean(std::string_view key, bool value);
  JsonObject& text_or_null(std::string_view key, std::string_view value);  // Null if it is empty.
  JsonObject& integer_or_null(std::string_view key, std::optional<int> value);
  JsonObject& null(std::string_view key);
  JsonObject& object(std::string_view key, const JsonObject& value) { return add(key, value.str()); }
  JsonObject& objects(std::string_view key, const std::vector<JsonObject>& values);

  // Without a newline.
  std::string str() const { return '{' + members_ + '}'; }

private:
  JsonObject& add(std::string_view key, const std::string& encoded);

  std::string members_;
};

}  // namespace atari::app
