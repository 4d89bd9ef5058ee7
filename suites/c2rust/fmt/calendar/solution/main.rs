//! Formats Unix times with `strftime`-style conversions.

const SECONDS_PER_DAY: i64 = 86_400;
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const WEEKDAYS: [&str; 7] = [
    "Sunday",
    "Monday",
    "Tuesday",
    "Wednesday",
    "Thursday",
    "Friday",
    "Saturday",
];

fn is_leap(year: i64) -> bool {
    year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
}

/// Counts the days from 1970-01-01 to the first of January of `year`.
fn year_start(year: i64) -> i64 {
    let days_before = |year: i64| {
        let elapsed = year - 1;
        365 * elapsed + elapsed.div_euclid(4) - elapsed.div_euclid(100) + elapsed.div_euclid(400)
    };
    days_before(year) - days_before(1970)
}

/// Splits days since 1970-01-01 into a year and a zero-based day of that year.
fn year_and_day(days: i64) -> (i64, i64) {
    let mut year = 1971 + (days * 400).div_euclid(146_097);
    while year_start(year) > days {
        year -= 1;
    }
    (year, days - year_start(year))
}

/// Splits a zero-based day of the year into a zero-based month and a day of the month.
fn month_and_day(year: i64, mut year_day: i64) -> (usize, i64) {
    let february = if is_leap(year) { 29 } else { 28 };
    let lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let mut month = 0;
    while year_day >= lengths[month] {
        year_day -= lengths[month];
        month += 1;
    }
    (month, year_day + 1)
}

fn convert(conversion: char, time: i64) -> Option<String> {
    let days = time.div_euclid(SECONDS_PER_DAY);
    let seconds = time.rem_euclid(SECONDS_PER_DAY);
    let hour = seconds / 3600;
    let (year, year_day) = year_and_day(days);
    let (month, day) = month_and_day(year, year_day);
    let since_sunday = (days + 4).rem_euclid(7);
    let since_monday = (days + 3).rem_euclid(7);
    let (iso_year, thursday_year_day) = year_and_day(days - since_monday + 3);
    let full_year = format!("{year:04}");
    let two_digits = |number: i64| format!("{number:02}");
    Some(match conversion {
        'Y' => full_year,
        'C' => full_year[..full_year.len() - 2].to_string(),
        'y' => two_digits(year.abs() % 100),
        'm' => two_digits(month as i64 + 1),
        'B' => MONTHS[month].to_string(),
        'b' | 'h' => MONTHS[month][..3].to_string(),
        'd' => two_digits(day),
        'e' => format!("{day:2}"),
        'j' => format!("{:03}", year_day + 1),
        'A' => WEEKDAYS[since_sunday as usize].to_string(),
        'a' => WEEKDAYS[since_sunday as usize][..3].to_string(),
        'w' => since_sunday.to_string(),
        'u' => (since_monday + 1).to_string(),
        'U' => two_digits((year_day + 7 - since_sunday) / 7),
        'W' => two_digits((year_day + 7 - since_monday) / 7),
        'V' => two_digits(thursday_year_day / 7 + 1),
        'G' => format!("{iso_year:04}"),
        'g' => two_digits(iso_year % 100),
        'H' => two_digits(hour),
        'I' => two_digits((hour + 11) % 12 + 1),
        'p' => if hour < 12 { "AM" } else { "PM" }.to_string(),
        'M' => two_digits(seconds / 60 % 60),
        'S' => two_digits(seconds % 60),
        'F' => format_time("%Y-%m-%d", time)?,
        'D' | 'x' => format_time("%m/%d/%y", time)?,
        'T' | 'X' => format_time("%H:%M:%S", time)?,
        'R' => format_time("%H:%M", time)?,
        'r' => format_time("%I:%M:%S %p", time)?,
        'c' => format_time("%a %b %e %T %Y", time)?,
        'n' => "\n".to_string(),
        't' => "\t".to_string(),
        '%' => "%".to_string(),
        _ => return None,
    })
}

fn format_time(spec: &str, time: i64) -> Option<String> {
    let mut output = String::new();
    let mut characters = spec.chars();
    while let Some(character) = characters.next() {
        if character == '%' {
            output += &convert(characters.next()?, time)?;
        } else {
            output.push(character);
        }
    }
    Some(output)
}

fn display_width(character: char) -> usize {
    match u32::from(character) {
        0x1100..=0x115f
        | 0x2329..=0x232a
        | 0x2e80..=0x303e
        | 0x3040..=0xa4cf
        | 0xac00..=0xd7a3
        | 0xf900..=0xfaff
        | 0xfe10..=0xfe19
        | 0xfe30..=0xfe6f
        | 0xff00..=0xff60
        | 0xffe0..=0xffe6
        | 0x1f300..=0x1f64f
        | 0x1f900..=0x1f9ff
        | 0x20000..=0x2fffd
        | 0x30000..=0x3fffd => 2,
        _ => 1,
    }
}

fn render(spec: &str, time: i64) -> Result<String, &'static str> {
    let (fill, align, rest) = match *spec.chars().collect::<Vec<_>>() {
        [fill, align @ ('<' | '>' | '^'), ..] => (fill, align, &spec[fill.len_utf8() + 1..]),
        [align @ ('<' | '>' | '^'), ..] => (' ', align, &spec[1..]),
        _ => (' ', '<', spec),
    };
    let conversions = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
    if conversions.contains('}') {
        return Err("unmatched '}' in format string");
    }
    let text = format_time(conversions, time)
        .filter(|_| conversions.starts_with('%'))
        .ok_or("invalid format")?;
    let width: usize = rest[..rest.len() - conversions.len()].parse().unwrap_or(0);
    let missing = width.saturating_sub(text.chars().map(display_width).sum());
    let before = match align {
        '>' => missing,
        '^' => missing / 2,
        _ => 0,
    };
    let fill = fill.to_string();
    Ok(fill.repeat(before) + &text + &fill.repeat(missing - before))
}

fn main() {
    let mut args = std::env::args().skip(1);
    let Some(spec) = args.next() else {
        return;
    };
    for time in args {
        match render(&spec, time.parse().expect("a Unix time")) {
            Ok(line) => println!("{line}"),
            Err(message) => return println!("error: {message}"),
        }
    }
}
