//! The lines that the commands print.

use std::io::Write;

use crate::normalize::required_mask;
use crate::uri::{Authority, HostKind, Uri};

/// Prints texts on one line, each in angle brackets and cut at its first zero byte.
pub fn texts<'a>(texts: impl IntoIterator<Item = &'a [u8]>) {
    let mut line = Vec::new();
    for text in texts {
        if !line.is_empty() {
            line.push(b' ');
        }
        line.push(b'<');
        line.extend(text.iter().take_while(|&&byte| byte != 0));
        line.push(b'>');
    }
    line.push(b'\n');
    let mut stdout = std::io::stdout();
    stdout.write_all(&line).expect("stdout should be writable");
}

pub fn bytes(label: &str, data: &[u8]) {
    let numbers: String = data.iter().map(|byte| format!(" {byte}")).collect();
    println!("{label}{numbers}");
}

pub fn uri(uri: &Uri) {
    component("scheme", uri.scheme.as_deref());
    if let Some(parts) = &uri.authority {
        authority(parts);
    }
    if uri.path.absolute {
        println!("absolute");
    }
    for segment in &uri.path.segments {
        component("segment", Some(segment));
    }
    component("query", uri.query.as_deref());
    component("fragment", uri.fragment.as_deref());
    let text = uri.to_string();
    println!("text {} <{text}>", text.len());
    println!("mask {}", required_mask(uri));
}

fn authority(Authority { user, host, port }: &Authority) {
    component("user", user.as_deref());
    component("host", Some(&host.text));
    match host.kind {
        HostKind::Name => {}
        HostKind::Ip4(address) => bytes("ip4", &address.octets()),
        HostKind::Ip6(address) => bytes("ip6", &address.octets()),
        HostKind::Future => component("future", Some(&host.text)),
    }
    component("port", port.as_deref());
}

fn component(label: &str, text: Option<&str>) {
    if let Some(text) = text {
        println!("{label} <{text}>");
    }
}
