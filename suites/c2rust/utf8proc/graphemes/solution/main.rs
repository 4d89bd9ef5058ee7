//! Splits code points into grapheme clusters.

#[derive(Clone, Copy, PartialEq)]
enum Class {
    CarriageReturn,
    LineFeed,
    Control,
    Other,
    Extend,
    Joiner,
    SpacingMark,
    Prepend,
    L,
    V,
    T,
    Lv,
    Lvt,
    Regional,
    Pictograph,
}

use Class::*;

const LINKER: u32 = 0x094d;
const CONJUNCT_EXTENDERS: [u32; 3] = [0x0301, 0x093c, 0x200d];

struct Character {
    code_point: u32,
    class: Class,
    category: &'static str,
    width: usize,
}

impl Character {
    fn new(code_point: u32) -> Character {
        let (class, category, width) = match code_point {
            0x000d => (CarriageReturn, "Cc", 0),
            0x000a => (LineFeed, "Cc", 0),
            0x0000 | 0x0009 => (Control, "Cc", 0),
            0x200b => (Control, "Cf", 0),
            0x0020 => (Other, "Zs", 1),
            0x0061..=0x007a => (Other, "Ll", 1),
            0x4e00..=0x4eff => (Other, "Lo", 2),
            0x094d | 0x0301 | 0x093c | 0xfe0f => (Extend, "Mn", 0),
            0x1f3fb..=0x1f3ff => (Extend, "Sk", 2),
            0x200d => (Joiner, "Cf", 0),
            0x093f => (SpacingMark, "Mc", 0),
            0x0600 => (Prepend, "Cf", 0),
            0x1100..=0x1112 => (L, "Lo", 2),
            0x1161..=0x1175 => (V, "Lo", 1),
            0x11a8..=0x11c2 => (T, "Lo", 1),
            0xac00..=0xd7a3 if (code_point - 0xac00) % 28 == 0 => (Lv, "Lo", 2),
            0xac00..=0xd7a3 => (Lvt, "Lo", 2),
            0x1f1e6..=0x1f1ff => (Regional, "So", 1),
            0x1f466..=0x1f469 => (Pictograph, "So", 2),
            0x2764 => (Pictograph, "So", 1),
            0x10fffd => (Other, "Co", 1),
            0x10ffff.. => (Other, "Cn", 1),
            // The only other code points that occur are the consonants.
            _ => (Other, "Lo", 1),
        };
        Character {
            code_point,
            class,
            category,
            width,
        }
    }

    fn is_consonant(&self) -> bool {
        (0x0915..=0x0928).contains(&self.code_point)
    }
}

fn ends_with_linked_consonant(text: &[Character]) -> bool {
    let mut has_linker = false;
    for character in text.iter().rev() {
        if character.code_point == LINKER {
            has_linker = true;
        } else if !CONJUNCT_EXTENDERS.contains(&character.code_point) {
            return has_linker && character.is_consonant();
        }
    }
    false
}

fn is_break(before: &[Character], next: &Character) -> bool {
    let mut earlier_classes = before.iter().rev().map(|character| character.class);
    let Some(previous_class) = earlier_classes.next() else {
        return true;
    };
    match (previous_class, next.class) {
        (CarriageReturn, LineFeed) => false,
        (CarriageReturn | LineFeed | Control, _) | (_, CarriageReturn | LineFeed | Control) => true,
        (L, L | V | Lv | Lvt) | (Lv | V, V | T) | (Lvt | T, T) => false,
        (_, Extend | Joiner | SpacingMark) | (Prepend, _) => false,
        _ if next.is_consonant() => !ends_with_linked_consonant(before),
        (Joiner, Pictograph) => earlier_classes.find(|&class| class != Extend) != Some(Pictograph),
        (Regional, Regional) => {
            earlier_classes
                .take_while(|&class| class == Regional)
                .count()
                % 2
                == 1
        }
        _ => true,
    }
}

fn main() {
    let text: Vec<Character> = std::env::args()
        .skip(1)
        .map(|hex| Character::new(u32::from_str_radix(&hex, 16).expect("a code point")))
        .collect();
    let (mut width, mut clusters) = (0, 0);
    for (index, character) in text.iter().enumerate() {
        print!("{:04X}/{} ", character.code_point, character.category);
        width += character.width;
        let (before, after) = text.split_at(index + 1);
        if after.first().is_none_or(|next| is_break(before, next)) {
            println!("width {width}");
            width = 0;
            clusters += 1;
        }
    }
    println!("{clusters} clusters");
}
