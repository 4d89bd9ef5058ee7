//! Lists what the real parser predefines.

use crate::environment::{table, Dialect, Environment};
use crate::function::Function::{self, General, Unary};
use crate::function::Signature::{Numbers, OneOrMoreNumbers};
use crate::function::{maximum, minimum, sign, sum, Call};
use crate::operator::{truth, Binary, Prefix};
use crate::operator::{COMPARISON, LOGICAL_AND, LOGICAL_OR, POWER, PRODUCT, SUM};

/// The language cuts pi off after twelve decimals.
const SHORT_PI: f64 = 3.141592653589;

const CONSTANTS: &[(&str, f64)] = &[("_pi", SHORT_PI), ("_e", std::f64::consts::E)];

const PREFIXES: &[(&str, Prefix)] = &[("-", Prefix::sign(|a| -a)), ("+", Prefix::sign(|a| a))];

const BINARIES: &[(&str, Binary)] = &[
    ("^", Binary::right(POWER, f64::powf)),
    ("*", Binary::left(PRODUCT, |a, b| a * b)),
    ("/", Binary::left(PRODUCT, |a, b| a / b)),
    ("+", Binary::left(SUM, |a, b| a + b)),
    ("-", Binary::left(SUM, |a, b| a - b)),
    ("<", Binary::left(COMPARISON, |a, b| truth(a < b))),
    (">", Binary::left(COMPARISON, |a, b| truth(a > b))),
    ("<=", Binary::left(COMPARISON, |a, b| truth(a <= b))),
    (">=", Binary::left(COMPARISON, |a, b| truth(a >= b))),
    ("==", Binary::left(COMPARISON, |a, b| truth(a == b))),
    ("!=", Binary::left(COMPARISON, |a, b| truth(a != b))),
    ("&&", Binary::left(LOGICAL_AND, both)),
    ("||", Binary::left(LOGICAL_OR, either)),
];

const FUNCTIONS: &[(&str, Function)] = &[
    ("sin", Unary(f64::sin)),
    ("cos", Unary(f64::cos)),
    ("tan", Unary(f64::tan)),
    ("asin", Unary(f64::asin)),
    ("acos", Unary(f64::acos)),
    ("atan", Unary(f64::atan)),
    ("sinh", Unary(f64::sinh)),
    ("cosh", Unary(f64::cosh)),
    ("tanh", Unary(f64::tanh)),
    ("asinh", Unary(f64::asinh)),
    ("acosh", Unary(f64::acosh)),
    ("atanh", Unary(f64::atanh)),
    ("exp", Unary(f64::exp)),
    ("sqrt", Unary(f64::sqrt)),
    ("abs", Unary(f64::abs)),
    ("log2", Unary(f64::log2)),
    ("log10", Unary(f64::log10)),
    ("ln", Unary(f64::ln)),
    ("log", Unary(f64::ln)),
    ("sign", Unary(sign)),
    ("rint", Unary(|value| (value + 0.5).floor())),
    ("atan2", General(Numbers(2), angle)),
    ("sum", General(OneOrMoreNumbers, sum)),
    ("avg", General(OneOrMoreNumbers, average)),
    ("min", General(OneOrMoreNumbers, minimum)),
    ("max", General(OneOrMoreNumbers, maximum)),
];

pub fn environment() -> Environment {
    Environment {
        dialect: Dialect::Real,
        constants: table(CONSTANTS),
        functions: table(FUNCTIONS),
        prefixes: table(PREFIXES),
        built_in_binaries: table(BINARIES),
        ..Environment::default()
    }
}

fn both(a: f64, b: f64) -> f64 {
    truth(a != 0.0 && b != 0.0)
}

fn either(a: f64, b: f64) -> f64 {
    truth(a != 0.0 || b != 0.0)
}

fn angle(call: &Call) -> f64 {
    call.numbers[0].atan2(call.numbers[1])
}

fn average(call: &Call) -> f64 {
    sum(call) / call.numbers.len() as f64
}
