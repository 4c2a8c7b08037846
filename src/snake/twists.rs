//! The changes to the rules. An id chooses one, and a stage may mix them.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Twist {
    None,
    /// Each apple is a pair, and eating one brings the head out at the other.
    Portals,
    /// Every second apple puts a block of wall on the floor.
    Rubble,
    /// Each apple has a bad fruit.
    Poison,
    /// After each apple the tail becomes the head.
    Flip,
    /// Nothing kills.
    Peaceful,
}

pub const TWISTS: [(&str, Twist); 6] = [
    ("none", Twist::None),
    ("portals", Twist::Portals),
    ("rubble", Twist::Rubble),
    ("poison", Twist::Poison),
    ("flip", Twist::Flip),
    ("peaceful", Twist::Peaceful),
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Twists(u8);

impl Twists {
    pub fn with(self, twist: Twist) -> Self {
        match twist {
            Twist::None => self,
            _ => Self(self.0 | 1 << twist as u8),
        }
    }

    pub fn has(self, twist: Twist) -> bool {
        self.0 & 1 << twist as u8 != 0
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let present = TWISTS.iter().filter(move |&&(_, twist)| self.has(twist));
        present.map(|&(name, _)| name)
    }
}
