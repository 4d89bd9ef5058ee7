mod flanking;

use flanking::Neighbours;

fn dashes(hyphens: usize) -> String {
    let en_dashes = match hyphens % 3 {
        0 => 0,
        _ if hyphens % 2 == 0 => hyphens / 2,
        2 => 1,
        _ => 2,
    };
    "—".repeat((hyphens - 2 * en_dashes) / 3) + &"–".repeat(en_dashes)
}

fn add_quote(out: &mut Vec<char>, openers: &mut Vec<usize>, double: bool, neighbours: Neighbours) {
    let can_close = neighbours.right_flanking();
    let can_open = neighbours.left_flanking()
        && !matches!(neighbours.before, ')' | ']')
        && (!can_close || neighbours.before == '(');
    let (opening, closing) = if double {
        ('“', '”')
    } else {
        ('‘', '’')
    };
    match if can_close { openers.pop() } else { None } {
        Some(opener) => out[opener] = opening,
        None if can_open => openers.push(out.len()),
        None => {}
    }
    out.push(if double && !can_close {
        opening
    } else {
        closing
    });
}

fn smarten(source: &str) -> String {
    let mut out = Vec::new();
    let (mut single_openers, mut double_openers) = (Vec::new(), Vec::new());
    let mut position = 0;
    while let Some(c) = source[position..].chars().next() {
        let rest = &source[position..];
        let mut length = c.len_utf8();
        match c {
            '\\' if rest[1..].starts_with(['\'', '"', '-', '.']) => {
                out.push(rest.as_bytes()[1] as char);
                length = 2;
            }
            '.' if rest.starts_with("...") => {
                out.push('…');
                length = 3;
            }
            '-' if rest.starts_with("--") => {
                length = rest.bytes().take_while(|&byte| byte == b'-').count();
                out.extend(dashes(length).chars());
            }
            '\'' | '"' => {
                let openers = if c == '"' {
                    &mut double_openers
                } else {
                    &mut single_openers
                };
                add_quote(
                    &mut out,
                    openers,
                    c == '"',
                    Neighbours::of(source, position, position + 1),
                );
            }
            _ => out.push(c),
        }
        position += length;
    }
    String::from_iter(out).replace('"', "&quot;")
}

fn main() {
    for argument in std::env::args().skip(1) {
        let text = argument.strip_prefix('\u{feff}').unwrap_or(&argument);
        let lines: Vec<&str> = text
            .split(['\r', '\n'])
            .map(|line| line.trim_matches([' ', '\t']))
            .filter(|line| !line.is_empty())
            .collect();
        if !lines.is_empty() {
            println!("<p>{}</p>", smarten(&lines.join("\n")));
        }
    }
}
