//! Generates a secret and prints 128-bit XXH3 hashes of prefixes of the data.

mod data;
mod primitives;

use primitives::*;
use std::io;
use std::num::Wrapping;

const MIN_SECRET_SIZE: usize = 136;
const NO_SEED: Word = Wrapping(0);

/// This holds a low half and a high half.
type Halves = (Word, Word);

fn hash_1_to_3(input: &[u8], secret: &[u8], seed: Word) -> Halves {
    let packed = pack_tiny(input);
    let shuffled = Wrapping(u64::from((packed.0 as u32).swap_bytes().rotate_left(13)));
    let low_key = (read32(secret, 0) ^ read32(secret, 4)) + seed;
    let high_key = (read32(secret, 8) ^ read32(secret, 12)) - seed;
    (
        avalanche64(packed ^ low_key),
        avalanche64(shuffled ^ high_key),
    )
}

fn hash_4_to_8(input: &[u8], secret: &[u8], seed: Word) -> Halves {
    let combined = read32(input, 0) + (read32(input, input.len() - 4) << 32);
    let keyed = combined ^ (secret_key(secret, 16) + spread_seed(seed));
    let (mut low, mut high) = wide_multiply(keyed, P1 + word(4 * input.len()));
    high += low << 1;
    low ^= high >> 3;
    low = (low ^ (low >> 35)) * M2;
    (low ^ (low >> 28), avalanche3(high))
}

fn hash_9_to_16(input: &[u8], secret: &[u8], seed: Word) -> Halves {
    let last = read64(input, input.len() - 8);
    let keyed = read64(input, 0) ^ last ^ (secret_key(secret, 32) - seed);
    let (mut low, mut high) = wide_multiply(keyed, P1);
    low += word(input.len() - 1) << 54;
    let keyed_last = last ^ (secret_key(secret, 48) + seed);
    high += keyed_last + low_half(keyed_last) * (Q2 - word(1));
    let (product_low, product_high) = wide_multiply(low ^ swap_bytes(high), P2);
    (
        avalanche3(product_low),
        avalanche3(product_high + high * P2),
    )
}

/// Mixes one 16-byte block into each half of the state.
fn mix_pair((low, high): Halves, first: &[u8], second: &[u8], secret: &[u8]) -> Halves {
    let word_sum = |block: &[u8]| read64(block, 0) + read64(block, 8);
    (
        (low + mix(first, secret, NO_SEED)) ^ word_sum(second),
        (high + mix(second, &secret[16..], NO_SEED)) ^ word_sum(first),
    )
}

fn mix_blocks(state: Halves, input: &[u8], secret: &[u8]) -> Halves {
    input
        .chunks_exact(32)
        .zip(secret.chunks_exact(32))
        .fold(state, |state, (block, key)| {
            mix_pair(state, block, &block[16..], key)
        })
}

fn hash_17_to_240(input: &[u8], secret: &[u8]) -> Halves {
    let length = input.len();
    let mut state = (word(length) * P1, word(0));
    if length <= 128 {
        for step in (0..length.div_ceil(32)).rev() {
            let (front, back) = (&input[16 * step..], &input[length - 16 * (step + 1)..]);
            state = mix_pair(state, front, back, &secret[32 * step..]);
        }
    } else {
        let (head, tail) = input.split_at(128);
        state = mix_blocks(state, head, secret);
        state = (avalanche3(state.0), avalanche3(state.1));
        state = mix_blocks(state, tail, &secret[3..]);
        state = mix_pair(
            state,
            &input[length - 16..],
            &input[length - 32..],
            &secret[103..],
        );
    }
    let (low, high) = state;
    (
        avalanche3(low + high),
        -avalanche3(low * P1 + high * P4 + word(length) * P2),
    )
}

fn hash_long(input: &[u8], secret: &[u8]) -> Halves {
    let accumulators = Accumulators::absorb(input, secret);
    let length = word(input.len());
    (
        accumulators.merge(&secret[11..], length * P1),
        accumulators.merge(&secret[secret.len() - 75..], !(length * P2)),
    )
}

/// Hashes the input. Only inputs of up to 16 bytes may have a seed other than zero.
fn hash(input: &[u8], secret: &[u8], seed: Word) -> u128 {
    let (low, high) = match input.len() {
        0 => (
            avalanche64(seed ^ secret_key(secret, 64)),
            avalanche64(seed ^ secret_key(secret, 80)),
        ),
        1..=3 => hash_1_to_3(input, secret, seed),
        4..=8 => hash_4_to_8(input, secret, seed),
        9..=16 => hash_9_to_16(input, secret, seed),
        17..=240 => hash_17_to_240(input, secret),
        _ => hash_long(input, secret),
    };
    (u128::from(high.0) << 64) | u128::from(low.0)
}

fn blend(target: &mut [u8], value: u128) {
    for (byte, mask) in target.iter_mut().zip(value.to_le_bytes()) {
        *byte ^= mask;
    }
}

fn generate_secret(passphrase: &[u8], size: usize) -> Vec<u8> {
    let material = if passphrase.is_empty() {
        &DEFAULT_SECRET
    } else {
        passphrase
    };
    let mut secret: Vec<u8> = material.iter().copied().cycle().take(size).collect();
    let digest = hash(material, &DEFAULT_SECRET, NO_SEED);
    let canonical = digest.to_be_bytes();
    for (index, block) in secret.chunks_exact_mut(16).enumerate() {
        blend(block, hash(&canonical, &DEFAULT_SECRET, word(index)));
    }
    blend(&mut secret[size - 16..], digest);
    secret
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let ([passphrase, size, lengths @ ..], Some(data)) = (&args[..], data::from_stdin()?) else {
        return Ok(());
    };
    let size: usize = size.parse().expect("a secret size");
    if size < MIN_SECRET_SIZE {
        println!("error: a secret of {size} bytes is too short");
        return Ok(());
    }
    let secret = generate_secret(passphrase.as_bytes(), size);
    let hex: String = secret.iter().map(|byte| format!("{byte:02x}")).collect();
    println!("secret {hex}");
    for length in lengths {
        let length: usize = length.parse().expect("a length");
        println!("{length} {:032x}", hash(&data[..length], &secret, NO_SEED));
    }
    Ok(())
}
