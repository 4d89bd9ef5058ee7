#[derive(Clone, Copy, PartialEq)]
enum Class {
    Cr,
    Lf,
    Control,
    Other,
    Extend,
    Zwj,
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

const LINKER: u32 = 0x94D;

/// Gives the class, the category and the width.
fn properties(code: u32) -> (Class, &'static str, usize) {
    match code {
        0xD => (Cr, "Cc", 0),
        0xA => (Lf, "Cc", 0),
        0 | 9 => (Control, "Cc", 0),
        0x200B => (Control, "Cf", 0),
        0x20 => (Other, "Zs", 1),
        0x61..=0x7A => (Other, "Ll", 1),
        0x4E00..=0x4EFF => (Other, "Lo", 2),
        0x915..=0x928 => (Other, "Lo", 1),
        LINKER | 0x301 | 0x93C | 0xFE0F => (Extend, "Mn", 0),
        0x1F3FB..=0x1F3FF => (Extend, "Sk", 2),
        0x200D => (Zwj, "Cf", 0),
        0x93F => (SpacingMark, "Mc", 0),
        0x600 => (Prepend, "Cf", 0),
        0x1100..=0x1112 => (L, "Lo", 2),
        0x1161..=0x1175 => (V, "Lo", 1),
        0x11A8..=0x11C2 => (T, "Lo", 1),
        0xAC00..=0xD7A3 => (if (code - 0xAC00) % 28 == 0 { Lv } else { Lvt }, "Lo", 2),
        0x1F1E6..=0x1F1FF => (Regional, "So", 1),
        0x1F466..=0x1F469 => (Pictograph, "So", 2),
        0x2764 => (Pictograph, "So", 1),
        0x10FFFD => (Other, "Co", 1),
        _ => (Other, "Cn", 1),
    }
}

fn class(code: u32) -> Class {
    properties(code).0
}

fn is_consonant(code: u32) -> bool {
    (0x915..=0x928).contains(&code)
}

fn ends_with_linked_consonant(before: &[u32]) -> bool {
    let base = before
        .iter()
        .rposition(|&code| !matches!(code, LINKER | 0x301 | 0x93C | 0x200D));
    base.is_some_and(|at| is_consonant(before[at]) && before[at..].contains(&LINKER))
}

fn joins(before: &[u32], next: u32) -> bool {
    let mut classes = before.iter().rev().map(|&code| class(code));
    match (classes.next().unwrap(), class(next)) {
        (Cr, Lf) => true,
        (Cr | Lf | Control, _) | (_, Cr | Lf | Control) => false,
        (L, L | V | Lv | Lvt) | (Lv | V, V | T) | (Lvt | T, T) => true,
        (_, Extend | Zwj | SpacingMark) | (Prepend, _) => true,
        (Zwj, Pictograph) => classes.find(|&class| class != Extend) == Some(Pictograph),
        (Regional, Regional) => classes.take_while(|&class| class == Regional).count() % 2 == 0,
        _ => is_consonant(next) && ends_with_linked_consonant(before),
    }
}

fn main() {
    let codes: Vec<u32> = std::env::args()
        .skip(1)
        .map(|text| u32::from_str_radix(text.trim_start_matches("0x"), 16).unwrap_or(0))
        .collect();
    let (mut total, mut clusters) = (0, 0);
    for (i, &code) in codes.iter().enumerate() {
        let (_, category, width) = properties(code);
        print!("{code:04X}/{category} ");
        total += width;
        if i + 1 == codes.len() || !joins(&codes[..=i], codes[i + 1]) {
            println!("width {total}");
            total = 0;
            clusters += 1;
        }
    }
    println!("{clusters} clusters");
}
