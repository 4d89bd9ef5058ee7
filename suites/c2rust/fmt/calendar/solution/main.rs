mod layout;
mod width;

use layout::{take_digits, Align, Layout};

const INVALID: &str = "invalid format";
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
const DAYS_IN_400_YEARS: i64 = 146_097;

fn leap_days(year: i64) -> i64 {
    i64::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0))
}

fn year_and_day(epoch_day: i64) -> (i64, i64) {
    let mut year = 1970 + 400 * epoch_day.div_euclid(DAYS_IN_400_YEARS);
    let mut day = epoch_day.rem_euclid(DAYS_IN_400_YEARS);
    while day >= 365 + leap_days(year) {
        day -= 365 + leap_days(year);
        year += 1;
    }
    (year, day)
}

fn month_and_day(year: i64, mut day: i64) -> (usize, i64) {
    let lengths = [
        31,
        28 + leap_days(year),
        31,
        30,
        31,
        30,
        31,
        31,
        30,
        31,
        30,
        31,
    ];
    let mut month = 0;
    while day >= lengths[month] {
        day -= lengths[month];
        month += 1;
    }
    (month, day + 1)
}

fn convert(conversion: char, time: i64) -> Result<String, &'static str> {
    let (epoch_day, second) = (time.div_euclid(86_400), time.rem_euclid(86_400));
    let (year, year_day) = year_and_day(epoch_day);
    let (month, day) = month_and_day(year, year_day);
    let (since_sunday, since_monday) =
        ((epoch_day + 4).rem_euclid(7), (epoch_day + 3).rem_euclid(7));
    let (iso_year, thursday) = year_and_day(epoch_day - since_monday + 3);
    let hour = second / 3600;
    let two_digits = |number: i64| format!("{number:02}");
    Ok(match conversion {
        'Y' => format!("{year:04}"),
        'C' => {
            let full = format!("{year:04}");
            full[..full.len() - 2].into()
        }
        'y' => two_digits(year.abs() % 100),
        'm' => two_digits(month as i64 + 1),
        'B' => MONTHS[month].into(),
        'b' | 'h' => MONTHS[month][..3].into(),
        'd' => two_digits(day),
        'e' => format!("{day:2}"),
        'j' => format!("{:03}", year_day + 1),
        'A' => WEEKDAYS[since_sunday as usize].into(),
        'a' => WEEKDAYS[since_sunday as usize][..3].into(),
        'w' => since_sunday.to_string(),
        'u' => (since_monday + 1).to_string(),
        'U' => two_digits((year_day + 7 - since_sunday) / 7),
        'W' => two_digits((year_day + 7 - since_monday) / 7),
        'V' => two_digits(thursday / 7 + 1),
        'G' => format!("{iso_year:04}"),
        'g' => two_digits(iso_year.abs() % 100),
        'H' => two_digits(hour),
        'I' => two_digits((hour + 11) % 12 + 1),
        'p' => if hour < 12 { "AM" } else { "PM" }.into(),
        'M' => two_digits(second / 60 % 60),
        'S' => two_digits(second % 60),
        'F' => expand("%Y-%m-%d", time)?,
        'D' | 'x' => expand("%m/%d/%y", time)?,
        'T' | 'X' => expand("%H:%M:%S", time)?,
        'R' => expand("%H:%M", time)?,
        'r' => expand("%I:%M:%S %p", time)?,
        'c' => expand("%a %b %e %T %Y", time)?,
        'n' => "\n".into(),
        't' => "\t".into(),
        '%' => "%".into(),
        _ => return Err(INVALID),
    })
}

fn expand(conversions: &str, time: i64) -> Result<String, &'static str> {
    let mut out = String::new();
    let mut chars = conversions.chars();
    while let Some(c) = chars.next() {
        match c {
            '%' => out += &convert(chars.next().ok_or(INVALID)?, time)?,
            '}' => return Err("unmatched '}' in format string"),
            _ => out.push(c),
        }
    }
    Ok(out)
}

fn format_time(mut spec: &str, time: i64) -> Result<String, &'static str> {
    let mut layout = Layout::take_alignment(&mut spec);
    layout.width = take_digits(&mut spec).parse().unwrap_or(0);
    if !spec.starts_with('%') {
        return Err(INVALID);
    }
    let text = expand(spec, time)?;
    Ok(layout.pad(&text, width::display_width(&text), Align::Left))
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    for time in args.iter().skip(2) {
        match format_time(&args[1], time.parse().expect("a number of seconds")) {
            Ok(text) => println!("{text}"),
            Err(message) => {
                println!("error: {message}");
                return;
            }
        }
    }
}
