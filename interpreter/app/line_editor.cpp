#include "interpreter/app/line_editor.h"

#include <histedit.h>
#include <unistd.h>

#include <clocale>
#include <cstdio>
#include <cwchar>
#include <filesystem>

#include "interpreter/app/failure.h"
#include "interpreter/app/posix/signals.h"
#include "interpreter/app/recovery.h"
#include "interpreter/source/text.h"

namespace atari::app {
namespace {

constexpr int history_size = 1000;

// What libedit's callbacks need.
struct LineRequest {
  std::string prompt;
  std::function<bool()> meanwhile;
};

LineRequest& request_of(EditLine* editor) {
  void* request = nullptr;
  el_get(editor, EL_CLIENTDATA, &request);
  return *static_cast<LineRequest*>(request);
}

char* prompt_of(EditLine* editor) { return request_of(editor).prompt.data(); }

// Answers 1 for a character, 0 at the end of the input, and -1 to give up the line.
int read_patiently(EditLine* editor, wchar_t* character) {
  for (std::mbstate_t state{};;) {
    if (!wait_to_read_while(STDIN_FILENO, request_of(editor).meanwhile)) return -1;
    char byte = 0;
    if (::read(STDIN_FILENO, &byte, 1) != 1) return 0;
    const std::size_t size = std::mbrtowc(character, &byte, 1, &state);
    if (size <= 1) return 1;
    if (size == static_cast<std::size_t>(-1)) state = {};
  }
}

using HistoryList = std::unique_ptr<History, decltype(&history_end)>;

std::string history_path() { return state_folder().empty() ? "" : state_folder() + "/history"; }

HistoryList load_history() {
  HistoryList list{history_init(), history_end};
  if (!list) throw Failure("cannot set up the terminal for line editing");
  HistEvent event;
  history(list.get(), &event, H_SETSIZE, history_size);
  history(list.get(), &event, H_SETUNIQUE, 1);
  history(list.get(), &event, H_LOAD, history_path().c_str());
  return list;
}

// The file is read again, since another session may have added to it, and is replaced whole, since this one
// may be killed. A history that cannot be written is not worth a message.
void add_to_saved_history(const std::string& line) {
  const std::string path = history_path();
  if (path.empty()) return;
  const HistoryList list = load_history();
  HistEvent event;
  history(list.get(), &event, H_ENTER, line.c_str());
  std::error_code ignored;
  std::filesystem::create_directories(state_folder(), ignored);
  const std::string temporary = path + '.' + std::to_string(::getpid());
  if (history(list.get(), &event, H_SAVE, temporary.c_str()) > 0)
    std::filesystem::rename(temporary, path, ignored);
  std::filesystem::remove(temporary, ignored);
}

}  // namespace

struct LineEditor::State {
  std::FILE* output = nullptr;
  LineRequest request;
  HistoryList history{nullptr, history_end};
  std::unique_ptr<EditLine, decltype(&el_end)> editor{nullptr, el_end};
};

LineEditor::LineEditor(bool on_standard_output) : state_(std::make_unique<State>()) {
  // libedit decodes keys by the locale, and this program's text is UTF-8 in any.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  state_->output = on_standard_output ? stdout : stderr;
  state_->editor.reset(el_init("atari-basic", stdin, state_->output, stderr));
  EditLine* const editor = state_->editor.get();
  if (editor == nullptr) throw Failure("cannot set up the terminal for line editing");
  state_->history = load_history();
  el_set(editor, EL_HIST, history, state_->history.get());
  el_set(editor, EL_CLIENTDATA, &state_->request);
  el_set(editor, EL_PROMPT, prompt_of);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_SIGNAL, 1);
  el_set(editor, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
  el_set(editor, EL_BIND, "\\e[1~", "ed-move-to-beg", nullptr);
  el_set(editor, EL_BIND, "\\e[4~", "ed-move-to-end", nullptr);
  el_set(editor, EL_BIND, "^R", "em-inc-search-prev", nullptr);
  el_source(editor, nullptr);
}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read(const std::string& prompt, bool is_command) {
  // The program has printed the prompt, and libedit prints it again over the same place.
  if (!prompt.empty()) std::fputc('\r', state_->output);
  state_->request.prompt = prompt;
  int count = 0;
  const char* const typed = el_gets(state_->editor.get(), &count);
  std::fflush(state_->output);
  if (typed == nullptr || count <= 0) return std::nullopt;
  std::string line = typed;
  if (line.ends_with('\n')) line.pop_back();
  if (line.empty()) return line;
  HistEvent event;
  history(state_->history.get(), &event, H_ENTER, line.c_str());
  if (is_command) add_to_saved_history(line);
  return line;
}

std::optional<std::string> LineEditor::read_command(const std::string& prompt,
                                                    const std::function<bool()>& meanwhile) {
  state_->request.meanwhile = meanwhile;
  el_set(state_->editor.get(), EL_GETCFN, meanwhile ? read_patiently : nullptr);
  if (const std::optional<std::string> line = read(prompt, false)) return basic::decode_line(*line);
  std::fputc('\n', state_->output);
  std::fflush(state_->output);
  return std::nullopt;
}

}  // namespace atari::app
