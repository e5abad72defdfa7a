#include "interpreter/app/headless/button_names.h"

#include <array>

#include "runtime/file_name.h"
#include "runtime/os/key_codes.h"

namespace atari::app {
namespace {

using Kind = ScriptControl::Kind;
using os::Key;

struct ControlName {
  std::string_view text;
  ScriptControl button;
  int count = 0;  // How many there are, if a digit after the name may pick one.
};

// clang-format off
constexpr auto names = std::to_array<ControlName>({
    {"UP", {Kind::up}, 2}, {"DOWN", {Kind::down}, 2}, {"LEFT", {Kind::left}, 2}, {"RIGHT", {Kind::right}, 2},
    {"FIRE", {Kind::fire}, 2}, {"BUTTON", {Kind::paddle_button}, 4},
    {"START", {Kind::start}}, {"SELECT", {Kind::select}}, {"OPTION", {Kind::option}},
    {"BREAK", {Kind::break_key}}, {"RESET", {Kind::reset}},
    {"RETURN", {Kind::key, Key::enter}}, {"SPACE", {Kind::key, Key::space}}, {"TAB", {Kind::key, Key::tab}},
    {"ESC", {Kind::key, Key::escape}}, {"BACKSPACE", {Kind::key, Key::backspace}},
    {"CAPS", {Kind::key, Key::caps}}, {"INVERSE", {Kind::key, Key::inverse}}, {"HELP", {Kind::key, Key::help}},
    {"HASH", {Kind::key, Key::shift | 26}},  // Shift-3, since `#` itself starts a comment.
    {"CURSOR-UP", {Kind::key, Key::up}}, {"CURSOR-DOWN", {Kind::key, Key::down}},
    {"CURSOR-LEFT", {Kind::key, Key::left}}, {"CURSOR-RIGHT", {Kind::key, Key::right}},
});
// clang-format on

std::optional<ScriptControl> unmodified(std::string_view text) {
  if (text.size() == 1) {
    const std::optional<Byte> key = os::usual_key_for(text.front());
    return key ? std::optional(ScriptControl{Kind::key, *key}) : std::nullopt;
  }
  for (const ControlName& name : names) {
    if (text == name.text) return name.button;
    if (text.size() != name.text.size() + 1 || !text.starts_with(name.text)) continue;
    const int number = text.back() - '0';
    if (number >= 0 && number < name.count) return ScriptControl{name.button.kind, number};
  }
  return std::nullopt;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace

std::optional<ScriptControl> button_named(std::string_view name) {
  const std::string capitals = upper_case(name);
  std::string_view text = capitals;
  int modifiers = 0;
  if (take_prefix(text, "CTRL-")) modifiers |= Key::control;
  if (take_prefix(text, "SHIFT-")) modifiers |= Key::shift;
  std::optional<ScriptControl> button = unmodified(text);
  if (!button || (modifiers != 0 && button->kind != Kind::key)) return std::nullopt;
  button->number |= modifiers;
  return button;
}

}  // namespace atari::app
