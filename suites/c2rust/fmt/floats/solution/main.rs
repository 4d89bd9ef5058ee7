//! Formats floating-point numbers according to format specifications.

mod padding;

use padding::{Align, Padding};
use std::fmt::LowerExp;
use std::str::FromStr;

const DEFAULT_PRECISION: usize = 6;
const SHORTEST_FIXED_LIMIT: i32 = 16;
const FRACTION_BITS: usize = 52;
const FRACTION_HEX_DIGITS: usize = FRACTION_BITS / 4;

struct Spec {
    padding: Padding,
    positive_sign: &'static str,
    keep_point: bool,
    zero_pad: bool,
    width: usize,
    precision: Option<usize>,
    kind: Option<char>,
}

fn accept(text: &mut &str, symbol: char) -> bool {
    text.strip_prefix(symbol).map(|rest| *text = rest).is_some()
}

fn take_number(text: &mut &str) -> Option<usize> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let number = text[..length].parse().ok()?;
    *text = &text[length..];
    Some(number)
}

impl Spec {
    fn parse(mut text: &str) -> Option<Spec> {
        let text = &mut text;
        let padding = Padding::parse(text);
        let positive_sign = match ['+', ' ', '-'].into_iter().find(|&sign| accept(text, sign)) {
            Some('+') => "+",
            Some(' ') => " ",
            _ => "",
        };
        let keep_point = accept(text, '#');
        let zero_pad = accept(text, '0') && padding.align.is_none();
        if text.starts_with('0') {
            return None;
        }
        let width = take_number(text).unwrap_or(0);
        let precision = if accept(text, '.') {
            Some(take_number(text)?)
        } else {
            None
        };
        let kind = "aAeEfFgG".chars().find(|&kind| accept(text, kind));
        text.is_empty().then_some(Spec {
            padding,
            positive_sign,
            keep_point,
            zero_pad,
            width,
            precision,
            kind,
        })
    }
}

fn join_at_point(whole: &str, fraction: &str, keep_point: bool) -> String {
    if fraction.is_empty() && !keep_point {
        whole.to_string()
    } else {
        format!("{whole}.{fraction}")
    }
}

/// The significant digits of a magnitude and the decimal exponent of the first.
struct Decimal {
    digits: String,
    exponent: i32,
}

impl Decimal {
    fn from_exponential(text: &str) -> Decimal {
        let (mantissa, exponent) = text.split_once('e').expect("an exponent");
        Decimal {
            digits: mantissa.chars().filter(char::is_ascii_digit).collect(),
            exponent: exponent.parse().expect("a decimal exponent"),
        }
    }

    fn rounded(value: f64, significant_digits: usize) -> Decimal {
        Decimal::from_exponential(&format!("{value:.*e}", significant_digits - 1))
    }

    /// Finds the fewest digits that read back as `value`, breaking ties to even.
    fn shortest<F: LowerExp + FromStr + PartialEq>(value: F) -> Decimal {
        let candidate = Decimal::from_exponential(&format!("{value:e}"));
        let nearest = format!("{value:.*e}", candidate.digits.len() - 1);
        if nearest.parse().ok() == Some(value) {
            Decimal::from_exponential(&nearest)
        } else {
            candidate
        }
    }

    fn scientific(&self, keep_point: bool) -> String {
        let (first, others) = self.digits.split_at(1);
        format!(
            "{}e{:+03}",
            join_at_point(first, others, keep_point),
            self.exponent
        )
    }

    fn general(mut self, fixed_limit: i32) -> String {
        self.digits
            .truncate(self.digits.trim_end_matches('0').len().max(1));
        if !(-4..fixed_limit).contains(&self.exponent) {
            return self.scientific(false);
        }
        if self.exponent < 0 {
            let zeros = "0".repeat((-self.exponent - 1) as usize);
            return format!("0.{zeros}{}", self.digits);
        }
        let whole_length = self.exponent as usize + 1;
        let padded = format!("{:0<whole_length$}", self.digits);
        let (whole, fraction) = padded.split_at(whole_length);
        join_at_point(whole, fraction, false)
    }
}

fn hexadecimal(magnitude: f64, precision: Option<usize>) -> String {
    let bits = magnitude.to_bits();
    let exponent = (bits >> FRACTION_BITS) as i32 - 1023;
    let mut significand = (bits % (1 << FRACTION_BITS)) | (1 << FRACTION_BITS);
    if let Some(kept) = precision.filter(|&kept| kept < FRACTION_HEX_DIGITS) {
        significand += 1 << (4 * (FRACTION_HEX_DIGITS - kept) - 1);
    }
    let digits = format!("{significand:x}");
    let (leading, fraction) = digits.split_at(1);
    let fraction = match precision {
        Some(kept) => format!("{fraction:0<kept$.kept$}"),
        None => fraction.trim_end_matches('0').to_string(),
    };
    format!(
        "0x{}p{exponent:+}",
        join_at_point(leading, &fraction, false)
    )
}

fn format_magnitude(spec: &Spec, magnitude: f64, is_single: bool) -> String {
    if !magnitude.is_finite() {
        return if magnitude.is_nan() { "nan" } else { "inf" }.to_string();
    }
    let precision = spec.precision.unwrap_or(DEFAULT_PRECISION);
    match spec.kind.map(|kind| kind.to_ascii_lowercase()) {
        Some('a') => hexadecimal(magnitude, spec.precision),
        Some('e') => Decimal::rounded(magnitude, precision + 1).scientific(spec.keep_point),
        Some('f') if precision == 0 && spec.keep_point => format!("{magnitude:.0}."),
        Some('f') => format!("{magnitude:.precision$}"),
        None if spec.precision.is_none() => {
            let decimal = if is_single {
                Decimal::shortest(magnitude as f32)
            } else {
                Decimal::shortest(magnitude)
            };
            decimal.general(SHORTEST_FIXED_LIMIT)
        }
        _ => {
            let significant_digits = precision.max(1);
            Decimal::rounded(magnitude, significant_digits).general(significant_digits as i32)
        }
    }
}

fn format_number(spec: &Spec, number: &str, is_single: bool) -> String {
    let value = if is_single {
        number.parse::<f32>().map(f64::from)
    } else {
        number.parse()
    };
    let value = value.expect("a decimal number");
    let sign = if value.is_sign_negative() {
        "-"
    } else {
        spec.positive_sign
    };
    let mut body = format_magnitude(spec, value.abs(), is_single);
    if spec.kind.is_some_and(|kind| kind.is_ascii_uppercase()) {
        body.make_ascii_uppercase();
    }
    let missing = spec.width.saturating_sub(sign.len() + body.len());
    if spec.zero_pad && value.is_finite() {
        return format!("{sign}{}{body}", "0".repeat(missing));
    }
    let default_align = if value.is_finite() || spec.zero_pad {
        Align::Right
    } else {
        Align::Left
    };
    spec.padding
        .apply(&format!("{sign}{body}"), missing, default_align)
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    for triple in args.chunks_exact(3) {
        match Spec::parse(&triple[1]) {
            Some(spec) => println!(
                "[{}]",
                format_number(&spec, &triple[2], triple[0] == "float")
            ),
            None => println!("error: bad spec {}", triple[1]),
        }
    }
}
