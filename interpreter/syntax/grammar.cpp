#include "interpreter/syntax/grammar.h"

#include <boost/spirit/home/x3.hpp>

#include "interpreter/syntax/terminals.h"

namespace atari::basic {
namespace grammar {
namespace {

// Tokens are stored in the order they are typed, so the grammar has no precedence: that is applied when a
// line runs. What it does settle is types, and with them which of several tokens a `(`, `,`, `=` or `-`
// becomes.

constexpr x3::rule<struct ExpressionRule> expression = "expression";
constexpr x3::rule<struct OperandRule> operand = "operand";
constexpr x3::rule<struct StringRule> string = "string";
constexpr x3::rule<struct NumericFunctionRule> numeric_function = "numeric function";
constexpr x3::rule<struct FlowOperandsRule> flow_operands = "flow operands";
constexpr x3::rule<struct PlainOperandsRule> plain_operands = "plain operands";
constexpr x3::rule<struct ChannelOperandsRule> channel_operands = "channel operands";

constexpr auto comma = token(Token::comma);
constexpr auto semicolon = token(Token::semicolon);
constexpr auto close = token(Token::close);
constexpr auto subscript_comma = token(Token::subscript_comma);
constexpr auto numeric_name = variable(VariableKind::numeric);
constexpr auto string_name = variable(VariableKind::string);
constexpr auto label = variable(VariableKind::label);
constexpr auto first_in_line = where(&LineBuilder::is_first_statement);

// clang-format off

// Variables

constexpr auto subscripts = expression >> -nested(1)[subscript_comma >> expression] >> close;
constexpr auto array_subscripts = touching(Token::open_array) >> subscripts;
constexpr auto numeric_variable = numeric_name >> -array_subscripts;
constexpr auto string_variable = string_name >> -(token(Token::open_slice) >> subscripts);

// Expressions

constexpr auto of(const auto& arguments) { return token(Token::open_function) >> arguments >> close; }

using Type = ValueType;

constexpr auto search = string >> subscript_comma >> string >> -(subscript_comma >> expression);

// Asking once whether any function comes spares a variable or a number the search for each kind.
constexpr auto numeric_function_def = at_function >> (
      function(Type::number, Type::number) >> of(expression)
    | function(Type::string, Type::number) >> of(string)
    | function(Type::numbers, Type::number) >> of(nested(1)[expression % subscript_comma])
    | function(Type::search, Type::number) >> of(search)
    | function(Type::nothing, Type::number));

constexpr auto string_def = nested(3)[
      at_function >> (function(Type::number, Type::string) >> of(expression)
                      | function(Type::nothing, Type::string))
    | string_variable
    | quoted];

constexpr auto operand_def =
      token(Token::open) >> expression >> close
    | nested(3)[numeric_function | numeric_variable | number]
    | nested(2)[string >> any(Role::string_comparison) >> string];

constexpr auto unary = any(Role::unary) >> *(in_dialect_that(&Manners::repeats_signs) >> any(Role::unary));
constexpr auto binary = any(Role::binary) | any(Role::comparison);

// Each further term is parsed inside the one before it, which is why a long sum is error 14.
constexpr auto expression_def =
    nested_as_expression[(unary >> operand | operand) >> -nested(1)[binary >> expression]];

// Parts of statements

constexpr auto end = token(Token::colon) | end_of_line;
constexpr auto and_expression = comma >> expression;
constexpr auto separator = comma | semicolon;
constexpr auto given_channel = token(Token::hash) >> expression;
constexpr auto channel = unmarked[token(Token::hash)] >> expression;
constexpr auto plain_variable = unmarked[numeric_name];
constexpr auto and_variable = comma >> plain_variable;
constexpr auto and_element = and_variable >> -array_subscripts;
constexpr auto variables = (numeric_name | string_name) % comma;
constexpr auto line_range = -(expression >> -and_expression);
constexpr auto open_operands = channel >> and_expression >> and_expression >> comma >> string;
constexpr auto print_items = -nested(3)[expression | string] % separator;

constexpr auto two_numbers = expression >> and_expression;
constexpr auto three_numbers = two_numbers >> and_expression;
constexpr auto open_range = expression >> -(comma >> -expression);
constexpr auto line_or_label = token(Token::hash) >> unmarked[label] | expression;

constexpr auto assignment =
      numeric_variable >> token(Token::assign) >> expression
    | string_variable >> token(Token::string_assign) >> string;

constexpr auto loop =
    plain_variable >> unmarked[token(Token::assign)] >> expression >> token(Token::to) >> expression
    >> -(token(Token::step) >> expression);

constexpr auto targets =
      (token(Token::goto_) | token(Token::gosub)) >> expression % comma
    | (token(Token::exec) | token(Token::go_label)) >> label % comma;

constexpr auto declaration =
      numeric_name >> touching(Token::open_dim_array) >> subscripts
    | string_name >> token(Token::open_dim_string) >> expression >> close;

// An IF ends at its THEN unless a line number follows. What comes after is a statement of its own.
constexpr auto then = token(Token::then) >> (number >> end | !number);

// Statements. They are three rules because one long chain of alternatives is slow to compile.

constexpr auto flow_operands_def =
      after(Shape::assignment) >> assignment
    | after(Shape::nothing)
    | after(Shape::loop) >> loop
    | after(Shape::variable) >> plain_variable
    | after(Shape::on) >> expression >> targets
    | after(Shape::label) >> unmarked[label]
    | after(Shape::definition) >> first_in_line >> where(&LineBuilder::is_numbered) >> unmarked[label]
    | after(Shape::line_or_label) >> line_or_label
    | after(Shape::line_label_or_nothing) >> -line_or_label
    | after(Shape::flag) >> -(token(Token::plus) | token(Token::minus))
    | after(Shape::declarations) >> declaration % comma >> -comma
    | after(Shape::declarations_or_nothing) >> *(declaration >> comma) >> -declaration
    | after(Shape::list) >> (string >> comma >> line_range | string >> &end | line_range)
    | after(Shape::open_list) >> (string >> comma >> open_range | string >> &end | -open_range);

constexpr auto plain_operands_def =
      after(Shape::number) >> expression
    | after(Shape::two_numbers) >> two_numbers
    | after(Shape::three_numbers) >> three_numbers
    | after(Shape::four_numbers) >> three_numbers >> and_expression
    | after(Shape::three_or_four_numbers) >> three_numbers >> -and_expression
    | after(Shape::number_or_nothing) >> -expression
    | after(Shape::four_numbers_or_nothing) >> -(three_numbers >> and_expression)
    | after(Shape::two_numbers_item) >> two_numbers >> comma >> (expression | string)
    | after(Shape::locate) >> two_numbers >> and_variable
    | after(Shape::string) >> string
    | after(Shape::string_or_nothing) >> -string
    | after(Shape::variables) >> variables
    | after(Shape::open_variables) >> variables >> -comma;

constexpr auto channel_operands_def =
      after(Shape::print) >> (given_channel >> -(separator >> print_items) | print_items)
    | after(Shape::print_items) >> print_items
    | after(Shape::input) >> -(given_channel >> separator) >> variables
    | after(Shape::prompted_input) >> -((given_channel | quoted) >> separator) >> variables >> -comma
    | after(Shape::put) >> -(given_channel >> separator) >> expression % comma
    | after(Shape::open) >> open_operands
    | after(Shape::xio) >> expression >> comma >> open_operands
    | after(Shape::status) >> channel >> separator >> plain_variable
    | after(Shape::channel) >> channel
    | after(Shape::channel_or_nothing) >> -given_channel
    | after(Shape::channel_number) >> channel >> and_expression
    | after(Shape::channel_two_numbers) >> channel >> and_expression >> and_expression
    | after(Shape::channel_variable) >> channel >> and_variable
    | after(Shape::channel_two_variables) >> channel >> and_variable >> and_variable
    | after(Shape::channel_element) >> channel >> and_element
    | after(Shape::channel_two_elements) >> channel >> and_element >> and_element;

constexpr auto statement = statement_name >> (
      after(Shape::text) >> rest_of_line
    | after(Shape::dashes) >> (first_in_line >> ignored_text | rest_of_line)
    | after(Shape::if_then) >> expression >> then
    | after(Shape::if_then_or_block) >> expression >> (then | end)
    | (flow_operands | plain_operands | channel_operands) >> end);

// clang-format on

BOOST_SPIRIT_DEFINE(expression, operand, string, numeric_function, flow_operands, plain_operands,
                    channel_operands)

}  // namespace
}  // namespace grammar

bool parse_statements(std::span<char> text, std::size_t start, LineBuilder& line) {
  namespace x3 = boost::spirit::x3;
  Scanner scanner(text, line);
  const char* first = text.data() + start;
  const char* const last = text.data() + text.size();
  const auto statements = x3::with<grammar::ScannerTag>(scanner)[+grammar::statement];
  return statements.parse(first, last, x3::unused, x3::unused, x3::unused) && first == last;
}

}  // namespace atari::basic
