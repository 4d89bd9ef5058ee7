//! The words yet to be parsed: the command line, with aliases and stuffed words on top of it.

use crate::error::{Error, Result};
use crate::table::{Name, Names};

const MAX_DEPTH: usize = 10;
const PLACEHOLDER: &str = "!#:+";

struct Word {
    text: String,
    /// This is set once the word has filled a placeholder.
    substituted: bool,
    stripped: bool,
}

struct Frame {
    words: Vec<Word>,
    next: usize,
    /// This is the unread part of a run of short names.
    run: String,
    /// These are the names of the alias that supplied the words, if one did.
    alias: Names,
}

impl Frame {
    fn new(words: Vec<String>, alias: Names) -> Self {
        let words = words.into_iter().map(|text| Word {
            text,
            substituted: false,
            stripped: false,
        });
        Self {
            words: words.collect(),
            next: 0,
            run: String::new(),
            alias,
        }
    }

    fn is_out_of_words(&self) -> bool {
        self.next >= self.words.len()
    }

    fn take_word(&mut self) -> Option<&Word> {
        let word = self.words.get(self.next)?;
        self.next += 1;
        Some(word)
    }
}

pub enum Token {
    Word(String),
    ShortName(char),
}

pub struct Input {
    command_line: Frame,
    nested: Vec<Frame>,
}

impl Input {
    pub fn new(words: &[String], keep_first: bool) -> Self {
        let mut command_line = Frame::new(words.to_vec(), Names::default());
        command_line.next = usize::from(!keep_first);
        Self {
            command_line,
            nested: Vec::new(),
        }
    }

    fn top(&mut self) -> &mut Frame {
        self.nested.last_mut().unwrap_or(&mut self.command_line)
    }

    /// Makes words come next. The names are those of the alias that they stand for, if any.
    pub fn push(&mut self, words: Vec<String>, alias: Names) -> Result<()> {
        if self.nested.len() + 1 == MAX_DEPTH {
            return Err(Error::TooDeep);
        }
        self.nested.push(Frame::new(words, alias));
        Ok(())
    }

    /// Tells whether the current words come directly from an alias that has this name.
    pub fn is_expanding(&self, name: Name) -> bool {
        let frame = self.nested.last();
        frame.is_some_and(|frame| frame.alias.include(name))
    }

    pub fn next_token(&mut self) -> Option<Token> {
        loop {
            let frame = self.top();
            if !frame.run.is_empty() {
                return Some(Token::ShortName(frame.run.remove(0)));
            }
            match frame.take_word() {
                Some(word) if word.substituted => {}
                Some(word) => return Some(Token::Word(word.text.clone())),
                None => {
                    self.nested.pop()?;
                }
            }
        }
    }

    pub fn start_run(&mut self, short_names: &str) {
        self.top().run = short_names.to_owned();
    }

    pub fn run_continues_with(&mut self, character: char) -> bool {
        self.top().run.starts_with(character)
    }

    /// Takes the rest of the current run of short names.
    pub fn take_run(&mut self) -> String {
        std::mem::take(&mut self.top().run)
    }

    /// Takes the next word as a value. An optional value never starts with a dash.
    pub fn take_value(&mut self, optional: bool) -> Option<String> {
        while self.nested.last().is_some_and(Frame::is_out_of_words) {
            self.nested.pop();
        }
        let frame = self.top();
        if optional && frame.words.get(frame.next)?.text.starts_with('-') {
            return None;
        }
        frame.take_word().map(|word| word.text.clone())
    }

    /// Fills the placeholders of a value with the first unread word that is not an option.
    pub fn substitute(&mut self, value: String) -> String {
        if !value.contains(PLACEHOLDER) {
            return value;
        }
        let frames = self.nested.iter_mut().rev().chain([&mut self.command_line]);
        let mut unread = frames.flat_map(|frame| frame.words.iter_mut().skip(frame.next));
        match unread.find(|word| !word.substituted && !word.text.starts_with('-')) {
            Some(word) => {
                word.substituted = true;
                value.replace(PLACEHOLDER, &word.text)
            }
            None => value,
        }
    }

    pub fn is_on_command_line(&self) -> bool {
        self.nested.is_empty()
    }

    /// Returns the word that was last read from the command line itself.
    pub fn last_word(&self) -> Option<&str> {
        let index = self.command_line.next.checked_sub(1)?;
        Some(&self.command_line.words.get(index)?.text)
    }

    /// Marks the word that was last read from the command line itself as stripped.
    pub fn strip_last_word(&mut self) {
        let Frame { words, next, .. } = &mut self.command_line;
        words[*next - 1].stripped = true;
    }

    pub fn unstripped_words(&self) -> impl Iterator<Item = &String> {
        let words = self.command_line.words.iter();
        words.filter(|word| !word.stripped).map(|word| &word.text)
    }
}
