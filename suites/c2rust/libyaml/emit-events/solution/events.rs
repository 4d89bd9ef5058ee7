//! Reads the events into trees, checking anchors and tags.

use std::slice::Iter;

use crate::scalar::Style;

pub struct Document<'a> {
    pub explicit_start: bool,
    pub root: Node<'a>,
    pub explicit_end: bool,
}

pub struct Node<'a> {
    pub anchor: Option<&'a str>,
    pub tag: Option<&'a str>,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    Alias(&'a str),
    Scalar(Style, &'a str),
    /// In a mapping, keys and values alternate.
    Collection {
        mapping: bool,
        flow: bool,
        children: Vec<Node<'a>>,
    },
}

pub fn read_documents(events: &[String]) -> Result<Vec<Document<'_>>, String> {
    let mut events = events.iter();
    let mut documents = Vec::new();
    while let Some(start) = events.next() {
        if let Some(root) = read_node(&mut events)? {
            documents.push(Document {
                explicit_start: start == "D",
                root,
                explicit_end: events.next().is_some_and(|end| end == "E"),
            });
        }
    }
    Ok(documents)
}

/// The next node, or none at the end of a collection.
fn read_node<'a>(events: &mut Iter<'a, String>) -> Result<Option<Node<'a>>, String> {
    let (mut anchor, mut tag) = (None, None);
    let (kind, text) = loop {
        match events.next().map(|event| event.split_at(1)) {
            Some(("&", name)) => anchor = Some(name),
            Some(("!", name)) => tag = Some(name),
            Some((")" | "]" | ">" | "}", _)) | None => return Ok(None),
            Some(("*", name)) => {
                check_name("alias", name)?;
                return Ok(Some(Node {
                    anchor: None,
                    tag: None,
                    content: Content::Alias(name),
                }));
            }
            Some(event) => break event,
        }
    };
    if let Some(name) = anchor {
        check_name("anchor", name)?;
    }
    if tag == Some("") {
        return Err("tag value must not be empty".to_owned());
    }
    let content = match kind {
        "p" => Content::Scalar(Style::Plain, text),
        "s" => Content::Scalar(Style::Single, text),
        "q" => Content::Scalar(Style::Double, text),
        "l" => Content::Scalar(Style::Literal, text),
        "f" => Content::Scalar(Style::Folded, text),
        _ => Content::Collection {
            mapping: matches!(kind, "<" | "{"),
            flow: matches!(kind, "[" | "{"),
            children: std::iter::from_fn(|| read_node(events).transpose())
                .collect::<Result<_, _>>()?,
        },
    };
    Ok(Some(Node {
        anchor,
        tag,
        content,
    }))
}

fn check_name(role: &str, name: &str) -> Result<(), String> {
    if name.is_empty() {
        Err(format!("{role} value must not be empty"))
    } else if name
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
    {
        Ok(())
    } else {
        Err(format!(
            "{role} value must contain alphanumerical characters only"
        ))
    }
}
