//! The XXH32 hash function.

const PRIME_1: u32 = 0x9E37_79B1;
const PRIME_2: u32 = 0x85EB_CA77;
const PRIME_3: u32 = 0xC2B2_AE3D;
const PRIME_4: u32 = 0x27D4_EB2F;
const PRIME_5: u32 = 0x1656_67B1;
const STRIPE_LENGTH: usize = 16;

fn words(bytes: &[u8]) -> impl Iterator<Item = u32> + '_ {
    bytes
        .chunks_exact(4)
        .map(|word| u32::from_le_bytes([word[0], word[1], word[2], word[3]]))
}

fn absorb(state: u32, input: u32, input_prime: u32, rotation: u32, state_prime: u32) -> u32 {
    state
        .wrapping_add(input.wrapping_mul(input_prime))
        .rotate_left(rotation)
        .wrapping_mul(state_prime)
}

fn hash_stripes(stripes: &[u8], seed: u32) -> u32 {
    if stripes.is_empty() {
        return seed.wrapping_add(PRIME_5);
    }
    let offsets = [
        PRIME_1.wrapping_add(PRIME_2),
        PRIME_2,
        0,
        PRIME_1.wrapping_neg(),
    ];
    let mut lanes = offsets.map(|offset| seed.wrapping_add(offset));
    for (index, word) in words(stripes).enumerate() {
        lanes[index % 4] = absorb(lanes[index % 4], word, PRIME_2, 13, PRIME_1);
    }
    lanes
        .into_iter()
        .zip([1, 7, 12, 18])
        .map(|(lane, rotation)| lane.rotate_left(rotation))
        .fold(0, u32::wrapping_add)
}

pub fn xxh32(data: &[u8], seed: u32) -> u32 {
    let (stripes, tail) = data.split_at(data.len() - data.len() % STRIPE_LENGTH);
    let mut hash = hash_stripes(stripes, seed).wrapping_add(data.len() as u32);
    for word in words(tail) {
        hash = absorb(hash, word, PRIME_3, 17, PRIME_4);
    }
    for &byte in tail.chunks_exact(4).remainder() {
        hash = absorb(hash, byte.into(), PRIME_5, 11, PRIME_1);
    }
    hash = (hash ^ (hash >> 15)).wrapping_mul(PRIME_2);
    hash = (hash ^ (hash >> 13)).wrapping_mul(PRIME_3);
    hash ^ (hash >> 16)
}
