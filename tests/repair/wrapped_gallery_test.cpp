// The gallery's programs, put in each wrapper and in each pair of wrappers, give the same tokens.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "interpreter/convert/conversion.h"
#include "tests/repair/support.h"

namespace atari::basic::test {
namespace {

using Random = std::mt19937;

std::string pick(Random& random, std::initializer_list<const char*> choices) {
  return choices.begin()[random() % choices.size()];
}

std::string each_row(const std::string& text, const std::function<std::string(const std::string&)>& change) {
  std::istringstream rows(text);
  std::string changed;
  for (std::string row; std::getline(rows, row);) changed += change(row) + '\n';
  return changed;
}

std::string checksum(Random& random) {
  return {static_cast<char>('A' + random() % 26), static_cast<char>('A' + random() % 26)};
}

std::string with_entities(const std::string& text, Random& random) {
  const std::string quote = pick(random, {"&quot;", "&#34;", "&#x22;"});
  std::string changed;
  for (const char c : text)
    changed += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : c == '"' ? quote : std::string{c};
  return changed;
}

std::string quoted_printable(const std::string& text, Random& /*random*/) {
  return each_row(text, [](const std::string& row) {
    std::string changed;
    std::size_t row_start = 0;
    for (const Byte c : row) {
      if (changed.size() - row_start > 72) row_start = (changed += "=\n").size();
      changed += c == '=' || c > '~' ? fmt::format("={:02X}", c) : std::string{static_cast<char>(c)};
    }
    return changed;
  });
}

// A magazine prints checksums beside bare lines, and nothing is put round encoded mail.
enum class Layer { innermost, any, outermost };

struct Wrapping {
  const char* name;
  Layer layer;
  std::string (*wrap)(const std::string&, Random&);
};

const std::vector<Wrapping> wrappings = {
    {"checksums in front", Layer::innermost,
     [](const std::string& text, Random& random) {
       return each_row(text, [&](const std::string& row) { return checksum(random) + ' ' + row; });
     }},
    {"checksums behind", Layer::innermost,
     [](const std::string& text, Random& random) {
       return each_row(
           text, [&](const std::string& row) { return fmt::format("{:38} <{}>", row, checksum(random)); });
     }},
    {"mail", Layer::any,
     [](const std::string& text, Random& random) {
       const std::string mark = pick(random, {"> ", ">", "> > ", " | "});
       return "You wrote:\n" + each_row(text, [&](const std::string& row) { return mark + row; }) +
              "\nThanks.\n";
     }},
    {"bullets", Layer::any,
     [](const std::string& text, Random& random) {
       const std::string mark = pick(random, {"- ", "* ", "  • "});
       return each_row(text, [&](const std::string& row) { return mark + row; });
     }},
    {"viewer", Layer::any,
     [](const std::string& text, Random& random) {
       const std::string form = pick(random, {"{:6}\t{}", "{}:{}", "{:4} │ {}", "{} {}"});
       int number = 0;
       return each_row(
           text, [&](const std::string& row) { return fmt::format(fmt::runtime(form), ++number, row); });
     }},
    {"forum", Layer::any,
     [](const std::string& text, Random& random) {
       return pick(random, {"Here:\n[code]", "[CODE=basic]\n"}) + text.substr(0, text.size() - random() % 2) +
              "[/code]\n";
     }},
    {"wiki", Layer::any, [](const std::string& text, Random&) { return "!Source\n{{{\n" + text + "}}}\n"; }},
    {"Markdown", Layer::any,
     [](const std::string& text, Random&) {
       return "1. Print it\n2. Type:\n```basic\n" + text + "```\n3. Remember to save\n";
     }},
    {"entities", Layer::any, with_entities},
    {"page", Layer::any,
     [](const std::string& text, Random& random) {
       return "<!DOCTYPE html>\n<html><body><p>It has\n10 good lines.</p>\n<pre><code>" +
              with_entities(text, random) + "</code></pre></body></html>\n";
     }},
    {"breaks", Layer::any,
     [](const std::string& text, Random& random) {
       return each_row(with_entities(text, random), [](const std::string& row) { return row + "<br>"; });
     }},
    {"quoted-printable", Layer::outermost, quoted_printable},
};

std::string tokens_of(const std::string& file) {
  const Conversion tokens = convert(listing_in(file), Form::tokenized);
  return tokens.refusal + tokens.file;
}

// As LIST shows them, in UTF-8, and with no spaces at the ends of lines.
std::vector<std::string> gallery() {
  std::vector<std::string> programs;
  for (const auto& entry : std::filesystem::directory_iterator(SOURCE_DIR "/programs")) {
    if (entry.path().extension() != ".bas") continue;
    std::ostringstream file;
    file << std::ifstream(entry.path()).rdbuf();
    programs.push_back(convert(convert(file.str(), Form::tokenized).file, Form::utf8).file);
  }
  std::ranges::sort(programs);
  return programs;
}

TEST(WrappedGallery, EachWrapperComesOffEachProgram) {
  Random random(1);
  for (const std::string& program : gallery()) {
    const std::string expected = tokens_of(program);
    ASSERT_GT(expected.size(), 100U);
    for (const Wrapping& wrapping : wrappings) {
      const std::string file = wrapping.wrap(program, random);
      ASSERT_TRUE(tokens_of(file) == expected) << wrapping.name << '\n' << file.substr(0, 600);
    }
  }
}

TEST(WrappedGallery, EachPairOfWrappersComesOff) {
  constexpr int trials = 3;
  Random random(1);
  const std::vector<std::string> programs = gallery();
  for (const Wrapping& inner : wrappings) {
    for (const Wrapping& outer : wrappings) {
      if (&inner == &outer || inner.layer == Layer::outermost || outer.layer == Layer::innermost) continue;
      for (int trial = 0; trial < trials; ++trial) {
        const std::string& program = programs[random() % programs.size()];
        const std::string file = outer.wrap(inner.wrap(program, random), random);
        const bool is_same = tokens_of(file) == tokens_of(program);
        EXPECT_TRUE(is_same) << inner.name << " in " << outer.name << '\n' << file.substr(0, 300);
        if (!is_same) break;
      }
    }
  }
}

}  // namespace
}  // namespace atari::basic::test
