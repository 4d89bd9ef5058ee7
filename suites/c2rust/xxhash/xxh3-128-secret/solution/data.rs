//! The data to be hashed, which is generated from a pattern on stdin.

use std::io::{self, Read};

const PATTERN_LIMIT: u64 = 256;
const DATA_LENGTH: usize = 5000;

/// Repeats the pattern, adding one to its bytes each time. An empty pattern gives no data.
pub fn from_stdin() -> io::Result<Option<Vec<u8>>> {
    let mut pattern = Vec::new();
    io::stdin().take(PATTERN_LIMIT).read_to_end(&mut pattern)?;
    let period = pattern.len();
    let byte_at = |index: usize| pattern[index % period].wrapping_add((index / period) as u8);
    Ok((period > 0).then(|| (0..DATA_LENGTH).map(byte_at).collect()))
}
