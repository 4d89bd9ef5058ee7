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
        365 * elapsed + elapsed / 4 - elapsed / 100 + elapsed / 400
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
    let two_digits = |number: i64| format!("{number:02}");
    Some(match conversion {
        'Y' => format!("{year:04}"),
        'C' => two_digits(year / 100),
        'y' => two_digits(year % 100),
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

fn main() {
    let mut args = std::env::args().skip(1);
    let Some(spec) = args.next() else {
        return;
    };
    for time in args {
        let Some(line) = format_time(&spec, time.parse().expect("a Unix time")) else {
            println!("error: invalid format");
            return;
        };
        println!("{line}");
    }
}
