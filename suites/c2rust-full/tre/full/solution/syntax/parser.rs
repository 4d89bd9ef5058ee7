//! Parses the structure of basic and extended patterns by recursive descent.

use super::bound::{parse_bound, Bound};
use super::bracket::parse_list;
use super::cursor::Cursor;
use super::escape::parse_escape;
use super::{Flags, Node, Pattern, Repetition, SyntaxError};
use crate::approximate::EditLimits;
use crate::charset::CharSet;
use crate::subject::Assertion;
use std::collections::BTreeSet;

/// The spellings of the delimiters that differ between basic and extended patterns.
struct Delimiters {
    open_group: &'static str,
    close_group: &'static str,
    open_bound: &'static str,
    close_bound: &'static str,
}

const BASIC: Delimiters = Delimiters {
    open_group: "\\(",
    close_group: "\\)",
    open_bound: "\\{",
    close_bound: "\\}",
};

const EXTENDED: Delimiters = Delimiters {
    open_group: "(",
    close_group: ")",
    open_bound: "{",
    close_bound: "}",
};

pub fn parse(text: &str, flags: Flags) -> Result<Pattern, SyntaxError> {
    let mut parser = Parser {
        cursor: Cursor::new(text),
        delimiters: if flags.extended { EXTENDED } else { BASIC },
        flags,
        multiline: flags.newline,
        depth: 0,
        current_group: 0,
        group_parents: Vec::new(),
        referenced_groups: BTreeSet::new(),
        has_minimal_repetition: false,
        edit_limits: None,
    };
    let body = if flags.literal {
        Node::Sequence(parser.literals(text))
    } else {
        parser.alternatives()?
    };
    if parser.referenced_groups.last() > Some(&parser.group_parents.len()) {
        return Err(SyntaxError::MissingGroup);
    }
    Ok(Pattern {
        root: Node::Group(0, Box::new(body)),
        group_parents: parser.group_parents,
        referenced_groups: parser.referenced_groups,
        has_minimal_repetition: parser.has_minimal_repetition,
        edit_limits: parser.edit_limits,
    })
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    delimiters: Delimiters,
    flags: Flags,
    /// Whether anchors match at line feeds. Options within the pattern do not change this.
    multiline: bool,
    /// The number of open groups, capturing or not.
    depth: usize,
    current_group: usize,
    group_parents: Vec<usize>,
    referenced_groups: BTreeSet<usize>,
    has_minimal_repetition: bool,
    edit_limits: Option<EditLimits>,
}

impl Parser<'_> {
    /// Takes a symbol that is special only in extended patterns.
    fn accept_extended(&mut self, symbol: &str) -> bool {
        self.flags.extended && self.cursor.accept(symbol)
    }

    fn alternatives(&mut self) -> Result<Node, SyntaxError> {
        let mut branches = vec![self.branch()?];
        while self.accept_extended("|") {
            branches.push(self.branch()?);
        }
        Ok(Node::Alternatives(branches))
    }

    fn is_at_branch_end(&self) -> bool {
        self.cursor.is_at_end()
            || (self.flags.extended && self.cursor.is_at("|"))
            || (self.depth > 0 && self.cursor.is_at(self.delimiters.close_group))
    }

    fn branch(&mut self) -> Result<Node, SyntaxError> {
        let mut pieces = Vec::new();
        while !self.is_at_branch_end() {
            let atom = if self.cursor.accept("\\Q") {
                let quoted = self.cursor.take_until("\\E");
                self.cursor.accept("\\E");
                pieces.extend(self.literals(quoted));
                pieces.pop().unwrap_or(Node::EMPTY)
            } else if self.is_at_repetition() {
                Node::EMPTY
            } else {
                self.atom(pieces.is_empty())?
            };
            pieces.push(self.repetitions(atom)?);
        }
        Ok(Node::Sequence(pieces))
    }

    fn is_at_repetition(&self) -> bool {
        match self.cursor.peek(0) {
            Some('*') => true,
            Some('+' | '?') => self.flags.extended,
            _ => self.cursor.is_at(self.delimiters.open_bound),
        }
    }

    /// Applies the repetition operators and bounds that follow an atom.
    fn repetitions(&mut self, mut piece: Node) -> Result<Node, SyntaxError> {
        while self.is_at_repetition() {
            match self.repetition_operator()? {
                Bound::Counts { min, max } => {
                    let minimal = self.accept_extended("?") != self.flags.ungreedy;
                    self.has_minimal_repetition |= minimal;
                    piece = Node::Repeat(Repetition { min, max, minimal }, Box::new(piece));
                }
                Bound::Settings(limits) => self.edit_limits = Some(limits),
            }
            if matches!(self.cursor.peek(0), Some('*' | '+')) {
                return Err(SyntaxError::ChainedRepetition);
            }
        }
        Ok(piece)
    }

    fn repetition_operator(&mut self) -> Result<Bound, SyntaxError> {
        if self.cursor.accept(self.delimiters.open_bound) {
            return parse_bound(&mut self.cursor, self.delimiters.close_bound);
        }
        let (min, max) = match self.cursor.take() {
            Some('?') => (0, Some(1)),
            Some('+') => (1, None),
            _ => (0, None),
        };
        Ok(Bound::Counts { min, max })
    }

    fn atom(&mut self, starts_branch: bool) -> Result<Node, SyntaxError> {
        if self.accept_extended("(?") {
            return self.extension();
        }
        if self.cursor.accept(self.delimiters.open_group) {
            return self.capturing_group();
        }
        let extended = self.flags.extended;
        if !extended && self.cursor.is_at(self.delimiters.close_group) {
            return Err(SyntaxError::UnbalancedGroup);
        }
        let multiline = self.multiline;
        Ok(match self.cursor.take() {
            Some('[') => Node::Character(parse_list(&mut self.cursor, self.flags.ignore_case)?),
            Some('.') if self.flags.newline => {
                Node::Character(CharSet::of_class(|it| it != '\n', false))
            }
            Some('.') => Node::Character(CharSet::of_class(|_| true, false)),
            Some('^') if extended || starts_branch => {
                Node::Assertion(Assertion::LineStart { multiline })
            }
            Some('$') if extended || self.is_at_branch_end() => {
                Node::Assertion(Assertion::LineEnd { multiline })
            }
            Some('\\') => self.escape()?,
            Some(character) => self.literal(character),
            None => Node::EMPTY,
        })
    }

    fn escape(&mut self) -> Result<Node, SyntaxError> {
        let node = parse_escape(&mut self.cursor)?;
        if let Node::BackReference(group) = node {
            self.referenced_groups.insert(group);
        }
        Ok(node)
    }

    fn literal(&self, character: char) -> Node {
        Node::Character(CharSet::single(character.into(), self.flags.ignore_case))
    }

    fn literals(&self, text: &str) -> Vec<Node> {
        text.chars().map(|it| self.literal(it)).collect()
    }

    fn capturing_group(&mut self) -> Result<Node, SyntaxError> {
        let parent = self.current_group;
        self.group_parents.push(parent);
        let group = self.group_parents.len();
        self.current_group = group;
        let body = self.group_body()?;
        self.current_group = parent;
        Ok(Node::Group(group, Box::new(body)))
    }

    /// Parses the inside of a group and its closing parenthesis.
    fn group_body(&mut self) -> Result<Node, SyntaxError> {
        self.depth += 1;
        let body = self.alternatives()?;
        self.depth -= 1;
        if self.cursor.accept(self.delimiters.close_group) {
            Ok(body)
        } else {
            Err(SyntaxError::UnbalancedGroup)
        }
    }

    /// Parses the comment, or the options and what they govern, after `(?`.
    fn extension(&mut self) -> Result<Node, SyntaxError> {
        if self.cursor.accept("#") {
            self.cursor.take_until(")");
            let closed = self.cursor.accept(")");
            return closed.then_some(Node::EMPTY).ok_or(SyntaxError::BadOptions);
        }
        let outer_flags = self.flags;
        let mut enable = true;
        loop {
            match self.cursor.take() {
                Some('i') => self.flags.ignore_case = enable,
                Some('n') => self.flags.newline = enable,
                Some('U') => self.flags.ungreedy = enable,
                Some('r') => {}
                Some('-') => enable = false,
                Some(')') => return self.alternatives(),
                Some(':') => {
                    let body = self.group_body()?;
                    self.flags = outer_flags;
                    return Ok(body);
                }
                _ => return Err(SyntaxError::BadOptions),
            }
        }
    }
}
