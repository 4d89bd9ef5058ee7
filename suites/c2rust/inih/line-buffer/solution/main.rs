//! Parses an INI file through a bounded line buffer and traces every read.

mod ini;

use std::io::{self, Read};

const DISCARD_SIZE: usize = 16;

struct LineReader<'a> {
    input: &'a [u8],
    size: usize,
    maximum_size: usize,
    can_grow: bool,
}

impl<'a> LineReader<'a> {
    /// Takes at most `size - 1` bytes of the current line, and fails if it takes none.
    fn read(&mut self, size: usize) -> Option<&'a [u8]> {
        let line_end = self.input.iter().position(|&byte| byte == b'\n');
        let line_length = line_end.map_or(self.input.len(), |end| end + 1);
        let (taken, rest) = self.input.split_at(line_length.min(size - 1));
        self.input = rest;
        println!("read({size}) = {}", taken.len());
        (!taken.is_empty()).then_some(taken)
    }

    fn is_full(&self, line: &[u8]) -> bool {
        line.len() == self.size - 1 && !line.ends_with(b"\n")
    }

    /// Returns as much of the next line as the buffer holds, and whether any of it was lost.
    fn next_line(&mut self) -> Option<(Vec<u8>, bool)> {
        let mut line = self.read(self.size)?.to_vec();
        while self.can_grow && self.is_full(&line) {
            self.size = (2 * self.size).min(self.maximum_size);
            let Some(more) = self.read(self.size - line.len()) else {
                break;
            };
            line.extend_from_slice(more);
            if self.size == self.maximum_size {
                break;
            }
        }
        let is_too_long = self.is_full(&line) && self.discard_rest_of_line();
        Some((line, is_too_long))
    }

    /// Returns whether there was anything to discard.
    fn discard_rest_of_line(&mut self) -> bool {
        let mut has_discarded = false;
        while let Some(discarded) = self.read(DISCARD_SIZE) {
            has_discarded = true;
            if discarded.ends_with(b"\n") {
                break;
            }
        }
        has_discarded
    }
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [mode, initial_size, maximum_size] = &args[..] else {
        return Ok(());
    };
    let initial_size = initial_size.parse().expect("an initial size");
    let maximum_size = maximum_size.parse().expect("a maximum size");
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let mut reader = LineReader {
        input: &input,
        size: if mode == "stack" {
            maximum_size
        } else {
            initial_size
        },
        maximum_size,
        can_grow: mode == "growing",
    };
    let mut parser = ini::Parser::default();
    while let Some((line, is_too_long)) = reader.next_line() {
        if let Some(entry) = parser.parse_line(&String::from_utf8_lossy(&line)) {
            println!("[{}] <{}> = <{}>", entry.section, entry.name, entry.value);
        }
        if is_too_long {
            parser.report_error();
        }
    }
    if let Some(line_number) = parser.first_error_line {
        println!("error: line {line_number}");
    }
    Ok(())
}
