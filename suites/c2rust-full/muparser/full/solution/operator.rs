//! Defines the operators that expressions may use.

pub type Precedence = i32;
pub type UnaryAction = fn(f64) -> f64;
pub type BinaryAction = fn(f64, f64) -> f64;

pub const LOGICAL_OR: Precedence = 1;
pub const LOGICAL_AND: Precedence = 2;
pub const INTEGER_LOGIC: Precedence = 3;
pub const COMPARISON: Precedence = 4;
pub const SUM: Precedence = 5;
pub const PRODUCT: Precedence = 6;
pub const SIGN: Precedence = 6;
pub const POWER: Precedence = 7;

#[derive(Clone, Copy)]
pub enum Grouping {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub struct Binary {
    pub precedence: Precedence,
    pub grouping: Grouping,
    pub action: BinaryAction,
}

impl Binary {
    pub const fn left(precedence: Precedence, action: BinaryAction) -> Self {
        Self {
            precedence,
            grouping: Grouping::Left,
            action,
        }
    }

    pub const fn right(precedence: Precedence, action: BinaryAction) -> Self {
        Self {
            precedence,
            grouping: Grouping::Right,
            action,
        }
    }

    /// Returns the lowest precedence that an operator within the right operand may have.
    pub fn right_operand_precedence(self) -> Precedence {
        match self.grouping {
            Grouping::Left => self.precedence.saturating_add(1),
            Grouping::Right => self.precedence,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Prefix {
    pub precedence: Precedence,
    pub action: UnaryAction,
}

impl Prefix {
    pub const fn sign(action: UnaryAction) -> Self {
        Self {
            precedence: SIGN,
            action,
        }
    }
}

/// Converts a truth value to 1 or 0.
pub fn truth(holds: bool) -> f64 {
    u8::from(holds).into()
}
