//! The modifier bits of table entries, with the numbers that `popt.h` gives them.

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Flags(pub u32);

impl Flags {
    pub const ONE_DASH: Self = Self(0x8000_0000);
    pub const HIDDEN: Self = Self(0x4000_0000);
    pub const STRIP: Self = Self(0x2000_0000);
    pub const OPTIONAL: Self = Self(0x1000_0000);
    pub const OR: Self = Self(0x0800_0000);
    pub const AND: Self = Self(0x0400_0000);
    pub const XOR: Self = Self(0x0200_0000);
    pub const NOT: Self = Self(0x0100_0000);
    pub const SHOW_DEFAULT: Self = Self(0x0080_0000);
    pub const TOGGLE: Self = Self(0x0020_0000);

    pub const CALLBACK_PRE: Self = Self(0x8000_0000);
    pub const CALLBACK_POST: Self = Self(0x4000_0000);
    pub const CALLBACK_SKIP_OPTION: Self = Self(0x1000_0000);

    pub fn has(self, flag: Self) -> bool {
        self.0 & flag.0 != 0
    }

    /// Returns the flags that apply when a toggle is written with its `no` prefix.
    pub fn negated(self) -> Self {
        if self.has(Self::XOR) {
            return self;
        }
        let mut bits = self.0 ^ Self::NOT.0;
        if self.has(Self::OR) != self.has(Self::AND) {
            bits ^= Self::OR.0 | Self::AND.0;
        }
        Self(bits)
    }
}
