//! Parses the atoms that start with a backslash.

use super::cursor::Cursor;
use super::{Node, SyntaxError};
use crate::charset::{is_digit, is_space, is_word_character, CharSet};
use crate::subject::Assertion;

/// Parses what follows a backslash.
pub fn parse_escape(cursor: &mut Cursor) -> Result<Node, SyntaxError> {
    let letter = cursor.take().ok_or(SyntaxError::TrailingBackslash)?;
    let class = |class| Node::Character(CharSet::of_class(class, letter.is_ascii_uppercase()));
    let exactly = |code_point| Node::Character(CharSet::single(code_point, false));
    Ok(match letter {
        '<' => Node::Assertion(Assertion::WordStart),
        '>' => Node::Assertion(Assertion::WordEnd),
        'b' => Node::Assertion(Assertion::WordBoundary),
        'B' => Node::Assertion(Assertion::NotWordBoundary),
        'd' | 'D' => class(is_digit),
        's' | 'S' => class(is_space),
        'w' | 'W' => class(is_word_character),
        '1'..='9' => Node::BackReference(letter as usize - '0' as usize),
        'x' => exactly(parse_hexadecimal(cursor)?),
        _ => exactly(escaped_character(letter).into()),
    })
}

fn parse_hexadecimal(cursor: &mut Cursor) -> Result<u32, SyntaxError> {
    let braced = cursor.accept("{");
    let max_digits = if braced { usize::MAX } else { 2 };
    let code_point = cursor.number(16, max_digits).unwrap_or(0);
    if braced && !cursor.accept("}") {
        return Err(SyntaxError::UnclosedBrace);
    }
    Ok(code_point)
}

fn escaped_character(letter: char) -> char {
    match letter {
        'a' => '\x07',
        'e' => '\x1b',
        'f' => '\x0c',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        _ => letter,
    }
}
