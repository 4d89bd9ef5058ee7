//! Compresses stdin into one LZ4 block, choosing the matches of the fast compressor.

use std::io::{self, Read};

const MIN_MATCH: usize = 4;
/// A block ends with at least this many literals.
const LAST_LITERALS: usize = 5;
/// No match starts within this many bytes of the end.
const SEARCH_MARGIN: usize = 11;

struct Matcher<'a> {
    input: &'a [u8],
    table: Vec<usize>,
    acceleration: usize,
}

impl Matcher<'_> {
    fn word(&self, at: usize) -> u32 {
        u32::from_le_bytes(std::array::from_fn(|i| self.input[at + i]))
    }

    /// Stores the position, and gives it with its candidate if the two match.
    fn probe(&mut self, at: usize) -> Option<(usize, usize)> {
        let hash = self.word(at).wrapping_mul(2_654_435_761) >> 19;
        let candidate = std::mem::replace(&mut self.table[hash as usize], at);
        (self.word(candidate) == self.word(at)).then_some((at, candidate))
    }

    fn search(&mut self, mut at: usize) -> Option<(usize, usize)> {
        let (mut step, mut counter) = (1, 64 * self.acceleration);
        while at + step + SEARCH_MARGIN <= self.input.len() {
            if let Some(hit) = self.probe(at) {
                return Some(hit);
            }
            at += step;
            step = counter / 64;
            counter += 1;
        }
        None
    }

    /// Where the first match from `anchor` on starts, and where its source does.
    fn next_match(&mut self, anchor: usize) -> Option<(usize, usize)> {
        if anchor + SEARCH_MARGIN >= self.input.len() {
            return None;
        }
        if anchor > 0 {
            self.probe(anchor - 2);
            if let Some(hit) = self.probe(anchor) {
                return Some(hit);
            }
        }
        let (mut at, mut source) = self.search(anchor + 1)?;
        while at > anchor && source > 0 && self.input[at - 1] == self.input[source - 1] {
            at -= 1;
            source -= 1;
        }
        Some((at, source))
    }
}

fn write_extension(block: &mut Vec<u8>, value: usize) {
    if let Some(excess) = value.checked_sub(15) {
        block.resize(block.len() + excess / 255, 255);
        block.push((excess % 255) as u8);
    }
}

fn write_literals(block: &mut Vec<u8>, literals: &[u8], match_code: usize) {
    block.push(((literals.len().min(15) << 4) | match_code.min(15)) as u8);
    write_extension(block, literals.len());
    block.extend(literals);
}

fn compress(input: &[u8], acceleration: usize) -> Vec<u8> {
    let mut matcher = Matcher {
        input,
        table: vec![0; 8192],
        acceleration,
    };
    let mut block = Vec::new();
    let mut anchor = 0;
    while let Some((at, source)) = matcher.next_match(anchor) {
        let pairs = input[at..input.len() - LAST_LITERALS]
            .iter()
            .zip(&input[source..]);
        let length = pairs.take_while(|(a, b)| a == b).count();
        write_literals(&mut block, &input[anchor..at], length - MIN_MATCH);
        block.extend(((at - source) as u16).to_le_bytes());
        write_extension(&mut block, length - MIN_MATCH);
        anchor = at + length;
    }
    write_literals(&mut block, &input[anchor..], 0);
    block
}

fn main() -> io::Result<()> {
    let args: Vec<usize> = std::env::args()
        .skip(1)
        .map(|arg| arg.parse().unwrap_or(0))
        .collect();
    let [acceleration, capacity] = args[..] else {
        return Ok(());
    };
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let block = compress(&input, acceleration.max(1));
    if block.len() > capacity {
        println!("error: does not fit in {capacity} bytes");
    } else {
        println!("{} -> {}", input.len(), block.len());
        block.iter().for_each(|byte| print!("{byte:02x}"));
        println!();
    }
    Ok(())
}
