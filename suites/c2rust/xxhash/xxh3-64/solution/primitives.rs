//! The constants and building blocks of the XXH3 hash functions.

use std::num::Wrapping;

pub type Word = Wrapping<u64>;

pub const Q1: Word = Wrapping(0x9E37_79B1);
pub const Q2: Word = Wrapping(0x85EB_CA77);
pub const Q3: Word = Wrapping(0xC2B2_AE3D);
pub const P1: Word = Wrapping(0x9E37_79B1_85EB_CA87);
pub const P2: Word = Wrapping(0xC2B2_AE3D_27D4_EB4F);
pub const P3: Word = Wrapping(0x1656_67B1_9E37_79F9);
pub const P4: Word = Wrapping(0x85EB_CA77_C2B2_AE63);
pub const P5: Word = Wrapping(0x27D4_EB2F_1656_67C5);
pub const M1: Word = Wrapping(0x1656_6791_9E37_79F9);
pub const M2: Word = Wrapping(0x9FB2_1C65_1E98_DF25);

pub const DEFAULT_SECRET: [u8; 192] = [
    0xb8, 0xfe, 0x6c, 0x39, 0x23, 0xa4, 0x4b, 0xbe, 0x7c, 0x01, 0x81, 0x2c, 0xf7, 0x21, 0xad, 0x1c,
    0xde, 0xd4, 0x6d, 0xe9, 0x83, 0x90, 0x97, 0xdb, 0x72, 0x40, 0xa4, 0xa4, 0xb7, 0xb3, 0x67, 0x1f,
    0xcb, 0x79, 0xe6, 0x4e, 0xcc, 0xc0, 0xe5, 0x78, 0x82, 0x5a, 0xd0, 0x7d, 0xcc, 0xff, 0x72, 0x21,
    0xb8, 0x08, 0x46, 0x74, 0xf7, 0x43, 0x24, 0x8e, 0xe0, 0x35, 0x90, 0xe6, 0x81, 0x3a, 0x26, 0x4c,
    0x3c, 0x28, 0x52, 0xbb, 0x91, 0xc3, 0x00, 0xcb, 0x88, 0xd0, 0x65, 0x8b, 0x1b, 0x53, 0x2e, 0xa3,
    0x71, 0x64, 0x48, 0x97, 0xa2, 0x0d, 0xf9, 0x4e, 0x38, 0x19, 0xef, 0x46, 0xa9, 0xde, 0xac, 0xd8,
    0xa8, 0xfa, 0x76, 0x3f, 0xe3, 0x9c, 0x34, 0x3f, 0xf9, 0xdc, 0xbb, 0xc7, 0xc7, 0x0b, 0x4f, 0x1d,
    0x8a, 0x51, 0xe0, 0x4b, 0xcd, 0xb4, 0x59, 0x31, 0xc8, 0x9f, 0x7e, 0xc9, 0xd9, 0x78, 0x73, 0x64,
    0xea, 0xc5, 0xac, 0x83, 0x34, 0xd3, 0xeb, 0xc3, 0xc5, 0x81, 0xa0, 0xff, 0xfa, 0x13, 0x63, 0xeb,
    0x17, 0x0d, 0xdd, 0x51, 0xb7, 0xf0, 0xda, 0x49, 0xd3, 0x16, 0x55, 0x26, 0x29, 0xd4, 0x68, 0x9e,
    0x2b, 0x16, 0xbe, 0x58, 0x7d, 0x47, 0xa1, 0xfc, 0x8f, 0xf8, 0xb8, 0xd1, 0x7a, 0xd0, 0x31, 0xce,
    0x45, 0xcb, 0x3a, 0x8f, 0x95, 0x16, 0x04, 0x28, 0xaf, 0xd7, 0xfb, 0xca, 0xbb, 0x4b, 0x40, 0x7e,
];

const STRIPE_LENGTH: usize = 64;

pub fn word(value: usize) -> Word {
    Wrapping(value as u64)
}

pub fn read32(bytes: &[u8], offset: usize) -> Word {
    Wrapping(u32::from_le_bytes(std::array::from_fn(|index| bytes[offset + index])).into())
}

pub fn read64(bytes: &[u8], offset: usize) -> Word {
    read32(bytes, offset) | (read32(bytes, offset + 4) << 32)
}

/// Combines two neighbouring words of a secret.
pub fn secret_key(secret: &[u8], offset: usize) -> Word {
    read64(secret, offset) ^ read64(secret, offset + 8)
}

pub fn low_half(value: Word) -> Word {
    value & Wrapping(0xffff_ffff)
}

pub fn swap_bytes(value: Word) -> Word {
    Wrapping(value.0.swap_bytes())
}

/// Returns the low and high halves of the 128-bit product.
pub fn wide_multiply(left: Word, right: Word) -> (Word, Word) {
    let product = u128::from(left.0) * u128::from(right.0);
    (Wrapping(product as u64), Wrapping((product >> 64) as u64))
}

pub fn fold(left: Word, right: Word) -> Word {
    let (low, high) = wide_multiply(left, right);
    low ^ high
}

pub fn avalanche3(mut hash: Word) -> Word {
    hash = (hash ^ (hash >> 37)) * M1;
    hash ^ (hash >> 32)
}

pub fn avalanche64(mut hash: Word) -> Word {
    hash = (hash ^ (hash >> 33)) * P2;
    hash = (hash ^ (hash >> 29)) * P3;
    hash ^ (hash >> 32)
}

/// Mixes the first 16 bytes of `input` with the first 16 bytes of `secret`.
pub fn mix(input: &[u8], secret: &[u8], seed: Word) -> Word {
    fold(
        read64(input, 0) ^ (read64(secret, 0) + seed),
        read64(input, 8) ^ (read64(secret, 8) - seed),
    )
}

/// Packs an input of one to three bytes, and its length, into 32 bits.
pub fn pack_tiny(input: &[u8]) -> Word {
    let length = input.len();
    read32(
        &[input[length - 1], length as u8, input[0], input[length / 2]],
        0,
    )
}

/// Derives the seed that is used for inputs of four to eight bytes.
pub fn spread_seed(seed: Word) -> Word {
    seed ^ swap_bytes(low_half(seed))
}

/// The state of the hash of an input that is longer than 240 bytes.
pub struct Accumulators([Word; 8]);

impl Accumulators {
    pub fn absorb(input: &[u8], secret: &[u8]) -> Accumulators {
        let mut accumulators = Accumulators([Q3, P1, P2, P3, P4, Q2, P5, Q1]);
        let last_key = secret.len() - STRIPE_LENGTH;
        let stripes_per_block = last_key / 8;
        for (index, stripe) in input[..input.len() - 1]
            .chunks_exact(STRIPE_LENGTH)
            .enumerate()
        {
            let index_in_block = index % stripes_per_block;
            accumulators.add_stripe(stripe, &secret[8 * index_in_block..]);
            if index_in_block == stripes_per_block - 1 {
                accumulators.scramble(&secret[last_key..]);
            }
        }
        let last_stripe = &input[input.len() - STRIPE_LENGTH..];
        accumulators.add_stripe(last_stripe, &secret[last_key - 7..]);
        accumulators
    }

    fn add_stripe(&mut self, stripe: &[u8], secret: &[u8]) {
        for lane in 0..8 {
            let value = read64(stripe, 8 * lane);
            let keyed = value ^ read64(secret, 8 * lane);
            self.0[lane ^ 1] += value;
            self.0[lane] += low_half(keyed) * (keyed >> 32);
        }
    }

    fn scramble(&mut self, secret: &[u8]) {
        for (lane, value) in self.0.iter_mut().enumerate() {
            *value = (*value ^ (*value >> 47) ^ read64(secret, 8 * lane)) * Q1;
        }
    }

    pub fn merge(&self, secret: &[u8], start: Word) -> Word {
        let keyed = |lane: usize| self.0[lane] ^ read64(secret, 8 * lane);
        let folds = (0..4).map(|pair| fold(keyed(2 * pair), keyed(2 * pair + 1)));
        avalanche3(start + folds.sum::<Word>())
    }
}
