#include "interpreter/web/bridge/dom_keys.h"

#include <utility>

namespace atari::web {
namespace {

using host::Button;
using host::HostKey;
using host::Shortcut;

// clang-format off
constexpr std::pair<std::string_view, HostKey> keys[] = {
    {"Enter", HostKey::enter}, {"Escape", HostKey::escape}, {"Tab", HostKey::tab},
    {"Backspace", HostKey::backspace}, {"Delete", HostKey::del}, {"Insert", HostKey::insert},
    {"Home", HostKey::home}, {"Pause", HostKey::pause}, {"Shift", HostKey::shift},
    {"Control", HostKey::control}, {"ArrowUp", HostKey::up}, {"ArrowDown", HostKey::down},
    {"ArrowLeft", HostKey::left}, {"ArrowRight", HostKey::right},
    {"F1", HostKey::f1}, {"F2", HostKey::f2}, {"F3", HostKey::f3}, {"F4", HostKey::f4}, {"F5", HostKey::f5},
    {"F6", HostKey::f6}, {"F7", HostKey::f7}, {"F8", HostKey::f8}, {"F9", HostKey::f9},
    {"F10", HostKey::f10}, {"F11", HostKey::f11}, {"F12", HostKey::f12},
    {"PageUp", HostKey::page_up}, {"PageDown", HostKey::page_down}, {"Dead", HostKey::dead},
};
constexpr std::pair<std::string_view, Button> buttons[] = {
    {"up", Button::up}, {"down", Button::down}, {"left", Button::left}, {"right", Button::right},
    {"start", Button::start}, {"select", Button::select}, {"option", Button::option}, {"fire", Button::fire},
};
constexpr std::pair<std::string_view, Shortcut> shortcuts[] = {
    {"help", Shortcut::help}, {"pace", Shortcut::pace}, {"artifacts", Shortcut::artifacts},
    {"fullscreen", Shortcut::fullscreen}, {"screenshot", Shortcut::screenshot}, {"copy", Shortcut::copy},
    {"paste", Shortcut::paste}, {"recover", Shortcut::recover}, {"pasteHint", Shortcut::paste_hint},
};
// clang-format on

template <typename Meaning, std::size_t size>
Meaning meaning_of(Value name, const std::pair<std::string_view, Meaning> (&table)[size], Meaning otherwise) {
  const std::string text = name.text();
  for (const auto& [spelling, meaning] : table) {
    if (spelling == text) return meaning;
  }
  return otherwise;
}

}  // namespace

host::KeyDown key_down_in(Value press) {
  const std::string legend = press["legend"].text();
  return {.id = press["id"].integer(),
          .chord = {.key = legend.empty() ? meaning_of(press["key"], keys, HostKey::other) : HostKey::legend,
                    .legend = legend.empty() ? '\0' : legend.front(),
                    .shift = press["shift"].is_true(),
                    .control = press["control"].is_true(),
                    .alt = press["alt"].is_true()},
          .repeat = press["repeat"].is_true()};
}

host::Pads pads_in(Value list) {
  host::Pads pads;
  std::size_t port = 0;
  for (const Value pad : list.items()) {
    if (port == pads.joysticks.size()) break;
    const auto holds = [pad](std::string_view button) { return pad[button].is_true(); };
    pads.joysticks[port++] = {holds("up"), holds("down"), holds("left"), holds("right"), holds("fire")};
    pads.start = pads.start || holds("start");
    pads.select = pads.select || holds("select");
    pads.option = pads.option || holds("option");
  }
  return pads;
}

Button button_named(Value name) { return meaning_of(name, buttons, Button::fire); }

Value name_of(Shortcut shortcut) {
  for (const auto& [name, meaning] : shortcuts) {
    if (meaning == shortcut) return name;
  }
  return {};
}

}  // namespace atari::web
