//! Writes a node tree as wrapped Markdown the way cmark does.

mod render;
mod tree;
mod writer;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let Some((width, nodes)) = args.split_first() else {
        return;
    };
    match tree::read_children(tree::Kind::Document, &mut nodes.iter()) {
        Ok(blocks) => print!("{}", render::render(&blocks, width.parse().unwrap_or(0))),
        Err(message) => println!("error: {message}"),
    }
}
