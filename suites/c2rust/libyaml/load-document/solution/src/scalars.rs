//! Scans plain, quoted and block scalars. None means a scanning error.

use crate::cursor::{is_blank, is_gap, Cursor, END};

fn fold(run: &str) -> String {
    match run.matches('\n').count() {
        0 => run.to_owned(),
        1 => " ".to_owned(),
        line_feeds => "\n".repeat(line_feeds - 1),
    }
}

/// The value, and whether a line feed was consumed after it.
pub fn plain(cursor: &mut Cursor, indent: i32, in_flow: bool) -> Option<(String, bool)> {
    let mut value = String::new();
    let mut run = String::new();
    while !cursor.at_marker() && cursor.peek(0) != '#' {
        while !is_gap(cursor.peek(0)) {
            match (cursor.peek(0), cursor.peek(1)) {
                (':', ',' | '?' | '[' | ']' | '{' | '}') if in_flow => return None,
                (':', next) if is_gap(next) => break,
                (',' | '[' | ']' | '{' | '}', _) if in_flow => break,
                _ => {}
            }
            value += &fold(&std::mem::take(&mut run));
            value.push(cursor.advance());
        }
        if !matches!(cursor.peek(0), ' ' | '\t' | '\n') {
            break;
        }
        while let c @ (' ' | '\t' | '\n') = cursor.peek(0) {
            if c == '\t' && run.contains('\n') && cursor.mark.column <= indent {
                return None;
            }
            run.push(cursor.advance());
        }
        if !in_flow && cursor.mark.column <= indent {
            break;
        }
    }
    Some((value, run.contains('\n')))
}

pub fn quoted(cursor: &mut Cursor) -> Option<String> {
    let quote = cursor.advance();
    let mut value = String::new();
    loop {
        value += &fold(cursor.take_while(is_gap));
        if cursor.at_marker() {
            return None;
        }
        match cursor.advance() {
            END => return None,
            '\'' if quote == '\'' && cursor.eat('\'') => value.push('\''),
            c if c == quote => return Some(value),
            '\\' if quote == '"' && cursor.eat('\n') => {
                value.extend(cursor.take_while(is_gap).matches('\n'))
            }
            '\\' if quote == '"' => value.push(escape(cursor)?),
            c => value.push(c),
        }
    }
}

fn escape(cursor: &mut Cursor) -> Option<char> {
    Some(match cursor.advance() {
        '0' => '\0',
        'a' => '\x07',
        'b' => '\x08',
        't' => '\t',
        'n' => '\n',
        'v' => '\x0b',
        'f' => '\x0c',
        'r' => '\r',
        'e' => '\x1b',
        'N' => '\u{85}',
        '_' => '\u{a0}',
        'L' => '\u{2028}',
        'P' => '\u{2029}',
        c @ (' ' | '\t' | '"' | '/' | '\\') => c,
        'x' => code_point(cursor, 2)?,
        'u' => code_point(cursor, 4)?,
        'U' => code_point(cursor, 8)?,
        _ => return None,
    })
}

fn code_point(cursor: &mut Cursor, digits: usize) -> Option<char> {
    (0..digits)
        .try_fold(0, |code, _| {
            Some(code * 16 + cursor.advance().to_digit(16)?)
        })
        .and_then(char::from_u32)
}

pub fn block(cursor: &mut Cursor, indent: i32) -> Option<String> {
    let folded = cursor.advance() == '>';
    let (chomping, digit) = block_header(cursor)?;
    let stated = digit.map(|digit| indent.max(0) + digit);
    let (mut empty_lines, deepest) = skip_empty_lines(cursor, stated)?;
    let column = stated.unwrap_or(deepest.max(indent + 1).max(1));
    let mut value = String::new();
    let (mut line_feed, mut previous_folds) = (false, false);
    while cursor.mark.column == column && cursor.peek(0) != END {
        let folds = folded && !is_blank(cursor.peek(0));
        if previous_folds && folds {
            if empty_lines == 0 {
                value.push(' ');
            }
        } else if line_feed {
            value.push('\n');
        }
        value += &"\n".repeat(empty_lines);
        value += cursor.rest_of_line();
        (line_feed, previous_folds) = (cursor.eat('\n'), folds);
        (empty_lines, _) = skip_empty_lines(cursor, Some(column))?;
    }
    if line_feed && chomping != Some('-') {
        value.push('\n');
    }
    if chomping == Some('+') {
        value += &"\n".repeat(empty_lines);
    }
    Some(value)
}

fn block_header(cursor: &mut Cursor) -> Option<(Option<char>, Option<i32>)> {
    let (mut chomping, mut digit) = (None, None);
    loop {
        match cursor.peek(0) {
            c @ ('+' | '-') if chomping.is_none() => chomping = Some(c),
            c @ '1'..='9' if digit.is_none() => digit = Some(c as i32 - '0' as i32),
            _ => break,
        }
        cursor.advance();
    }
    cursor.take_while(is_blank);
    cursor.skip_comment();
    (cursor.eat('\n') || cursor.peek(0) == END).then_some((chomping, digit))
}

/// How many lines were skipped, and the greatest column reached.
fn skip_empty_lines(cursor: &mut Cursor, column: Option<i32>) -> Option<(usize, i32)> {
    let below = |cursor: &Cursor| column.is_none_or(|column| cursor.mark.column < column);
    let (mut lines, mut deepest) = (0, 0);
    loop {
        while below(cursor) && cursor.eat(' ') {}
        deepest = deepest.max(cursor.mark.column);
        if below(cursor) && cursor.peek(0) == '\t' {
            return None;
        }
        if !cursor.eat('\n') {
            return Some((lines, deepest));
        }
        lines += 1;
    }
}
