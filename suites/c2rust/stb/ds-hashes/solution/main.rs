//! Prints a seeded string hash and a seeded byte hash of each key.

fn little_endian(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .rev()
        .fold(0, |word, &byte| (word << 8) | u64::from(byte))
}

fn complement_plus_shifted(hash: u64, shift: u32) -> u64 {
    (!hash).wrapping_add(hash << shift)
}

fn string_hash(key: &[u8], seed: u64) -> u64 {
    let mut hash = key.iter().fold(seed, |hash, &byte| {
        hash.rotate_left(9).wrapping_add(byte.into())
    });
    hash = complement_plus_shifted(hash ^ seed, 18);
    hash = hash.rotate_right(31).wrapping_mul(21);
    hash = hash.rotate_right(11).wrapping_mul(65);
    (hash ^ hash.rotate_right(22)).wrapping_add(seed)
}

fn four_byte_hash(word: u32, seed: u64) -> u64 {
    let low_seed = seed as u32;
    let mut hash = word ^ low_seed;
    hash = (hash ^ 61 ^ (hash >> 16)).wrapping_mul(9);
    hash = (hash ^ (hash >> 4)).wrapping_mul(0x27d4_eb2d) ^ low_seed;
    let half = u64::from(hash ^ (hash >> 15));
    ((half << 32) | half) ^ seed
}

fn eight_byte_hash(word: u64, seed: u64) -> u64 {
    let mut hash = complement_plus_shifted(word ^ seed, 21);
    hash = (hash ^ hash.rotate_right(24)).wrapping_mul(265);
    hash = (hash ^ hash.rotate_right(14) ^ seed).wrapping_mul(21);
    hash ^= hash.rotate_right(28);
    complement_plus_shifted(hash.wrapping_add(hash << 31), 18)
}

struct SipState {
    a: u64,
    b: u64,
    c: u64,
    d: u64,
}

fn mix(sum: &mut u64, addend: &mut u64, rotation: u32) {
    *sum = sum.wrapping_add(*addend);
    *addend = addend.rotate_left(rotation) ^ *sum;
}

impl SipState {
    fn round(&mut self) {
        mix(&mut self.a, &mut self.b, 13);
        self.a = self.a.rotate_left(32);
        mix(&mut self.c, &mut self.d, 16);
        mix(&mut self.c, &mut self.b, 17);
        self.c = self.c.rotate_left(32);
        mix(&mut self.a, &mut self.d, 21);
    }
}

fn sip_hash(key: &[u8], seed: u64) -> u64 {
    let mut state = SipState {
        a: 0x736f_6d65_7073_6575 ^ seed,
        b: 0x646f_7261_6e64_6f6d ^ !seed,
        c: 0x6c79_6765_6e65_7261 ^ seed,
        d: 0x7465_6462_7974_6573 ^ !seed,
    };
    let groups = key.chunks_exact(8);
    let last_word = little_endian(groups.remainder()) | ((key.len() as u64) << 56);
    for word in groups.map(little_endian).chain([last_word]) {
        state.d ^= word;
        state.round();
        state.a ^= word;
    }
    state.c ^= 0xff;
    state.round();
    state.b ^ state.c ^ state.d
}

fn byte_hash(key: &[u8], seed: u64) -> u64 {
    match key.len() {
        4 => four_byte_hash(little_endian(key) as u32, seed),
        8 => eight_byte_hash(little_endian(key), seed),
        _ => sip_hash(key, seed),
    }
}

fn main() {
    let mut args = std::env::args().skip(1);
    let Some(seed) = args.next() else {
        return;
    };
    let seed = seed.parse().expect("a 64-bit seed");
    for key in args.map(String::into_bytes) {
        println!(
            "{:016x} {:016x}",
            string_hash(&key, seed),
            byte_hash(&key, seed)
        );
    }
}
