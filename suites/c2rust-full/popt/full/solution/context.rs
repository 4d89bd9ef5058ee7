//! The parser that matches words against options and aliases.

use std::collections::VecDeque;

use crate::alias::Aliases;
use crate::error::{Error, Result};
use crate::flags::Flags;
use crate::input::{Input, Token};
use crate::report::{self, Reason};
use crate::table::{Handler, HelpKind, Match, Name, Schema};
use crate::variable::Variable;

#[derive(Clone, Copy)]
pub struct Mode {
    keep_first: bool,
    options_first: bool,
    return_leftovers: bool,
}

impl Mode {
    /// Reads the `POPT_CONTEXT` bits.
    pub fn from_bits(bits: i32) -> Self {
        Self {
            keep_first: bits & (1 << 1) != 0,
            options_first: bits & (1 << 2) != 0,
            return_leftovers: bits & (1 << 4) != 0,
        }
    }
}

/// An event is something that parsing stops to tell its caller.
pub enum Event {
    Returned { val: i32, value: Option<String> },
    HelpRequested(HelpKind),
    Finished,
}

pub struct Context {
    pub schema: Schema,
    pub aliases: Aliases,
    pub input: Input,
    pub leftovers: VecDeque<String>,
    /// This replaces `[OPTION...]` in the help, and ends the usage.
    pub other_help: Option<String>,
    command_line: Vec<String>,
    mode: Mode,
    options_ended: bool,
}

impl Context {
    pub fn new(schema: Schema, command_line: Vec<String>, mode: Mode) -> Self {
        let context = Self {
            schema,
            aliases: Aliases::default(),
            input: Input::new(&command_line, mode.keep_first),
            leftovers: VecDeque::new(),
            other_help: None,
            command_line,
            mode,
            options_ended: false,
        };
        context.run_callbacks(Flags::CALLBACK_PRE, Reason::Pre);
        context
    }

    /// Starts again from the first word, keeping stored values and aliases.
    pub fn reset(&mut self) {
        self.input = Input::new(&self.command_line, self.mode.keep_first);
        self.leftovers.clear();
        self.options_ended = false;
    }

    /// Returns the name of the program without its folder, if the first word is that name.
    pub fn program_name(&self) -> Option<&str> {
        if self.mode.keep_first {
            return None;
        }
        self.command_line.first()?.rsplit('/').next()
    }

    pub fn next_event(&mut self) -> Result<Event> {
        while let Some(token) = self.input.next_token() {
            let event = match token {
                Token::Word(word) => self.read_word(word)?,
                Token::ShortName(name) => self.read_short_name(name)?,
            };
            if let Some(event) = event {
                return Ok(event);
            }
        }
        self.run_callbacks(Flags::CALLBACK_POST, Reason::Post);
        Ok(Event::Finished)
    }

    fn run_callbacks(&self, flag: Flags, reason: Reason) {
        for callback in &self.schema.callbacks {
            if callback.flags.has(flag) {
                report::table_callback(reason, callback);
            }
        }
    }

    fn read_word(&mut self, word: String) -> Result<Option<Event>> {
        match word.strip_prefix('-') {
            _ if self.options_ended => Ok(self.read_leftover(word)),
            None | Some("") => Ok(self.read_leftover(word)),
            Some("-") => {
                self.options_ended = true;
                Ok(None)
            }
            Some(after_dash) => self.read_option_word(after_dash),
        }
    }

    fn read_leftover(&mut self, word: String) -> Option<Event> {
        self.options_ended |= self.mode.options_first;
        if self.mode.return_leftovers {
            return Some(Event::Returned {
                val: 0,
                value: Some(word),
            });
        }
        self.leftovers.push_back(word);
        None
    }

    /// Reads a word, less its first dash, as a long name or else as a run of short names.
    fn read_option_word(&mut self, after_dash: &str) -> Result<Option<Event>> {
        let after_dashes = after_dash.strip_prefix('-');
        let one_dash = after_dashes.is_none();
        let text = after_dashes.unwrap_or(after_dash);
        let (name, attached) = match text.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (text, None),
        };
        if self.expand_alias(Name::Long(name), attached)? {
            return Ok(None);
        }
        if self.aliases.has_exec(Name::Long(text)) {
            return Ok(None);
        }
        match self.schema.find_long(name, one_dash) {
            Some(found) => {
                let strip = found.flags.has(Flags::STRIP) && self.input.is_on_command_line();
                if strip {
                    self.input.strip_last_word();
                }
                self.apply(found, attached, strip)
            }
            None if one_dash => {
                self.input.start_run(text);
                Ok(None)
            }
            None => Err(Error::BadOption),
        }
    }

    fn read_short_name(&mut self, short: char) -> Result<Option<Event>> {
        let name = Name::Short(short);
        if self.expand_alias(name, None)? || self.aliases.has_exec(name) {
            return Ok(None);
        }
        let Some(found) = self.schema.find_short(short) else {
            // Later parsing resumes at the next word, so the rest of this one is discarded.
            self.input.take_run();
            return Err(Error::BadOption);
        };
        self.apply(found, None, false)
    }

    /// Makes the words of an alias come next, and tells whether there was one of that name.
    fn expand_alias(&mut self, name: Name, attached: Option<&str>) -> Result<bool> {
        if self.input.is_expanding(name) {
            return Ok(false);
        }
        let Some(alias) = self.aliases.find(name) else {
            return Ok(false);
        };
        let mut words = alias.words.clone();
        words.extend(attached.filter(|text| !text.is_empty()).map(str::to_owned));
        self.input.push(words, alias.names.clone())?;
        Ok(true)
    }

    /// Stores one occurrence of an option, and passes it on to its handler.
    fn apply(
        &mut self,
        found: Match,
        attached: Option<&str>,
        strip: bool,
    ) -> Result<Option<Event>> {
        let value = if self.schema.options[found.index].variable.takes_value() {
            let value = self.read_value(attached, found.flags.has(Flags::OPTIONAL), strip)?;
            value.map(|value| self.input.substitute(value))
        } else if attached.is_some() || self.input.run_continues_with('=') {
            return Err(Error::UnwantedArgument);
        } else {
            None
        };
        let option = &mut self.schema.options[found.index];
        let val = option.val;
        option.variable.store(value.as_deref(), val, found.flags)?;
        Ok(match &option.handler {
            Handler::Caller => {
                let is_constant = matches!(option.variable, Variable::Constant(_));
                (val != 0 && !is_constant).then_some(Event::Returned { val, value })
            }
            Handler::Callback(callback) => {
                if !callback.flags.has(Flags::CALLBACK_SKIP_OPTION) {
                    report::option_callback(callback, option, value.as_deref());
                }
                None
            }
            Handler::Help(kind) => Some(Event::HelpRequested(*kind)),
        })
    }

    fn read_value(
        &mut self,
        attached: Option<&str>,
        optional: bool,
        strip: bool,
    ) -> Result<Option<String>> {
        if let Some(value) = attached {
            return Ok(Some(value.to_owned()));
        }
        let run = self.input.take_run();
        if !run.is_empty() {
            return Ok(Some(run.strip_prefix('=').unwrap_or(&run).to_owned()));
        }
        let value = self.input.take_value(optional);
        match value {
            Some(_) if strip => self.input.strip_last_word(),
            None if !optional => return Err(Error::NoArgument),
            _ => {}
        }
        Ok(value)
    }
}
