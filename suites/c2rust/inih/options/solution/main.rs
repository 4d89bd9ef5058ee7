//! Parses an INI file whose syntax is chosen by options.

use std::io;

const REMEMBERED_LENGTH: usize = 49;
const LONGEST_LINE: usize = 199;

struct Syntax<'a> {
    multiline: bool,
    allows_no_value: bool,
    line_comment_bytes: &'a [u8],
    inline_comment_bytes: &'a [u8],
}

impl Syntax<'_> {
    /// Trims a line and removes its comment.
    fn content<'a>(&self, line: &'a str) -> &'a str {
        let text = line.trim_ascii();
        let bytes = text.as_bytes();
        if bytes
            .first()
            .is_some_and(|first| self.line_comment_bytes.contains(first))
        {
            return "";
        }
        let comment = bytes.windows(2).position(|pair| {
            pair[0].is_ascii_whitespace() && self.inline_comment_bytes.contains(&pair[1])
        });
        text[..comment.unwrap_or(text.len())].trim_ascii_end()
    }
}

fn remembered(text: &str) -> String {
    String::from_utf8_lossy(&text.as_bytes()[..text.len().min(REMEMBERED_LENGTH)]).into_owned()
}

#[derive(Default)]
struct Parser {
    section: String,
    previous_name: String,
    first_error_line: Option<usize>,
}

impl Parser {
    fn parse_line(&mut self, syntax: &Syntax, line_number: usize, line: &str) {
        let text = syntax.content(line);
        if text.is_empty() {
            return;
        }
        let is_indented = line.as_bytes()[0].is_ascii_whitespace();
        if syntax.multiline && is_indented && !self.previous_name.is_empty() {
            println!("{}|{}|{text}|", self.section, self.previous_name);
        } else if let Some(header) = text.strip_prefix('[') {
            if let Some((section, _)) = header.split_once(']') {
                self.section = remembered(section);
                self.previous_name.clear();
            } else {
                self.first_error_line.get_or_insert(line_number);
            }
        } else if let Some((name, value)) = text.split_once(['=', ':']) {
            let name = name.trim_ascii();
            self.previous_name = remembered(name);
            println!("{}|{name}|{}|", self.section, value.trim_ascii());
        } else if syntax.allows_no_value && self.first_error_line.is_none() {
            println!("{}|{text} (no value)", self.section);
        } else {
            self.first_error_line.get_or_insert(line_number);
        }
    }
}

fn main() -> io::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [letters, line_comments, inline_comments] = &args[..] else {
        return Ok(());
    };
    let syntax = Syntax {
        multiline: letters.contains('m'),
        allows_no_value: letters.contains('n'),
        line_comment_bytes: line_comments.as_bytes(),
        inline_comment_bytes: if letters.contains('i') {
            inline_comments.as_bytes()
        } else {
            &[]
        },
    };
    let input = io::read_to_string(io::stdin())?;
    let mut parser = Parser::default();
    for (index, line) in input.split_inclusive('\n').enumerate() {
        if line.len() > LONGEST_LINE {
            parser.first_error_line.get_or_insert(index + 1);
        }
        let line = &line[..line.len().min(LONGEST_LINE)];
        let line = match line.strip_prefix('\u{feff}') {
            Some(rest) if index == 0 && letters.contains('b') => rest,
            _ => line,
        };
        parser.parse_line(&syntax, index + 1, line);
        if letters.contains('s') && parser.first_error_line.is_some() {
            break;
        }
    }
    match parser.first_error_line {
        Some(line_number) => println!("error: line {line_number}"),
        None => println!("ok"),
    }
    Ok(())
}
