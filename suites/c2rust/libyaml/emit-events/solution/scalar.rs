//! Chooses a scalar's style and writes it.

use crate::writer::Writer;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Single,
    Double,
    Literal,
    Folded,
}

pub struct Scalar<'a> {
    pub text: &'a str,
    pub unicode: bool,
    pub in_flow: bool,
    pub simple_key: bool,
}

impl Scalar<'_> {
    pub fn choose_style(&self, asked: Style) -> Style {
        let text = self.text;
        let awkward = text.chars().any(|c| self.is_special(c)) || text.contains(" \n");
        let confined = self.in_flow || self.simple_key;
        match asked {
            _ if awkward => Style::Double,
            Style::Plain if self.can_be_plain() => Style::Plain,
            Style::Plain | Style::Single if !text.contains("\n ") => Style::Single,
            Style::Literal | Style::Folded
                if !(text.is_empty() || text.ends_with(' ') || confined) =>
            {
                asked
            }
            _ => Style::Double,
        }
    }

    pub fn keeps_line_feeds(&self) -> bool {
        self.text == "\n" || self.text.ends_with("\n\n")
    }

    pub fn write(&self, out: &mut Writer, style: Style) {
        match style {
            Style::Plain if self.text.is_empty() => (out.white, out.margin) = (false, false),
            Style::Plain => self.write_unescaped(out, ""),
            Style::Single => self.write_unescaped(out, "'"),
            Style::Double => self.write_double(out),
            Style::Literal | Style::Folded => self.write_block(out, style == Style::Folded),
        }
    }

    fn is_special(&self, c: char) -> bool {
        match c {
            '\n' | ' '..='~' => false,
            '\u{a0}'..='\u{fffd}' => c == '\u{feff}' || !self.unicode,
            _ => true,
        }
    }

    fn can_be_plain(&self) -> bool {
        let text = self.text;
        if text.is_empty() {
            return !self.in_flow && !self.simple_key;
        }
        let padded = format!("{text} ");
        !(text.starts_with(|c| " #,[]{}&*!|>'\"%@`".contains(c))
            || text.ends_with(' ')
            || ["---", "...", "- ", "? "]
                .iter()
                .any(|start| padded.starts_with(start))
            || ["\n", ": ", " #"].iter().any(|part| padded.contains(part))
            || (self.in_flow && text.contains(|c| ",?[]{}:".contains(c))))
    }

    /// Each character with those before and after it.
    fn neighbours(&self) -> impl Iterator<Item = (Option<char>, char, Option<char>)> + '_ {
        self.text.char_indices().map(|(at, c)| {
            (
                self.text[..at].chars().next_back(),
                c,
                self.text[at..].chars().nth(1),
            )
        })
    }

    fn may_wrap(&self, out: &Writer, before: Option<char>, after: Option<char>) -> bool {
        !self.simple_key && out.is_long() && before.is_some_and(|c| c != ' ') && after.is_some()
    }

    fn write_unescaped(&self, out: &mut Writer, quote: &str) {
        out.spaced(quote);
        for (before, c, after) in self.neighbours() {
            match c {
                ' ' if self.may_wrap(out, before, after) && after != Some(' ') => out.align(),
                '\n' if after != Some('\n') => {
                    out.write("\n\n");
                    out.align();
                }
                '\'' if !quote.is_empty() => out.write("''"),
                _ => out.put(c),
            }
        }
        out.write(quote);
    }

    fn write_double(&self, out: &mut Writer) {
        out.spaced("\"");
        for (before, c, after) in self.neighbours() {
            if self.is_special(c) || matches!(c, '\n' | '"' | '\\') {
                out.write(&escape(c));
            } else if c == ' ' && self.may_wrap(out, before, after) {
                out.align();
                if after == Some(' ') {
                    out.put('\\');
                }
            } else {
                out.put(c);
            }
        }
        out.put('"');
    }

    fn write_block(&self, out: &mut Writer, folded: bool) {
        out.spaced(if folded { ">" } else { "|" });
        if self.text.starts_with([' ', '\n']) {
            out.write(&out.step.to_string());
        }
        if !self.text.ends_with('\n') {
            out.put('-');
        } else if self.keeps_line_feeds() {
            out.put('+');
        }
        let lines: Vec<&str> = self.text.split('\n').collect();
        for (index, line) in lines.iter().enumerate() {
            out.put('\n');
            if line.is_empty() {
                continue;
            }
            out.align();
            for (at, c) in line.char_indices() {
                if folded && c == ' ' && at > 0 && out.is_long() && !line[at + 1..].starts_with(' ')
                {
                    out.align();
                } else {
                    out.put(c);
                }
            }
            let next = lines[index + 1..].iter().find(|line| !line.is_empty());
            if folded && !line.starts_with(' ') && next.is_some_and(|next| !next.starts_with(' ')) {
                out.put('\n');
            }
        }
    }
}

fn escape(c: char) -> String {
    match u32::from(c) {
        code @ 0x07..=0x0d => format!("\\{}", char::from(b"abtnvfr"[code as usize - 7])),
        0x1b => "\\e".to_owned(),
        0x22 | 0x5c => format!("\\{c}"),
        0x85 => "\\N".to_owned(),
        0xa0 => "\\_".to_owned(),
        code @ ..=0xff => format!("\\x{code:02X}"),
        code @ ..=0xffff => format!("\\u{code:04X}"),
        code => format!("\\U{code:08X}"),
    }
}
