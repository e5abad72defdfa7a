#include "interpreter/app/catalog/picture_names.h"

#include <utf8.h>

#include <clocale>
#include <cwctype>
#include <filesystem>
#include <map>

#include "interpreter/app/path_names.h"
#include "interpreter/source/listing.h"
#include "interpreter/syntax/saved_program.h"
#include "interpreter/syntax/tokenizer.h"

namespace atari::app {
namespace {

// It leaves room for a number and an extension in the 255 bytes that a file's name may have.
constexpr std::size_t max_stem = 200;

bool starts_as_program(const std::string& bytes) {
  if (basic::is_saved_program(bytes)) return basic::saved_program_fault(bytes).empty();
  const basic::Listing listing = basic::read_listing(bytes, basic::Reading::entered);
  if (listing.lines.empty()) return false;
  const basic::TokenizedLine first =
      basic::tokenize(listing.lines.front().text, {}, basic::revision_c_keywords);
  return first.kind == basic::LineKind::numbered && first.accepted();
}

// The C library's knowledge of Unicode, whatever the user's locale is.
class Letters {
public:
  Letters() = default;
  Letters(const Letters&) = delete;
  Letters& operator=(const Letters&) = delete;
  ~Letters() { ::freelocale(locale_); }

  // A Mac stores an accent apart from its letter.
  bool has(char32_t character) const {
    return ::iswalnum_l(character, locale_) != 0 || ::iswctype_l(character, accents_, locale_) != 0;
  }

  std::u32string in_capitals(const std::string& text) const {
    std::u32string capitals = utf8::utf8to32(text);
    for (char32_t& character : capitals) character = ::towupper_l(character, locale_);
    return capitals;
  }

private:
  static locale_t unicode() {
    const locale_t locale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale != nullptr ? locale : ::newlocale(LC_CTYPE_MASK, "C", nullptr);
  }

  locale_t locale_ = unicode();
  wctype_t accents_ = ::wctype_l("combining", locale_);
};

std::string safe_stem(const std::string& wanted, const Letters& letters) {
  std::string stem;
  for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(wanted))) {
    if (stem.size() >= max_stem) break;
    utf8::append(letters.has(character) || character == U'-' ? character : U'_', stem);
  }
  const bool is_reserved = upper_case(stem).starts_with(upper_case(contact_sheet_stem));
  return stem.empty() || stem.front() == '-' || is_reserved ? '_' + stem : stem;
}

// The name of each container, and then the file's own.
std::string wanted_stem(const FoundFile& file) {
  std::string stem;
  for (const std::string& name : file.names)
    stem += std::filesystem::path(unpacked_name(name)).stem().string() + '-';
  stem.pop_back();
  return stem;
}

}  // namespace

bool is_named_as_listing(std::string_view path) { return has_ending(path, {".BAS", ".LST"}); }

void PictureNames::add(const FoundFile& file, bool needs_name) {
  bool comes_first = false;
  if (file.is_given || file.names.size() == 1) {
    comes_first = file.is_given || has_ending(file.path, {".BAS", ".LST", ".ATR", ".XFD"});
    in_known_image_ = comes_first && file.facts.kind == "DOS 2 disk" && !has_ending(file.path, {".GZ"});
    image_claim_ = claims_.size();
  } else if (in_known_image_) {
    comes_first = is_named_as_listing(file.path) || (file.failure.empty() && starts_as_program(file.bytes));
    if (comes_first) claims_[image_claim_].comes_first = false;
  }
  if (comes_first || needs_name) claims_.push_back({wanted_stem(file), comes_first, needs_name});
}

std::vector<std::string> PictureNames::stems() const {
  const Letters letters;
  std::vector<std::string> all(claims_.size());
  std::map<std::u32string, int> uses;
  for (const bool first : {true, false}) {
    for (std::size_t i = 0; i < claims_.size(); ++i) {
      if (claims_[i].comes_first != first || (!first && !claims_[i].needs_name)) continue;
      // A safe stem has no full stop, so a numbered one cannot be another program's.
      all[i] = safe_stem(claims_[i].stem, letters);
      if (const int count = ++uses[letters.in_capitals(all[i])]; count > 1)
        all[i] += '.' + std::to_string(count);
    }
  }
  std::vector<std::string> needed;
  for (std::size_t i = 0; i < claims_.size(); ++i) {
    if (claims_[i].needs_name) needed.push_back(std::move(all[i]));
  }
  return needed;
}

}  // namespace atari::app
