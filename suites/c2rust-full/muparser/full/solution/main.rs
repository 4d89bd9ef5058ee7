//! Runs commands that define names and operators and evaluate arithmetic expressions.

mod callbacks;
mod driver;
mod environment;
mod expression;
mod function;
mod integer;
mod operator;
mod parser;
mod real;
mod scanner;

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some((dialect, commands)) = arguments.split_first() else {
        return Ok(());
    };
    let mut environment = match dialect.as_str() {
        "int" => integer::environment(),
        _ => real::environment(),
    };
    callbacks::define_numbered_functions(&mut environment);
    let mut out = BufWriter::new(io::stdout().lock());
    for command in commands.chunks_exact(3) {
        if let Some(line) = driver::run(&mut environment, &command[0], &command[1], &command[2]) {
            writeln!(out, "{line}")?;
        }
    }
    out.flush()
}
