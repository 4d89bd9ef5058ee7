//! Parses an INI file from stdin the way inih does and prints its entries.

use std::io;

/// The parser remembers this many bytes of a section or name.
const REMEMBERED_BYTES: usize = 49;

struct Malformed;

#[derive(Default)]
struct Parser {
    section: String,
    previous_name: String,
    entries: usize,
}

impl Parser {
    fn parse_line(&mut self, line: &str) -> Result<(), Malformed> {
        let indented = line.starts_with(|c: char| c.is_ascii_whitespace());
        let text = line.trim_ascii();
        if text.is_empty() || text.starts_with([';', '#']) {
            return Ok(());
        }
        let text = strip_comment(text);
        if indented && !self.previous_name.is_empty() {
            self.print_entry(&self.previous_name, text);
            self.entries += 1;
        } else if let Some(header) = text.strip_prefix('[') {
            let (section, _) = header.split_once(']').ok_or(Malformed)?;
            self.section = remember(section);
            self.previous_name.clear();
        } else {
            let (name, value) = text.split_once(['=', ':']).ok_or(Malformed)?;
            let name = name.trim_ascii();
            self.print_entry(name, value);
            self.entries += 1;
            self.previous_name = remember(name);
        }
        Ok(())
    }

    fn print_entry(&self, name: &str, value: &str) {
        println!("[{}] <{name}> = <{}>", self.section, value.trim_ascii());
    }
}

/// Cuts `text` at the first `;` that follows white space.
fn strip_comment(text: &str) -> &str {
    text.as_bytes()
        .windows(2)
        .position(|pair| pair[0].is_ascii_whitespace() && pair[1] == b';')
        .map_or(text, |end| &text[..end])
}

fn remember(text: &str) -> String {
    let kept = &text.as_bytes()[..text.len().min(REMEMBERED_BYTES)];
    String::from_utf8_lossy(kept).into_owned()
}

fn main() -> io::Result<()> {
    let input = io::read_to_string(io::stdin())?;
    let input = input.strip_prefix('\u{feff}').unwrap_or(&input);
    let mut parser = Parser::default();
    let mut first_error = None;
    for (index, line) in input.lines().enumerate() {
        if parser.parse_line(line).is_err() {
            first_error.get_or_insert(index + 1);
        }
    }
    println!("entries: {}", parser.entries);
    if let Some(line) = first_error {
        println!("error: line {line}");
    }
    Ok(())
}
