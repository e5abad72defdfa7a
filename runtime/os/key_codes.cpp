#include "runtime/os/key_codes.h"

#include <algorithm>
#include <string_view>

#include "runtime/os/atascii.h"

namespace atari::os {
namespace {

// The legends on the keys, in the order of their codes. A blank stands for a key that is dealt with by name.
constexpr std::string_view plain_legends = "lj;  k+*o pu i-=v c  bxz4 36 521, .n m/ r ey twq9 07 8<>fhd  gsa";
constexpr std::string_view shift_legends =
    "LJ:  K\\^O PU I_|V C  BXZ$ #& %\"![ ]N M? R EY TWQ( )' @  FHD  GSA";

// Only the 1200XL has these keys, but every XL's table has their entries.
constexpr int f1_key = 3, f2_key = 4, f3_key = 19, f4_key = 20;

constexpr KeyTable make_key_table() {
  KeyTable table{};
  table.fill(KeyAction::nothing);
  const auto define = [&](int key, Byte plain, Byte shifted, Byte controlled) {
    table[key] = plain;
    table[key | Key::shift] = shifted;
    table[key | Key::control] = controlled;
  };
  for (int key = 0; key < Key::shift; ++key) {
    const Byte plain = plain_legends[key];
    const bool is_letter = plain >= 'a' && plain <= 'z';
    const Byte controlled = is_letter ? low_byte(plain - 'a' + 1) : KeyAction::nothing;
    if (plain != ' ') define(key, plain, shift_legends[key], controlled);
  }
  const auto key_of = [](char legend) { return static_cast<int>(plain_legends.find(legend)); };

  define(Key::enter, EOL, EOL, EOL);
  define(Key::space, ' ', ' ', ' ');
  define(Key::escape, Atascii::escape, Atascii::escape, Atascii::escape);
  define(Key::tab, Atascii::tab, Atascii::set_tab, Atascii::clear_tab);
  define(Key::backspace, Atascii::backspace, Atascii::delete_line, Atascii::delete_character);
  define(key_of('<'), '<', Atascii::clear, Atascii::clear);
  define(key_of('>'), '>', Atascii::insert_line, Atascii::insert_character);
  define(Key::inverse, KeyAction::inverse, KeyAction::inverse, KeyAction::inverse);
  define(Key::caps, KeyAction::caps, KeyAction::shift_lock, KeyAction::control_lock);
  define(f1_key, KeyAction::f1, KeyAction::f1, KeyAction::nothing);
  define(f2_key, KeyAction::f2, KeyAction::f2, KeyAction::nothing);
  define(f3_key, KeyAction::f3, KeyAction::f3, KeyAction::click);
  define(f4_key, KeyAction::f4, KeyAction::f4, KeyAction::nothing);

  table[Key::up] = Atascii::up;
  table[Key::down] = Atascii::down;
  table[Key::left] = Atascii::left;
  table[Key::right] = Atascii::right;
  table[Key::end_of_file] = KeyAction::end_of_file;
  table[Key::control | key_of('2')] = Atascii::bell;
  table[Key::control | key_of(',')] = Atascii::heart;
  table[Key::control | key_of('.')] = Atascii::diamond;
  table[Key::control | key_of(';')] = Atascii::spade;
  return table;
}

constexpr bool is_action(Byte entry) { return entry >= KeyAction::nothing && entry <= KeyAction::f4; }

}  // namespace

constinit const KeyTable key_table = make_key_table();

std::optional<Byte> key_for(Byte atascii) {
  const auto found = std::find(key_table.begin(), key_table.end(), atascii);
  if (found == key_table.end() || is_action(atascii)) return std::nullopt;
  return low_byte(found - key_table.begin());
}

std::optional<Byte> usual_key_for(Byte atascii) {
  return key_for(atascii >= 'A' && atascii <= 'Z' ? low_byte(atascii - 'A' + 'a') : atascii);
}

std::optional<Byte> character_for(Byte key) {
  if (key >= key_table.size() || is_action(key_table[key])) return std::nullopt;
  return key_table[key];
}

}  // namespace atari::os
