//! The failures that parsing can report.

#[derive(Clone, Copy)]
pub enum Error {
    NoArgument = -10,
    BadOption = -11,
    UnwantedArgument = -12,
    TooDeep = -13,
    BadQuote = -15,
    BadNumber = -17,
    Overflow = -18,
    BadOperation = -19,
    NullArgument = -20,
}

impl Error {
    /// Returns the number that `popt.h` gives to this failure.
    pub fn code(self) -> i32 {
        self as i32
    }
}

pub type Result<T> = std::result::Result<T, Error>;
