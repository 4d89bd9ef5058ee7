//! Splits the text into tokens. No scanning error is ever shown, so each is just None.

use crate::cursor::{is_gap, Cursor, Mark, END};
use crate::token::{Kind, Token};
use crate::{properties, scalars};

const LONGEST_KEY: i32 = 1024;

/// A token that may turn out to be a key.
#[derive(Clone, Copy)]
struct Candidate {
    index: usize,
    start: Mark,
    required: bool,
}

struct Scanner<'a> {
    cursor: Cursor<'a>,
    tokens: Vec<Token>,
    indents: Vec<i32>,
    allow: bool,
    /// One entry for block context and one for each flow depth.
    candidates: Vec<Option<Candidate>>,
}

pub fn scan(text: &str) -> Option<Vec<Token>> {
    let mut scanner = Scanner {
        cursor: Cursor::new(text),
        tokens: Vec::new(),
        indents: Vec::new(),
        allow: true,
        candidates: vec![None],
    };
    loop {
        scanner.skip_to_token();
        scanner.expire()?;
        scanner.close(scanner.cursor.mark.column);
        if scanner.cursor.peek(0) == END {
            return scanner.finish();
        }
        let start = scanner.cursor.mark;
        let kind = scanner.token()?;
        scanner.tokens.push(Token { kind, start });
    }
}

impl Scanner<'_> {
    fn in_flow(&self) -> bool {
        self.candidates.len() > 1
    }

    fn indent(&self) -> i32 {
        self.indents.last().copied().unwrap_or(-1)
    }

    fn add(&mut self, kind: Kind) {
        self.tokens.push(Token {
            kind,
            start: self.cursor.mark,
        });
    }

    fn skip_to_token(&mut self) {
        loop {
            let skip_tabs = self.in_flow() || !self.allow;
            self.cursor
                .take_while(|c| c == ' ' || (skip_tabs && c == '\t'));
            self.cursor.skip_comment();
            if !self.cursor.eat('\n') {
                return;
            }
            self.allow |= !self.in_flow();
        }
    }

    fn drop_candidate(&mut self) -> Option<()> {
        forget(self.candidates.last_mut()?.take())
    }

    fn note_candidate(&mut self) -> Option<()> {
        if self.allow {
            self.drop_candidate()?;
            let start = self.cursor.mark;
            *self.candidates.last_mut()? = Some(Candidate {
                index: self.tokens.len(),
                start,
                required: !self.in_flow() && start.column == self.indent(),
            });
        }
        self.allow = false;
        Some(())
    }

    fn expire(&mut self) -> Option<()> {
        let Mark { line, column } = self.cursor.mark;
        let is_stale = |Candidate { start, .. }: &mut Candidate| {
            start.line < line || start.column + LONGEST_KEY < column
        };
        self.candidates
            .iter_mut()
            .try_for_each(|slot| forget(slot.take_if(is_stale)))
    }

    fn open(&mut self, kind: Kind, start: Mark, index: usize) {
        if !self.in_flow() && self.indent() < start.column {
            self.indents.push(start.column);
            self.tokens.insert(index, Token { kind, start });
        }
    }

    fn close(&mut self, column: i32) {
        while !self.in_flow() && self.indent() > column {
            self.add(Kind::BlockEnd);
            self.indents.pop();
        }
    }

    fn close_all(&mut self) -> Option<()> {
        self.close(-1);
        self.allow = false;
        self.drop_candidate()
    }

    fn finish(mut self) -> Option<Vec<Token>> {
        if self.cursor.mark.column != 0 {
            self.cursor.mark = Mark {
                line: self.cursor.mark.line + 1,
                column: 0,
            };
        }
        self.close_all()?;
        self.expire()?;
        self.add(Kind::StreamEnd);
        Some(self.tokens)
    }

    fn token(&mut self) -> Option<Kind> {
        let (in_flow, before_gap) = (self.in_flow(), is_gap(self.cursor.peek(1)));
        match self.cursor.peek(0) {
            '%' if self.cursor.mark.column == 0 => {
                self.close_all()?;
                properties::directive(&mut self.cursor)
            }
            c if self.cursor.at_marker() => {
                self.close_all()?;
                self.cursor.take_while(|next| next == c);
                Some(if c == '-' {
                    Kind::DocumentStart
                } else {
                    Kind::DocumentEnd
                })
            }
            '[' => self.flow_start(Kind::FlowSequenceStart),
            '{' => self.flow_start(Kind::FlowMappingStart),
            ']' => self.flow_end(Kind::FlowSequenceEnd),
            '}' => self.flow_end(Kind::FlowMappingEnd),
            ',' => self.indicator(Kind::FlowEntry, true),
            '-' if before_gap => {
                self.open_here(Kind::BlockSequenceStart)?;
                self.indicator(Kind::BlockEntry, true)
            }
            '?' if before_gap || in_flow => {
                self.open_here(Kind::BlockMappingStart)?;
                self.indicator(Kind::Key, !in_flow)
            }
            ':' if before_gap || in_flow => self.value(),
            '|' | '>' if !in_flow => {
                self.drop_candidate()?;
                self.allow = true;
                let indent = self.indent();
                scalars::block(&mut self.cursor, indent).map(Kind::Scalar)
            }
            '\t' | '|' | '>' | '%' | '@' | '`' => None,
            _ => self.possible_key(),
        }
    }

    fn possible_key(&mut self) -> Option<Kind> {
        self.note_candidate()?;
        let (indent, in_flow) = (self.indent(), self.in_flow());
        let cursor = &mut self.cursor;
        match cursor.peek(0) {
            '*' => properties::name(cursor).map(Kind::Alias),
            '&' => properties::name(cursor).map(Kind::Anchor),
            '!' => properties::tag(cursor, in_flow),
            '\'' | '"' => scalars::quoted(cursor).map(Kind::Scalar),
            _ => {
                let (value, on_new_line) = scalars::plain(cursor, indent, in_flow)?;
                self.allow = on_new_line;
                Some(Kind::Scalar(value))
            }
        }
    }

    fn indicator(&mut self, kind: Kind, allow: bool) -> Option<Kind> {
        self.drop_candidate()?;
        self.allow = allow;
        self.cursor.advance();
        Some(kind)
    }

    fn open_here(&mut self, kind: Kind) -> Option<()> {
        (self.in_flow() || self.allow).then(|| self.open(kind, self.cursor.mark, self.tokens.len()))
    }

    fn flow_start(&mut self, kind: Kind) -> Option<Kind> {
        self.note_candidate()?;
        self.candidates.push(None);
        self.indicator(kind, true)
    }

    fn flow_end(&mut self, kind: Kind) -> Option<Kind> {
        let kind = self.indicator(kind, false)?;
        if self.in_flow() {
            self.candidates.pop();
        }
        Some(kind)
    }

    fn value(&mut self) -> Option<Kind> {
        let Some(Candidate { index, start, .. }) = self.candidates.last_mut()?.take() else {
            self.open_here(Kind::BlockMappingStart)?;
            return self.indicator(Kind::Value, !self.in_flow());
        };
        self.tokens.insert(
            index,
            Token {
                kind: Kind::Key,
                start,
            },
        );
        self.open(Kind::BlockMappingStart, start, index);
        self.indicator(Kind::Value, false)
    }
}

/// Forgetting a required candidate is an error.
fn forget(candidate: Option<Candidate>) -> Option<()> {
    candidate
        .is_none_or(|candidate| !candidate.required)
        .then_some(())
}
