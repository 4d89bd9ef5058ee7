//! Builds the tree line by line: match the open blocks, open new ones, add the text.

use crate::line::{is_space, Line};
use crate::tree::{Block, Kind};

pub fn parse(text: &str) -> Block<'_> {
    let mut parser = Parser {
        open: vec![Block::new(Kind::Document)],
        container: 0,
        opened: false,
    };
    for mut line in text.lines().map(Line::new) {
        if parser.match_open_blocks(&mut line) {
            parser.opened = false;
            while parser.open_block(&mut line) {}
            parser.mark_blank(line.is_blank());
            parser.add_text(&line);
        }
    }
    parser.close_below(0);
    parser.open.remove(0)
}

struct Parser<'a> {
    /// The open chain, outermost first. A block joins its parent's children when it is closed.
    open: Vec<Block<'a>>,
    container: usize,
    /// Whether the current line has opened a block.
    opened: bool,
}

impl<'a> Parser<'a> {
    fn kind(&self) -> Kind<'a> {
        self.open[self.container].kind
    }

    fn deepest(&mut self) -> &mut Block<'a> {
        self.open.last_mut().expect("the document stays open")
    }

    fn close_below(&mut self, depth: usize) {
        while self.open.len() > depth + 1 {
            let closed = self.open.pop();
            self.deepest().children.extend(closed);
        }
    }

    fn place(&mut self, kind: Kind<'a>) {
        while !self.kind().can_hold(kind) {
            self.container -= 1;
        }
        self.close_below(self.container);
        self.open.push(Block::new(kind));
        self.container += 1;
        self.opened = true;
    }

    /// Finds the container. Returns false if a closing fence finished the line.
    fn match_open_blocks(&mut self, line: &mut Line) -> bool {
        self.container = 0;
        for depth in 1..self.open.len() {
            let block = &self.open[depth];
            let has_child = !block.children.is_empty() || depth + 1 < self.open.len();
            match block.kind {
                Kind::Quote if line.skip_quote() => {}
                Kind::List { .. } | Kind::ThematicBreak => {}
                Kind::Item { width }
                    if line.indent() >= width || (line.is_blank() && has_child) =>
                {
                    line.skip_columns(width)
                }
                Kind::IndentedCode if line.indent() >= 4 || line.is_blank() => line.skip_columns(4),
                Kind::FencedCode { length, offset, .. } => {
                    let text = line.text().trim_end_matches(is_space);
                    if line.indent() <= 3 && text.len() >= length && is_only(text, '~') {
                        self.close_below(depth - 1);
                        return false;
                    }
                    line.skip_columns(offset);
                }
                Kind::Paragraph if !line.is_blank() => {}
                _ => break,
            }
            self.container = depth;
        }
        true
    }

    /// Opens at most one block. Returns whether another may follow on this line.
    fn open_block(&mut self, line: &mut Line<'a>) -> bool {
        if self.kind().is_code() || line.is_blank() {
            return false;
        }
        if line.indent() >= 4 {
            if self.deepest().kind != Kind::Paragraph {
                line.skip_columns(4);
                self.place(Kind::IndentedCode);
            }
            return false;
        }
        if line.skip_quote() {
            self.place(Kind::Quote);
            return true;
        }
        if self.open_leaf(line) {
            line.use_up();
            return false;
        }
        self.open_item(line)
    }

    fn open_leaf(&mut self, line: &Line<'a>) -> bool {
        let text = line.text().trim_end_matches(is_space);
        let (hashes, tildes) = (run_of(text, '#'), run_of(text, '~'));
        if (1..=6).contains(&hashes) && starts_with_gap(&text[hashes..]) {
            self.place(Kind::Heading(hashes));
            self.deepest()
                .lines
                .push(heading_text(&text[hashes..]).to_owned());
        } else if tildes >= 3 {
            self.place(Kind::FencedCode {
                length: tildes,
                offset: line.indent_characters(),
                info: text[tildes..].trim(),
            });
        } else if self.kind() == Kind::Paragraph && (is_only(text, '=') || is_only(text, '-')) {
            self.deepest().kind = Kind::Heading(if text.starts_with('=') { 1 } else { 2 });
        } else if is_thematic_break(text) {
            self.place(Kind::ThematicBreak);
        } else {
            return false;
        }
        true
    }

    fn open_item(&mut self, line: &mut Line) -> bool {
        let text = line.text();
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let symbol = match (digits, text[digits..].chars().next()) {
            (0, Some(symbol @ ('-' | '+' | '*'))) | (1..=9, Some(symbol @ ('.' | ')'))) => symbol,
            _ => return false,
        };
        let start = text[..digits].parse().ok();
        let after = &text[digits + 1..];
        let interrupts = !after.trim().is_empty() && matches!(start, None | Some(1));
        if !starts_with_gap(after) || (self.kind() == Kind::Paragraph && !interrupts) {
            return false;
        }
        let indent = line.indent();
        line.skip_marker(digits + 1);
        let spaces = if line.indent() >= 5 || line.is_blank() {
            1
        } else {
            line.indent()
        };
        line.skip_columns(spaces);
        if !matches!(self.kind(), Kind::List { symbol: open, .. } if open == symbol) {
            self.place(Kind::List { symbol, start });
        }
        self.place(Kind::Item {
            width: indent + digits + 1 + spaces,
        });
        true
    }

    fn mark_blank(&mut self, blank: bool) {
        let markable = match self.kind() {
            Kind::Quote | Kind::Heading(_) | Kind::ThematicBreak | Kind::FencedCode { .. } => false,
            Kind::Item { .. } => !self.opened,
            _ => true,
        };
        if blank {
            self.close_below(self.container);
            if let Some(child) = self.deepest().children.last_mut() {
                child.marked_blank = true;
            }
        }
        self.open[self.container].marked_blank = blank && markable;
        for ancestor in &mut self.open[..self.container] {
            ancestor.marked_blank = false;
        }
    }

    fn add_text(&mut self, line: &Line) {
        match self.kind() {
            Kind::FencedCode { .. } if self.opened => {}
            kind if kind.is_code() => self.deepest().lines.push(line.code()),
            _ if line.is_blank() => {}
            _ => {
                if self.deepest().kind != Kind::Paragraph {
                    self.place(Kind::Paragraph);
                }
                let text = line.text().trim_end_matches(is_space);
                self.deepest().lines.push(text.to_owned());
            }
        }
    }
}

fn run_of(text: &str, c: char) -> usize {
    text.len() - text.trim_start_matches(c).len()
}

fn is_only(text: &str, c: char) -> bool {
    run_of(text, c) == text.len()
}

fn starts_with_gap(text: &str) -> bool {
    text.is_empty() || text.starts_with(is_space)
}

fn heading_text(rest: &str) -> &str {
    let bare = rest.trim_end().trim_end_matches('#');
    if bare.ends_with(is_space) {
        bare.trim()
    } else {
        rest.trim()
    }
}

fn is_thematic_break(text: &str) -> bool {
    let marks = text.replace(is_space, "");
    marks.len() >= 3 && ['*', '-', '_'].iter().any(|&c| is_only(&marks, c))
}
