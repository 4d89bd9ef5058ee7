//! A command-line driver for table-driven option parsing.

mod alias;
mod context;
mod error;
mod flags;
mod help;
mod input;
mod number;
mod report;
mod session;
mod table;
mod table_reader;
mod text;
mod variable;

use std::process::ExitCode;

use context::{Context, Mode};
use number::leading_int;
use session::Session;

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let Some(context) = read_context(&mut arguments) else {
        eprintln!("expected CONTEXT_FLAGS TABLE end COUNT WORD... (COMMAND X Y)...");
        return ExitCode::FAILURE;
    };
    let mut session = Session::new(context);
    let commands: Vec<String> = arguments.collect();
    for words in commands.chunks_exact(3) {
        if session.run(&words[0], &words[1], &words[2]).is_break() {
            break;
        }
    }
    ExitCode::SUCCESS
}

/// Makes the context from the flags, the table and the command line that lead the arguments.
fn read_context(arguments: &mut impl Iterator<Item = String>) -> Option<Context> {
    let mode = Mode::from_bits(leading_int(&arguments.next()?));
    let schema = table_reader::read_schema(arguments)?;
    let length = arguments.next()?.parse().ok()?;
    Some(Context::new(schema, arguments.take(length).collect(), mode))
}
