//! Compresses one LZ4 block by weighing up to three overlapping matches.

use std::io::{self, Read};

const INPUT_LIMIT: u64 = 4096;
const MIN_MATCH: usize = 4;
/// This is the longest match whose length needs no extension.
const SHORT_MATCH: usize = 18;
const FINAL_LITERALS: usize = 5;
/// No search is made within this many bytes of the end.
const SEARCH_MARGIN: usize = 12;
const NIBBLE_LIMIT: usize = 15;

#[derive(Clone, Copy)]
struct Match {
    start: usize,
    end: usize,
    offset: usize,
}

impl Match {
    fn len(self) -> usize {
        self.end.saturating_sub(self.start)
    }

    fn trim_to(&mut self, position: usize) {
        self.start = self.start.max(position);
    }
}

/// Chooses where the first of two overlapping matches should give way to the second.
fn cut(first: Match, second: Match) -> usize {
    (first.start + first.len().min(SHORT_MATCH)).min(second.end - MIN_MATCH)
}

/// Links each position to the nearest earlier one with the same hash.
fn hash_chains(input: &[u8]) -> Vec<Option<usize>> {
    let mut latest = vec![None; 1 << 15];
    input
        .windows(MIN_MATCH)
        .enumerate()
        .map(|(position, bytes)| {
            let word = u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
            latest[(word.wrapping_mul(2_654_435_761) >> 17) as usize].replace(position)
        })
        .collect()
}

struct Compressor<'a> {
    input: &'a [u8],
    chains: Vec<Option<usize>>,
    max_candidates: usize,
    written_up_to: usize,
    block: Vec<u8>,
}

impl Compressor<'_> {
    fn compress(input: &[u8], level: u32) -> Vec<u8> {
        let mut compressor = Compressor {
            input,
            chains: hash_chains(input),
            max_candidates: 1 << (level - 1),
            written_up_to: 0,
            block: Vec::new(),
        };
        let mut position = 0;
        while compressor.is_searchable(position) {
            match compressor.search(position, position, MIN_MATCH - 1) {
                Some(first) => {
                    compressor.write_overlapping_matches(first);
                    position = compressor.written_up_to;
                }
                None => position += 1,
            }
        }
        compressor.write_literals(input.len(), 0);
        compressor.block
    }

    fn is_searchable(&self, position: usize) -> bool {
        self.input.len() > SEARCH_MARGIN && position + SEARCH_MARGIN <= self.input.len()
    }

    /// Finds the longest match through `position` that is longer than `length_to_beat`.
    fn search(&self, position: usize, lowest_start: usize, length_to_beat: usize) -> Option<Match> {
        let input = self.input;
        let candidates = std::iter::successors(self.chains[position], |&later| self.chains[later]);
        let mut best: Option<Match> = None;
        for candidate in candidates.take(self.max_candidates) {
            if input[candidate..][..MIN_MATCH] != input[position..][..MIN_MATCH] {
                continue;
            }
            let offset = position - candidate;
            let repeats = |&index: &usize| input[index] == input[index - offset];
            let forward = (position..input.len() - FINAL_LITERALS).take_while(repeats);
            let backward = (lowest_start.max(offset)..position)
                .rev()
                .take_while(repeats);
            let found = Match {
                start: position - backward.count(),
                end: position + forward.count(),
                offset,
            };
            if found.len() > best.map_or(length_to_beat, Match::len) {
                best = Some(found);
            }
        }
        best
    }

    /// Looks for a longer match that covers the last `overlap` bytes of `current`.
    fn search_longer(&self, current: Match, overlap: usize) -> Option<Match> {
        if !self.is_searchable(current.end) {
            return None;
        }
        self.search(current.end - overlap, current.start, current.len())
    }

    /// Writes the best of `first` and of the longer matches that overlap it in turn.
    fn write_overlapping_matches(&mut self, mut first: Match) {
        let mut fallback = first;
        while let Some(second) = self.search_longer(first, 2) {
            if fallback.start < first.start && second.start < first.start + fallback.len() {
                first = fallback;
            }
            if second.start < first.start + 3 {
                first = second;
            } else if let Some(next) = self.weigh_third_matches(first, second) {
                (fallback, first) = next;
            } else {
                return;
            }
        }
        self.write_match(first);
    }

    /// Returns the next fallback and first match, or `None` once everything is written.
    fn weigh_third_matches(
        &mut self,
        mut first: Match,
        mut second: Match,
    ) -> Option<(Match, Match)> {
        loop {
            if second.start < first.start + SHORT_MATCH {
                second.trim_to(cut(first, second));
            }
            let Some(third) = self.search_longer(second, 3) else {
                first.end = first.end.min(second.start);
                self.write_match(first);
                self.write_match(second);
                return None;
            };
            if third.start < first.end {
                second = third;
                continue;
            }
            if third.start < first.end + 3 {
                second.trim_to(first.end);
                if second.len() < MIN_MATCH {
                    second = third;
                }
                self.write_match(first);
                return Some((second, third));
            }
            if second.start < first.end {
                if second.start < first.start + SHORT_MATCH {
                    first.end = cut(first, second);
                    second.trim_to(first.end);
                } else {
                    first.end = second.start;
                }
            }
            self.write_match(first);
            (first, second) = (second, third);
        }
    }

    fn write_extension(&mut self, value: usize) {
        if let Some(excess) = value.checked_sub(NIBBLE_LIMIT) {
            self.block.extend(std::iter::repeat_n(255, excess / 255));
            self.block.push((excess % 255) as u8);
        }
    }

    /// Writes a token and the literals up to `end`.
    fn write_literals(&mut self, end: usize, match_code: usize) {
        let literals = &self.input[self.written_up_to..end];
        let token = (literals.len().min(NIBBLE_LIMIT) << 4) | match_code.min(NIBBLE_LIMIT);
        self.block.push(token as u8);
        self.write_extension(literals.len());
        self.block.extend_from_slice(literals);
    }

    fn write_match(&mut self, chosen: Match) {
        let match_code = chosen.len() - MIN_MATCH;
        self.write_literals(chosen.start, match_code);
        self.block.extend((chosen.offset as u16).to_le_bytes());
        self.write_extension(match_code);
        self.written_up_to = chosen.end;
    }
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [level, capacity] = &args[..] else {
        return Ok(());
    };
    let capacity: usize = capacity.parse().expect("a capacity");
    let mut input = Vec::new();
    io::stdin().take(INPUT_LIMIT).read_to_end(&mut input)?;
    let block = Compressor::compress(&input, level.parse().expect("a level"));
    if block.len() > capacity {
        println!("error: does not fit in {capacity} bytes");
    } else {
        let hex: String = block.iter().map(|byte| format!("{byte:02x}")).collect();
        println!("{} -> {}\n{hex}", input.len(), block.len());
    }
    Ok(())
}
