//! The failures that operations can report.

#[derive(Clone, Copy, Debug)]
pub enum Error {
    Syntax = 1,
    OutputTooLarge = 4,
    ResolveRelativeBase = 5,
    ShortenRelativeBase = 6,
    ShortenRelativeSource = 7,
}

impl Error {
    /// Returns the number that `UriBase.h` gives to this failure.
    pub fn code(self) -> i32 {
        self as i32
    }
}

pub type Result<T> = std::result::Result<T, Error>;
