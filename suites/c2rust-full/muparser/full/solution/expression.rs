//! Defines parsed expressions and evaluates them.

use crate::environment::Variables;
use crate::function::{Call, Function};
use crate::operator::{BinaryAction, UnaryAction};

pub enum Expression {
    Number(f64),
    Variable(String),
    Assignment(String, Box<Expression>),
    Unary(UnaryAction, Box<Expression>),
    Binary(BinaryAction, Box<Expression>, Box<Expression>),
    Conditional {
        condition: Box<Expression>,
        if_true: Box<Expression>,
        if_false: Box<Expression>,
    },
    Call {
        function: Function,
        text: String,
        arguments: Vec<Expression>,
    },
}

/// Evaluates expressions from left to right, on one row of the variables.
pub fn evaluate_all(expressions: &[Expression], variables: &mut Variables, row: usize) -> Vec<f64> {
    expressions
        .iter()
        .map(|expression| expression.evaluate(variables, row))
        .collect()
}

impl Expression {
    fn evaluate(&self, variables: &mut Variables, row: usize) -> f64 {
        match self {
            Self::Number(value) => *value,
            Self::Variable(name) => variables[name][row],
            Self::Assignment(name, source) => {
                let value = source.evaluate(variables, row);
                if let Some(rows) = variables.get_mut(name) {
                    rows[row] = value;
                }
                value
            }
            Self::Unary(action, operand) => action(operand.evaluate(variables, row)),
            Self::Binary(action, left, right) => {
                let left_value = left.evaluate(variables, row);
                action(left_value, right.evaluate(variables, row))
            }
            Self::Conditional {
                condition,
                if_true,
                if_false,
            } => {
                let holds = condition.evaluate(variables, row) != 0.0;
                let branch = if holds { if_true } else { if_false };
                branch.evaluate(variables, row)
            }
            Self::Call {
                function,
                text,
                arguments,
            } => {
                let numbers = &evaluate_all(arguments, variables, row);
                function.apply(&Call { row, text, numbers })
            }
        }
    }
}
