mod ini;

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let [_, letters, line_comments, inline_comments] = &args[..] else {
        return;
    };
    let options = ini::Options {
        multiline: letters.contains('m'),
        drop_bom: letters.contains('b'),
        allow_no_value: letters.contains('n'),
        stop_on_error: letters.contains('s'),
        line_comments,
        inline_comments: if letters.contains('i') {
            inline_comments
        } else {
            ""
        },
    };
    let input = std::io::read_to_string(std::io::stdin()).expect("UTF-8 input");
    let outcome = ini::parse(&input, &options, |section, name, value| match value {
        Some(value) => println!("{section}|{name}|{value}|"),
        None => println!("{section}|{name} (no value)"),
    });
    match outcome {
        Ok(()) => println!("ok"),
        Err(line) => println!("error: line {line}"),
    }
}
