//! The message ids and variables of a Fluent source, for comparing one language with another.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::{ParserError, parse_runtime};

#[derive(Default)]
pub(super) struct Outline<'a> {
    /// Every message's id, in the source's order and with any repeats.
    pub ids: Vec<&'a str>,
    pub variables: BTreeSet<&'a str>,
    pub errors: Vec<ParserError>,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Self {
        let mut outline = Self::default();
        let resource = parse_runtime(source).unwrap_or_else(|(readable, errors)| {
            outline.errors = errors;
            readable
        });
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                outline.ids.push(message.id.name);
                let attributes = message.attributes.iter().map(|attribute| &attribute.value);
                for pattern in message.value.iter().chain(attributes) {
                    outline.read_pattern(pattern);
                }
            }
        }
        outline
    }

    fn read_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.read_inline(inline),
            Expression::Select { selector, variants } => {
                self.read_inline(selector);
                for variant in variants {
                    self.read_pattern(&variant.value);
                }
            }
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            // Fluent allows only literals as named arguments.
            InlineExpression::FunctionReference { arguments, .. } => {
                for argument in &arguments.positional {
                    self.read_inline(argument);
                }
            }
            InlineExpression::StringLiteral { .. }
            | InlineExpression::NumberLiteral { .. }
            | InlineExpression::MessageReference { .. }
            | InlineExpression::TermReference { .. } => {}
        }
    }
}
