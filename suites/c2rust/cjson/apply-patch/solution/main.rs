//! Applies a JSON Patch to a document, without rolling back after a failure.

mod json;

use json::Json;

/// The discriminant is the status that the program reports.
enum Failure {
    Rejected = 1,
    BadPath = 2,
    BadOperation = 3,
    MissingFrom = 4,
    SourceNotFound = 5,
    MissingValue = 7,
    NoParent = 9,
    IndexTooLarge = 10,
    NotAnIndex = 11,
    TargetNotFound = 13,
}

fn parse_index(token: &str) -> Option<usize> {
    let is_numeric = !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit());
    let has_leading_zero = token.len() > 1 && token.starts_with('0');
    (is_numeric && !has_leading_zero).then(|| token.parse().unwrap_or(usize::MAX))
}

fn select<'a>(root: &'a mut Json, pointer: &str) -> Option<&'a mut Json> {
    pointer
        .split('/')
        .skip(1)
        .try_fold(root, |node, token| match node {
            Json::Array(elements) => elements.get_mut(parse_index(token)?),
            Json::Object(members) => members
                .iter_mut()
                .find(|(key, _)| key == token)
                .map(|(_, value)| value),
            _ => None,
        })
}

fn take(root: &mut Json, pointer: &str) -> Option<Json> {
    let (parent, token) = pointer.rsplit_once('/')?;
    match select(root, parent)? {
        Json::Array(elements) => {
            let index = parse_index(token)?;
            (index < elements.len()).then(|| elements.remove(index))
        }
        Json::Object(members) => {
            let index = members.iter().position(|(key, _)| key == token)?;
            Some(members.remove(index).1)
        }
        _ => None,
    }
}

fn put(root: &mut Json, pointer: &str, value: Json) -> Result<(), Failure> {
    let (parent, token) = pointer.rsplit_once('/').ok_or(Failure::NoParent)?;
    match select(root, parent) {
        Some(Json::Object(members)) => {
            members.retain(|(key, _)| key != token);
            members.push((token.to_string(), value));
        }
        Some(Json::Array(elements)) if token == "-" => elements.push(value),
        Some(Json::Array(elements)) => {
            let index = parse_index(token).ok_or(Failure::NotAnIndex)?;
            if index > elements.len() {
                return Err(Failure::IndexTooLarge);
            }
            elements.insert(index, value);
        }
        _ => return Err(Failure::NoParent),
    }
    Ok(())
}

fn member<'a>(object: &'a Json, name: &str) -> Option<&'a Json> {
    let Json::Object(members) = object else {
        return None;
    };
    members
        .iter()
        .find(|(key, _)| key == name)
        .map(|(_, value)| value)
}

fn text_member<'a>(object: &'a Json, name: &str) -> Option<&'a str> {
    match member(object, name)? {
        Json::Text(text) => Some(text),
        _ => None,
    }
}

fn apply_operation(document: &mut Json, operation: &Json) -> Result<(), Failure> {
    let path = text_member(operation, "path").ok_or(Failure::BadPath)?;
    let value = member(operation, "value")
        .cloned()
        .ok_or(Failure::MissingValue);
    let from = text_member(operation, "from").ok_or(Failure::MissingFrom);
    match text_member(operation, "op") {
        Some("test") => match (select(document, path), value) {
            (Some(actual), Ok(expected)) if *actual == expected => Ok(()),
            _ => Err(Failure::Rejected),
        },
        Some("add" | "replace") if path.is_empty() => {
            *document = value?;
            Ok(())
        }
        Some("add") => put(document, path, value?),
        Some("remove") => take(document, path)
            .map(drop)
            .ok_or(Failure::TargetNotFound),
        Some("replace") => {
            take(document, path).ok_or(Failure::TargetNotFound)?;
            put(document, path, value?)
        }
        Some("move") => {
            let moved = take(document, from?).ok_or(Failure::SourceNotFound)?;
            put(document, path, moved)
        }
        Some("copy") => {
            let copy = select(document, from?)
                .cloned()
                .ok_or(Failure::SourceNotFound)?;
            put(document, path, copy)
        }
        _ => Err(Failure::BadOperation),
    }
}

fn apply_patch(document: &mut Json, patch: &Json) -> Result<(), Failure> {
    let Json::Array(operations) = patch else {
        return Err(Failure::Rejected);
    };
    operations
        .iter()
        .try_for_each(|operation| apply_operation(document, operation))
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [document, patch, ..] = &args[..] else {
        return;
    };
    let mut document = Json::parse(document);
    if let Err(failure) = apply_patch(&mut document, &Json::parse(patch)) {
        println!("error: status {}", failure as u8);
    }
    println!("{document}");
}
