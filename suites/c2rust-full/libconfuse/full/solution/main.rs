//! A command-line driver for reading, changing and printing configuration files.

mod callbacks;
mod commands;
mod config;
mod environment;
mod lexer;
mod number;
mod parser;
mod path;
mod printer;
mod schema;
mod value;

use std::process::ExitCode;

use commands::Instruction;
use config::Section;
use environment::Environment;
use schema::{Declaration, Flags, Kind};

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let mut environment = Environment::default();
    let Some(mut root) = read_root(&mut arguments, &environment) else {
        eprintln!("the schema is incomplete or has a faulty default");
        return ExitCode::FAILURE;
    };
    let remaining: Vec<String> = arguments.collect();
    for words in remaining.chunks_exact(4) {
        let instruction = Instruction {
            name: &words[0],
            subject: &words[1],
            first: &words[2],
            second: &words[3],
        };
        if let Err(error) = instruction.run(&mut root, &mut environment) {
            println!("error {}", error as i32);
            break;
        }
    }
    ExitCode::SUCCESS
}

/// Makes the root section from the flags and the schema that lead the arguments.
fn read_root(
    arguments: &mut impl Iterator<Item = String>,
    environment: &Environment,
) -> Option<Section> {
    let flags = Flags::from_letters(&arguments.next()?);
    let mut declaration = Declaration::new("root".to_owned(), Kind::Section, flags);
    declaration.members = schema::read(arguments, flags)?;
    Section::new(&declaration, environment).ok()
}
