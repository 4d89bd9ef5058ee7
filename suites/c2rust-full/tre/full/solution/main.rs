//! Compiles a regular expression and matches it against subjects, exactly or approximately.

mod approximate;
mod charset;
mod exact;
mod program;
mod regex;
mod subject;
mod syntax;

use approximate::EditLimits;
use regex::Regex;
use std::io::{self, BufWriter, Write};
use subject::Subject;
use syntax::Flags;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [mode, letters, pattern, searches @ ..] = arguments.as_slice() else {
        return Ok(());
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let flags = compile_flags(letters);
    let regex = match Regex::new(pattern, flags) {
        Ok(regex) => regex,
        Err(error) => {
            writeln!(out, "error {error}")?;
            return out.flush();
        }
    };
    writeln!(
        out,
        "groups {} backrefs {} approx {}",
        regex.group_count(),
        u8::from(regex.has_back_references()),
        u8::from(regex.is_approximate()),
    )?;
    for search in searches.chunks_exact(2) {
        let (options, text) = (&search[0], search[1].as_str());
        let text = match text.split_once('|') {
            Some((visible, _)) if mode == "length" => visible,
            _ => text,
        };
        let subject = Subject {
            characters: text.chars().collect(),
            starts_line: !options.contains('b'),
            ends_line: !options.contains('e'),
        };
        let report = if mode == "approx" {
            let cost = regex.least_cost(&subject, &edit_limits(options));
            cost.map(|cost| format!("cost {cost}"))
        } else if letters.contains('s') {
            regex.is_match(&subject).then(|| "match".to_owned())
        } else {
            report_groups(&regex, &subject, mode == "wide")
        };
        writeln!(out, "{}", report.as_deref().unwrap_or("no match"))?;
    }
    out.flush()
}

fn compile_flags(letters: &str) -> Flags {
    Flags {
        extended: letters.contains('E'),
        ignore_case: letters.contains('i'),
        newline: letters.contains('n'),
        literal: letters.contains('l'),
        ungreedy: letters.contains('U'),
    }
}

/// Reads three costs and five limits. A negative number keeps the default.
fn edit_limits(options: &str) -> EditLimits {
    let mut numbers = options.split_whitespace();
    let mut next = || numbers.next()?.parse::<u32>().ok();
    let mut limits = EditLimits::default();
    for cost in &mut limits.costs {
        *cost = next().unwrap_or(*cost);
    }
    limits.max_cost = next().map(i64::from);
    limits.max_of_kind = [next(), next(), next()];
    limits.max_edits = next();
    limits
}

fn report_groups(regex: &Regex, subject: &Subject, counts_characters: bool) -> Option<String> {
    let offset = |position| {
        if counts_characters {
            position
        } else {
            subject.byte_offset(position)
        }
    };
    let mut report = "match".to_owned();
    for span in regex.find(subject)? {
        report += &match span {
            Some(span) => format!(" ({},{})", offset(span.start), offset(span.end)),
            None => " (-1,-1)".to_owned(),
        };
    }
    Some(report)
}
