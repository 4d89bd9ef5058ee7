//! Bit strings, padding and error-correcting codes.

const PAD_BYTES: [usize; 2] = [0xec, 0x11];
const FIELD_POLYNOMIAL_LOW_BITS: u8 = 0x1d;
pub const FORMAT_GENERATOR: usize = 0x537;

pub type Bits = Vec<bool>;

/// Writes `value` in `width` bits, most significant first.
pub fn field(value: usize, width: usize) -> Bits {
    (0..width)
        .rev()
        .map(|bit| (value >> bit) & 1 == 1)
        .collect()
}

pub fn bytes_to_bits(bytes: &[u8]) -> Bits {
    bytes
        .iter()
        .flat_map(|&byte| field(byte.into(), 8))
        .collect()
}

/// Terminates and pads `bits` to `capacity` bits, and packs them into whole bytes.
pub fn padded_bytes(mut bits: Bits, terminator_length: usize, capacity: usize) -> Vec<u8> {
    let terminated_length = (bits.len() + terminator_length).next_multiple_of(8);
    bits.resize(terminated_length.min(capacity), false);
    for &pad in PAD_BYTES.iter().cycle().take((capacity - bits.len()) / 8) {
        bits.extend(field(pad, 8));
    }
    bits.resize(capacity.next_multiple_of(8), false);
    bits.chunks(8)
        .map(|byte| {
            byte.iter()
                .fold(0, |value, &bit| (value << 1) | u8::from(bit))
        })
        .collect()
}

/// Multiplies two elements of GF(256).
fn multiply(left: u8, right: u8) -> u8 {
    (0..8).rev().fold(0, |product, bit| {
        let doubled = (product << 1) ^ ((product >> 7) * FIELD_POLYNOMIAL_LOW_BITS);
        doubled ^ (((right >> bit) & 1) * left)
    })
}

/// Computes `count` Reed-Solomon check bytes.
pub fn check_bytes(data: &[u8], count: usize) -> Vec<u8> {
    let mut generator = vec![1];
    let mut root = 1;
    for _ in 0..count {
        generator.push(0);
        for index in (1..generator.len()).rev() {
            generator[index] ^= multiply(generator[index - 1], root);
        }
        root = multiply(root, 2);
    }
    let mut dividend = data.to_vec();
    dividend.resize(data.len() + count, 0);
    for start in 0..data.len() {
        let factor = dividend[start];
        for (term, &coefficient) in dividend[start..].iter_mut().zip(&generator) {
            *term ^= multiply(coefficient, factor);
        }
    }
    dividend.split_off(data.len())
}

/// Appends to `value` its remainder by `generator`, as polynomials over GF(2).
pub fn with_remainder(value: usize, generator: usize) -> usize {
    let degree = generator.ilog2();
    let mut remainder = value << degree;
    while remainder >> degree != 0 {
        remainder ^= generator << (remainder.ilog2() - degree);
    }
    (value << degree) | remainder
}
