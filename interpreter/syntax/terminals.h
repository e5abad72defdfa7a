// The X3 parsers that the grammar is written in. Each terminal skips spaces, and then either adds its token
// to the line or notes how far the parser got.
#pragma once

#include <boost/spirit/home/x3.hpp>

#include <cstddef>
#include <string_view>

#include "interpreter/syntax/line_builder.h"
#include "interpreter/syntax/scanner.h"

namespace atari::basic::grammar {

namespace x3 = boost::spirit::x3;

// The context's key for the `Scanner`.
struct ScannerTag;

// Makes an X3 parser, with no attribute, of a function `bool(Scanner&, const char*& position)`.
template <typename Match>
struct Terminal : x3::parser<Terminal<Match>> {
  using attribute_type = x3::unused_type;
  static constexpr bool has_attribute = false;

  constexpr explicit Terminal(Match function) : match(function) {}

  template <typename Context, typename... Unused>
  bool parse(const char*& first, const char* const& /*last*/, const Context& context, Unused&&...) const {
    return match(x3::get<ScannerTag>(context), first);
  }

  Match match;
};

// Makes an X3 directive of a function `bool(LineBuilder&, parse_subject)` that decides what happens around
// its subject.
template <typename Around>
struct Directive {
  template <typename Subject>
  struct Parser : x3::unary_parser<Subject, Parser<Subject>> {
    constexpr Parser(const Subject& inner, Around function)
        : x3::unary_parser<Subject, Parser>(inner), around(function) {}

    template <typename Context, typename... Unused>
    bool parse(const char*& first, const char* const& last, const Context& context, Unused&&...) const {
      return around(x3::get<ScannerTag>(context).line(),
                    [&] { return this->subject.parse(first, last, context, x3::unused, x3::unused); });
    }

    using attribute_type = x3::unused_type;
    static constexpr bool has_attribute = false;
    Around around;
  };

  constexpr explicit Directive(Around function) : around(function) {}

  template <typename Subject>
  constexpr Parser<Subject> operator[](const Subject& subject) const {
    return {subject, around};
  }

  Around around;
};

// The first token with this role whose spelling comes next.
constexpr auto any(Role role) {
  return Terminal([=](Scanner& scanner, const char*& at) { return scanner.any_token(at, role); });
}

constexpr auto function(ValueType takes, ValueType gives) {
  return Terminal([=](Scanner& scanner, const char*& at) { return scanner.function(at, takes, gives); });
}

constexpr auto token(Token wanted) {
  return Terminal([=](Scanner& scanner, const char*& at) { return scanner.token(at, wanted); });
}

constexpr auto variable(VariableKind kind) {
  return Terminal([=](Scanner& scanner, const char*& at) { return scanner.variable(at, kind); });
}

// The parenthesis after an array's name. Unlike all others, in revision C it may have no space before it.
constexpr auto touching(Token open) {
  return Terminal([=](Scanner& scanner, const char*& at) { return scanner.array_parenthesis(at, open); });
}

inline constexpr Terminal number([](Scanner& scanner, const char*& at) { return scanner.number(at); });
inline constexpr Terminal quoted([](Scanner& scanner, const char*& at) { return scanner.quoted(at); });
inline constexpr Terminal rest_of_line([](Scanner& scanner, const char*& at) { return scanner.text(at); });
inline constexpr Terminal ignored_text([](Scanner& scanner, const char*& at) {
  return scanner.skip_text(at);
});
inline constexpr Terminal end_of_line([](Scanner& scanner, const char*& at) {
  return scanner.end_of_line(at);
});
inline constexpr Terminal statement_name([](Scanner& scanner, const char*& at) {
  return scanner.statement(at);
});

// These pass or fail, and consume nothing. `after` asks about the name that `statement_name` found.
constexpr auto after(Shape shape) {
  return Terminal([=](Scanner& scanner, const char*& /*at*/) { return scanner.line().shape() == shape; });
}

inline constexpr Terminal at_function([](Scanner& scanner, const char*& at) {
  return scanner.sees_function(at);
});

constexpr auto where(bool (LineBuilder::*test)() const) {
  return Terminal([=](Scanner& scanner, const char*& /*at*/) { return (scanner.line().*test)(); });
}

constexpr auto in_dialect_that(bool Manners::*manner) {
  return Terminal([=](Scanner& scanner, const char*& /*at*/) { return scanner.line().keywords().*manner; });
}

// The subject costs the Atari's parser some levels of its stack. Running out is error 14.
template <typename Parse>
bool parse_deeper(LineBuilder& line, int levels, Parse parse_subject) {
  const bool parsed = line.descend(levels) && parse_subject();
  line.ascend(levels);
  return parsed;
}

constexpr auto nested(int levels) {
  return Directive(
      [=](LineBuilder& line, auto parse_subject) { return parse_deeper(line, levels, parse_subject); });
}

inline constexpr Directive nested_as_expression([](LineBuilder& line, auto parse_subject) {
  return parse_deeper(line, line.keywords().expression_depth, parse_subject);
});

// The Atari moves its error mark only when it turns to an alternative. Where it has none, a failure leaves
// the mark where it was.
inline constexpr Directive unmarked([](LineBuilder& line, auto parse_subject) {
  const std::size_t mark = line.mark();
  const bool parsed = parse_subject();
  line.set_mark(mark);
  return parsed;
});

}  // namespace atari::basic::grammar
