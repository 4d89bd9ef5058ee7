/// Each row holds a composed code point and its two parts.
const PAIRS: &[(u32, u32, u32)] = &[
    (0x00C1, 0x0041, 0x0301),
    (0x00C2, 0x0041, 0x0302),
    (0x00C4, 0x0041, 0x0308),
    (0x00C5, 0x0041, 0x030A),
    (0x00E1, 0x0061, 0x0301),
    (0x00E2, 0x0061, 0x0302),
    (0x00E4, 0x0061, 0x0308),
    (0x00E5, 0x0061, 0x030A),
    (0x00ED, 0x0069, 0x0301),
    (0x00EE, 0x0069, 0x0302),
    (0x00EF, 0x0069, 0x0308),
    (0x00F3, 0x006F, 0x0301),
    (0x00F4, 0x006F, 0x0302),
    (0x00F6, 0x006F, 0x0308),
    (0x015B, 0x0073, 0x0301),
    (0x015D, 0x0073, 0x0302),
    (0x015F, 0x0073, 0x0327),
    (0x01FA, 0x00C5, 0x0301),
    (0x01FB, 0x00E5, 0x0301),
    (0x0226, 0x0041, 0x0307),
    (0x0227, 0x0061, 0x0307),
    (0x022F, 0x006F, 0x0307),
    (0x1E1F, 0x0066, 0x0307),
    (0x1E2F, 0x00EF, 0x0301),
    (0x1E61, 0x0073, 0x0307),
    (0x1E63, 0x0073, 0x0323),
    (0x1E65, 0x015B, 0x0307),
    (0x1E69, 0x1E63, 0x0307),
    (0x1E9B, 0x017F, 0x0307),
    (0x1EA0, 0x0041, 0x0323),
    (0x1EA1, 0x0061, 0x0323),
    (0x1EA4, 0x00C2, 0x0301),
    (0x1EA5, 0x00E2, 0x0301),
    (0x1EAC, 0x1EA0, 0x0302),
    (0x1EAD, 0x1EA1, 0x0302),
    (0x1ECB, 0x0069, 0x0323),
    (0x1ECD, 0x006F, 0x0323),
    (0x1ED1, 0x00F4, 0x0301),
    (0x1ED9, 0x1ECD, 0x0302),
    (0x1109A, 0x11099, 0x110BA),
];

fn class(code: u32) -> u8 {
    match code {
        0x93C | 0x110BA => 7,
        0x327 => 202,
        0x1D165 => 216,
        0x323 => 220,
        0x301 | 0x302 | 0x307 | 0x308 | 0x30A | 0x344 => 230,
        _ => 0,
    }
}

fn decompose(code: u32, compatible: bool) -> Vec<u32> {
    let parts = match code {
        0x212B => vec![0xC5],
        0x344 => vec![0x308, 0x301],
        0x958 => vec![0x915, 0x93C],
        0x1D15E => vec![0x1D157, 0x1D165],
        0x2F803 => vec![0x20122],
        0xA0 if compatible => vec![0x20],
        0xBD if compatible => vec![0x31, 0x2044, 0x32],
        0x17F if compatible => vec![0x73],
        0x2460 if compatible => vec![0x31],
        0xFB01 if compatible => vec![0x66, 0x69],
        0x1D400 if compatible => vec![0x41],
        0xAC00..=0xD7A3 => {
            let index = code - 0xAC00;
            match index % 28 {
                0 => vec![0x1100 + index / 28 / 21, 0x1161 + index / 28 % 21],
                trailing => vec![code - trailing, 0x11A7 + trailing],
            }
        }
        _ => match PAIRS.iter().find(|pair| pair.0 == code) {
            Some(&(_, first, second)) => vec![first, second],
            None => return vec![code],
        },
    };
    parts
        .into_iter()
        .flat_map(|part| decompose(part, compatible))
        .collect()
}

fn decompose_and_order(text: &str, compatible: bool) -> Vec<u32> {
    let mut codes: Vec<u32> = text
        .chars()
        .flat_map(|c| decompose(c as u32, compatible))
        .collect();
    for run in codes.split_mut(|&code| class(code) == 0) {
        run.sort_by_key(|&code| class(code));
    }
    codes
}

fn combine(first: u32, second: u32) -> Option<u32> {
    match (first, second) {
        (0x1100..=0x1112, 0x1161..=0x1175) => {
            Some(0xAC00 + ((first - 0x1100) * 21 + second - 0x1161) * 28)
        }
        (0xAC00..=0xD7A3, 0x11A8..=0x11C2) if (first - 0xAC00) % 28 == 0 => {
            Some(first + second - 0x11A7)
        }
        _ => PAIRS
            .iter()
            .find(|pair| (pair.1, pair.2) == (first, second))
            .map(|pair| pair.0),
    }
}

fn compose(codes: &[u32]) -> Vec<u32> {
    let mut output: Vec<u32> = Vec::new();
    for &code in codes {
        if let Some(starter) = output.iter().rposition(|&earlier| class(earlier) == 0) {
            let reachable = output[starter + 1..]
                .iter()
                .all(|&between| class(between) < class(code));
            if let Some(combined) = combine(output[starter], code).filter(|_| reachable) {
                output[starter] = combined;
                continue;
            }
        }
        output.push(code);
    }
    output
}

fn show(label: &str, codes: &[u32]) {
    print!("{label}:");
    for code in codes {
        print!(" {code:04X}");
    }
    println!();
}

fn main() {
    let Some(text) = std::env::args().nth(1) else {
        return;
    };
    let mut canonical = decompose_and_order(&text, false);
    let compatible = decompose_and_order(&text, true);
    show("NFD", &canonical);
    show("NFC", &compose(&canonical));
    show("NFKD", &compatible);
    show("NFKC", &compose(&compatible));
    canonical.retain(|&code| class(code) == 0 && code != 0x903 && code != 0x20DD);
    show("bare", &compose(&canonical));
}
