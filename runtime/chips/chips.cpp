#include "runtime/chips/chips.h"

#include <algorithm>

namespace atari {

void Chips::reset(Moment when) {
  for (Address address = AUDF1; address <= AUDCTL; ++address) write(address, 0, when);
  write(IRQEN, Pokey::key | Pokey::break_key, when);
  video.reset();
  ports.reset(banks.usual_lines());
  select_banks(when);
}

Byte Chips::read_by_chip(Address address, Moment when) {
  switch (address & 0xFF00) {
    case GTIA: return read_gtia(address, when);
    case POKEY: return read_pokey(address);
    case PIA:
      if (address == PORTA) ++activity_.joystick_reads;
      return ports.read_pia(address);
    case ANTIC: return video.read_antic(address, when.cycle);
    default: return 0xFF;
  }
}

void Chips::write(Address address, Byte value, Moment when) {
  const bool moves = (address < SIZEP0 || address == HSCROL || address == VSCROL) && value != 0;
  if (moves) ++activity_.object_moves;
  switch (address & 0xFF00) {
    case GTIA:
      return address == CONSOL ? write_console(value, when) : video.write_gtia(address, value, when.cycle);
    case POKEY: return write_pokey(address, value, when);
    case PIA: ports.write_pia(address, value); return select_banks(when);
    case ANTIC: return video.write_antic(address, value, when.cycle);
    default: return;
  }
}

Byte Chips::read_gtia(Address address, Moment when) {
  if (address < TRIG0) return video.read_collisions(address, when.cycle);
  if (address == CONSOL) ++activity_.console_reads;
  if (address < TRIG0 + 2) ++activity_.joystick_reads;
  return ports.read_switch(address);
}

Byte Chips::read_pokey(Address address) {
  if (address == RANDOM) return pokey.random();
  const Controls& controls = ports.controls();
  if (address < ALLPOT) {
    ++activity_.paddle_reads;
    const std::size_t paddle = address - POT0;
    return paddle < controls.paddles.size() ? controls.paddles[paddle].position : Paddle::at_rest;
  }
  if (address == KBCODE || address == SKSTAT) ++activity_.keyboard_polls;
  return pokey.read(address, controls.shift);
}

void Chips::write_pokey(Address address, Byte value, Moment when) {
  const int offset = address - AUDF1;
  if (address < AUDCTL && offset % 2 == 1 && Pokey::is_audible(value)) ++activity_.sounds;
  if (sound_) sound_->write_pokey(sound_time(when), offset, value);

  const Byte was_enabled = pokey.enabled();
  pokey.write(address, value);
  const Byte started = address == STIMER ? Pokey::timers : pokey.enabled() & low_byte(~was_enabled);
  if (started != 0) pokey.start_timers(started, video.plan().time_of(when));
}

void Chips::select_banks(Moment when) {
  if (banks.moves_antic(ports.bank_lines())) video.sweep_to(when.cycle);
  if (banks.select(ports.bank_lines())) video.display_list_changed();
}

void Chips::write_console(Byte value, Moment when) {
  constexpr Byte speaker = Ports::console_at_rest;
  const bool moves = ((value ^ ports.console_output()) & speaker) != 0;
  if (moves && sound_) sound_->move_speaker(sound_time(when), !(value & speaker));
  ports.write_console(value);
}

Time Chips::sound_time(Moment when) {
  if (!sound_paused_) last_sound_ = std::max(last_sound_, video.plan().time_of(when));
  return last_sound_;
}

}  // namespace atari
