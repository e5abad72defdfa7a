#include "runtime/chips/video.h"

#include <algorithm>
#include <utility>

#include "graphics/collisions.h"
#include "graphics/renderer.h"

namespace atari {

void Video::reset() {
  registers_ = {};
  registers_.gtia.is_pal = plan_.tv() == pal_tv;
  collisions_ = {};
  nmien_ = vertical_blank_bit;
  busy_ = drawing_;
  plan_.invalidate();
}

Byte Video::read_antic(Address address, int cycle) const {
  switch (address) {
    case PENH:
    case PENV: return 0;
    case NMIST: {
      const bool list_was_last = plan_.first_interrupt() <= cycle;
      return 0x1F | (list_was_last ? display_list_bit : vertical_blank_bit);
    }
    default: return 0xFF;
  }
}

void Video::write_antic(Address address, Byte value, int cycle) {
  if (address == NMIEN) {
    nmien_ = value;
    return;
  }
  sweep_to(cycle);
  registers_.antic.write(address - ANTIC, value);
  note_work(cycle);

  const bool moves_list = address == DLISTL || address == DLISTH;
  if (cycle >= plan_.top() && (moves_list || address == DMACTL || address == VSCROL)) {
    list_redirected_ |= moves_list;
    plan_.revise(plan_.line_at(cycle) + 1 - plan_.blank_lines(), address - ANTIC, value);
  }
}

Byte Video::read_collisions(Address address, int cycle) {
  sweep_to(cycle);
  return collisions_.read(address - GTIA);
}

void Video::write_gtia(Address address, Byte value, int cycle) {
  sweep_to(cycle);
  if (address == HITCLR) collisions_ = {};
  registers_.gtia.write(address - GTIA, value);
  note_work(cycle);
}

void Video::load_shadows(int cycle) {
  if (cycle >= plan_.top()) {
    write_antic(DLISTL, memory_[SDLSTL], cycle);
    write_antic(DLISTH, memory_[SDLSTL + 1], cycle);
    write_antic(DMACTL, memory_[SDMCTL], cycle);
  }
  auto& [antic, gtia] = registers_;
  antic.dlist = memory_.word(SDLSTL);
  antic.dmactl = memory_[SDMCTL];
  antic.chactl = memory_[CHACT];
  antic.chbase = memory_[CHBAS];
  gtia.prior = memory_[GPRIOR];
  std::copy_n(&memory_[PCOLR0], gtia.colpm.size(), gtia.colpm.begin());
  std::copy_n(&memory_[COLOR0], gtia.colpf.size(), gtia.colpf.begin());
  gtia.colbk = memory_[COLOR4];
  note_work(cycle);
}

void Video::end_frame() {
  sweep_to(plan_.cycles());
  swept_rows_ = 0;
  if (!list_redirected_) registers_.antic.dlist = plan_.next_list();
  list_redirected_ = false;
  if (drawing_ && canvas_) {
    std::swap(canvas_, finished_);
    has_finished_ = canvas_is_whole_;
  }
  canvas_is_whole_ = true;
}

// Follows any change that could give the beam work, or take it away.
void Video::note_work(int cycle) {
  const bool was_busy = std::exchange(busy_, drawing_ || registers_.objects_possible());
  if (busy_ && !was_busy) swept_rows_ = plan_.rows_passed(cycle);
}

void Video::sweep(int cycle) {
  const int end_row = plan_.rows_passed(cycle);
  if (end_row > swept_rows_) visit_rows(std::exchange(swept_rows_, end_row), end_row);
}

void Video::visit_rows(int first_row, int end_row) {
  if (cache_ && shows_cached_bytes()) cache_->write_back_all();
  const graphics::MemoryView memory = banks_.antic_view();
  if (!drawing_)
    return graphics::collide_rows(memory, registers_, plan_.groups(), first_row, end_row, collisions_);

  if (!canvas_) canvas_ = std::make_unique<graphics::Frame>();
  for (int row = first_row; row < end_row; ++row) {
    graphics::fetch_objects(memory, row, registers_);
    graphics::draw_scanline(memory, registers_, plan_.groups().scanline(row), *canvas_, collisions_);
  }
}

// A character set lies within one block, and the strips of players and missiles within two.
bool Video::shows_cached_bytes() const {
  const graphics::AnticRegisters& antic = registers_.antic;
  Memory::Blocks shown = plan_.screen_blocks() | Memory::block_of(make_word(0, antic.chbase));
  if (registers_.fetches_objects()) {
    for (const int strip : {graphics::missile_strip, graphics::first_player_strip})
      shown |= Memory::block_of(wrap(antic.object_strip(strip)));
  }
  return (shown & memory_.cached_blocks()) != 0;
}

void Video::set_drawing(bool drawing, int cycle) {
  if (drawing && !drawing_) {
    canvas_is_whole_ = cycle <= plan_.top();
    has_finished_ = false;
  }
  drawing_ = drawing;
  note_work(cycle);
}

const graphics::Frame& Video::frame() {
  if (drawing_ && has_finished_) return *finished_;
  if (!finished_) finished_ = std::make_unique<graphics::Frame>();
  if (cache_) cache_->write_back_all();
  graphics::Collisions unseen;
  graphics::draw_frame(banks_.antic_view(), registers_, *finished_, unseen);
  return *finished_;
}

}  // namespace atari
