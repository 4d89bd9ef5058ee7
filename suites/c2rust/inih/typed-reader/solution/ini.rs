const SPACE: [char; 4] = [' ', '\t', '\r', '\n'];
const LINE_LIMIT: usize = 199;
const NAME_LIMIT: usize = 49;

pub struct Options<'a> {
    pub multiline: bool,
    pub drop_bom: bool,
    pub allow_no_value: bool,
    pub stop_on_error: bool,
    pub line_comments: &'a str,
    pub inline_comments: &'a str,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Options {
            multiline: true,
            drop_bom: true,
            allow_no_value: false,
            stop_on_error: false,
            line_comments: ";#",
            inline_comments: ";",
        }
    }
}

fn cut(text: &str, limit: usize) -> &str {
    let end = (0..=limit)
        .rev()
        .find(|&end| text.is_char_boundary(end))
        .unwrap_or(0);
    &text[..end]
}

fn strip_comment<'a>(text: &'a str, starters: &str) -> &'a str {
    let comment = text
        .char_indices()
        .find(|&(index, c)| starters.contains(c) && text[..index].ends_with(SPACE));
    comment
        .map_or(text, |(index, _)| &text[..index])
        .trim_matches(SPACE)
}

type LineNumber = usize;

pub fn parse(
    input: &str,
    options: &Options,
    mut on_entry: impl FnMut(&str, &str, Option<&str>),
) -> Result<(), LineNumber> {
    let (mut section, mut previous_name) = ("", "");
    let mut first_error = None;
    for (number, whole_line) in (1..).zip(input.split_inclusive('\n')) {
        if whole_line.len() > LINE_LIMIT {
            first_error.get_or_insert(number);
        }
        let mut line = cut(whole_line, LINE_LIMIT);
        if number == 1 && options.drop_bom {
            line = line.strip_prefix('\u{feff}').unwrap_or(line);
        }
        let text = strip_comment(line.trim_matches(SPACE), options.inline_comments);
        if !text.is_empty() && !text.starts_with(|c| options.line_comments.contains(c)) {
            if options.multiline && line.starts_with(SPACE) && !previous_name.is_empty() {
                on_entry(section, previous_name, Some(text));
            } else if let Some(header) = text.strip_prefix('[') {
                if let Some((name, _)) = header.split_once(']') {
                    section = cut(name, NAME_LIMIT);
                    previous_name = "";
                } else {
                    first_error.get_or_insert(number);
                }
            } else if let Some((name, value)) = text.split_once(['=', ':']) {
                let name = name.trim_matches(SPACE);
                on_entry(section, name, Some(value.trim_matches(SPACE)));
                previous_name = cut(name, NAME_LIMIT);
            } else if options.allow_no_value && first_error.is_none() {
                on_entry(section, text, None);
            } else {
                first_error.get_or_insert(number);
            }
        }
        if options.stop_on_error && first_error.is_some() {
            break;
        }
    }
    first_error.map_or(Ok(()), Err)
}
