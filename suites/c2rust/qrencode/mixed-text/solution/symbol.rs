//! Builds QR symbols of versions 1 to 10.

use crate::coding::{
    bytes_to_bits, check_bytes, padded_bytes, with_remainder, Bits, FORMAT_GENERATOR,
};
use crate::grid::{Grid, FINDER_RINGS};

const LEVEL_NAMES: &str = "LMQH";
const LEVEL_FORMAT_BITS: [usize; 4] = [0b01, 0b00, 0b11, 0b10];
const ALIGNMENT_RINGS: [bool; 3] = [true, false, true];
const VERSION_GENERATOR: usize = 0x1f25;

/// For each version and level, this gives the data bytes, blocks and check bytes per block.
const BLOCK_LAYOUTS: [[(usize, usize, usize); 4]; 10] = [
    [(19, 1, 7), (16, 1, 10), (13, 1, 13), (9, 1, 17)],
    [(34, 1, 10), (28, 1, 16), (22, 1, 22), (16, 1, 28)],
    [(55, 1, 15), (44, 1, 26), (34, 2, 18), (26, 2, 22)],
    [(80, 1, 20), (64, 2, 18), (48, 2, 26), (36, 4, 16)],
    [(108, 1, 26), (86, 2, 24), (62, 4, 18), (46, 4, 22)],
    [(136, 2, 18), (108, 4, 16), (76, 4, 24), (60, 4, 28)],
    [(156, 2, 20), (124, 4, 18), (88, 6, 18), (66, 5, 26)],
    [(194, 2, 24), (154, 4, 22), (110, 6, 22), (86, 6, 26)],
    [(232, 2, 30), (182, 5, 22), (132, 8, 20), (100, 8, 24)],
    [(274, 4, 18), (216, 5, 26), (154, 8, 24), (122, 8, 28)],
];

const ALIGNMENT_CENTRES: [&[usize]; 10] = [
    &[],
    &[6, 18],
    &[6, 22],
    &[6, 26],
    &[6, 30],
    &[6, 34],
    &[6, 22, 38],
    &[6, 24, 42],
    &[6, 26, 46],
    &[6, 28, 50],
];

/// A version together with an error-correction level.
pub struct Format {
    version: usize,
    level: usize,
}

impl Format {
    pub fn new(version: usize, level_name: &str) -> Option<Format> {
        let level = LEVEL_NAMES.find(level_name)?;
        (1..=BLOCK_LAYOUTS.len())
            .contains(&version)
            .then_some(Format { version, level })
    }

    /// Returns the number of data bits.
    pub fn capacity(&self) -> usize {
        8 * BLOCK_LAYOUTS[self.version - 1][self.level].0
    }

    /// Draws the symbol for segment bits that fit, using the best mask.
    pub fn encode(&self, segments: Bits) -> Grid {
        let codewords = self.codewords(segments);
        (0..8)
            .map(|mask| {
                let mut grid = self.fixed_patterns();
                self.reserve_format(&mut grid, mask);
                grid.fill(&codewords, mask);
                grid
            })
            .min_by_key(penalty)
            .expect("there are eight masks")
    }

    fn codewords(&self, segments: Bits) -> Bits {
        let (_, block_count, check_count) = BLOCK_LAYOUTS[self.version - 1][self.level];
        let mut data = padded_bytes(segments, 4, self.capacity());
        // Rounding down for each block in turn leaves the longer blocks until last.
        let blocks: Vec<Vec<u8>> = (1..=block_count)
            .rev()
            .map(|blocks_left| data.drain(..data.len() / blocks_left).collect())
            .collect();
        let checks: Vec<Vec<u8>> = blocks
            .iter()
            .map(|block| check_bytes(block, check_count))
            .collect();
        bytes_to_bits(&[interleave(&blocks), interleave(&checks)].concat())
    }

    fn fixed_patterns(&self) -> Grid {
        let width = 17 + 4 * self.version;
        let mut grid = Grid::new(width, 6);
        for centre in [(3, 3), (3, width - 4), (width - 4, 3)] {
            grid.reserve_rings(centre, &FINDER_RINGS);
        }
        let centres = ALIGNMENT_CENTRES[self.version - 1];
        let on_finders = [(6, 6), (6, width - 7), (width - 7, 6)];
        for &row in centres {
            for &column in centres {
                if !on_finders.contains(&(row, column)) {
                    grid.reserve_rings((row, column), &ALIGNMENT_RINGS);
                }
            }
        }
        grid.reserve((width - 8, 8), true);
        if self.version >= 7 {
            let version_bits = with_remainder(self.version, VERSION_GENERATOR);
            for bit in 0..18 {
                let is_dark = (version_bits >> bit) & 1 == 1;
                let (row, column) = (width - 11 + bit % 3, bit / 3);
                grid.reserve((row, column), is_dark);
                grid.reserve((column, row), is_dark);
            }
        }
        grid
    }

    fn reserve_format(&self, grid: &mut Grid, mask: usize) {
        let width = grid.width();
        let value = (LEVEL_FORMAT_BITS[self.level] << 3) | mask;
        let format_bits = with_remainder(value, FORMAT_GENERATOR) ^ 0x5412;
        for bit in 0..15 {
            let is_dark = (format_bits >> bit) & 1 == 1;
            let first_place = match bit {
                0..=5 => (bit, 8),
                6 | 7 => (bit + 1, 8),
                8 => (8, 7),
                _ => (8, 14 - bit),
            };
            let second_place = match bit {
                0..=7 => (8, width - 1 - bit),
                _ => (width - 15 + bit, 8),
            };
            grid.reserve(first_place, is_dark);
            grid.reserve(second_place, is_dark);
        }
    }
}

fn interleave(blocks: &[Vec<u8>]) -> Vec<u8> {
    let longest = blocks.iter().map(Vec::len).max().unwrap_or(0);
    (0..longest)
        .flat_map(|index| blocks.iter().filter_map(move |block| block.get(index)))
        .copied()
        .collect()
}

/// Scores the long runs and the finder-like patterns of one row or column.
fn line_penalty(line: &[bool]) -> usize {
    let runs: Vec<usize> = line.chunk_by(PartialEq::eq).map(<[bool]>::len).collect();
    let long_runs: usize = runs
        .iter()
        .filter(|&&run| run >= 5)
        .map(|run| run - 2)
        .sum();
    let first_dark_run = usize::from(!line[0]);
    let finder_patterns = runs
        .windows(5)
        .enumerate()
        .skip(first_dark_run)
        .step_by(2)
        .filter(|&(start, window)| {
            let unit = window[0];
            let is_outermost = start < 2 || start + 6 >= runs.len();
            window == [unit, unit, 3 * unit, unit, unit]
                && (is_outermost || runs[start - 1].max(runs[start + 5]) >= 4 * unit)
        });
    long_runs + 40 * finder_patterns.count()
}

fn penalty(grid: &Grid) -> usize {
    let width = grid.width();
    let lines: usize = (0..width)
        .map(|index| line_penalty(&grid.rows[index]) + line_penalty(&grid.column(index)))
        .sum();
    let uniform_squares = grid
        .rows
        .windows(2)
        .flat_map(|pair| pair[0].windows(2).zip(pair[1].windows(2)))
        .filter(|(upper, lower)| upper == lower && upper[0] == upper[1])
        .count();
    let dark = grid
        .rows
        .iter()
        .flatten()
        .filter(|&&is_dark| is_dark)
        .count();
    let total = width * width;
    let percentage = (200 * dark + total) / (2 * total);
    lines + 3 * uniform_squares + 10 * (percentage.abs_diff(50) / 5)
}
