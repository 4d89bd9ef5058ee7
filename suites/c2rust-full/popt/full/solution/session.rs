//! The commands of the driver.

use std::ops::ControlFlow;

use crate::alias::Alias;
use crate::context::{Context, Event};
use crate::help;
use crate::number::leading_int;
use crate::report::{self, item};
use crate::table::{Handler, HelpKind, Names};
use crate::text::{flatten, non_empty, split};

/// These words are stuffed the first time that the trigger is returned.
struct Stuffing {
    trigger: i32,
    words: Vec<String>,
}

pub struct Session {
    context: Context,
    stuffing: Option<Stuffing>,
}

impl Session {
    pub fn new(context: Context) -> Self {
        Self {
            context,
            stuffing: None,
        }
    }

    /// Runs one command, and breaks if automatic help has ended the program.
    pub fn run(&mut self, command: &str, first: &str, second: &str) -> ControlFlow<()> {
        match command {
            "parse" => return self.parse(),
            "help" => help::print(&self.context, HelpKind::Full),
            "usage" => help::print(&self.context, HelpKind::Usage),
            "other" => self.context.other_help = Some(first.to_owned()),
            "reset" => self.context.reset(),
            "stuff" => {
                let trigger = leading_int(first);
                self.stuffing = split(second).ok().map(|words| Stuffing { trigger, words });
            }
            "split" => match split(first) {
                Ok(words) => report::items("words", &words),
                Err(error) => println!("error {}", error.code()),
            },
            "flatten" => println!("<{}>", flatten(first)),
            "alias" => self.add_alias(first, second),
            "config" => self.context.aliases.read_config(first),
            "stripped" => report::items("stripped", self.context.input.unstripped_words()),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    /// Adds an alias whose names are a short one or a space, followed by the long one.
    fn add_alias(&mut self, names: &str, expansion: &str) {
        let Ok(words) = split(expansion) else {
            return;
        };
        let mut characters = names.chars();
        let short = characters.next().filter(|&short| short != ' ');
        let long = non_empty(characters.as_str());
        self.context.aliases.add(Alias {
            names: Names { long, short },
            words,
            ..Alias::default()
        });
    }

    fn parse(&mut self) -> ControlFlow<()> {
        loop {
            match self.context.next_event() {
                Ok(Event::Returned { val, value }) => {
                    println!("option {val}{}", item(value.as_deref()));
                    self.stuff_if_triggered(val);
                }
                Ok(Event::HelpRequested(kind)) => {
                    help::print(&self.context, kind);
                    return ControlFlow::Break(());
                }
                Ok(Event::Finished) => break,
                Err(error) => {
                    let word = item(self.context.input.last_word());
                    println!("error {}{word}", error.code());
                    break;
                }
            }
        }
        self.report_results();
        ControlFlow::Continue(())
    }

    fn stuff_if_triggered(&mut self, val: i32) {
        if let Some(stuffing) = self.stuffing.take_if(|stuffing| stuffing.trigger == val) {
            // Words that would be nested too deeply are dropped without a report.
            let _ = self.context.input.push(stuffing.words, Names::default());
        }
    }

    /// Prints every variable and the leftovers, of which the first is consumed.
    fn report_results(&mut self) {
        for option in &self.context.schema.options {
            if !matches!(option.handler, Handler::Help(_)) {
                report::variable(&option.variable);
            }
        }
        let first = item(self.context.leftovers.pop_front().as_deref());
        let label = format!("first{first}{first} rest");
        report::items(&label, &self.context.leftovers);
    }
}
