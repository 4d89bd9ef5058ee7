//! The files and variables that a configuration can refer to, all kept in memory.

use std::collections::BTreeMap;

#[derive(Default)]
pub struct Environment {
    files: BTreeMap<String, String>,
    variables: BTreeMap<String, String>,
    search_folders: Vec<String>,
}

impl Environment {
    pub fn write_file(&mut self, name: &str, text: &str) {
        self.files.insert(name.to_owned(), text.to_owned());
    }

    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.variables.insert(name.to_owned(), value.to_owned());
    }

    pub fn add_search_folder(&mut self, folder: &str) {
        self.search_folders.push(folder.to_owned());
    }

    /// Returns the text of a file, looking only in the search folders if there are any.
    pub fn read_file(&self, name: &str) -> Option<&str> {
        let text = if self.search_folders.is_empty() {
            self.files.get(name)
        } else {
            self.search_folders
                .iter()
                .find_map(|folder| self.files.get(&format!("{folder}/{name}")))
        };
        text.map(String::as_str)
    }

    /// Returns what a reference of the form `NAME` or `NAME:-DEFAULT` stands for.
    pub fn expand<'a>(&'a self, reference: &'a str) -> &'a str {
        let (name, default) = reference.split_once(":-").unwrap_or((reference, ""));
        self.variables.get(name).map_or(default, String::as_str)
    }
}
