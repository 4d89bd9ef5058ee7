mod scanner;

use scanner::{quote, Kind, Kind::*};

fn describe(kind: &Kind) -> String {
    match kind {
        StreamStart => "STREAM-START".into(),
        StreamEnd => "STREAM-END".into(),
        DocumentStart => "DOCUMENT-START".into(),
        DocumentEnd => "DOCUMENT-END".into(),
        BlockSequenceStart => "BLOCK-SEQUENCE-START".into(),
        BlockMappingStart => "BLOCK-MAPPING-START".into(),
        BlockEnd => "BLOCK-END".into(),
        FlowSequenceStart => "FLOW-SEQUENCE-START".into(),
        FlowSequenceEnd => "FLOW-SEQUENCE-END".into(),
        FlowMappingStart => "FLOW-MAPPING-START".into(),
        FlowMappingEnd => "FLOW-MAPPING-END".into(),
        BlockEntry => "BLOCK-ENTRY".into(),
        FlowEntry => "FLOW-ENTRY".into(),
        Key => "KEY".into(),
        Value => "VALUE".into(),
        VersionDirective(major, minor) => format!("VERSION-DIRECTIVE {major}.{minor}"),
        TagDirective(handle, prefix) => {
            format!("TAG-DIRECTIVE {} {}", quote(handle), quote(prefix))
        }
        Alias(name) => format!("ALIAS {}", quote(name)),
        Anchor(name) => format!("ANCHOR {}", quote(name)),
        Tag(handle, suffix) => format!("TAG {} {}", quote(handle), quote(suffix)),
        Scalar(style, value) => format!("SCALAR {style} {}", quote(value)),
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    match scanner::scan(&text) {
        Ok(tokens) => {
            for token in tokens.iter().take(4096) {
                println!("{}-{} {}", token.start, token.end, describe(&token.kind));
            }
        }
        Err((mark, message)) => println!("error: {mark} {message}"),
    }
}
