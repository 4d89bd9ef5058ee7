//! Writes YAML from events the way libyaml's emitter does.

mod emitter;
mod events;
mod scalar;
mod writer;

use emitter::Emitter;
use writer::Writer;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [step, width, flags, events @ ..] = args.as_slice() else {
        return;
    };
    let step = step
        .parse()
        .ok()
        .filter(|step| (2..=9).contains(step))
        .unwrap_or(2);
    let width = match usize::try_from(width.parse::<i64>().unwrap_or(0)) {
        Err(_) => usize::MAX,
        Ok(width) if width <= 2 * step => 80,
        Ok(width) => width,
    };
    let emitter = Emitter::new(
        Writer::new(step, width),
        flags.contains('u'),
        flags.contains('c'),
    );
    match events::read_documents(events) {
        Ok(documents) => print!("{}", emitter.emit(&documents)),
        Err(message) => println!("error: {message}"),
    }
}
