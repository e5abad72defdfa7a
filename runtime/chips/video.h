// ANTIC and GTIA as time passes. The beam stays behind until a register is touched or the frame ends, and
// then visits the rows in between only if somebody will see them or an object can collide on them.
#pragma once

#include <memory>

#include "runtime/addresses.h"
#include "runtime/chips/frame_plan.h"

namespace atari {

class Video {
public:
  Video(Memory& memory, Banks& banks, const TvStandard& tv)
      : memory_(memory), banks_(banks), plan_(memory, banks, tv) {}

  void attach(MemoryCache* cache) { cache_ = cache; }
  void reset();

  // `address` is a register's own, not a mirror, and `cycle` says how far the frame has come.
  Byte read_antic(Address address, int cycle) const;
  // VCOUNT, which `read_antic` leaves to this.
  Byte line_count(int cycle) const {
    const int scanline = graphics::Frame::first_scanline + FramePlan::rows + plan_.line_at(cycle);
    return low_byte((scanline < plan_.tv().scanlines ? scanline : scanline - plan_.tv().scanlines) / 2);
  }
  void write_antic(Address address, Byte value, int cycle);
  Byte read_collisions(Address address, int cycle);
  void write_gtia(Address address, Byte value, int cycle);
  // The same for COLPM0 to COLBK, on which nothing but the picture depends.
  void write_color(Address address, Byte value, int cycle) {
    sweep_to(cycle);
    registers_.gtia.write(address - GTIA, value);
  }
  // What the vertical blank routine does: SDLSTL, SDMCTL, CHACT, CHBAS, GPRIOR and the nine colors.
  void load_shadows(int cycle);

  const FramePlan& plan() const { return plan_; }
  void display_list_changed() { plan_.invalidate(); }
  bool needs_plan() const { return !plan_.holds_for(registers_.antic); }
  void make_plan() { plan_.make(registers_.antic); }
  // Brings the beam up to a cycle, before something changes that it would have seen.
  void sweep_to(int cycle) {
    if (busy_) sweep(cycle);
  }
  void end_frame();

  bool interrupts_at_blank() const { return (nmien_ & vertical_blank_bit) != 0; }
  bool interrupts_in_picture() const { return (nmien_ & display_list_bit) && plan_.has_interrupts(); }
  // The cycle of the first display list interrupt after `cycle`, or else the end of the frame.
  int next_interrupt(int cycle) const {
    return nmien_ & display_list_bit ? plan_.next_interrupt(cycle) : plan_.cycles();
  }
  bool interrupts_at(int cycle) const { return (nmien_ & display_list_bit) && plan_.interrupts_at(cycle); }
  // Whether the beam has work to do on its rows.
  bool is_busy() const { return busy_; }

  bool drawing() const { return drawing_; }
  void set_drawing(bool drawing, int cycle);
  // The last frame that the beam drew whole, or if there is none, one made from the registers as they stand.
  const graphics::Frame& frame();
  const graphics::AnticRegisters& antic() const { return registers_.antic; }

private:
  // The bits of NMIEN and NMIST.
  static constexpr Byte vertical_blank_bit = 0x40, display_list_bit = 0x80;

  void note_work(int cycle);
  void sweep(int cycle);
  void visit_rows(int first_row, int end_row);
  bool shows_cached_bytes() const;

  Memory& memory_;
  Banks& banks_;
  MemoryCache* cache_ = nullptr;
  // Here the display list counter is where the next frame will start. The plan has the one that runs.
  graphics::DisplayRegisters registers_;
  graphics::Collisions collisions_;
  Byte nmien_ = 0;
  bool list_redirected_ = false;  // DLISTL or DLISTH has been written during the picture.
  bool busy_ = false;
  int swept_rows_ = 0;  // Those of this frame that the beam has visited. It is kept only while that is busy.

  bool drawing_ = false;
  bool canvas_is_whole_ = false;  // Drawing began before this frame's picture did.
  bool has_finished_ = false;
  std::unique_ptr<graphics::Frame> canvas_;
  std::unique_ptr<graphics::Frame> finished_;
  FramePlan plan_;
};

}  // namespace atari
