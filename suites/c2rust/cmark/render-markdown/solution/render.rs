//! What each kind of node writes.

use crate::tree::{Kind, Node};
use crate::writer::{Escape, Writer};

/// Where a node stands in the tree.
struct Place<'a> {
    parent: Kind<'a>,
    siblings: &'a [Node<'a>],
    index: usize,
    tight: bool,
}

pub fn render(blocks: &[Node], width: usize) -> String {
    let mut writer = Writer::new(width);
    write_all(&mut writer, Kind::Document, false, blocks);
    writer.finish()
}

fn write_all(writer: &mut Writer, parent: Kind, parent_tight: bool, siblings: &[Node]) {
    for (index, node) in siblings.iter().enumerate() {
        let tight = match parent {
            Kind::List { tight, .. } => tight,
            _ => parent_tight && (parent == Kind::Item || node.kind.is_inline()),
        };
        let place = Place {
            parent,
            siblings,
            index,
            tight,
        };
        if node.kind != Kind::Item || index > 0 {
            writer.tight = tight;
        }
        let prefix = writer.prefix.len();
        enter(writer, node.kind, &place);
        write_all(writer, node.kind, tight, &node.children);
        writer.prefix.truncate(prefix);
        writer.tight = place.tight;
        leave(writer, node.kind, &place);
    }
}

fn enter(writer: &mut Writer, kind: Kind, place: &Place) {
    match kind {
        Kind::Document | Kind::List { .. } | Kind::Paragraph => {}
        Kind::Quote => open_block(writer, "> ", "> "),
        Kind::Item => {
            let marker = item_marker(place);
            open_block(writer, &marker, &" ".repeat(marker.len()));
        }
        Kind::Heading(level) => {
            open_block(writer, &("#".repeat(level) + " "), "");
            writer.in_heading = true;
        }
        Kind::ThematicBreak => {
            writer.blank();
            writer.literal("-----");
            writer.blank();
        }
        Kind::CodeBlock { info, code } => {
            if place.parent != Kind::Item || place.index > 0 {
                writer.blank();
            }
            code_block(writer, info, code);
        }
        Kind::Text(text) => writer.write(text, true, Escape::Text),
        Kind::SoftBreak if writer.width == 0 && !writer.in_heading => writer.cr(),
        Kind::SoftBreak => writer.write(" ", true, Escape::Nothing),
        Kind::LineBreak => {
            writer.literal("  ");
            writer.cr();
        }
        Kind::Code(code) => code_span(writer, code),
        Kind::Strong => writer.literal("**"),
        Kind::Emph => writer.literal(emph_mark(place)),
        Kind::Link { image, .. } => writer.literal(if image { "![" } else { "[" }),
    }
}

fn leave(writer: &mut Writer, kind: Kind, place: &Place) {
    match kind {
        Kind::Quote | Kind::Paragraph | Kind::Heading(_) => {
            writer.in_heading = false;
            writer.blank();
        }
        Kind::List { .. } => {
            let next = place.siblings.get(place.index + 1);
            if next.is_some_and(|next| matches!(next.kind, Kind::List { .. })) {
                writer.cr();
                writer.literal("<!-- end list -->");
                writer.blank();
            }
        }
        Kind::Item => writer.cr(),
        Kind::Strong => writer.literal("**"),
        Kind::Emph => writer.literal(emph_mark(place)),
        Kind::Link { image, url, title } => {
            writer.literal("](");
            writer.write(url, false, Escape::Url);
            if !title.is_empty() {
                writer.write(" \"", image, Escape::Nothing);
                writer.write(title, false, Escape::Title);
                writer.literal("\"");
            }
            writer.literal(")");
        }
        _ => {}
    }
}

fn open_block(writer: &mut Writer, marker: &str, prefix: &str) {
    writer.literal(marker);
    writer.content = true;
    writer.prefix.push_str(prefix);
}

fn item_marker(place: &Place) -> String {
    let Kind::List {
        numbering: Some((delimiter, first)),
        ..
    } = place.parent
    else {
        return "  - ".to_owned();
    };
    let number = first + place.index;
    format!(
        "{number}{delimiter}{}",
        if number < 10 { "  " } else { " " }
    )
}

fn emph_mark(place: &Place) -> &'static str {
    if place.parent == Kind::Emph && place.siblings.len() == 1 {
        "_"
    } else {
        "*"
    }
}

fn backquote_runs(code: &str) -> impl Iterator<Item = usize> + '_ {
    code.split(|c| c != '`').map(str::len)
}

fn code_block(writer: &mut Writer, info: &str, code: &str) {
    let length = backquote_runs(code).fold(2, usize::max) + 1;
    let fence = if info.contains('`') { "~" } else { "`" }.repeat(length);
    writer.literal(&format!("{fence} {info}"));
    writer.cr();
    writer.literal(code);
    writer.cr();
    writer.literal(&fence);
    writer.blank();
}

fn code_span(writer: &mut Writer, code: &str) {
    let mut ticks = String::from("`");
    while backquote_runs(code).any(|run| run == ticks.len()) {
        ticks.push('`');
    }
    let spaced = code.starts_with(' ') && code.ends_with(' ') && !code.trim().is_empty();
    let padded = code.is_empty() || code.starts_with('`') || code.ends_with('`') || spaced;
    let padding = if padded { " " } else { "" };
    writer.literal(&format!("{ticks}{padding}"));
    writer.write(code, true, Escape::Nothing);
    writer.literal(&format!("{padding}{ticks}"));
}
