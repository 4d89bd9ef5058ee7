//! Parses CSV from stdin the way libcsv does and prints each field in brackets.

use std::fmt;
use std::io::{self, Read};

#[derive(Clone, Copy)]
enum State {
    RowStart,
    FieldStart,
    Unquoted,
    Quoted,
    /// The quote at this index of the field closes it, unless more text follows.
    AfterQuote(usize),
}

enum Error {
    Misplaced(usize),
    Unclosed,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Misplaced(offset) => write!(f, "misplaced quote, stopped at byte {offset}"),
            Error::Unclosed => write!(f, "unclosed quote"),
        }
    }
}

struct Parser {
    strict: bool,
    state: State,
    field: Vec<u8>,
    rows: usize,
}

impl Parser {
    fn new(strict: bool) -> Self {
        Parser {
            strict,
            state: State::RowStart,
            field: Vec::new(),
            rows: 0,
        }
    }

    /// Prints the fields of `data` and returns the number of rows.
    fn parse(mut self, data: &[u8]) -> Result<usize, Error> {
        for (offset, &byte) in data.iter().enumerate() {
            let well_placed = self.step(byte);
            if self.strict && !well_placed {
                return Err(Error::Misplaced(offset));
            }
        }
        match self.state {
            State::RowStart => {}
            State::Quoted if self.strict => return Err(Error::Unclosed),
            _ => self.end_row(),
        }
        Ok(self.rows)
    }

    /// Consumes one byte leniently; returns false if it was misplaced.
    fn step(&mut self, byte: u8) -> bool {
        use State::*;
        let end = self.field.len();
        match (self.state, byte) {
            (Quoted, b'"') => self.keep(byte, AfterQuote(end)),
            (Quoted, _) => self.keep(byte, Quoted),
            (RowStart, b'\r' | b'\n') | (RowStart | FieldStart, b' ' | b'\t') => {}
            (_, b',') => self.end_field(),
            (_, b'\r' | b'\n') => self.end_row(),
            (RowStart | FieldStart, b'"') => self.state = Quoted,
            (RowStart | FieldStart | Unquoted, _) => {
                self.keep(byte, Unquoted);
                return byte != b'"';
            }
            (AfterQuote(_), b' ' | b'\t') => self.field.push(byte),
            (AfterQuote(quote), b'"') if quote + 1 == end => self.state = Quoted,
            (AfterQuote(_), _) => {
                self.keep(
                    byte,
                    if byte == b'"' {
                        AfterQuote(end)
                    } else {
                        Quoted
                    },
                );
                return false;
            }
        }
        true
    }

    fn keep(&mut self, byte: u8, next: State) {
        self.field.push(byte);
        self.state = next;
    }

    fn end_field(&mut self) {
        match self.state {
            State::AfterQuote(quote) => self.field.truncate(quote),
            State::Unquoted => {
                while matches!(self.field.last(), Some(b' ' | b'\t')) {
                    self.field.pop();
                }
            }
            _ => {}
        }
        print!("[{}]", escape(&self.field));
        self.field.clear();
        self.state = State::FieldStart;
    }

    fn end_row(&mut self) {
        self.end_field();
        println!();
        self.rows += 1;
        self.state = State::RowStart;
    }
}

fn escape(bytes: &[u8]) -> String {
    bytes
        .iter()
        .map(|&byte| match byte {
            0x20..=0x7e if byte != b'\\' => char::from(byte).to_string(),
            _ => format!("\\x{byte:02x}"),
        })
        .collect()
}

fn main() -> io::Result<()> {
    let strict = std::env::args().nth(1).is_some_and(|mode| mode == "strict");
    let mut data = Vec::new();
    io::stdin().read_to_end(&mut data)?;
    match Parser::new(strict).parse(&data) {
        Ok(rows) => println!("rows: {rows}"),
        Err(error) => println!("error: {error}"),
    }
    Ok(())
}
