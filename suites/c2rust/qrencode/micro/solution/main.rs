//! Encodes segments as a Micro QR symbol.

mod coding;
mod grid;
mod payload;
mod segment;

use coding::{
    bytes_to_bits, check_bytes, field, padded_bytes, with_remainder, Bits, FORMAT_GENERATOR,
};
use grid::{Grid, FINDER_RINGS};
use segment::{Mode, Segment};
use std::cmp::Reverse;

/// By symbol number, this gives the version, level, capacity in bits and check bytes.
const SYMBOLS: [(usize, &str, usize, usize); 8] = [
    (1, "L", 20, 2),
    (2, "L", 40, 5),
    (2, "M", 32, 6),
    (3, "L", 84, 6),
    (3, "M", 68, 8),
    (4, "L", 128, 8),
    (4, "M", 112, 10),
    (4, "Q", 80, 14),
];

/// The four masks are these patterns of a full-size QR symbol.
const MASK_PATTERNS: [usize; 4] = [1, 4, 6, 7];

/// Encodes the segments, unless the version lacks one of their modes.
fn segment_bits(segments: &[Segment], version: usize) -> Option<Bits> {
    let mut bits = Bits::new();
    for segment in segments {
        let (mode_number, count_width) = match segment.mode {
            Mode::Numeric => (0, version + 2),
            Mode::Alphanumeric if version >= 2 => (1, version + 1),
            Mode::Byte if version >= 3 => (2, version + 1),
            _ => return None,
        };
        bits.extend(field(mode_number, version - 1));
        bits.extend(field(segment.text.len(), count_width));
        bits.extend(segment.payload());
    }
    Some(bits)
}

fn draw(version: usize, symbol_number: usize, mask: usize, bits: &[bool]) -> Grid {
    let mut grid = Grid::new(9 + 2 * version, 0);
    grid.reserve_rings((3, 3), &FINDER_RINGS);
    let format_bits = with_remainder(4 * symbol_number + mask, FORMAT_GENERATOR) ^ 0x4445;
    for bit in 0..15 {
        let place = if bit < 8 { (bit + 1, 8) } else { (8, 15 - bit) };
        grid.reserve(place, (format_bits >> bit) & 1 == 1);
    }
    grid.fill(bits, MASK_PATTERNS[mask]);
    grid
}

fn score(grid: &Grid) -> usize {
    let count_dark = |line: &[bool]| line[1..].iter().filter(|&&is_dark| is_dark).count();
    let last = grid.width() - 1;
    let (bottom, right) = (count_dark(&grid.rows[last]), count_dark(&grid.column(last)));
    16 * bottom.min(right) + bottom.max(right)
}

fn encode(version: &str, level: &str, arguments: &[String]) -> Result<Grid, String> {
    let symbol_number = SYMBOLS
        .iter()
        .position(|symbol| version.parse() == Ok(symbol.0) && level == symbol.1)
        .ok_or("no such symbol")?;
    let (version, _, capacity, check_count) = SYMBOLS[symbol_number];
    let segments = Segment::parse_all(arguments)?;
    let bits = segment_bits(&segments, version)
        .filter(|bits| bits.len() <= capacity)
        .ok_or("does not fit")?;
    let data = padded_bytes(bits, 2 * version + 1, capacity);
    let mut codewords = bytes_to_bits(&data);
    codewords.truncate(capacity);
    codewords.extend(bytes_to_bits(&check_bytes(&data, check_count)));
    let best = (0..MASK_PATTERNS.len())
        .map(|mask| draw(version, symbol_number, mask, &codewords))
        .min_by_key(|grid| Reverse(score(grid)));
    Ok(best.expect("there are four masks"))
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [version, level, segments @ ..] = &args[..] else {
        return;
    };
    match encode(version, level, segments) {
        Ok(grid) => print!("{grid}"),
        Err(message) => println!("error: {message}"),
    }
}
