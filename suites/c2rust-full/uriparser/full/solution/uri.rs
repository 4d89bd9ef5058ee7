//! The components of a URI reference, and how they are compared and written.

use std::fmt;
use std::net::{Ipv4Addr, Ipv6Addr};

use crate::error::{Error, Result};
use crate::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum HostKind {
    Name,
    Ip4(Ipv4Addr),
    Ip6(Ipv6Addr),
    Future,
}

#[derive(Clone)]
pub struct Host {
    /// This is the host as it was written, without brackets.
    pub text: String,
    pub kind: HostKind,
}

impl Host {
    pub fn is_address(&self) -> bool {
        matches!(self.kind, HostKind::Ip4(_) | HostKind::Ip6(_))
    }
}

impl PartialEq for Host {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && (self.is_address() || self.text == other.text)
    }
}

impl fmt::Display for Host {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            HostKind::Name | HostKind::Ip4(_) => out.write_str(&self.text),
            HostKind::Future => write!(out, "[{}]", self.text),
            HostKind::Ip6(address) => {
                let groups = address.segments().map(|group| format!("{group:04x}"));
                write!(out, "[{}]", groups.join(":"))
            }
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Authority {
    pub user: Option<String>,
    pub host: Host,
    pub port: Option<String>,
}

impl fmt::Display for Authority {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(user) = &self.user {
            write!(out, "{user}@")?;
        }
        write!(out, "{}", self.host)?;
        if let Some(port) = &self.port {
            write!(out, ":{port}")?;
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct Uri {
    pub scheme: Option<String>,
    pub authority: Option<Authority>,
    pub path: Path,
    pub query: Option<String>,
    pub fragment: Option<String>,
}

impl Uri {
    pub fn host(&self) -> Option<&Host> {
        self.authority.as_ref().map(|authority| &authority.host)
    }

    pub fn has_host(&self) -> bool {
        self.authority.is_some()
    }

    /// Writes the URI, provided that the capacity holds it and a terminator.
    pub fn to_string_within(&self, capacity: usize) -> Result<String> {
        let text = self.to_string();
        if text.len() < capacity {
            Ok(text)
        } else {
            Err(Error::OutputTooLarge)
        }
    }
}

impl PartialEq for Uri {
    fn eq(&self, other: &Self) -> bool {
        self.scheme == other.scheme
            && self.authority == other.authority
            && (self.scheme.is_some() || self.path.absolute == other.path.absolute)
            && self.path.segments == other.path.segments
            && self.query == other.query
            && self.fragment == other.fragment
    }
}

impl fmt::Display for Uri {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(scheme) = &self.scheme {
            write!(out, "{scheme}:")?;
        }
        if let Some(authority) = &self.authority {
            write!(out, "//{authority}")?;
        }
        if self.path.absolute || (self.has_host() && !self.path.segments.is_empty()) {
            out.write_str("/")?;
        }
        out.write_str(&self.path.segments.join("/"))?;
        if let Some(query) = &self.query {
            write!(out, "?{query}")?;
        }
        if let Some(fragment) = &self.fragment {
            write!(out, "#{fragment}")?;
        }
        Ok(())
    }
}
