//! Builds and edits an XML tree by commands.

use std::io;

/// This is an index into the nodes of a document.
type NodeId = usize;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Element,
    Text,
    Comment,
}

struct Node {
    kind: Kind,
    /// This is an element's name, or the content of a text or comment.
    value: String,
    attributes: Vec<(String, String)>,
    children: Vec<NodeId>,
}

impl Node {
    fn set_attribute(&mut self, name: &str, value: &str) {
        match self.attributes.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) => *old = value.to_string(),
            None => self.attributes.push((name.to_string(), value.to_string())),
        }
    }

    fn attribute_values(&self) -> impl Iterator<Item = &String> {
        self.attributes.iter().map(|(_, value)| value)
    }

    fn is_same(&self, other: &Node) -> bool {
        self.kind == other.kind
            && self.value == other.value
            && self.attribute_values().eq(other.attribute_values())
    }
}

fn escape_text(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn escape_attribute(value: &str) -> String {
    escape_text(value)
        .replace('"', "&quot;")
        .replace('\'', "&apos;")
}

#[derive(Default)]
struct Document {
    nodes: Vec<Node>,
    /// These are the nodes that commands can refer to, by their numbers.
    numbered: Vec<NodeId>,
}

impl Document {
    fn create(&mut self, kind: Kind, value: &str) -> NodeId {
        self.nodes.push(Node {
            kind,
            value: value.to_string(),
            attributes: Vec::new(),
            children: Vec::new(),
        });
        self.nodes.len() - 1
    }

    fn deep_clone(&mut self, id: NodeId) -> NodeId {
        let children = self.nodes[id].children.clone();
        let children = children
            .into_iter()
            .map(|child| self.deep_clone(child))
            .collect();
        let original = &self.nodes[id];
        self.nodes.push(Node {
            kind: original.kind,
            value: original.value.clone(),
            attributes: original.attributes.clone(),
            children,
        });
        self.nodes.len() - 1
    }

    fn lookup(&self, number: &str) -> NodeId {
        self.numbered[number.parse::<usize>().expect("a node number")]
    }

    fn children(&self, id: NodeId) -> impl Iterator<Item = &Node> {
        self.nodes[id]
            .children
            .iter()
            .map(|&child| &self.nodes[child])
    }

    fn detach(&mut self, id: NodeId) {
        for node in &mut self.nodes {
            node.children.retain(|&child| child != id);
        }
    }

    fn insert_after(&mut self, parent: NodeId, sibling: NodeId, moved: NodeId) {
        if !self.nodes[parent].children.contains(&sibling) {
            println!("error: not a child");
        } else if sibling != moved {
            self.detach(moved);
            let children = &mut self.nodes[parent].children;
            let index = children
                .iter()
                .take_while(|&&child| child != sibling)
                .count();
            children.insert(index + 1, moved);
        }
    }

    fn set_text(&mut self, element: NodeId, text: &str) {
        match self.nodes[element].children.first() {
            Some(&first) if self.nodes[first].kind == Kind::Text => {
                self.nodes[first].value = text.to_string()
            }
            _ => {
                let child = self.create(Kind::Text, text);
                self.nodes[element].children.insert(0, child);
            }
        }
    }

    fn text(&self, element: NodeId) -> Option<&str> {
        let child = self
            .children(element)
            .find(|child| child.kind != Kind::Comment)?;
        (child.kind == Kind::Text).then_some(&child.value)
    }

    fn render(&self, id: NodeId) -> String {
        let node = &self.nodes[id];
        match node.kind {
            Kind::Text => escape_text(&node.value),
            Kind::Comment => format!("<!--{}-->", node.value),
            Kind::Element => {
                let mut tag = node.value.clone();
                for (name, value) in &node.attributes {
                    tag += &format!(" {name}=\"{}\"", escape_attribute(value));
                }
                if node.children.is_empty() {
                    return format!("<{tag}/>");
                }
                let content: String = node
                    .children
                    .iter()
                    .map(|&child| self.render(child))
                    .collect();
                format!("<{tag}>{content}</{}>", node.value)
            }
        }
    }

    fn execute(&mut self, line: &str) {
        let mut words = line.split_ascii_whitespace();
        let [command, subject, first, second] = std::array::from_fn(|_| words.next().unwrap_or(""));
        let created = match command {
            "" => return,
            "element" => self.create(Kind::Element, subject),
            "text" => self.create(Kind::Text, subject),
            "comment" => self.create(Kind::Comment, subject),
            "clone" => self.deep_clone(self.lookup(subject)),
            _ => return self.execute_on(self.lookup(subject), command, first, second),
        };
        self.numbered.push(created);
    }

    fn execute_on(&mut self, target: NodeId, command: &str, first: &str, second: &str) {
        match command {
            "append" | "prepend" => {
                let moved = self.lookup(first);
                self.detach(moved);
                let children = &mut self.nodes[target].children;
                let index = if command == "append" {
                    children.len()
                } else {
                    0
                };
                children.insert(index, moved);
            }
            "after" => self.insert_after(target, self.lookup(first), self.lookup(second)),
            "delete" => self.detach(target),
            "clear" => self.nodes[target].children.clear(),
            "rename" => self.nodes[target].value = first.to_string(),
            "set" => self.nodes[target].set_attribute(first, second),
            "unset" => self.nodes[target]
                .attributes
                .retain(|(name, _)| name != first),
            "settext" => self.set_text(target, first),
            "gettext" => println!("{}", self.text(target).unwrap_or("(none)")),
            "count" => {
                let elements = || {
                    self.children(target)
                        .filter(|child| child.kind == Kind::Element)
                };
                let named = elements().filter(|element| element.value == first).count();
                println!("{named} of {}", elements().count());
            }
            "same" => {
                let is_same = self.nodes[target].is_same(&self.nodes[self.lookup(first)]);
                println!("{}", if is_same { "same" } else { "different" });
            }
            "print" => println!("{}", self.render(target)),
            _ => {}
        }
    }
}

fn main() -> io::Result<()> {
    let mut document = Document::default();
    let root = document.create(Kind::Element, "root");
    document.numbered.push(root);
    for line in io::read_to_string(io::stdin())?.lines() {
        document.execute(line);
    }
    println!("{}", document.render(root));
    Ok(())
}
