#include "runtime/machine.h"

#include <utility>

#include "graphics/screen_text.h"
#include "runtime/os/kernel.h"
#include "runtime/processor.h"

namespace atari {
namespace {

constexpr int settling_frames = 3;

void count_read(Address address, Activity& activity) {
  if (address >= RTCLOK && address < RTCLOK + 3) ++activity.clock_reads;
  if (address >= CDTMV1 && address <= CDTMF5) ++activity.clock_reads;
  if (address >= PADDL0 && address < STRIG0 + 4) {
    const bool joystick = address >= STRIG0 || (address >= STICK0 && address < PTRIG0);
    ++(joystick ? activity.joystick_reads : activity.paddle_reads);
  }
}

}  // namespace

struct Machine::Parts {
  explicit Parts(Machine& owner)
      : machine(owner),
        chips(owner.memory_, owner.model_, owner.peripherals_, owner.activity_),
        blank(owner.memory_, chips),
        timeline(owner.credit_, chips, blank),
        processor(owner, owner.credit_, timeline, chips, blank) {}

  void reset(bool cold);
  Progress run(Processor::Foreground foreground);
  // Interrupt routines are mostly accesses to the chips, which are kept apart from the rest to be quick.
  [[gnu::noinline]] Byte read_register(Address address);
  [[gnu::noinline]] void write_register(Address address, Byte value);
  [[gnu::noinline]] Byte read_memory(Address address);
  [[gnu::noinline]] void write_memory(Address address, Byte value);
  void write_ram(Address address, Byte value);

  Machine& machine;
  Chips chips;
  os::VerticalBlank blank;
  Timeline timeline;
  Processor processor;
  bool at_deadline = false;  // The last run stopped there, perhaps in the middle of a long step.
};

void Machine::Parts::reset(bool cold) {
  processor.abandon();
  timeline.catch_up_to_deadline();
  chips.reset(timeline.now());
  if (cold) {
    for (Address address = 0; address < machine.ram_top_; ++address) {
      if (machine.memory_[address] != 0 || machine.memory_.watches(address)) machine.poke(address, 0);
    }
    machine.os().cold_start();
  } else {
    machine.os().warm_start();
  }
  blank.reset(machine.model_.tv);
  chips.video.load_shadows(timeline.now().cycle);
  timeline.reconsider();
}

Progress Machine::Parts::run(Processor::Foreground foreground) {
  at_deadline = false;
  const Progress progress = processor.run(foreground);
  if (processor.take_reset()) reset(progress == Progress::cold_start);
  at_deadline = progress == Progress::time;
  return progress;
}

Byte Machine::Parts::read_register(Address address) {
  timeline.catch_up();
  return chips.read(address, timeline.now());
}

void Machine::Parts::write_register(Address address, Byte value) {
  timeline.catch_up();
  if (address == WSYNC) return timeline.wait_for_line_end();
  if (address >= COLPM0 && address <= COLBK)
    return chips.video.write_color(address, value, timeline.now().cycle);
  chips.write(address, value, timeline.now());
  const bool shapes_time =
      (address >= PORTB && address != CHBASE && address != HSCROL) || address == IRQEN || address == STIMER;
  const bool shows_objects = address >= GRAFP0 && (address <= GRAFM || address == GRACTL);
  if (shapes_time || shows_objects) timeline.reconsider();
}

Byte Machine::Parts::read_memory(Address address) {
  if (address == RANDOM) return chips.pokey.random();
  const Memory& memory = machine.memory_;
  const Byte watches = memory.watches(address);
  if ((watches & Watch::cached_read) && machine.cache_) machine.cache_->write_back(address);
  // CH is watched only to be counted. Like RANDOM, it does not depend on the clock.
  if (address == CH) ++machine.activity_.keyboard_polls;
  if (address == CH || !(watches & Watch::machine_read)) return memory[address];

  timeline.catch_up();
  count_read(address, machine.activity_);
  return memory[address];
}

void Machine::Parts::write_memory(Address address, Byte value) {
  if (chips.banks.is_rom(address)) return;
  MemoryCache* const cache = machine.cache_;
  const Byte watches = machine.memory_.watches(address);
  if ((watches & Watch::cached_read) && cache) cache->write_back(address);
  if (watches & (Watch::machine_write | Watch::display)) {
    write_ram(address, value);
  } else {
    machine.memory_[address] = value;
  }
  if ((watches & Watch::cached_write) && cache) cache->changed(address);
}

void Machine::Parts::write_ram(Address address, Byte value) {
  timeline.catch_up();
  Memory& memory = machine.memory_;
  if (std::exchange(memory[address], value) == value) return;
  const bool in_display_list = (memory.watches(address) & Watch::display) != 0;
  if (in_display_list) chips.video.display_list_changed();
  if (in_display_list || os::VerticalBlank::depends_on(address)) timeline.reconsider();
}

Machine::Machine(const Peripherals& peripherals) : Machine(peripherals, {}) {}

Machine::Machine(const Peripherals& peripherals, const Model& model)
    : peripherals_(peripherals),
      model_(model),
      os_(std::make_unique<os::Kernel>(*this)),
      parts_(std::make_unique<Parts>(*this)) {
  fit_roms();
  memory_.watch(GTIA, MATH_ROM - GTIA, Watch::machine_read);
  memory_.watch(CH, 1, Watch::machine_read);

  parts_->chips.reset({});
  os_->cold_start();
  parts_->blank.reset(model_.tv);
  parts_->chips.video.load_shadows(0);
  parts_->chips.video.make_plan();
  parts_->timeline.restart();
}

Machine::~Machine() = default;

void Machine::fit_roms() {
  ram_top_ = model_.has_cartridge ? BASIC_ROM : OS_ROM;
  os_->build_rom();
  parts_->processor.build_rom();
  memory_.watch(ram_top_, Memory::size - ram_top_, Watch::machine_write);
}

void Machine::refit(const Model& model) {
  // The ROMs must be in view to be replaced.
  parts_->reset(false);
  if (cache_) cache_->remapping(BASIC_ROM, OS_ROM - BASIC_ROM);
  memory_.unwatch(BASIC_ROM, OS_ROM - BASIC_ROM, Watch::machine_write);
  model_.has_dos = model.has_dos;
  model_.has_cartridge = model.has_cartridge;
  model_.memlo = model.memlo;
  fit_roms();
  parts_->reset(true);
}

void Machine::attach(MemoryCache* cache) {
  cache_ = cache;
  parts_->chips.banks.attach(cache);
  parts_->chips.video.attach(cache);
}

bool Machine::is_rom(Address address) const { return parts_->chips.banks.is_rom(address); }

Byte Machine::peek_high_ram(Address address) {
  return is_rom(address) ? parts_->chips.banks.under_rom(address) : peek(address);
}

void Machine::poke_ram(Address address, Byte value) {
  if (!is_rom(address)) return poke(address, value);
  parts_->chips.banks.under_rom(address) = value;
}

Byte Machine::peek_watched(Address address) {
  if (Chips::covers(address) && address != RANDOM) return parts_->read_register(Chips::unmirrored(address));
  return parts_->read_memory(address);
}

void Machine::poke_watched(Address address, Byte value) {
  if (Chips::covers(address)) return parts_->write_register(Chips::unmirrored(address), value);
  parts_->write_memory(address, value);
}

void Machine::make_due() { parts_->timeline.make_due(); }
void Machine::spend_until_vertical_blank(int count) { parts_->timeline.wait_for_blank(count); }
void Machine::spend_time(Time span) { parts_->timeline.wait_for_span(span); }

Time Machine::now() {
  const Timeline& timeline = parts_->timeline;
  return parts_->chips.video.plan().time_of(parts_->at_deadline ? timeline.now() : timeline.projected());
}

void Machine::set_deadline(Time until, Waiting waiting) {
  parts_->at_deadline = false;
  parts_->processor.set_waiting(waiting);
  parts_->timeline.set_deadline(until);
}

Progress Machine::run() { return parts_->run(Processor::Foreground::runs); }
Progress Machine::idle() { return parts_->run(Processor::Foreground::idles); }

bool Machine::call(Address routine) { return parts_->processor.call(routine); }

bool Machine::call(Address routine, const std::string& arguments) {
  parts_->processor.call(routine, arguments);
  return false;
}

void Machine::abandon_call() {
  parts_->processor.abandon();
  memory_[SSFLAG] = 0;
}

const std::string& Machine::crash() const { return parts_->processor.crash(); }
void Machine::warm_start() { parts_->reset(memory_[COLDST] != 0); }

void Machine::press_key(Byte code) {
  Pokey& pokey = parts_->chips.pokey;
  parts_->timeline.catch_up_to_deadline();
  pokey.press_key(code);
  if (!(pokey.requests() & Pokey::key)) return;
  if (parts_->blank.hooked_irqs() & Pokey::key) return make_due();
  pokey.acknowledge(Pokey::key);
  parts_->blank.take_key();
  parts_->timeline.reconsider();
}

void Machine::release_key() {
  parts_->timeline.catch_up_to_deadline();
  parts_->chips.pokey.release_key();
}

void Machine::set_controls(const Controls& controls) {
  parts_->timeline.catch_up_to_deadline();
  parts_->chips.ports.set_controls(controls);
}

bool Machine::is_lively() {
  parts_->timeline.catch_up_to_deadline();
  const Chips& chips = parts_->chips;
  const bool list_hooked =
      chips.video.interrupts_in_picture() && memory_.word(VDSLST) != os::routine::just_return;
  const bool blank_hooked = chips.video.interrupts_at_blank() && parts_->blank.is_hooked();
  return list_hooked || blank_hooked || parts_->timeline.has_timer_interrupts() || chips.pokey.is_sounding();
}

void Machine::set_drawing(bool every_frame) {
  parts_->timeline.catch_up_to_deadline();
  parts_->chips.video.set_drawing(every_frame, parts_->timeline.now().cycle);
  parts_->timeline.reconsider();
}

const graphics::Frame& Machine::frame() {
  parts_->timeline.catch_up_to_deadline();
  return parts_->chips.video.frame();
}

const graphics::Frame& Machine::settled_frame() {
  Timeline& timeline = parts_->timeline;
  Video& video = parts_->chips.video;
  const Time deadline = timeline.deadline();
  const bool was_drawing = video.drawing();
  timeline.catch_up_to_deadline();
  const Moment start = timeline.now();

  // Only the last whole frame needs drawing.
  parts_->chips.set_sound_paused(true);
  const auto run_until = [&](Time until) {
    timeline.set_deadline(until);
    while (parts_->processor.run(Processor::Foreground::frozen) != Progress::time)
      parts_->processor.abandon();
    parts_->processor.take_reset();
  };
  run_until(model_.tv.frames(start.frame + settling_frames - 1));
  set_drawing(true);
  run_until(model_.tv.frames(start.frame + settling_frames));
  const graphics::Frame& settled = video.frame();
  set_drawing(was_drawing);
  run_until(video.plan().time_of({start.frame + settling_frames, start.cycle}));

  parts_->chips.set_sound_paused(false);
  timeline.uncount(settling_frames);
  timeline.set_deadline(deadline);
  return settled;
}

std::string Machine::screen_text() {
  if (cache_) cache_->write_back_all();
  parts_->timeline.catch_up_to_deadline();
  // The text is what the next frame will show, when the shadows have reached ANTIC.
  graphics::AnticRegisters antic = parts_->chips.video.antic();
  if (!parts_->blank.is_critical()) {
    antic.dlist = memory_.word(SDLSTL);
    antic.dmactl = memory_[SDMCTL];
    antic.chbase = memory_[CHBAS];
  }
  std::string text;
  for (const graphics::TextRow& row : graphics::screen_text(parts_->chips.banks.antic_view(), antic)) {
    text += row.text + static_cast<char>(EOL);
  }
  return text;
}

}  // namespace atari
