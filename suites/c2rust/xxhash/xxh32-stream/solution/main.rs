//! Feeds text to an XXH32 state that can be saved and restored.

mod xxh32;

use xxh32::xxh32;

#[derive(Clone, Default)]
struct State {
    seed: u32,
    data: Vec<u8>,
}

impl State {
    fn digest(&self) -> u32 {
        xxh32(&self.data, self.seed)
    }
}

fn main() {
    let (mut current, mut saved) = (State::default(), State::default());
    for command in std::env::args().skip(1) {
        if let Some(text) = command.strip_prefix('+') {
            current.data.extend(text.bytes());
        } else if let Some(seed) = command.strip_prefix("seed=") {
            current.seed = seed.parse().expect("a 32-bit seed");
            current.data.clear();
        } else {
            match command.as_str() {
                "save" => saved = current.clone(),
                "restore" => current = saved.clone(),
                "digest" => println!("{}", current.digest()),
                "canonical" => {
                    let bytes = current.digest().to_be_bytes();
                    println!("{}", bytes.map(|byte| format!("{byte:02x}")).join(":"));
                }
                _ => println!("error: unknown command {command}"),
            }
        }
    }
}
