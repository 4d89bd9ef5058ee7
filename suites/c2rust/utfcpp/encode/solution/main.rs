//! Prints the UTF-8 and UTF-16 forms of code points.

fn main() {
    let mut text = String::new();
    for argument in std::env::args().skip(1) {
        let number = u32::from_str_radix(&argument, 16).expect("a hexadecimal number");
        let Some(character) = char::from_u32(number) else {
            println!("error: Invalid code point {number:X}");
            continue;
        };
        print!("U+{number:04X} utf8");
        for byte in character.encode_utf8(&mut [0; 4]).bytes() {
            print!(" {byte:02x}");
        }
        print!(" utf16");
        for unit in character.encode_utf16(&mut [0; 2]) {
            print!(" {unit:04x}");
        }
        println!();
        text.push(character);
    }
    let mark = if text.starts_with('\u{feff}') {
        "BOM"
    } else {
        "no BOM"
    };
    println!(
        "{} bytes, {} code points, {mark}",
        text.len(),
        text.chars().count()
    );
}
