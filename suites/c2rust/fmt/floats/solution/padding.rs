//! The `[[fill]align]` part of a format specification.

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
    Center,
}

impl Align {
    fn from_symbol(symbol: char) -> Option<Align> {
        match symbol {
            '<' => Some(Align::Left),
            '>' => Some(Align::Right),
            '^' => Some(Align::Center),
            _ => None,
        }
    }
}

pub struct Padding {
    fill: char,
    pub align: Option<Align>,
}

impl Padding {
    /// Consumes the fill and the alignment, if `spec` starts with them.
    pub fn parse(spec: &mut &str) -> Padding {
        let mut characters = spec.chars();
        let first = characters.next();
        let second_align = characters.next().and_then(Align::from_symbol);
        if let (Some(fill), Some(_)) = (first, second_align) {
            if !matches!(fill, '{' | '}') {
                *spec = characters.as_str();
                return Padding {
                    fill,
                    align: second_align,
                };
            }
        }
        let align = first.and_then(Align::from_symbol);
        if align.is_some() {
            *spec = &spec[1..];
        }
        Padding { fill: ' ', align }
    }

    /// Surrounds `text` with `count` fill characters.
    pub fn apply(&self, text: &str, count: usize, default_align: Align) -> String {
        let before = match self.align.unwrap_or(default_align) {
            Align::Left => 0,
            Align::Right => count,
            Align::Center => count / 2,
        };
        let fill = self.fill.to_string();
        fill.repeat(before) + text + &fill.repeat(count - before)
    }
}
