use std::io::Read;

struct Options(Vec<String>);

impl Options {
    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|word| word == name)
    }
}

fn is_unassigned(c: char) -> bool {
    matches!(c as u32, 0x378 | 0x530 | 0xD7FF | 0xFFFF | 0x10FFFF)
}

fn lump(c: char, options: &Options) -> Option<char> {
    Some(match c as u32 {
        0xA0 | 0x2003 | 0x3000 => ' ',
        0x2018 | 0x2019 | 0x2BC | 0x2C8 => '\'',
        0x2010 | 0x2013 | 0x2014 | 0x2212 => '-',
        0x2044 | 0x2215 => '/',
        0x2236 => ':',
        0x2223 => '|',
        0x2CB => '`',
        0x2039 | 0x2329 | 0x3008 => '<',
        0x203A | 0x232A | 0x3009 => '>',
        0x2216 => '\\',
        0x2C4 | 0x2C6 | 0x2038 | 0x2303 => '^',
        0x203F | 0x2CD => '_',
        0x223C => '~',
        0x2028 | 0x2029 if options.has("nlf2ls") && options.has("nlf2ps") => '\n',
        _ => return None,
    })
}

fn fold_case(c: char) -> Option<String> {
    let folded = match c as u32 {
        0x41..=0x5A | 0xC0..=0xD6 | 0x391..=0x3A1 | 0x410..=0x42F => {
            return char::from_u32(c as u32 + 0x20).map(String::from)
        }
        0xDF | 0x1E9E => "ss",
        0x130 => "i\u{307}",
        0x149 => "\u{2BC}n",
        0x3A3 | 0x3C2 => "\u{3C3}",
        0xB5 => "\u{3BC}",
        0x212A => "k",
        0xFB03 => "ffi",
        0x10400 => "\u{10428}",
        _ => return None,
    };
    Some(folded.into())
}

fn first_pass(text: &str, options: &Options) -> String {
    let mut result = String::new();
    for c in text.chars() {
        let ignorable = matches!(c as u32, 0xAD | 0x200B | 0x200D | 0xFE0F | 0xFEFF);
        if ignorable && options.has("ignore") || is_unassigned(c) && options.has("stripna") {
            continue;
        }
        if let Some(lumped) = lump(c, options).filter(|_| options.has("lump")) {
            result.push(lumped);
        } else if let Some(folded) = fold_case(c).filter(|_| options.has("casefold")) {
            result += &first_pass(&folded, options);
        } else {
            result.push(c);
        }
    }
    result
}

fn second_pass(text: String, options: &Options) -> String {
    let strip = options.has("stripcc");
    let newline = match (options.has("nlf2ls"), options.has("nlf2ps")) {
        (true, true) => '\n',
        (true, false) => '\u{2028}',
        (false, true) => '\u{2029}',
        _ if strip => ' ',
        _ => return text,
    };
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(|c| match c {
            '\r' | '\n' | '\u{85}' => Some(newline),
            _ if !strip => Some(c),
            '\x0B' | '\x0C' => Some(newline),
            '\t' => Some(' '),
            _ => (!c.is_control()).then_some(c),
        })
        .collect()
}

fn main() {
    let options = Options(std::env::args().skip(1).collect());
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    if options.has("stripmark") {
        println!("error: Invalid options for UTF-8 processing chosen.");
    } else if options.has("rejectna") && text.chars().any(is_unassigned) {
        println!("error: Unassigned Unicode code point found in UTF-8 string.");
    } else {
        let result = second_pass(first_pass(&text, &options), &options);
        print!("{} bytes:", result.len());
        for c in result.chars() {
            print!(" {:04X}", c as u32);
        }
        println!();
    }
}
