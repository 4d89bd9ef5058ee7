//! Writes quoted CSV fields, both whole and into a bounded buffer.

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (quote, room, fields) = match &args[..] {
        [quote, room, fields @ ..] if quote.len() == 1 => (quote, room, fields),
        _ => {
            println!("error: the quote must be one byte");
            return;
        }
    };
    let room: usize = room.parse().expect("a buffer size");
    let quoted_fields: Vec<String> = fields
        .iter()
        .map(|field| format!("{quote}{}{quote}", field.replace(quote, &quote.repeat(2))))
        .collect();
    println!("{}", quoted_fields.join(","));
    for quoted in &quoted_fields {
        let length = quoted.len();
        let verdict = if length <= room { "fits" } else { "cut" };
        println!("{length} {verdict} {}", &quoted[..length.min(room)]);
    }
}
