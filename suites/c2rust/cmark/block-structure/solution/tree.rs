//! The tree of blocks.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind<'a> {
    Document,
    Quote,
    List {
        symbol: char,
        start: Option<u32>,
    },
    Item {
        width: usize,
    },
    IndentedCode,
    FencedCode {
        length: usize,
        offset: usize,
        info: &'a str,
    },
    Heading(usize),
    ThematicBreak,
    Paragraph,
}

impl Kind<'_> {
    pub fn is_code(self) -> bool {
        matches!(self, Kind::IndentedCode | Kind::FencedCode { .. })
    }

    pub fn can_hold(self, child: Kind) -> bool {
        let is_item = matches!(child, Kind::Item { .. });
        match self {
            Kind::Document | Kind::Quote | Kind::Item { .. } => !is_item,
            Kind::List { .. } => is_item,
            _ => false,
        }
    }
}

pub struct Block<'a> {
    pub kind: Kind<'a>,
    pub children: Vec<Block<'a>>,
    pub lines: Vec<String>,
    pub marked_blank: bool,
}

impl<'a> Block<'a> {
    pub fn new(kind: Kind<'a>) -> Self {
        Self {
            kind,
            children: Vec::new(),
            lines: Vec::new(),
            marked_blank: false,
        }
    }

    fn ends_blank(&self) -> bool {
        match (self.kind, self.children.last()) {
            (Kind::List { .. } | Kind::Item { .. }, Some(last)) => last.ends_blank(),
            _ => self.marked_blank,
        }
    }

    pub fn is_loose(&self) -> bool {
        let Some((last, others)) = self.children.split_last() else {
            return false;
        };
        others
            .iter()
            .any(|item| item.marked_blank || item.children.iter().any(Block::ends_blank))
            || last.children.iter().rev().skip(1).any(Block::ends_blank)
    }
}
