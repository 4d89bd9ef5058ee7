//! XXH64 of stdin, seeded by the first argument.

use std::io::{self, Read};

const P1: u64 = 0x9E37_79B1_85EB_CA87;
const P2: u64 = 0xC2B2_AE3D_27D4_EB4F;
const P3: u64 = 0x1656_67B1_9E37_79F9;
const P4: u64 = 0x85EB_CA77_C2B2_AE63;
const P5: u64 = 0x27D4_EB2F_1656_67C5;

/// Reads up to eight bytes as a little-endian integer.
fn word(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |n, &b| n << 8 | u64::from(b))
}

fn round(acc: u64, input: u64) -> u64 {
    acc.wrapping_add(input.wrapping_mul(P2))
        .rotate_left(31)
        .wrapping_mul(P1)
}

/// Hashes whole 32-byte stripes in four lanes and merges the lanes.
fn hash_stripes(stripes: &[u8], seed: u64) -> u64 {
    let mut lanes = [
        seed.wrapping_add(P1).wrapping_add(P2),
        seed.wrapping_add(P2),
        seed,
        seed.wrapping_sub(P1),
    ];
    for (i, bytes) in stripes.chunks_exact(8).enumerate() {
        lanes[i % 4] = round(lanes[i % 4], word(bytes));
    }
    let mut hash = 0u64;
    for (lane, bits) in lanes.iter().zip([1, 7, 12, 18]) {
        hash = hash.wrapping_add(lane.rotate_left(bits));
    }
    for lane in lanes {
        hash = (hash ^ round(0, lane)).wrapping_mul(P1).wrapping_add(P4);
    }
    hash
}

fn avalanche(mut hash: u64) -> u64 {
    hash = (hash ^ (hash >> 33)).wrapping_mul(P2);
    hash = (hash ^ (hash >> 29)).wrapping_mul(P3);
    hash ^ (hash >> 32)
}

fn xxh64(data: &[u8], seed: u64) -> u64 {
    let (stripes, mut tail) = data.split_at(data.len() / 32 * 32);
    let mut hash = if stripes.is_empty() {
        seed.wrapping_add(P5)
    } else {
        hash_stripes(stripes, seed)
    };
    hash = hash.wrapping_add(data.len() as u64);
    while let Some((bytes, rest)) = tail.split_at_checked(8) {
        hash ^= round(0, word(bytes));
        hash = hash.rotate_left(27).wrapping_mul(P1).wrapping_add(P4);
        tail = rest;
    }
    if let Some((bytes, rest)) = tail.split_at_checked(4) {
        hash ^= word(bytes).wrapping_mul(P1);
        hash = hash.rotate_left(23).wrapping_mul(P2).wrapping_add(P3);
        tail = rest;
    }
    for &byte in tail {
        hash ^= u64::from(byte).wrapping_mul(P5);
        hash = hash.rotate_left(11).wrapping_mul(P1);
    }
    avalanche(hash)
}

/// Accepts digits only: `str::parse` alone would also take a leading `+`.
fn parse_seed(text: &str) -> Option<u64> {
    if !text.bytes().all(|b| b.is_ascii_digit()) {
        return None;
    }
    text.parse().ok()
}

fn main() -> io::Result<()> {
    let Some(seed) = std::env::args().nth(1).and_then(|arg| parse_seed(&arg)) else {
        println!("error: bad seed");
        return Ok(());
    };
    let mut data = Vec::new();
    io::stdin().read_to_end(&mut data)?;
    println!("{:016x}  {}", xxh64(&data, seed), data.len());
    Ok(())
}
