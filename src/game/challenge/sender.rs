//! What a link says of the person who made a run.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::error::{Error, ErrorKind, Result};
use crate::packing::{Field, Packer, Unpacker};

const HAS_ID: Field = Field::named("has an id");
const ID_BIT: Field = Field::named("bit of an id");

const ID_DIGITS: usize = 10;
const ID_BITS: u32 = 40;
const LONGEST_NAME: usize = 24;

/// What a link says of its sender that no rule can check.
#[derive(Debug, Clone, Copy, Default)]
pub struct Sender<'a> {
    /// Who the sender is, whatever they are called.
    pub id: Option<PersonId>,
    /// The sender's name, which may be empty.
    pub name: &'a str,
    /// Whether the sender had seen the board before this run.
    pub had_seen_board: bool,
}

/// The random id of a player's device, written as ten hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PersonId(u64);

impl PersonId {
    pub(super) fn pack(id: Option<Self>, packer: &mut Packer) {
        packer.flag(HAS_ID, id.is_some());
        let Some(Self(bits)) = id else { return };
        for place in 0..ID_BITS {
            packer.flag(ID_BIT, bits >> place & 1 == 1);
        }
    }

    pub(super) fn unpack(unpacker: &mut Unpacker) -> Option<Self> {
        let has_id = unpacker.flag(HAS_ID);
        let bits = (0..ID_BITS).map(|place| u64::from(unpacker.flag(ID_BIT)) << place);
        has_id.then(|| Self(bits.sum()))
    }
}

impl FromStr for PersonId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_id = text.len() == ID_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u64::from_str_radix(text, 16).ok().filter(|_| is_id);
        let message = "a person's id is ten hexadecimal digits";
        bits.map(Self)
            .ok_or_else(|| Error::new(ErrorKind::BadArgument, message))
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:0ID_DIGITS$x}", self.0)
    }
}

impl Serialize for PersonId {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Drops what could break a line, or turn round the text that follows the name.
pub(super) fn tidy_name(name: &str) -> String {
    let is_layout = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown = name.chars().filter(|&character| !is_layout(character));
    let shown = shown.skip_while(|character| character.is_whitespace());
    let cut: String = shown.take(LONGEST_NAME).collect();
    cut.trim_end().into()
}
