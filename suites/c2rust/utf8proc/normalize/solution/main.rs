//! Prints the Unicode normalization forms of a text from a small repertoire.

/// These characters both decompose to their pairs and compose from them.
const CANONICAL_PAIRS: [(u32, [u32; 2]); 40] = [
    (0x00C1, [0x0041, 0x0301]),
    (0x00C2, [0x0041, 0x0302]),
    (0x00C4, [0x0041, 0x0308]),
    (0x00C5, [0x0041, 0x030A]),
    (0x00E1, [0x0061, 0x0301]),
    (0x00E2, [0x0061, 0x0302]),
    (0x00E4, [0x0061, 0x0308]),
    (0x00E5, [0x0061, 0x030A]),
    (0x00ED, [0x0069, 0x0301]),
    (0x00EE, [0x0069, 0x0302]),
    (0x00EF, [0x0069, 0x0308]),
    (0x00F3, [0x006F, 0x0301]),
    (0x00F4, [0x006F, 0x0302]),
    (0x00F6, [0x006F, 0x0308]),
    (0x015B, [0x0073, 0x0301]),
    (0x015D, [0x0073, 0x0302]),
    (0x015F, [0x0073, 0x0327]),
    (0x01FA, [0x00C5, 0x0301]),
    (0x01FB, [0x00E5, 0x0301]),
    (0x0226, [0x0041, 0x0307]),
    (0x0227, [0x0061, 0x0307]),
    (0x022F, [0x006F, 0x0307]),
    (0x1E1F, [0x0066, 0x0307]),
    (0x1E2F, [0x00EF, 0x0301]),
    (0x1E61, [0x0073, 0x0307]),
    (0x1E63, [0x0073, 0x0323]),
    (0x1E65, [0x015B, 0x0307]),
    (0x1E69, [0x1E63, 0x0307]),
    (0x1E9B, [0x017F, 0x0307]),
    (0x1EA0, [0x0041, 0x0323]),
    (0x1EA1, [0x0061, 0x0323]),
    (0x1EA4, [0x00C2, 0x0301]),
    (0x1EA5, [0x00E2, 0x0301]),
    (0x1EAC, [0x1EA0, 0x0302]),
    (0x1EAD, [0x1EA1, 0x0302]),
    (0x1ECB, [0x0069, 0x0323]),
    (0x1ECD, [0x006F, 0x0323]),
    (0x1ED1, [0x00F4, 0x0301]),
    (0x1ED9, [0x1ECD, 0x0302]),
    (0x1109A, [0x11099, 0x110BA]),
];

const FIRST_SYLLABLE: u32 = 0xAC00;
const LAST_SYLLABLE: u32 = 0xD7A3;
const FIRST_LEADING: u32 = 0x1100;
const FIRST_VOWEL: u32 = 0x1161;
const TRAILING_BASE: u32 = 0x11A7;
const VOWEL_COUNT: u32 = 21;
const TRAILING_COUNT: u32 = 28;

fn combining_class(code_point: u32) -> u8 {
    match code_point {
        0x093C | 0x110BA => 7,
        0x0327 => 202,
        0x1D165 => 216,
        0x0323 => 220,
        0x0301 | 0x0302 | 0x0307 | 0x0308 | 0x030A | 0x0344 => 230,
        _ => 0,
    }
}

fn is_mark(code_point: u32) -> bool {
    combining_class(code_point) != 0
}

fn decompose_once(code_point: u32, compatibility: bool) -> Option<Vec<u32>> {
    Some(match code_point {
        0x212B => vec![0x00C5],
        0x0344 => vec![0x0308, 0x0301],
        0x0958 => vec![0x0915, 0x093C],
        0x1D15E => vec![0x1D157, 0x1D165],
        0x2F803 => vec![0x20122],
        0x1D400 if compatibility => vec![0x0041],
        0x00A0 if compatibility => vec![0x0020],
        0x00BD if compatibility => vec![0x0031, 0x2044, 0x0032],
        0x017F if compatibility => vec![0x0073],
        0x2460 if compatibility => vec![0x0031],
        0xFB01 if compatibility => vec![0x0066, 0x0069],
        FIRST_SYLLABLE..=LAST_SYLLABLE => {
            let index = code_point - FIRST_SYLLABLE;
            match (index / TRAILING_COUNT, index % TRAILING_COUNT) {
                (pair, 0) => vec![
                    FIRST_LEADING + pair / VOWEL_COUNT,
                    FIRST_VOWEL + pair % VOWEL_COUNT,
                ],
                (_, trailing) => vec![code_point - trailing, TRAILING_BASE + trailing],
            }
        }
        _ => CANONICAL_PAIRS
            .iter()
            .find(|(composed, _)| *composed == code_point)?
            .1
            .to_vec(),
    })
}

/// Decomposes the text fully and puts each run of marks in order.
fn decompose(text: &[u32], compatibility: bool) -> Vec<u32> {
    let mut output = Vec::new();
    for &code_point in text {
        match decompose_once(code_point, compatibility) {
            Some(parts) => output.extend(decompose(&parts, compatibility)),
            None => output.push(code_point),
        }
    }
    for marks in output.split_mut(|&code_point| !is_mark(code_point)) {
        marks.sort_by_key(|&mark| combining_class(mark));
    }
    output
}

fn combine(starter: u32, next: u32) -> Option<u32> {
    match (starter, next) {
        (FIRST_LEADING..=0x1112, FIRST_VOWEL..=0x1175) => {
            let pair = (starter - FIRST_LEADING) * VOWEL_COUNT + (next - FIRST_VOWEL);
            Some(FIRST_SYLLABLE + pair * TRAILING_COUNT)
        }
        (FIRST_SYLLABLE..=LAST_SYLLABLE, 0x11A8..=0x11C2) => {
            let lacks_trailing = (starter - FIRST_SYLLABLE) % TRAILING_COUNT == 0;
            lacks_trailing.then_some(starter + (next - TRAILING_BASE))
        }
        _ => CANONICAL_PAIRS
            .iter()
            .find(|(_, pair)| *pair == [starter, next])
            .map(|&(composed, _)| composed),
    }
}

/// Returns the index of the latest starter and its combination with `next`, if they combine.
fn combine_with_starter(output: &[u32], next: u32) -> Option<(usize, u32)> {
    let index = output.iter().rposition(|&earlier| !is_mark(earlier))?;
    let is_blocked = output[index + 1..]
        .iter()
        .any(|&mark| combining_class(mark) >= combining_class(next));
    let combined = combine(output[index], next)?;
    (!is_blocked).then_some((index, combined))
}

fn compose(text: &[u32]) -> Vec<u32> {
    let mut output = Vec::new();
    for &next in text {
        match combine_with_starter(&output, next) {
            Some((index, combined)) => output[index] = combined,
            None => output.push(next),
        }
    }
    output
}

fn print_form(label: &str, text: &[u32]) {
    print!("{label}:");
    for code_point in text {
        print!(" {code_point:04X}");
    }
    println!();
}

fn main() {
    let Some(argument) = std::env::args().nth(1) else {
        return;
    };
    let text: Vec<u32> = argument.chars().map(u32::from).collect();
    let canonical = decompose(&text, false);
    let compatible = decompose(&text, true);
    let mut bare = canonical.clone();
    bare.retain(|&code_point| !is_mark(code_point) && !matches!(code_point, 0x0903 | 0x20DD));
    print_form("NFD", &canonical);
    print_form("NFC", &compose(&canonical));
    print_form("NFKD", &compatible);
    print_form("NFKC", &compose(&compatible));
    print_form("bare", &compose(&bare));
}
