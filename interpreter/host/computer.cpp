#include "interpreter/host/computer.h"

#include <fmt/format.h>

#include "interpreter/host/fault_report.h"
#include "interpreter/host/file_hints.h"
#include "interpreter/host/room.h"
#include "interpreter/source/characters.h"
#include "interpreter/syntax/words.h"
#include "runtime/addresses.h"
#include "runtime/cpu/disassembler.h"

namespace atari::host {

Result<Loaded> Computer::load(const ProgramFile& program) {
  if (prefers_dos_) basic_.set_has_dos(true);
  Result<Loaded> loaded = load_program(program, basic_);
  if (prefers_dos_ && (!loaded.value || lacks_room_for_dos())) {
    basic_.set_has_dos(false);
    loaded = load_program(program, basic_);
  }
  origin_ = loaded.value ? loaded.value->origin : Origin{};
  edits_when_loaded_ = basic_.edits();
  return loaded;
}

bool Computer::try_dialect(basic::DialectName dialect) {
  if (follows_dialect_ && basic_.at_prompt() && basic_.listing().empty()) basic_.set_dialect(dialect);
  return basic_.dialect() == dialect;
}

// Programs that were written for tape have often been copied to disks.
bool Computer::lacks_room_for_dos() {
  if (basic_.dialect() != basic::DialectName::revision_c) return false;
  const std::string saved = basic_.saved_program();
  Model model = machine().model();
  if (!runs_out_of_room(saved, model)) return false;
  model.has_dos = false;
  return !runs_out_of_room(saved, model);
}

std::string Computer::hint_for_fault() {
  const Model& model = machine().model();
  if (is_lack_of_room(basic_.fault().error) && model.has_dos && model.has_cartridge) {
    return "DOS takes 5,628 bytes, which --no-dos gives to the program";
  }
  if (!model.has_dos && basic_.fault().detail.find(cpu::hex(DOS_LOAD, 4)) != std::string::npos) {
    return fmt::format("DOS has its binary loader at {}: run the program with --dos", DOS_LOAD);
  }
  return file_hint(basic_.fault(), machine().peripherals().disk);
}

std::string Computer::explain_fault() {
  const std::string hint = hint_for_fault();
  if (basic_.edits() == edits_when_loaded_) {
    const std::string explanation = explain(basic_.fault(), origin_, hint);
    return explanation + origin_.take_hint();
  }
  if (const std::string name = basic_.loaded_from(); !name.empty())
    return explain(basic_.fault(), {.path = basic::printable(name)}, hint);
  // The program has been edited, so its lines are no longer those of the file.
  return explain(basic_.fault(),
                 {.path = origin_.path.empty() ? "" : origin_.path + " (since changed or replaced)"}, hint);
}

std::string Computer::take_hint() {
  if (const std::optional<basic::Misdirected> save = basic_.take_misdirected_save()) return hint_for(*save);
  const std::vector<std::string> refused = basic_.take_refused_lines();
  if (refused.empty()) return "";
  const std::string_view line = basic::trimmed(refused.front());
  const std::string_view number = line.substr(0, line.find_first_not_of("0123456789"));
  return (number.empty() ? "" : fmt::format("line {}: ", number)) +
         syntax_hint(line, basic::keywords_of(basic_.dialect())) +
         (refused.size() > 1 ? " (more lines have errors)" : "");
}

}  // namespace atari::host
