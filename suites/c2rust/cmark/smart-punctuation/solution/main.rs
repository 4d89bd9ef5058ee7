//! Renders paragraphs with curly quotes, dashes and ellipses.

mod classes;

use classes::{is_punctuation, is_space};

/// A quote that can open a pair and is still waiting for its partner.
struct Opener {
    quote: char,
    piece_index: usize,
}

/// Tells whether a quote clings to the `inner` neighbour, given the `outer` one.
fn is_flanking(outer: char, inner: char) -> bool {
    !is_space(inner) && (!is_punctuation(inner) || is_space(outer) || is_punctuation(outer))
}

fn dashes(hyphens: usize) -> String {
    if hyphens == 1 {
        return "-".to_string();
    }
    let en_dashes = match hyphens % 3 {
        0 => 0,
        _ if hyphens % 2 == 0 => hyphens / 2,
        2 => 1,
        _ => 2,
    };
    "—".repeat((hyphens - 2 * en_dashes) / 3) + &"–".repeat(en_dashes)
}

#[derive(Default)]
struct Renderer {
    pieces: Vec<String>,
    openers: Vec<Opener>,
}

impl Renderer {
    /// Chooses the form of a quote, and corrects the earlier one that it pairs with.
    fn quote(&mut self, before: char, quote: char, after: char) -> &'static str {
        let can_close = is_flanking(after, before);
        let can_open = is_flanking(before, after)
            && !matches!(before, ')' | ']')
            && (!can_close || before == '(');
        let (opening, closing) = if quote == '"' {
            ("“", "”")
        } else {
            ("‘", "’")
        };
        match self
            .openers
            .iter()
            .rposition(|opener| opener.quote == quote)
        {
            Some(nearest) if can_close => {
                let opener = self.openers.remove(nearest);
                self.pieces[opener.piece_index] = opening.to_string();
            }
            _ if can_open => self.openers.push(Opener {
                quote,
                piece_index: self.pieces.len(),
            }),
            _ => {}
        }
        if quote == '"' && !can_close {
            opening
        } else {
            closing
        }
    }

    fn render(mut self, line: &[char]) -> String {
        let mut position = 0;
        while position < line.len() {
            let rest = &line[position..];
            let (piece, length) = match *rest {
                ['\\', '"', ..] => ("&quot;".to_string(), 2),
                ['\\', escaped, ..] => (escaped.to_string(), 2),
                ['.', '.', '.', ..] => ("…".to_string(), 3),
                ['-', ..] => {
                    let hyphens = rest.iter().take_while(|&&next| next == '-').count();
                    (dashes(hyphens), hyphens)
                }
                [quote @ ('\'' | '"'), ..] => {
                    let before = line[..position].last().copied().unwrap_or(' ');
                    let after = rest.get(1).copied().unwrap_or(' ');
                    (self.quote(before, quote, after).to_string(), 1)
                }
                _ => (rest[0].to_string(), 1),
            };
            self.pieces.push(piece);
            position += length;
        }
        self.pieces.concat()
    }
}

fn main() {
    for text in std::env::args().skip(1) {
        let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<&str> = text.lines().map(str::trim_ascii).collect();
        let paragraph: Vec<char> = lines.join("\n").chars().collect();
        println!("<p>{}</p>", Renderer::default().render(&paragraph));
    }
}
