//! Reads each argument as seven types and writes the values again.

use std::fmt::Display;

const FLOAT_DIGITS: usize = 8;
const DOUBLE_DIGITS: usize = 17;

fn skip_sign(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn skip_digits(text: &str, radix: u32) -> &str {
    text.trim_start_matches(|digit: char| digit.is_digit(radix))
}

/// Returns the part of `text` that comes before its suffix `rest`.
fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

fn leading_hexadecimal(text: &str) -> Option<i64> {
    let digits = text.strip_prefix('0')?.strip_prefix(['x', 'X'])?;
    i64::from_str_radix(before(digits, skip_digits(digits, 16)), 16).ok()
}

fn leading_integer(text: &str) -> Option<i64> {
    before(text, skip_digits(skip_sign(text), 10)).parse().ok()
}

/// Returns the prefix that has the shape of a real number, though it may lack digits.
fn leading_real(text: &str) -> &str {
    let mut rest = skip_digits(skip_sign(text), 10);
    if let Some(fraction) = rest.strip_prefix('.') {
        rest = skip_digits(fraction, 10);
    }
    if let Some(exponent) = rest.strip_prefix(['e', 'E']).map(skip_sign) {
        if exponent.starts_with(|digit: char| digit.is_ascii_digit()) {
            rest = skip_digits(exponent, 10);
        }
    }
    before(text, rest)
}

fn trim_fraction(number: &str) -> &str {
    if number.contains('.') {
        number.trim_end_matches('0').trim_end_matches('.')
    } else {
        number
    }
}

/// Formats a value as C's `%g` does with the given precision.
fn format_general(value: f64, precision: usize) -> String {
    let scientific = format!("{value:.*e}", precision - 1);
    let (mantissa, exponent) = scientific.split_once('e').expect("an exponent");
    let exponent: i32 = exponent.parse().expect("a decimal exponent");
    if (-4..precision as i32).contains(&exponent) {
        let decimals = (precision as i32 - 1 - exponent) as usize;
        trim_fraction(&format!("{value:.decimals$}")).to_string()
    } else {
        format!("{}e{exponent:+03}", trim_fraction(mantissa))
    }
}

fn print_field(label: &str, value: Option<impl Display>) {
    match value {
        Some(value) => print!(" {label}={value}"),
        None => print!(" {label}=wrong-type"),
    }
}

fn main() {
    for argument in std::env::args().skip(1) {
        let trimmed = argument.trim_ascii_start();
        let number = leading_hexadecimal(trimmed)
            .map_or_else(|| trimmed.to_string(), |value| value.to_string());
        let integer = leading_integer(&number);
        let boolean = match argument.as_str() {
            "true" | "True" | "TRUE" => Some(true),
            "false" | "False" | "FALSE" => Some(false),
            _ => integer.map(|value| value != 0),
        };
        let float = leading_real(&number).parse::<f32>().ok();
        let double = leading_real(&number).parse::<f64>().ok();

        print!("[{argument}]");
        print_field("int", integer);
        print_field("unsigned", integer.map(|value| value as u32));
        print_field("int64", integer);
        print_field("uint64", integer.map(|value| value as u64));
        print_field("bool", boolean);
        print_field(
            "float",
            float.map(|value| format_general(value.into(), FLOAT_DIGITS)),
        );
        print_field(
            "double",
            double.map(|value| format_general(value, DOUBLE_DIGITS)),
        );
        println!();
    }
}
