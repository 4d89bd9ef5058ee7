//! A square of modules, some of which are reserved for fixed patterns.

use std::fmt;

/// This tells whether a finder is dark at each distance from its centre.
pub const FINDER_RINGS: [bool; 5] = [true, true, false, true, false];

fn mask_inverts(pattern: usize, row: usize, column: usize) -> bool {
    let (sum, product) = (row + column, row * column);
    let expression = match pattern {
        0 => sum % 2,
        1 => row % 2,
        2 => column % 3,
        3 => sum % 3,
        4 => (row / 2 + column / 3) % 2,
        5 => product % 2 + product % 3,
        6 => (product % 2 + product % 3) % 2,
        _ => (sum % 2 + product % 3) % 2,
    };
    expression == 0
}

pub struct Grid {
    /// These are the rows, with `true` for a dark module.
    pub rows: Vec<Vec<bool>>,
    reserved: Vec<Vec<bool>>,
    timing_line: usize,
}

impl Grid {
    /// Creates a grid with timing patterns in the row and the column `timing_line`.
    pub fn new(width: usize, timing_line: usize) -> Grid {
        let blank = vec![vec![false; width]; width];
        let mut grid = Grid {
            rows: blank.clone(),
            reserved: blank,
            timing_line,
        };
        for index in 0..width {
            grid.reserve((timing_line, index), index % 2 == 0);
            grid.reserve((index, timing_line), index % 2 == 0);
        }
        grid
    }

    pub fn width(&self) -> usize {
        self.rows.len()
    }

    pub fn column(&self, index: usize) -> Vec<bool> {
        self.rows.iter().map(|row| row[index]).collect()
    }

    pub fn reserve(&mut self, (row, column): (usize, usize), is_dark: bool) {
        self.rows[row][column] = is_dark;
        self.reserved[row][column] = true;
    }

    /// Reserves concentric squares, as far as they lie in the grid.
    pub fn reserve_rings(&mut self, (centre_row, centre_column): (usize, usize), rings: &[bool]) {
        for row in 0..self.width() {
            for column in 0..self.width() {
                let distance = row.abs_diff(centre_row).max(column.abs_diff(centre_column));
                if let Some(&is_dark) = rings.get(distance) {
                    self.reserve((row, column), is_dark);
                }
            }
        }
    }

    /// Fills the unreserved modules with masked bits, in strips from the right.
    pub fn fill(&mut self, bits: &[bool], mask_pattern: usize) {
        let width = self.width();
        let columns: Vec<usize> = (0..width)
            .rev()
            .filter(|&column| column != self.timing_line)
            .collect();
        let mut bits = bits.iter().copied();
        for (strip_index, strip) in columns.chunks(2).enumerate() {
            for step in 0..width {
                let row = if strip_index % 2 == 0 {
                    width - 1 - step
                } else {
                    step
                };
                for &column in strip.iter().filter(|&&column| !self.reserved[row][column]) {
                    let bit = bits.next().unwrap_or(false);
                    self.rows[row][column] = bit ^ mask_inverts(mask_pattern, row, column);
                }
            }
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.rows.iter().try_for_each(|row| {
            let line: String = row
                .iter()
                .map(|&is_dark| if is_dark { '#' } else { '.' })
                .collect();
            writeln!(out, "{line}")
        })
    }
}
