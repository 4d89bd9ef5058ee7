//! Parses CSV in a dialect that is given by the arguments.

use std::io::{self, Read};
use std::os::unix::ffi::OsStringExt;

const END_OF_INPUT: i32 = -1;

struct Dialect<'a> {
    delimiter: u8,
    quote: u8,
    blanks: &'a [u8],
    terminators: &'a [u8],
    strict: bool,
    rejects_open_quote: bool,
    reports_empty_rows: bool,
    empty_is_null: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    BeforeRow,
    BeforeField,
    Unquoted,
    Quoted,
    /// The provisional bytes start at `quote_index` in the field.
    AfterQuote {
        quote_index: usize,
    },
}

struct Parser<'a> {
    dialect: Dialect<'a>,
    state: State,
    field: Vec<u8>,
}

fn escape(byte: u8) -> String {
    match byte {
        b' '..=b'~' if byte != b'\\' => char::from(byte).to_string(),
        _ => format!("\\x{byte:02x}"),
    }
}

impl Parser<'_> {
    /// Parses all of the input, or returns the offset of the error.
    fn parse(&mut self, input: &[u8]) -> Result<(), usize> {
        for (offset, &byte) in input.iter().enumerate() {
            let is_misplaced = self.consume(byte);
            if is_misplaced && self.dialect.strict {
                return Err(offset);
            }
        }
        match self.state {
            State::Quoted if self.dialect.rejects_open_quote => return Err(input.len()),
            State::BeforeRow => {}
            _ => self.end_row(END_OF_INPUT),
        }
        Ok(())
    }

    /// Returns whether the byte was misplaced.
    fn consume(&mut self, byte: u8) -> bool {
        let is_quote = byte == self.dialect.quote;
        let is_blank = self.dialect.blanks.contains(&byte);
        match self.state {
            State::Quoted if is_quote => self.keep_provisional_quote(),
            State::Quoted => self.field.push(byte),
            _ if byte == self.dialect.delimiter => self.end_field(),
            State::BeforeRow | State::BeforeField if is_blank => {}
            _ if self.dialect.terminators.contains(&byte) => self.end_row(byte.into()),
            State::BeforeRow | State::BeforeField if is_quote => self.state = State::Quoted,
            State::BeforeRow | State::BeforeField | State::Unquoted => {
                self.field.push(byte);
                self.state = State::Unquoted;
                return is_quote;
            }
            State::AfterQuote { .. } if is_blank => self.field.push(byte),
            State::AfterQuote { quote_index } if is_quote => {
                if quote_index + 1 < self.field.len() {
                    self.keep_provisional_quote();
                    return true;
                }
                self.state = State::Quoted;
            }
            State::AfterQuote { .. } => {
                self.field.push(byte);
                self.state = State::Quoted;
                return true;
            }
        }
        false
    }

    fn keep_provisional_quote(&mut self) {
        self.state = State::AfterQuote {
            quote_index: self.field.len(),
        };
        self.field.push(self.dialect.quote);
    }

    fn end_field(&mut self) {
        let mut field = std::mem::take(&mut self.field);
        let was_quoted = matches!(self.state, State::Quoted | State::AfterQuote { .. });
        if let State::AfterQuote { quote_index } = self.state {
            field.truncate(quote_index);
        }
        while !was_quoted
            && field
                .last()
                .is_some_and(|last| self.dialect.blanks.contains(last))
        {
            field.pop();
        }
        if field.is_empty() && !was_quoted && self.dialect.empty_is_null {
            print!("NULL ");
        } else {
            print!("[{}] ", field.into_iter().map(escape).collect::<String>());
        }
        self.state = State::BeforeField;
    }

    fn end_row(&mut self, terminator: i32) {
        let has_fields = self.state != State::BeforeRow;
        if has_fields {
            self.end_field();
        }
        if has_fields || self.dialect.reports_empty_rows {
            println!("end {terminator}");
        }
        self.state = State::BeforeRow;
    }
}

fn main() -> io::Result<()> {
    let args: Vec<Vec<u8>> = std::env::args_os()
        .skip(1)
        .map(OsStringExt::into_vec)
        .collect();
    let [letters, delimiter, quote, blanks, terminators] = &args[..] else {
        return Ok(());
    };
    let dialect = Dialect {
        delimiter: delimiter[0],
        quote: quote[0],
        blanks,
        terminators,
        strict: letters.contains(&b's'),
        rejects_open_quote: letters.contains(&b's') && letters.contains(&b'f'),
        reports_empty_rows: letters.contains(&b'r'),
        empty_is_null: letters.contains(&b'n'),
    };
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    let mut parser = Parser {
        dialect,
        state: State::BeforeRow,
        field: Vec::new(),
    };
    match parser.parse(&input) {
        Ok(()) => println!("done"),
        Err(offset) => println!("byte {offset}: error parsing data while strict checking enabled"),
    }
    Ok(())
}
