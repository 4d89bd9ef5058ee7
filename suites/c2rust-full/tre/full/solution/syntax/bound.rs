//! Parses what stands in braces after an atom.

use super::cursor::Cursor;
use super::SyntaxError;
use crate::approximate::{Edit, EditLimits};

const MAX_COUNT: u32 = 255;

pub enum Bound {
    Counts { min: u32, max: Option<u32> },
    Settings(EditLimits),
}

/// Parses from just after an opening brace to just after `closing`.
pub fn parse_bound(cursor: &mut Cursor, closing: &str) -> Result<Bound, SyntaxError> {
    let bound = match (cursor.peek(0), cursor.peek(1)) {
        (Some('+' | '-' | '#' | '~' | '<' | ' '), _) | (Some(','), Some('<' | ' ')) => {
            parse_settings(cursor)?
        }
        _ => parse_counts(cursor)?,
    };
    if cursor.accept(closing) {
        Ok(bound)
    } else {
        Err(unexpected(cursor))
    }
}

/// Names the fault of a bound that cannot go on at the cursor.
fn unexpected(cursor: &Cursor) -> SyntaxError {
    if cursor.is_at_end() {
        SyntaxError::UnclosedBrace
    } else {
        SyntaxError::BadBound
    }
}

fn parse_counts(cursor: &mut Cursor) -> Result<Bound, SyntaxError> {
    let first = cursor.decimal();
    let max = if cursor.accept(",") {
        cursor.decimal()
    } else {
        Some(first.ok_or_else(|| unexpected(cursor))?)
    };
    let min = first.unwrap_or(0);
    let largest = max.unwrap_or(min);
    if largest < min {
        Err(SyntaxError::BadBound)
    } else if largest > MAX_COUNT {
        Err(SyntaxError::BoundTooLarge)
    } else {
        Ok(Bound::Counts { min, max })
    }
}

fn parse_settings(cursor: &mut Cursor) -> Result<Bound, SyntaxError> {
    let mut limits = EditLimits::default();
    let mut mentioned = Vec::new();
    let mut has_overall_limit = false;
    let mut in_equation = false;
    loop {
        if cursor.accept(" ") || (in_equation && cursor.accept("+")) {
            continue;
        }
        if cursor.accept(",") {
            in_equation = false;
        } else if cursor.accept("~") {
            limits.max_edits = cursor.decimal();
            has_overall_limit = true;
        } else if cursor.accept("<") {
            while cursor.accept(" ") {}
            limits.max_cost = cursor.decimal().map(|ceiling| i64::from(ceiling) - 1);
            has_overall_limit = true;
            in_equation = false;
        } else if let Some(edit) = accept_edit(cursor, ["+", "-", "#"]) {
            limits.max_of_kind[edit as usize] = cursor.decimal();
            mentioned.push(edit);
        } else if let Some(cost) = cursor.decimal() {
            let edit = accept_edit(cursor, ["i", "d", "s"]).ok_or_else(|| unexpected(cursor))?;
            limits.costs[edit as usize] = cost;
            mentioned.push(edit);
            in_equation = true;
        } else {
            break;
        }
    }
    if !mentioned.is_empty() {
        limits.forbid_all_but(&mentioned);
    } else if !has_overall_limit {
        return Err(unexpected(cursor));
    }
    Ok(Bound::Settings(limits))
}

/// Takes the symbol of a kind of edit, given the symbols in the order of the kinds.
fn accept_edit(cursor: &mut Cursor, symbols: [&str; Edit::ALL.len()]) -> Option<Edit> {
    Edit::ALL
        .into_iter()
        .find(|&edit| cursor.accept(symbols[edit as usize]))
}
