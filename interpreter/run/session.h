// One run of BASIC: the loop that takes steps, and the state that statements share.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "interpreter/run/caches.h"
#include "interpreter/run/channels.h"
#include "interpreter/run/data.h"
#include "interpreter/run/dialect_state.h"
#include "interpreter/run/frames.h"
#include "interpreter/run/prompt.h"
#include "interpreter/stop.h"
#include "interpreter/tree/trees.h"

namespace atari::basic {

class Session : public Context {
public:
  Session(const Peripherals& peripherals, const Model& model, const Dialect& dialect);

  Stop run(Time until, Waiting waiting);

  // The step after one that may have put something off.
  Step* proceed(const Step& step) {
    if (!pending.waiting()) return step.next;
    pending_step_.place = step.place;
    pending_step_.next = step.next;
    return &pending_step_;
  }
  // Each of these takes its turn in the pending work. Going on at a place builds the trees afresh if they are
  // stale.
  void continue_at(Place place);
  void pause(Stop stop);
  // The program has come to a GOTO that leads to itself.
  void idle();

  // Drops whatever BASIC has under way, so that a host can put something else off.
  void interrupt();
  // The same, and any call of machine code or of the system too.
  void abandon();
  void press_break();
  void warm_start();

  // Must come before anything that moves the tables. The trees and variables are made again when next needed.
  void begin_edit();
  // CLR, and the further resets of RUN and NEW.
  void clear_variables();
  void reset_run_state();
  void new_program();
  void change_dialect(const Dialect& dialect);
  void set_has_dos(bool has_dos);
  Error load_program(std::string_view file);
  void run_program();
  // Silences the voices and closes channels 1 to 7.
  void close_all();
  // END. What is put off after this comes before READY.
  void end_program();
  // STOP and BREAK.
  void stop_program();

  // Whether anybody must be told of each statement, and so may see what lies between two.
  bool is_observed() const { return tracer != nullptr || may_begin || on_begin || statement_limit; }

  // The number of the line under way. There is none in a direct statement or at the prompt.
  std::optional<int> current_line();
  void note_stop_line();
  const Model& given_model() const { return model_; }
  Place current_place() const { return current_step->place; }
  bool has_destination() const { return destination_.has_value(); }

  PendingWork pending{*this};
  Channels channels{*this, pending};
  Trees trees;
  FrameNotes frames;
  DataReader data{*this, trees};
  Prompt prompt{*this};
  Caches caches{*this};
  std::unique_ptr<DialectState> state;
  // Asked about each saved program that is loaded. It may answer with another dialect to go on in.
  std::function<const Dialect&(std::string_view file)> dialect_for =
      [this](std::string_view) -> const Dialect& { return dialect(); };

  // PRINT counts its own characters, whatever the cursor's column.
  struct {
    int channel = 0, column = 0, tab_stop = 0;
  } printing;
  // INPUT's channel, and the place in LBUFF of its next value if the record has one left.
  struct {
    int channel = 0;
    bool prompts = false;
    std::optional<std::size_t> position;
  } reading;

  Fault fault;
  Tracer* tracer = nullptr;
  // Before each statement of a numbered line, the first is asked whether it may begin, and the second is told
  // that it does. Like the tracer, they cost nothing while they are empty.
  std::function<bool(Place)> may_begin;
  std::function<void(Place)> on_begin;

  std::optional<std::int64_t> statement_limit;
  unsigned edits = 0, saved_edits = 0;
  unsigned loads = 0;
  // The file of the last LOAD or RUN, and the count of edits that it left.
  std::string loaded_name;
  unsigned loaded_edits = 0;
  std::optional<Misdirected> misdirected;
  // What has been done outside numbered lines since one was last typed: direct statements, and lines read.
  std::int64_t unnumbered_work = 0;

private:
  bool needs_care() const { return is_observed() || trees.stale() || caches.last_one_statement(); }
  bool take_steps_carefully();
  void trace(Place place);
  Step* attend();
  void start_dialect();
  std::optional<Stop> react(Progress progress);
  void handle_error();

  Model model_;  // As the host gave it, before a dialect was fitted to it.
  Step pending_step_;

  std::optional<Place> destination_;
  std::optional<Stop> stop_;
  bool idle_ = false;
};

// Statements are only ever built for a Session.
inline Session& session_of(Builder& builder) { return static_cast<Session&>(builder.context()); }

// Adds a step that may call the operating system, and so may have to wait.
template <class Body>
Step* waiting_step(Builder& builder, const Body& body) {
  return builder.branch([body](Session& session, Step& self) {
    body(session);
    return session.proceed(self);
  });
}

}  // namespace atari::basic
