//! Defines the functions that expressions may call.

use crate::operator::{truth, UnaryAction};

/// Everything that a function is given when it is called.
pub struct Call<'a> {
    pub row: usize,
    /// The string argument, which is empty if the function takes none.
    pub text: &'a str,
    pub numbers: &'a [f64],
}

#[derive(Clone, Copy)]
pub enum Signature {
    Numbers(usize),
    OneOrMoreNumbers,
    TextAndNumbers(usize),
}

#[derive(Clone, Copy)]
pub enum Function {
    Unary(UnaryAction),
    General(Signature, fn(&Call) -> f64),
}

impl Function {
    pub fn accepts(self, has_text: bool, number_count: usize) -> bool {
        let signature = match self {
            Self::Unary(_) => Signature::Numbers(1),
            Self::General(signature, _) => signature,
        };
        match signature {
            Signature::Numbers(count) => !has_text && number_count == count,
            Signature::OneOrMoreNumbers => !has_text && number_count > 0,
            Signature::TextAndNumbers(count) => has_text && number_count == count,
        }
    }

    pub fn apply(self, call: &Call) -> f64 {
        match self {
            Self::Unary(action) => action(call.numbers[0]),
            Self::General(_, action) => action(call),
        }
    }
}

pub fn sign(value: f64) -> f64 {
    truth(value > 0.0) - truth(value < 0.0)
}

pub fn sum(call: &Call) -> f64 {
    call.numbers.iter().sum()
}

pub fn minimum(call: &Call) -> f64 {
    call.numbers.iter().copied().fold(f64::INFINITY, f64::min)
}

pub fn maximum(call: &Call) -> f64 {
    let numbers = call.numbers.iter().copied();
    numbers.fold(f64::NEG_INFINITY, f64::max)
}
