//! Provides the functions that the driver adds to either parser.

use crate::environment::Environment;
use crate::function::Signature::{Numbers, TextAndNumbers};
use crate::function::{Call, Function};

const MAX_NUMBERS: usize = 10;
const MAX_NUMBERS_AFTER_TEXT: usize = 5;
const USER_DATA: f64 = 7.0;

/// Defines `f0` to `f10`, `u0` to `u10`, `r1` to `r10` and `s0` to `s5`.
pub fn define_numbered_functions(environment: &mut Environment) {
    for count in 0..=MAX_NUMBERS {
        let mut define = |letter: char, function| {
            let name = format!("{letter}{count}");
            environment.functions.insert(name, function);
        };
        define('f', Function::General(Numbers(count), weigh_plain));
        define('u', Function::General(Numbers(count), weigh_with_data));
        if count > 0 {
            define('r', Function::General(Numbers(count), weigh_with_row));
        }
        if count <= MAX_NUMBERS_AFTER_TEXT {
            define('s', Function::General(TextAndNumbers(count), weigh_text));
        }
    }
}

/// Adds up one, the first number, twice the second, and so on.
pub fn weigh(numbers: &[f64]) -> f64 {
    let weighted = numbers.iter().zip(1u32..);
    weighted.fold(1.0, |sum, (number, weight)| {
        sum + f64::from(weight) * number
    })
}

fn weigh_plain(call: &Call) -> f64 {
    weigh(call.numbers)
}

fn weigh_with_data(call: &Call) -> f64 {
    USER_DATA + weigh(call.numbers)
}

fn weigh_with_row(call: &Call) -> f64 {
    100.0 * call.row as f64 + weigh(call.numbers)
}

fn weigh_text(call: &Call) -> f64 {
    let first_byte = call.text.bytes().next().unwrap_or(0);
    f64::from(first_byte) + 10.0 * call.text.len() as f64 + weigh(call.numbers)
}
