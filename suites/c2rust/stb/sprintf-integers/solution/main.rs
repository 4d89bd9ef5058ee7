//! Formats integers the way stb_sprintf does, with digit groups and size suffixes.

struct Conversion<'a> {
    flags: &'a str,
    zero: bool,
    width: usize,
    precision: Option<usize>,
    long: bool,
    kind: char,
}

fn split_while(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()))
}

impl<'a> Conversion<'a> {
    /// Reads what follows a `%`, and returns the rest of the format too.
    fn parse(text: &'a str) -> (Self, &'a str) {
        let (flags, text) = split_while(text, |c| "-+ #'$_".contains(c));
        let (width, text) = split_while(text, |c| c.is_ascii_digit());
        let (precision, text) = split_while(text, |c| c == '.' || c.is_ascii_digit());
        let (length, text) = split_while(text, |c| c == 'l');
        let mut rest = text.chars();
        let conversion = Self {
            flags,
            zero: width.starts_with('0'),
            width: width.parse().unwrap_or(0),
            precision: precision
                .strip_prefix('.')
                .map(|digits| digits.parse().unwrap_or(0)),
            long: !length.is_empty(),
            kind: rest.next().unwrap_or('d'),
        };
        (conversion, rest.as_str())
    }

    fn has(&self, flag: char) -> bool {
        self.flags.contains(flag)
    }

    fn is_decimal(&self) -> bool {
        matches!(self.kind, 'd' | 'i' | 'u')
    }

    fn format(&self, value: i64, separator: char) -> String {
        let value = match (self.long, self.kind) {
            (true, 'd' | 'i') => i128::from(value),
            (true, _) => i128::from(value as u64),
            (false, 'd' | 'i') => i128::from(value as i32),
            (false, _) => i128::from(value as u32),
        };
        let lead = self.lead(value);
        let (body, zeros) = if self.has('$') {
            (self.with_suffix(value.unsigned_abs()), 0)
        } else {
            let digits = self.digits(value.unsigned_abs());
            let zeros = self.precision.unwrap_or(0).saturating_sub(digits.len());
            if self.is_decimal() {
                (self.prepend(&digits, String::new(), separator), zeros)
            } else {
                (
                    self.prepend(&("0".repeat(zeros) + &digits), String::new(), separator),
                    0,
                )
            }
        };
        let fill = self.width.saturating_sub(lead.len() + zeros + body.len());
        if self.has('-') {
            lead + &"0".repeat(zeros) + &body + &" ".repeat(fill)
        } else if self.zero {
            let length = body.len() + zeros.max(fill);
            let padded = self.prepend(&"0".repeat(zeros.max(fill)), body, separator);
            lead + &padded[padded.len() - length..]
        } else {
            " ".repeat(fill) + &lead + &"0".repeat(zeros) + &body
        }
    }

    fn lead(&self, value: i128) -> String {
        match self.kind {
            _ if value < 0 => "-".to_owned(),
            _ if self.is_decimal() => " +"
                .chars()
                .find(|&sign| self.has(sign))
                .into_iter()
                .collect(),
            _ if value == 0 || !self.has('#') => String::new(),
            'o' => "0".to_owned(),
            kind => format!("0{kind}"),
        }
    }

    fn digits(&self, magnitude: u128) -> String {
        match self.kind {
            _ if self.is_decimal() => magnitude.to_string(),
            _ if magnitude == 0 && self.precision == Some(0) => String::new(),
            'x' => format!("{magnitude:x}"),
            'X' => format!("{magnitude:X}"),
            'o' => format!("{magnitude:o}"),
            _ => format!("{magnitude:b}"),
        }
    }

    /// Puts digits before the body, carrying on its grouping.
    fn prepend(&self, digits: &str, mut body: String, separator: char) -> String {
        let group = match self.kind {
            'x' | 'X' => 4,
            'b' | 'B' => 8,
            _ => 3,
        };
        for digit in digits.chars().rev() {
            if self.has('\'') && body.len() % (group + 1) == group {
                body.insert(0, separator);
            }
            body.insert(0, digit);
        }
        body
    }

    fn with_suffix(&self, magnitude: u128) -> String {
        let (divisor, suffixes) = match self.flags.matches('$').count() {
            1 => (1000.0, ["", "k", "M", "G", "T"]),
            2 => (1024.0, ["", "Ki", "Mi", "Gi", "Ti"]),
            _ => (1024.0, ["", "K", "M", "G", "T"]),
        };
        let (mut number, mut divisions) = (magnitude as f64, 0);
        while number >= divisor && divisions < 4 {
            number /= divisor;
            divisions += 1;
        }
        let decimals = if magnitude < 1024 {
            0
        } else {
            self.precision.unwrap_or(1)
        };
        let gap = if self.has('_') { "" } else { " " };
        round_half_up(number, decimals) + gap + suffixes[divisions]
    }
}

/// Exact for zero and for numbers from 1 up, whose fraction has at most 52 bits.
fn round_half_up(number: f64, decimals: usize) -> String {
    let scale = 10u128.pow(decimals as u32);
    let exact = (number * 2f64.powi(52)) as u128;
    let rounded = (exact * scale + (1 << 51)) >> 52;
    match decimals {
        0 => rounded.to_string(),
        _ => format!("{}.{:0decimals$}", rounded / scale, rounded % scale),
    }
}

fn expand(mut format: &str, value: i64, separator: char) -> String {
    let mut text = String::new();
    while let Some((before, after)) = format.split_once('%') {
        let (conversion, rest) = Conversion::parse(after);
        text += before;
        match conversion.kind {
            '%' => text.push('%'),
            _ => text += &conversion.format(value, separator),
        }
        format = rest;
    }
    text + format
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [size, separator, pairs @ ..] = args.as_slice() else {
        return;
    };
    let size: usize = size.parse().expect("SIZE is a number");
    let separator = separator.chars().next().unwrap_or(',');
    for pair in pairs.chunks_exact(2) {
        let value = pair[1].parse().expect("VALUE is a number");
        let text = expand(&pair[0], value, separator);
        println!("{} [{}]", text.len(), &text[..text.len().min(size - 1)]);
    }
}
