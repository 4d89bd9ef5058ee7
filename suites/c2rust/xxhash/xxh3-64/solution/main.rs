//! Prints seeded 64-bit XXH3 hashes of prefixes of the data.

mod data;
mod primitives;

use primitives::*;
use std::io;
use std::num::Wrapping;

const SECRET: &[u8] = &DEFAULT_SECRET;

fn hash_4_to_8(input: &[u8], seed: Word) -> Word {
    let combined = read32(input, input.len() - 4) + (read32(input, 0) << 32);
    let mut hash = combined ^ (secret_key(SECRET, 8) - spread_seed(seed));
    hash ^= hash.0.rotate_left(49) ^ hash.0.rotate_left(24);
    hash *= M2;
    hash ^= (hash >> 35) + word(input.len());
    hash *= M2;
    hash ^ (hash >> 28)
}

fn hash_9_to_16(input: &[u8], seed: Word) -> Word {
    let first = read64(input, 0) ^ (secret_key(SECRET, 24) + seed);
    let last = read64(input, input.len() - 8) ^ (secret_key(SECRET, 40) - seed);
    avalanche3(word(input.len()) + swap_bytes(first) + last + fold(first, last))
}

fn hash_17_to_128(input: &[u8], seed: Word) -> Word {
    let length = input.len();
    let mut hash = word(length) * P1;
    for step in 0..length.div_ceil(32) {
        let secret = &SECRET[32 * step..];
        hash += mix(&input[16 * step..], secret, seed);
        hash += mix(&input[length - 16 * (step + 1)..], &secret[16..], seed);
    }
    avalanche3(hash)
}

fn hash_129_to_240(input: &[u8], seed: Word) -> Word {
    let mix_blocks = |blocks: &[u8], secret: &[u8]| -> Word {
        blocks
            .chunks_exact(16)
            .zip(secret.chunks_exact(16))
            .map(|(block, key)| mix(block, key, seed))
            .sum()
    };
    let (head, tail) = input.split_at(128);
    let hash = avalanche3(word(input.len()) * P1 + mix_blocks(head, SECRET));
    let last = mix(&input[input.len() - 16..], &SECRET[119..], seed);
    avalanche3(hash + mix_blocks(tail, &SECRET[3..]) + last)
}

fn hash_long(input: &[u8], seed: Word) -> Word {
    let secret: Vec<u8> = SECRET
        .chunks_exact(16)
        .flat_map(|pair| [read64(pair, 0) + seed, read64(pair, 8) - seed])
        .flat_map(|value| value.0.to_le_bytes())
        .collect();
    Accumulators::absorb(input, &secret).merge(&secret[11..], word(input.len()) * P1)
}

fn hash(input: &[u8], seed: Word) -> Word {
    match input.len() {
        0 => avalanche64(seed ^ secret_key(SECRET, 56)),
        1..=3 => avalanche64(pack_tiny(input) ^ ((read32(SECRET, 0) ^ read32(SECRET, 4)) + seed)),
        4..=8 => hash_4_to_8(input, seed),
        9..=16 => hash_9_to_16(input, seed),
        17..=128 => hash_17_to_128(input, seed),
        129..=240 => hash_129_to_240(input, seed),
        _ => hash_long(input, seed),
    }
}

fn main() -> io::Result<()> {
    let mut args = std::env::args().skip(1);
    let (Some(seed), Some(data)) = (args.next(), data::from_stdin()?) else {
        println!("error: empty pattern");
        return Ok(());
    };
    let seed = Wrapping(seed.parse().expect("a 64-bit seed"));
    for length in args {
        let length: usize = length.parse().expect("a length");
        match data.get(..length) {
            Some(input) => println!("{length} {:016x}", hash(input, seed)),
            None => println!("error: {length} is too long"),
        }
    }
    Ok(())
}
