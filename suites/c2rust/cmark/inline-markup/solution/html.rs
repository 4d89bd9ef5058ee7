//! Writes inlines as HTML.

use crate::parser::Inline;
use crate::target::Target;

pub fn render(inlines: &[Inline]) -> String {
    inlines.iter().map(tagged).collect()
}

fn tagged(inline: &Inline) -> String {
    match inline {
        Inline::Text(_) | Inline::Run(_) => plain(inline),
        Inline::Code(code) => format!("<code>{}</code>", escape(code)),
        Inline::SoftBreak => "\n".to_owned(),
        Inline::HardBreak => "<br />\n".to_owned(),
        Inline::Emphasis(content) => format!("<em>{}</em>", render(content)),
        Inline::Strong(content) => format!("<strong>{}</strong>", render(content)),
        Inline::Link(target, content) => format!(
            "<a href=\"{}\"{}>{}</a>",
            url(target),
            title(target),
            render(content)
        ),
        Inline::Image(target, _) => format!(
            "<img src=\"{}\" alt=\"{}\"{} />",
            url(target),
            plain(inline),
            title(target)
        ),
    }
}

fn plain(inline: &Inline) -> String {
    match inline {
        Inline::Text(c) => escape(&c.to_string()),
        Inline::Run(run) => run.symbol.to_string().repeat(run.left),
        Inline::Code(code) => escape(code),
        Inline::SoftBreak | Inline::HardBreak => " ".to_owned(),
        Inline::Emphasis(content)
        | Inline::Strong(content)
        | Inline::Link(_, content)
        | Inline::Image(_, content) => content.iter().map(plain).collect(),
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn title(target: &Target) -> String {
    match &target.title {
        Some(title) => format!(" title=\"{}\"", escape(title)),
        None => String::new(),
    }
}

fn url(target: &Target) -> String {
    let encode = |byte: u8| match byte {
        b'&' => "&amp;".to_owned(),
        b'\'' => "&#x27;".to_owned(),
        _ if byte.is_ascii_alphanumeric() || b"!#$%()*+,-./:;=?@_~".contains(&byte) => {
            char::from(byte).to_string()
        }
        _ => format!("%{byte:02X}"),
    };
    target.url.bytes().map(encode).collect()
}
