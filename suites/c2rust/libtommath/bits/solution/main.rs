//! Performs bit operations on large integers and packs them into words.

/// This is wide enough for a 300-bit operand shifted left by 300 bits.
const WIDTH: usize = 1024;
const MAX_WORDS: usize = 16;

/// Reads up to 64 bits, least significant first.
fn bits_value(bits: &[bool]) -> u64 {
    bits.iter()
        .rev()
        .fold(0, |value, &bit| (value << 1) | u64::from(bit))
}

/// A two's-complement integer whose least significant bit comes first.
#[derive(Clone, Copy)]
struct Integer([bool; WIDTH]);

impl Integer {
    fn from_fn(bit_at: impl FnMut(usize) -> bool) -> Integer {
        Integer(std::array::from_fn(bit_at))
    }

    fn from_hex(text: &str) -> Integer {
        let digits: Vec<u32> = text
            .chars()
            .rev()
            .filter_map(|digit| digit.to_digit(16))
            .collect();
        Integer::from_fn(|index| {
            digits
                .get(index / 4)
                .is_some_and(|digit| (digit >> (index % 4)) & 1 == 1)
        })
        .negated_if(text.starts_with('-'))
    }

    /// Returns any bit, extending the sign as far as needed.
    fn bit(&self, index: usize) -> bool {
        self.0[index.min(WIDTH - 1)]
    }

    fn is_negative(&self) -> bool {
        self.bit(WIDTH - 1)
    }

    fn trailing_zeros(&self) -> Option<usize> {
        self.0.iter().position(|&bit| bit)
    }

    /// Negation inverts every bit above the lowest one that is set.
    fn negated_if(self, negate: bool) -> Integer {
        match self.trailing_zeros() {
            Some(lowest) if negate => Integer::from_fn(|index| self.bit(index) ^ (index > lowest)),
            _ => self,
        }
    }

    fn magnitude(self) -> Integer {
        self.negated_if(self.is_negative())
    }

    /// Returns the bits of a non-negative value without its leading zeros.
    fn significant_bits(&self) -> &[bool] {
        let highest = self.0.iter().rposition(|&bit| bit);
        &self.0[..highest.map_or(0, |index| index + 1)]
    }

    fn to_hex(self) -> String {
        if self.trailing_zeros().is_none() {
            return "0".to_string();
        }
        let sign = if self.is_negative() { "-" } else { "" };
        let magnitude = self.magnitude();
        let nibbles = magnitude.significant_bits().chunks(4).rev();
        nibbles.fold(sign.to_string(), |text, nibble| {
            format!("{text}{:X}", bits_value(nibble))
        })
    }
}

fn print_words(magnitude: Integer, word_bytes: usize, unused_bits: usize) {
    let words = magnitude
        .significant_bits()
        .chunks(8 * word_bytes - unused_bits);
    if words.len() > MAX_WORDS {
        println!("error: more than {MAX_WORDS} words");
        return;
    }
    print!("words");
    for word in words {
        print!(" {:0digits$x}", bits_value(word), digits = 2 * word_bytes);
    }
    println!();
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [a, b, shift, word_bytes, unused_bits] = &args[..] else {
        return;
    };
    let (a, b) = (Integer::from_hex(a), Integer::from_hex(b));
    let [shift, word_bytes, unused_bits] =
        [shift, word_bytes, unused_bits].map(|text| text.parse::<usize>().expect("a number"));
    let magnitude = a.magnitude();
    let quotient = Integer::from_fn(|index| magnitude.bit(index + shift));
    let remainder = Integer::from_fn(|index| index < shift && magnitude.bit(index));
    let results = [
        ("and", Integer::from_fn(|index| a.bit(index) & b.bit(index))),
        ("or", Integer::from_fn(|index| a.bit(index) | b.bit(index))),
        ("xor", Integer::from_fn(|index| a.bit(index) ^ b.bit(index))),
        ("not", Integer::from_fn(|index| !a.bit(index))),
        (
            "shl",
            Integer::from_fn(|index| index >= shift && a.bit(index - shift)),
        ),
        ("shr", Integer::from_fn(|index| a.bit(index + shift))),
        ("div", quotient.negated_if(a.is_negative())),
        ("low", remainder.negated_if(a.is_negative())),
    ];
    for (label, result) in results {
        println!("{label} {}", result.to_hex());
    }
    println!("zeros {}", a.trailing_zeros().unwrap_or(0));
    println!("i32 {}", bits_value(&a.0[..32]) as i32);
    print_words(magnitude, word_bytes, unused_bits);
}
