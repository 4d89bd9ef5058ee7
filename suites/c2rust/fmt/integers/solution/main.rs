//! Formats integers the way {fmt} does.

struct Spec {
    fill: char,
    align: Option<char>,
    sign: Option<char>,
    alternate: bool,
    zero: bool,
    width: usize,
    kind: char,
}

impl Spec {
    fn parse(text: &str) -> Option<Self> {
        let has_fill = text.chars().nth(1).is_some_and(|c| "<>^".contains(c));
        let mut chars = text.chars().peekable();
        let fill = if has_fill { chars.next()? } else { ' ' };
        let mut take = |choices: &str| chars.next_if(|&c| choices.contains(c));
        let (align, sign) = (take("<>^"), take("+- "));
        let (alternate, zero) = (take("#").is_some(), take("0").is_some());
        let width: String = std::iter::from_fn(|| take("0123456789")).collect();
        let kind = take("dxXbBo").unwrap_or('d');
        (chars.next().is_none() && !width.starts_with('0')).then_some(Self {
            fill,
            align,
            sign,
            alternate,
            zero,
            width: width.parse().unwrap_or(0),
            kind,
        })
    }

    fn format(&self, value: i64) -> String {
        let magnitude = value.unsigned_abs();
        let (prefix, digits) = match self.kind {
            'x' => ("0x", format!("{magnitude:x}")),
            'X' => ("0X", format!("{magnitude:X}")),
            'b' => ("0b", format!("{magnitude:b}")),
            'B' => ("0B", format!("{magnitude:b}")),
            'o' if value != 0 => ("0", format!("{magnitude:o}")),
            _ => ("", magnitude.to_string()),
        };
        let sign = match self.sign {
            _ if value < 0 => "-",
            Some('+') => "+",
            Some(' ') => " ",
            _ => "",
        };
        let lead = format!("{sign}{}", if self.alternate { prefix } else { "" });
        let padding = self.width.saturating_sub(lead.len() + digits.len());
        let left = match self.align {
            None if self.zero => return lead + &"0".repeat(padding) + &digits,
            Some('<') => 0,
            Some('^') => padding / 2,
            _ => padding,
        };
        let fill = |count| self.fill.to_string().repeat(count);
        fill(left) + &lead + &digits + &fill(padding - left)
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    for pair in args.chunks_exact(2) {
        let value = pair[1].parse().expect("VALUE is a 64-bit integer");
        match Spec::parse(&pair[0]) {
            Some(spec) => println!("[{}]", spec.format(value)),
            None => println!("error: bad spec {}", pair[0]),
        }
    }
}
