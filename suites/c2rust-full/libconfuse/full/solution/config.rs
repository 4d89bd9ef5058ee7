//! The tree of sections and options, and the calls that change it.

use crate::callbacks;
use crate::environment::Environment;
use crate::parser;
use crate::schema::{Declaration, Flags, Kind};
use crate::value::Value;

/// This is the failure of a parse or a call. No reason is kept, as none is ever printed.
pub struct Rejected;

pub type Outcome<T = ()> = Result<T, Rejected>;

pub struct Section {
    pub name: String,
    pub flags: Flags,
    pub title: Option<String>,
    pub filtered: bool,
    pub settings: Vec<Setting>,
}

impl Section {
    /// Makes a section in which every option has its default.
    pub fn new(declaration: &Declaration, environment: &Environment) -> Outcome<Self> {
        let settings = declaration
            .members
            .iter()
            .map(|member| Setting::with_default(member.clone(), environment))
            .collect::<Outcome<_>>()?;
        Ok(Self {
            name: declaration.name.clone(),
            flags: declaration.flags,
            title: None,
            filtered: false,
            settings,
        })
    }

    pub fn setting_named(&mut self, name: &str) -> Option<&mut Setting> {
        self.settings
            .iter_mut()
            .find(|setting| setting.declaration.is_named(name))
    }

    /// Adds a string option that the schema does not declare.
    pub fn add_key(&mut self, name: String) -> &mut Setting {
        let flags = Flags {
            ignore_case: self.flags.ignore_case,
            ..Flags::default()
        };
        let index = self.settings.len();
        let declaration = Declaration::new(name, Kind::Str, flags);
        self.settings.push(Setting::empty(declaration));
        &mut self.settings[index]
    }
}

/// A setting is one option of one section. Its kind decides whether it holds values or sections.
pub struct Setting {
    pub declaration: Declaration,
    pub values: Vec<Value>,
    pub sections: Vec<Section>,
    pub comment: Option<String>,
    /// This is set for as long as the values are only the default ones.
    pub fresh: bool,
}

impl Setting {
    fn empty(declaration: Declaration) -> Self {
        Self {
            declaration,
            values: Vec::new(),
            sections: Vec::new(),
            comment: None,
            fresh: true,
        }
    }

    fn with_default(declaration: Declaration, environment: &Environment) -> Outcome<Self> {
        let flags = declaration.flags;
        let mut setting = Self::empty(declaration);
        if flags.no_default {
            return Ok(setting);
        }
        if setting.declaration.kind == Kind::Section {
            if !flags.multi {
                setting.open_section(None, environment)?;
            }
        } else if flags.list {
            parser::parse_list_default(&mut setting, environment)?;
        } else {
            let default = Value::scalar_default(&setting.declaration);
            setting.values.extend(default);
        }
        Ok(setting)
    }

    pub fn size(&self) -> usize {
        self.values.len() + self.sections.len()
    }

    /// Empties the option if it is declared to be dropped after parsing.
    pub fn drop_if_deprecated(&mut self) {
        if self.declaration.flags.dropped {
            self.values.clear();
            self.sections.clear();
            self.comment = None;
        }
    }

    /// Replaces the value at an index, or appends one if the index is past the end.
    pub fn set(&mut self, index: usize, value: Value) -> Outcome {
        let refused = self.declaration.hooks.guard && callbacks::guard_refuses(&value);
        if refused || (index != 0 && !self.declaration.flags.list) {
            return Err(Rejected);
        }
        self.discard_default();
        match self.values.get_mut(index) {
            Some(slot) => *slot = value,
            None => self.values.push(value),
        }
        Ok(())
    }

    pub fn set_list(&mut self, values: Vec<Value>) -> Outcome {
        self.require_list()?;
        self.values = values;
        self.fresh = false;
        Ok(())
    }

    pub fn add_list(&mut self, values: Vec<Value>) -> Outcome {
        self.require_list()?;
        self.discard_default();
        self.values.extend(values);
        Ok(())
    }

    /// Replaces the values with the parsed texts, unless one of those is faulty.
    pub fn set_parsed(&mut self, texts: &[&str]) -> Outcome {
        let mut values = Vec::new();
        for text in texts {
            if !self.declaration.flags.list {
                values.clear();
            }
            values.push(Value::parse(&self.declaration, text).ok_or(Rejected)?);
        }
        self.values = values;
        self.fresh = false;
        Ok(())
    }

    fn require_list(&self) -> Outcome {
        self.declaration.flags.list.then_some(()).ok_or(Rejected)
    }

    fn discard_default(&mut self) {
        if std::mem::take(&mut self.fresh) {
            self.values.clear();
        }
    }

    /// Returns the index of the section with a title, if the option is a titled one.
    pub fn find_title(&self, title: &str) -> Option<usize> {
        let flags = self.declaration.flags;
        if !flags.titled {
            return None;
        }
        self.sections.iter().position(|section| {
            let own_title = section.title.as_deref();
            own_title.is_some_and(|own_title| flags.same_text(own_title, title))
        })
    }

    /// Returns the section that a statement with this title fills, making it where necessary.
    pub fn open_section(
        &mut self,
        title: Option<&str>,
        environment: &Environment,
    ) -> Outcome<&mut Section> {
        let flags = self.declaration.flags;
        if !flags.multi && !self.sections.is_empty() {
            return Ok(&mut self.sections[0]);
        }
        let taken = title.and_then(|title| self.find_title(title));
        if taken.is_some() && flags.unique_titles {
            return Err(Rejected);
        }
        let mut section = Section::new(&self.declaration, environment)?;
        section.title = title.filter(|_| flags.multi).map(str::to_owned);
        let index = taken.unwrap_or(self.sections.len());
        match self.sections.get_mut(index) {
            Some(slot) => *slot = section,
            None => self.sections.push(section),
        }
        Ok(&mut self.sections[index])
    }

    pub fn add_section(&mut self, title: &str, environment: &Environment) -> Option<&mut Section> {
        if self.declaration.kind != Kind::Section || self.find_title(title).is_some() {
            return None;
        }
        self.open_section(Some(title), environment).ok()
    }

    pub fn remove_section(&mut self, index: usize) -> Outcome {
        if index >= self.sections.len() {
            return Err(Rejected);
        }
        self.sections.remove(index);
        Ok(())
    }

    pub fn remove_titled(&mut self, title: &str) -> Outcome {
        self.remove_section(self.find_title(title).ok_or(Rejected)?)
    }
}
