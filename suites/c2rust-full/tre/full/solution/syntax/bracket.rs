//! Parses bracket expressions.

use super::cursor::Cursor;
use super::SyntaxError;
use crate::charset::{named_class, CharSet, Class};
use std::ops::RangeInclusive;

/// Parses the list that follows an opening bracket.
pub fn parse_list(cursor: &mut Cursor, ignore_case: bool) -> Result<CharSet, SyntaxError> {
    let mut set = CharSet {
        negated: cursor.accept("^"),
        ignore_case,
        ..CharSet::default()
    };
    let mut is_first = true;
    while is_first || !cursor.accept("]") {
        if cursor.is_at("[.") || cursor.is_at("[=") {
            return Err(SyntaxError::CollatingElement);
        } else if cursor.accept("[:") {
            set.classes.push(parse_class(cursor)?);
        } else {
            set.ranges.push(parse_range(cursor, is_first)?);
        }
        is_first = false;
    }
    Ok(set)
}

fn parse_class(cursor: &mut Cursor) -> Result<Class, SyntaxError> {
    let class = named_class(cursor.take_until(":]")).ok_or(SyntaxError::UnknownClass)?;
    cursor.accept(":]");
    Ok(class)
}

/// Parses a range, or a single character as a range of one.
fn parse_range(cursor: &mut Cursor, is_first: bool) -> Result<RangeInclusive<u32>, SyntaxError> {
    let low = cursor.take().ok_or(SyntaxError::UnclosedList)?;
    let high = if !cursor.is_at("-]") && cursor.accept("-") {
        cursor.take().ok_or(SyntaxError::UnclosedList)?
    } else if low == '-' && !is_first && cursor.peek(0).is_some_and(|next| next != ']') {
        return Err(SyntaxError::BadRange);
    } else {
        low
    };
    if low > high {
        return Err(SyntaxError::BadRange);
    }
    Ok(low.into()..=high.into())
}
