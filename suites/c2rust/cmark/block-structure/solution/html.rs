//! Writes the tree as HTML.

use crate::tree::{Block, Kind};

pub fn render(document: &Block) -> String {
    let mut html = String::new();
    write_children(&mut html, document, false);
    html
}

fn escape(text: &str) -> String {
    text.replace('>', "&gt;").replace('"', "&quot;")
}

fn on_new_line(html: &mut String, text: &str) {
    if !html.is_empty() && !html.ends_with('\n') {
        html.push('\n');
    }
    html.push_str(text);
}

fn write_children(html: &mut String, block: &Block, tight: bool) {
    for child in &block.children {
        write_block(html, child, tight);
    }
}

fn write_block(html: &mut String, block: &Block, tight: bool) {
    let text = escape(&block.lines.join("\n"));
    match block.kind {
        Kind::Document => write_children(html, block, false),
        Kind::Quote => {
            on_new_line(html, "<blockquote>\n");
            write_children(html, block, false);
            on_new_line(html, "</blockquote>\n");
        }
        Kind::List { start, .. } => {
            let (tag, attribute) = match start {
                None => ("ul", String::new()),
                Some(1) => ("ol", String::new()),
                Some(number) => ("ol", format!(" start=\"{number}\"")),
            };
            on_new_line(html, &format!("<{tag}{attribute}>\n"));
            write_children(html, block, !block.is_loose());
            html.push_str(&format!("</{tag}>\n"));
        }
        Kind::Item { .. } => {
            on_new_line(html, "<li>");
            write_children(html, block, tight);
            html.push_str("</li>\n");
        }
        Kind::IndentedCode => {
            let last = block.lines.iter().rposition(|line| !line.trim().is_empty());
            write_code(html, "", &block.lines[..last.map_or(0, |last| last + 1)]);
        }
        Kind::FencedCode { info, .. } => write_code(html, info, &block.lines),
        Kind::Heading(level) => on_new_line(html, &format!("<h{level}>{text}</h{level}>\n")),
        Kind::ThematicBreak => on_new_line(html, "<hr />\n"),
        Kind::Paragraph if tight => html.push_str(&text),
        Kind::Paragraph => on_new_line(html, &format!("<p>{text}</p>\n")),
    }
}

fn write_code(html: &mut String, info: &str, lines: &[String]) {
    let class = match info.split_whitespace().next() {
        Some(word) => format!(" class=\"language-{}\"", escape(word)),
        None => String::new(),
    };
    let code: String = lines.iter().map(|line| escape(line) + "\n").collect();
    on_new_line(html, &format!("<pre><code{class}>{code}</code></pre>\n"));
}
