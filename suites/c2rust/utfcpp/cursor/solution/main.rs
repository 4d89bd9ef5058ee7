//! Moves a cursor through UTF-8 that may be damaged.

mod utf8;

use std::io::{self, Read};
use utf8::DecodeError;

fn count_characters(mut bytes: &[u8]) -> Result<usize, DecodeError> {
    let mut count = 0;
    while !bytes.is_empty() {
        bytes = &bytes[utf8::decode(bytes)?.len_utf8()..];
        count += 1;
    }
    Ok(count)
}

struct Cursor {
    bytes: Vec<u8>,
    offset: usize,
}

impl Cursor {
    fn peek(&self) -> Result<char, DecodeError> {
        utf8::decode(&self.bytes[self.offset..])
    }

    fn step_forward(&mut self) -> Result<char, DecodeError> {
        let character = self.peek()?;
        self.offset += character.len_utf8();
        Ok(character)
    }

    fn step_back(&mut self) -> Result<char, DecodeError> {
        let before = &self.bytes[..self.offset];
        self.offset = before
            .iter()
            .rposition(|&byte| !utf8::is_trail(byte))
            .unwrap_or(0);
        utf8::decode(&before[self.offset..])
    }

    fn step_by(&mut self, steps: i32) -> Result<(), DecodeError> {
        let step = if steps < 0 {
            Cursor::step_back
        } else {
            Cursor::step_forward
        };
        (0..steps.unsigned_abs()).try_for_each(|_| step(self).map(drop))
    }

    /// Runs a command and returns its result, if it has one.
    fn execute(&mut self, command: &str) -> Result<Option<String>, DecodeError> {
        let code_point = |character: char| format!("U+{:04X}", u32::from(character));
        Ok(Some(match command {
            "next" => code_point(self.step_forward()?),
            "peek" => code_point(self.peek()?),
            "prior" => code_point(self.step_back()?),
            "before" => count_characters(&self.bytes[..self.offset])?.to_string(),
            "after" => count_characters(&self.bytes[self.offset..])?.to_string(),
            _ => {
                match command.strip_prefix('@') {
                    Some(offset) => self.offset = offset.parse().expect("an offset"),
                    None => self.step_by(command.parse().expect("a number of steps"))?,
                }
                return Ok(None);
            }
        }))
    }
}

fn main() -> io::Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let mut cursor = Cursor { bytes, offset: 0 };
    for command in std::env::args().skip(1) {
        let result = match cursor.execute(&command) {
            Ok(Some(result)) => format!(" {result}"),
            Ok(None) => String::new(),
            Err(error) => format!(" error ({error})"),
        };
        println!("{command}:{result} at {}", cursor.offset);
    }
    Ok(())
}
