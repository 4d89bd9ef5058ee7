//! Paths such as `host='name'|port`, which lead to sections and options.

use crate::config::{Section, Setting};
use crate::number::parse_integer;
use crate::schema::{Declaration, Hooks};

/// Follows steps that each pick a section, and then the name of an option.
pub fn find_setting<'a>(section: &'a mut Section, path: &str) -> Option<&'a mut Setting> {
    if !path.contains(['|', '=']) {
        return section.setting_named(path).filter(|_| !path.is_empty());
    }
    let (setting, index, rest) = step(section, path)?;
    find_setting(setting.sections.get_mut(index)?, rest)
}

/// Follows a path of steps only, giving the option and index where its last section belongs.
pub fn find_place<'a>(section: &'a mut Section, path: &str) -> Option<(&'a mut Setting, usize)> {
    let (setting, index, rest) = step(section, path)?;
    if rest.is_empty() {
        Some((setting, index))
    } else {
        find_place(setting.sections.get_mut(index)?, rest)
    }
}

/// Follows a path of steps only. An empty path gives the section that it starts from.
pub fn find_section<'a>(section: &'a mut Section, path: &str) -> Option<&'a mut Section> {
    if path.is_empty() {
        return Some(section);
    }
    let (setting, index) = find_place(section, path)?;
    setting.sections.get_mut(index)
}

/// Follows plain names, into single sections and into the declarations of repeatable ones.
pub fn find_hooks<'a>(section: &'a mut Section, path: &str) -> Option<&'a mut Hooks> {
    let Some((name, rest)) = path.split_once('|') else {
        return Some(&mut section.setting_named(path)?.declaration.hooks);
    };
    let setting = section.setting_named(name)?;
    match setting.sections.first_mut() {
        Some(single) if !setting.declaration.flags.multi => find_hooks(single, rest),
        _ => find_declared_hooks(&mut setting.declaration, rest),
    }
}

fn find_declared_hooks<'a>(parent: &'a mut Declaration, path: &str) -> Option<&'a mut Hooks> {
    let mut declaration = parent;
    for name in path.split('|') {
        let mut members = declaration.members.iter_mut();
        declaration = members.find(|member| member.is_named(name))?;
    }
    Some(&mut declaration.hooks)
}

/// Reads one step, giving its option, the index that it selects and the rest of the path.
fn step<'a, 'p>(
    section: &'a mut Section,
    path: &'p str,
) -> Option<(&'a mut Setting, usize, &'p str)> {
    let (name, rest) = path.split_at(path.find(['|', '=']).unwrap_or(path.len()));
    let setting = section.setting_named(name)?;
    let (index, rest) = match rest.strip_prefix('=') {
        Some(text) => {
            let (selector, rest) = split_selector(text)?;
            (select(setting, &selector)?, rest)
        }
        None => (0, rest),
    };
    Some((setting, index, rest.trim_start_matches('|')))
}

fn select(setting: &Setting, selector: &str) -> Option<usize> {
    let flags = setting.declaration.flags;
    if !flags.multi {
        None
    } else if flags.titled {
        setting.find_title(selector)
    } else {
        usize::try_from(parse_integer(selector)?).ok()
    }
}

/// Splits a bare or quoted selector from the text that follows it.
fn split_selector(text: &str) -> Option<(String, &str)> {
    let Some(quoted) = text.strip_prefix('\'') else {
        let (selector, rest) = text.split_once('|').unwrap_or((text, ""));
        return (!selector.is_empty()).then(|| (selector.to_owned(), rest));
    };
    let mut selector = String::new();
    let mut characters = quoted.chars();
    loop {
        match characters.next()? {
            '\'' => return Some((selector, characters.as_str())),
            '\\' => match characters.next()? {
                escaped @ ('\'' | '\\') => selector.push(escaped),
                _ => return None,
            },
            other => selector.push(other),
        }
    }
}
