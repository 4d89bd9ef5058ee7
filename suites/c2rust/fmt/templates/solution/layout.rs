#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
    Centre,
}

pub struct Layout {
    pub fill: char,
    pub align: Option<Align>,
    pub width: usize,
}

fn alignment(c: char) -> Option<Align> {
    match c {
        '<' => Some(Align::Left),
        '>' => Some(Align::Right),
        '^' => Some(Align::Centre),
        _ => None,
    }
}

pub fn take_char(rest: &mut &str, choices: &str) -> Option<char> {
    let c = rest.chars().next().filter(|&c| choices.contains(c))?;
    *rest = &rest[c.len_utf8()..];
    Some(c)
}

pub fn take_digits<'a>(rest: &mut &'a str) -> &'a str {
    let (digits, tail) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    *rest = tail;
    digits
}

impl Layout {
    pub fn take_alignment(rest: &mut &str) -> Self {
        let mut chars = rest.chars();
        if let (Some(fill), Some(align)) = (chars.next(), chars.next().and_then(alignment)) {
            if fill != '{' && fill != '}' {
                *rest = chars.as_str();
                return Layout {
                    fill,
                    align: Some(align),
                    width: 0,
                };
            }
        }
        Layout {
            fill: ' ',
            align: take_char(rest, "<>^").and_then(alignment),
            width: 0,
        }
    }

    pub fn pad(&self, text: &str, columns: usize, default: Align) -> String {
        let missing = self.width.saturating_sub(columns);
        let left = match self.align.unwrap_or(default) {
            Align::Left => 0,
            Align::Right => missing,
            Align::Centre => missing / 2,
        };
        let fill = self.fill.to_string();
        fill.repeat(left) + text + &fill.repeat(missing - left)
    }
}
