//! Folds case, lumps punctuation and cleans control characters.

use std::io;

const UNASSIGNED: [char; 5] = ['\u{378}', '\u{530}', '\u{d7ff}', '\u{ffff}', '\u{10ffff}'];
const IGNORABLE: [char; 5] = ['\u{ad}', '\u{200b}', '\u{200d}', '\u{fe0f}', '\u{feff}'];
const LINE_SEPARATOR: char = '\u{2028}';
const PARAGRAPH_SEPARATOR: char = '\u{2029}';

fn fold_case(character: char) -> Option<String> {
    let folded = match character {
        'A'..='Z' | '\u{c0}'..='\u{d6}' | '\u{391}'..='\u{3a1}' | '\u{410}'..='\u{42f}' => {
            return char::from_u32(u32::from(character) + 0x20).map(String::from);
        }
        '\u{df}' | '\u{1e9e}' => "ss",
        '\u{130}' => "i\u{307}",
        '\u{149}' => "\u{2bc}n",
        '\u{3a3}' | '\u{3c2}' => "\u{3c3}",
        '\u{b5}' => "\u{3bc}",
        '\u{212a}' => "k",
        '\u{fb03}' => "ffi",
        '\u{10400}' => "\u{10428}",
        _ => return None,
    };
    Some(folded.to_string())
}

struct Options {
    reject_unassigned: bool,
    remove_ignorable: bool,
    remove_unassigned: bool,
    lump: bool,
    fold_case: bool,
    strip_controls: bool,
    strip_marks: bool,
    /// This is what a newline becomes, if an option asks for a particular character.
    newline: Option<char>,
}

impl Options {
    fn from_arguments() -> Options {
        let has_word = |word: &str| std::env::args().skip(1).any(|arg| arg == word);
        Options {
            reject_unassigned: has_word("rejectna"),
            remove_ignorable: has_word("ignore"),
            remove_unassigned: has_word("stripna"),
            lump: has_word("lump"),
            fold_case: has_word("casefold"),
            strip_controls: has_word("stripcc"),
            strip_marks: has_word("stripmark"),
            newline: match (has_word("nlf2ls"), has_word("nlf2ps")) {
                (true, true) => Some('\n'),
                (true, false) => Some(LINE_SEPARATOR),
                (false, true) => Some(PARAGRAPH_SEPARATOR),
                (false, false) => None,
            },
        }
    }

    fn lumped(&self, character: char) -> Option<char> {
        Some(match character {
            '\u{a0}' | '\u{2003}' | '\u{3000}' => ' ',
            '\u{2018}' | '\u{2019}' | '\u{2bc}' | '\u{2c8}' => '\'',
            '\u{2010}' | '\u{2013}' | '\u{2014}' | '\u{2212}' => '-',
            '\u{2044}' | '\u{2215}' => '/',
            '\u{2236}' => ':',
            '\u{2223}' => '|',
            '\u{2039}' | '\u{2329}' | '\u{3008}' => '<',
            '\u{203a}' | '\u{232a}' | '\u{3009}' => '>',
            '\u{2216}' => '\\',
            '\u{2cb}' => '`',
            '\u{2c4}' | '\u{2c6}' | '\u{2038}' | '\u{2303}' => '^',
            '\u{203f}' | '\u{2cd}' => '_',
            '\u{223c}' => '~',
            LINE_SEPARATOR | PARAGRAPH_SEPARATOR if self.newline == Some('\n') => '\n',
            _ => return None,
        })
    }

    fn map_characters(&self, text: &str) -> String {
        let mut output = String::new();
        for character in text.chars() {
            if (self.remove_ignorable && IGNORABLE.contains(&character))
                || (self.remove_unassigned && UNASSIGNED.contains(&character))
            {
                continue;
            }
            match (self.lumped(character), fold_case(character)) {
                (Some(lumped), _) if self.lump => output.push(lumped),
                (_, Some(folded)) if self.fold_case => output += &self.map_characters(&folded),
                _ => output.push(character),
            }
        }
        output
    }

    fn clean_controls(&self, text: &str) -> String {
        let newline = self.newline.unwrap_or(' ');
        text.replace("\r\n", "\n")
            .chars()
            .filter_map(|character| match character {
                '\r' | '\n' | '\u{85}' => Some(newline),
                _ if !self.strip_controls => Some(character),
                '\x0b' | '\x0c' => Some(newline),
                '\t' => Some(' '),
                _ => (!character.is_control()).then_some(character),
            })
            .collect()
    }

    fn apply(&self, text: &str) -> Result<String, &'static str> {
        if self.strip_marks {
            return Err("Invalid options for UTF-8 processing chosen.");
        }
        if self.reject_unassigned && text.contains(UNASSIGNED) {
            return Err("Unassigned Unicode code point found in UTF-8 string.");
        }
        let mapped = self.map_characters(text);
        if self.strip_controls || self.newline.is_some() {
            Ok(self.clean_controls(&mapped))
        } else {
            Ok(mapped)
        }
    }
}

fn main() -> io::Result<()> {
    match Options::from_arguments().apply(&io::read_to_string(io::stdin())?) {
        Ok(text) => {
            print!("{} bytes:", text.len());
            for character in text.chars() {
                print!(" {:04X}", u32::from(character));
            }
            println!();
        }
        Err(message) => println!("error: {message}"),
    }
    Ok(())
}
