//! A line-by-line parser for INI files.

const REMEMBERED_LENGTH: usize = 49;
const LONGEST_LINE: usize = 199;

pub struct Entry {
    pub section: String,
    pub name: String,
    pub value: String,
}

#[derive(Default)]
pub struct Parser {
    section: String,
    previous_name: String,
    line_number: usize,
    pub first_error_line: Option<usize>,
}

fn strip_inline_comment(text: &str) -> &str {
    let comment = text
        .as_bytes()
        .windows(2)
        .position(|pair| pair[0].is_ascii_whitespace() && pair[1] == b';');
    text[..comment.unwrap_or(text.len())].trim_ascii_end()
}

fn remembered(text: &str) -> String {
    text[..text.len().min(REMEMBERED_LENGTH)].to_string()
}

impl Parser {
    /// Records the latest line as faulty, unless an earlier one was.
    pub fn report_error(&mut self) {
        self.first_error_line.get_or_insert(self.line_number);
    }

    fn entry(&self, name: &str, value: &str) -> Entry {
        Entry {
            section: self.section.clone(),
            name: name.to_string(),
            value: value.to_string(),
        }
    }

    /// Parses the next line, which includes its line feed, and returns its entry, if it has one.
    pub fn parse_line(&mut self, mut line: &str) -> Option<Entry> {
        self.line_number += 1;
        if line.len() > LONGEST_LINE {
            self.report_error();
            line = &line[..LONGEST_LINE];
        }
        if self.line_number == 1 {
            line = line.strip_prefix('\u{feff}').unwrap_or(line);
        }
        let is_indented = line.starts_with(|first: char| first.is_ascii_whitespace());
        let text = strip_inline_comment(line.trim_ascii());
        if text.is_empty() || text.starts_with([';', '#']) {
            return None;
        }
        if is_indented && !self.previous_name.is_empty() {
            return Some(self.entry(&self.previous_name, text));
        }
        if let Some(header) = text.strip_prefix('[') {
            if let Some((section, _)) = header.split_once(']') {
                self.section = remembered(section);
                self.previous_name.clear();
                return None;
            }
        } else if let Some((name, value)) = text.split_once(['=', ':']) {
            let name = name.trim_ascii();
            self.previous_name = remembered(name);
            return Some(self.entry(name, value.trim_ascii()));
        }
        self.report_error();
        None
    }
}
