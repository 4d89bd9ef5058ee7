//! Reads the node tree from the arguments.

use std::slice::Iter;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind<'a> {
    Document,
    Quote,
    /// A numbered list has a delimiter and a first number.
    List {
        tight: bool,
        numbering: Option<(&'a str, usize)>,
    },
    Item,
    Paragraph,
    Heading(usize),
    CodeBlock {
        info: &'a str,
        code: &'a str,
    },
    ThematicBreak,
    Text(&'a str),
    Code(&'a str),
    SoftBreak,
    LineBreak,
    Emph,
    Strong,
    Link {
        image: bool,
        url: &'a str,
        title: &'a str,
    },
}

#[derive(PartialEq)]
enum Class {
    Block,
    Item,
    Inline,
}

pub struct Node<'a> {
    pub kind: Kind<'a>,
    pub children: Vec<Node<'a>>,
}

impl<'a> Kind<'a> {
    fn parse(argument: &'a str) -> Self {
        let (letter, rest) = argument.split_at(1);
        let (first, second) = rest.split_once('|').unwrap_or((rest, ""));
        match letter {
            "Q" => Kind::Quote,
            "B" | "N" => Kind::List {
                tight: rest.starts_with('t'),
                numbering: (letter == "N").then(|| (&rest[1..2], rest[2..].parse().unwrap_or(0))),
            },
            "I" => Kind::Item,
            "P" => Kind::Paragraph,
            "H" => Kind::Heading(rest.parse().unwrap_or(1)),
            "K" => Kind::CodeBlock {
                info: first,
                code: second,
            },
            "R" => Kind::ThematicBreak,
            "C" => Kind::Code(first),
            "/" => Kind::SoftBreak,
            "\\" => Kind::LineBreak,
            "E" => Kind::Emph,
            "S" => Kind::Strong,
            "L" | "M" => Kind::Link {
                image: letter == "M",
                url: first,
                title: second,
            },
            _ => Kind::Text(first),
        }
    }

    /// The type's name, its class, and the class that it holds.
    fn describe(self) -> (&'static str, Class, Option<Class>) {
        use Class::{Block, Inline, Item};
        match self {
            Kind::Document => ("document", Block, Some(Block)),
            Kind::Quote => ("block_quote", Block, Some(Block)),
            Kind::List { .. } => ("list", Block, Some(Item)),
            Kind::Item => ("item", Item, Some(Block)),
            Kind::Paragraph => ("paragraph", Block, Some(Inline)),
            Kind::Heading(_) => ("heading", Block, Some(Inline)),
            Kind::CodeBlock { .. } => ("code_block", Block, None),
            Kind::ThematicBreak => ("thematic_break", Block, None),
            Kind::Text(_) => ("text", Inline, None),
            Kind::Code(_) => ("code", Inline, None),
            Kind::SoftBreak => ("softbreak", Inline, None),
            Kind::LineBreak => ("linebreak", Inline, None),
            Kind::Emph => ("emph", Inline, Some(Inline)),
            Kind::Strong => ("strong", Inline, Some(Inline)),
            Kind::Link { image: false, .. } => ("link", Inline, Some(Inline)),
            Kind::Link { image: true, .. } => ("image", Inline, Some(Inline)),
        }
    }

    pub fn is_inline(self) -> bool {
        self.describe().1 == Class::Inline
    }
}

pub fn read_children<'a>(
    parent: Kind,
    args: &mut Iter<'a, String>,
) -> Result<Vec<Node<'a>>, String> {
    let mut nodes = Vec::new();
    let (parent_name, _, Some(held)) = parent.describe() else {
        return Ok(nodes);
    };
    while let Some(argument) = args.next().filter(|argument| *argument != ")") {
        let kind = Kind::parse(argument);
        let (name, class, _) = kind.describe();
        if class != held {
            return Err(format!("{parent_name} cannot hold {name}"));
        }
        nodes.push(Node {
            kind,
            children: read_children(kind, args)?,
        });
    }
    Ok(nodes)
}
