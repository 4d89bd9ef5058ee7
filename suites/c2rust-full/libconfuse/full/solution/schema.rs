//! The declarations of options, as the command line gives them.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Int,
    Float,
    Bool,
    Str,
    Pointer,
    Section,
    Function,
    Include,
}

impl Kind {
    fn from_word(word: &str) -> Self {
        match word {
            "int" => Self::Int,
            "float" => Self::Float,
            "bool" => Self::Bool,
            "str" => Self::Str,
            "ptr" => Self::Pointer,
            "sec" => Self::Section,
            "include" => Self::Include,
            _ => Self::Function,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Flags {
    pub multi: bool,
    pub list: bool,
    pub titled: bool,
    pub no_default: bool,
    pub unique_titles: bool,
    pub dropped: bool,
    pub free_keys: bool,
    pub converted: bool,
    pub ignore_case: bool,
    pub ignore_unknown: bool,
    pub keep_comments: bool,
}

impl Flags {
    pub fn from_letters(letters: &str) -> Self {
        Self {
            multi: letters.contains('m'),
            list: letters.contains('l'),
            titled: letters.contains('t'),
            no_default: letters.contains('n'),
            unique_titles: letters.contains('u'),
            dropped: letters.contains('d') && letters.contains('x'),
            free_keys: letters.contains('k'),
            converted: letters.contains('c'),
            ignore_case: letters.contains('i'),
            ignore_unknown: letters.contains('g'),
            keep_comments: letters.contains('a'),
        }
    }

    /// Compares two names or titles, with regard to case unless these flags say otherwise.
    pub fn same_text(self, left: &str, right: &str) -> bool {
        left == right || (self.ignore_case && left.eq_ignore_ascii_case(right))
    }
}

/// Hooks record which of the optional callbacks are installed on an option.
#[derive(Clone, Copy, Default)]
pub struct Hooks {
    pub validate: bool,
    pub guard: bool,
    pub mask: bool,
}

#[derive(Clone)]
pub struct Declaration {
    pub name: String,
    pub kind: Kind,
    pub flags: Flags,
    pub default: String,
    pub hooks: Hooks,
    /// New sections of this option are made from these declarations.
    pub members: Vec<Declaration>,
}

impl Declaration {
    pub fn new(name: String, kind: Kind, flags: Flags) -> Self {
        Self {
            name,
            kind,
            flags,
            default: String::new(),
            hooks: Hooks::default(),
            members: Vec::new(),
        }
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.flags.same_text(&self.name, name)
    }
}

/// Reads declarations up to their `end`. All of them take on the root's treatment of case.
pub fn read(words: &mut impl Iterator<Item = String>, root: Flags) -> Option<Vec<Declaration>> {
    let mut declarations = Vec::new();
    loop {
        let word = words.next()?;
        if word == "end" {
            return Some(declarations);
        }
        let name = words.next()?;
        let flags = Flags {
            ignore_case: root.ignore_case,
            ..Flags::from_letters(&words.next()?)
        };
        let mut declaration = Declaration::new(name, Kind::from_word(&word), flags);
        declaration.default = words.next()?;
        if declaration.kind == Kind::Section {
            declaration.members = read(words, root)?;
        }
        declarations.push(declaration);
    }
}
