//! Lists what the integer parser predefines.

use crate::environment::{table, Dialect, Environment};
use crate::function::Function::{self, General, Unary};
use crate::function::Signature::{Numbers, OneOrMoreNumbers};
use crate::function::{maximum, minimum, sign, sum, Call};
use crate::operator::{truth, Binary, Prefix};
use crate::operator::{COMPARISON, INTEGER_LOGIC, POWER, PRODUCT, SUM};

/// Makes a left-grouping operator that applies an action to its rounded operands.
macro_rules! rounding {
    ($precedence:expr, $action:expr) => {
        Binary::left($precedence, |a, b| apply_rounded(a, b, $action))
    };
}

const PREFIXES: &[(&str, Prefix)] = &[
    ("-", Prefix::sign(|a| -a.round())),
    ("!", Prefix::sign(|a| truth(a.round() == 0.0))),
];

const BINARIES: &[(&str, Binary)] = &[
    ("^", Binary::right(POWER, |a, b| a.round().powf(b.round()))),
    ("<<", rounding!(POWER, |a, b| a.wrapping_shl(b as u32))),
    (">>", rounding!(POWER, |a, b| a.wrapping_shr(b as u32))),
    ("*", rounding!(PRODUCT, i32::wrapping_mul)),
    ("/", rounding!(PRODUCT, i32::wrapping_div)),
    ("%", rounding!(PRODUCT, i32::wrapping_rem)),
    ("+", rounding!(SUM, i32::wrapping_add)),
    ("-", rounding!(SUM, i32::wrapping_sub)),
    ("<", rounding!(COMPARISON, |a, b| a < b)),
    (">", rounding!(COMPARISON, |a, b| a > b)),
    ("<=", rounding!(COMPARISON, |a, b| a <= b)),
    (">=", rounding!(COMPARISON, |a, b| a >= b)),
    ("==", rounding!(COMPARISON, |a, b| a == b)),
    ("!=", rounding!(COMPARISON, |a, b| a != b)),
    ("&", rounding!(INTEGER_LOGIC, |a, b| a & b)),
    ("|", rounding!(INTEGER_LOGIC, |a, b| a | b)),
    ("&&", rounding!(INTEGER_LOGIC, |a, b| a != 0 && b != 0)),
    ("||", rounding!(INTEGER_LOGIC, |a, b| a != 0 || b != 0)),
];

const FUNCTIONS: &[(&str, Function)] = &[
    ("abs", Unary(|value| value.round().abs())),
    ("sign", Unary(|value| sign(value.round()))),
    ("if", General(Numbers(3), choose)),
    ("sum", General(OneOrMoreNumbers, sum)),
    ("min", General(OneOrMoreNumbers, minimum)),
    ("max", General(OneOrMoreNumbers, maximum)),
];

pub fn environment() -> Environment {
    Environment {
        dialect: Dialect::Integer,
        functions: table(FUNCTIONS),
        prefixes: table(PREFIXES),
        built_in_binaries: table(BINARIES),
        ..Environment::default()
    }
}

fn apply_rounded<T: Into<i32>>(a: f64, b: f64, action: fn(i32, i32) -> T) -> f64 {
    let result: i32 = action(a.round() as i32, b.round() as i32).into();
    result.into()
}

fn choose(call: &Call) -> f64 {
    if call.numbers[0].round() == 1.0 {
        call.numbers[1].round()
    } else {
        call.numbers[2].round()
    }
}
