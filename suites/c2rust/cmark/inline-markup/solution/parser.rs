//! The left-to-right pass over the paragraph.

use crate::emphasis::{self, Run};
use crate::target::{self, Definitions, Target};

pub enum Inline {
    Text(char),
    Code(String),
    SoftBreak,
    HardBreak,
    Run(Run),
    Emphasis(Vec<Inline>),
    Strong(Vec<Inline>),
    Link(Target, Vec<Inline>),
    Image(Target, Vec<Inline>),
}

struct Bracket {
    image: bool,
    active: bool,
    /// Where the content starts, among the inlines and in the source.
    index: usize,
    offset: usize,
}

struct Parser<'a> {
    source: &'a str,
    rest: &'a str,
    definitions: &'a Definitions,
    inlines: Vec<Inline>,
    brackets: Vec<Bracket>,
}

pub fn parse(source: &str, definitions: &Definitions) -> Vec<Inline> {
    let mut parser = Parser {
        source,
        rest: source,
        definitions,
        inlines: Vec::new(),
        brackets: Vec::new(),
    };
    while let Some(inline) = parser.read() {
        parser.inlines.push(inline);
    }
    emphasis::resolve(parser.inlines)
}

impl Parser<'_> {
    fn offset(&self) -> usize {
        self.source.len() - self.rest.len()
    }

    fn take(&mut self, length: usize, inline: Inline) -> Inline {
        self.rest = &self.rest[length..];
        inline
    }

    fn read(&mut self) -> Option<Inline> {
        let spaces = self.rest.len() - self.rest.trim_start_matches(' ').len();
        if self.rest[spaces..].starts_with('\n') {
            let inline = if spaces >= 2 {
                Inline::HardBreak
            } else {
                Inline::SoftBreak
            };
            return Some(self.take(spaces + 1, inline));
        }
        Some(match *self.rest.as_bytes() {
            [b'\\', b'\n', ..] => self.take(2, Inline::HardBreak),
            [b'\\', c, ..] if c.is_ascii_punctuation() => self.take(2, Inline::Text(c.into())),
            [b'`', ..] => self.code_span(),
            [symbol @ (b'*' | b'_'), ..] => {
                let run = Run::read(self.source, self.offset(), symbol.into());
                self.take(run.left, Inline::Run(run))
            }
            [b'[', ..] => self.open_bracket(false),
            [b'!', b'[', ..] => {
                let mark = self.take(1, Inline::Text('!'));
                self.inlines.push(mark);
                self.open_bracket(true)
            }
            [b']', ..] => self
                .link()
                .unwrap_or_else(|| self.take(1, Inline::Text(']'))),
            _ => {
                let (c, rest) = target::next_decoded(self.rest)?;
                self.rest = rest;
                Inline::Text(c)
            }
        })
    }

    fn code_span(&mut self) -> Inline {
        let ticks_at = |at: usize| {
            self.rest.as_bytes()[at..]
                .iter()
                .take_while(|&&b| b == b'`')
                .count()
        };
        let ticks = ticks_at(0);
        let mut end = ticks;
        while end < self.rest.len() && ticks_at(end) != ticks {
            end += ticks_at(end).max(1);
        }
        let code = &self.rest[ticks..end].replace('\n', " ");
        let code = match code
            .strip_prefix(' ')
            .and_then(|code| code.strip_suffix(' '))
        {
            Some(inner) if !inner.trim_ascii().is_empty() => inner,
            _ => code,
        };
        self.take(
            (end + ticks).min(self.rest.len()),
            Inline::Code(code.to_owned()),
        )
    }

    fn open_bracket(&mut self, image: bool) -> Inline {
        self.brackets.push(Bracket {
            image,
            active: true,
            index: self.inlines.len() + 1,
            offset: self.offset() + 1,
        });
        self.take(1, Inline::Text('['))
    }

    fn link(&mut self) -> Option<Inline> {
        let bracket = self.brackets.pop().filter(|bracket| bracket.active)?;
        let text = &self.source[bracket.offset..self.offset()];
        let (target, rest) = target::find(text, &self.rest[1..], self.definitions)?;
        self.rest = rest;
        let content = emphasis::resolve(self.inlines.split_off(bracket.index));
        self.inlines
            .truncate(bracket.index - if bracket.image { 2 } else { 1 });
        if bracket.image {
            return Some(Inline::Image(target, content));
        }
        for earlier in &mut self.brackets {
            earlier.active = earlier.image;
        }
        Some(Inline::Link(target, content))
    }
}
