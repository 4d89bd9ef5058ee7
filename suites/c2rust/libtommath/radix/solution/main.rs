//! Converts a numeral between bases from 2 to 64.

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";
const LARGEST_CASELESS_BASE: usize = 36;

fn supported_base(text: &str) -> Option<usize> {
    text.parse()
        .ok()
        .filter(|base| (2..=DIGITS.len()).contains(base))
}

struct Numeral {
    is_negative: bool,
    base: usize,
    /// The most significant digit comes first.
    digits: Vec<usize>,
}

impl Numeral {
    fn read(text: &str, base: usize) -> Option<Numeral> {
        let digit_value = |mut symbol: u8| {
            if base <= LARGEST_CASELESS_BASE {
                symbol.make_ascii_uppercase();
            }
            DIGITS[..base].iter().position(|&digit| digit == symbol)
        };
        let magnitude = text.strip_prefix('-').unwrap_or(text);
        Some(Numeral {
            is_negative: text.starts_with('-'),
            base,
            digits: magnitude.bytes().map(digit_value).collect::<Option<_>>()?,
        })
    }

    /// Returns the magnitude's digits in `base`, least significant first; zero has none.
    fn digits_in(&self, base: usize) -> Vec<usize> {
        let mut converted = Vec::new();
        for &digit in &self.digits {
            let mut carry = digit;
            for place in &mut converted {
                carry += *place * self.base;
                *place = carry % base;
                carry /= base;
            }
            while carry > 0 {
                converted.push(carry % base);
                carry /= base;
            }
        }
        converted
    }

    fn write(&self, base: usize) -> String {
        let digits = self.digits_in(base);
        if digits.is_empty() {
            return "0".to_string();
        }
        let symbols = digits.iter().rev().map(|&digit| char::from(DIGITS[digit]));
        self.is_negative
            .then_some('-')
            .into_iter()
            .chain(symbols)
            .collect()
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [text, input_base, output_bases @ ..] = &args[..] else {
        return;
    };
    let Some(numeral) = supported_base(input_base).and_then(|base| Numeral::read(text, base))
    else {
        println!("error: cannot read in base {input_base}");
        return;
    };
    println!("bits: {}", numeral.digits_in(2).len());
    for name in output_bases {
        match supported_base(name) {
            Some(base) => println!("base {name}: {}", numeral.write(base)),
            None => println!("error: cannot write in base {name}"),
        }
    }
}
