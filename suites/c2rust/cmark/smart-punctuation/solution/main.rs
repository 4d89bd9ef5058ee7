//! Renders lines of text with curly quotes, dashes and ellipses.

/// A quote that can open a pair and is still waiting for its partner.
struct Opener {
    quote: u8,
    piece_index: usize,
}

/// Tells whether a quote clings to the `inner` neighbour, given the `outer` one.
fn is_flanking(outer: u8, inner: u8) -> bool {
    inner != b' '
        && (!inner.is_ascii_punctuation() || outer == b' ' || outer.is_ascii_punctuation())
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
    fn quote(&mut self, before: u8, quote: u8, after: u8) -> &'static str {
        let can_close = is_flanking(after, before);
        let can_open = is_flanking(before, after)
            && !matches!(before, b')' | b']')
            && (!can_close || before == b'(');
        let (opening, closing) = if quote == b'"' {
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
        if quote == b'"' && !can_close {
            opening
        } else {
            closing
        }
    }

    fn render(mut self, line: &[u8]) -> String {
        let mut position = 0;
        while position < line.len() {
            let rest = &line[position..];
            let (piece, length) = match *rest {
                [b'\\', b'"', ..] => ("&quot;".to_string(), 2),
                [b'\\', escaped, ..] => (char::from(escaped).to_string(), 2),
                [b'.', b'.', b'.', ..] => ("…".to_string(), 3),
                [b'-', ..] => {
                    let hyphens = rest.iter().take_while(|&&byte| byte == b'-').count();
                    (dashes(hyphens), hyphens)
                }
                [quote @ (b'\'' | b'"'), ..] => {
                    let before = line[..position].last().copied().unwrap_or(b' ');
                    let after = rest.get(1).copied().unwrap_or(b' ');
                    (self.quote(before, quote, after).to_string(), 1)
                }
                _ => (char::from(rest[0]).to_string(), 1),
            };
            self.pieces.push(piece);
            position += length;
        }
        self.pieces.concat()
    }
}

fn main() {
    for line in std::env::args().skip(1) {
        println!("<p>{}</p>", Renderer::default().render(line.as_bytes()));
    }
}
