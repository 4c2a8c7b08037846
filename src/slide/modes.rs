//! A mode is a size and a kind of shuffle. Its key is `4x4`, `4x4-gentle`, `4x4-relay` or `4x4-typed`.

use serde::{Deserialize, Serialize};

use crate::options::whole_number;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SlideKind {
    Full,
    Gentle,
    Relay,
    /// A typed board may be one move from solved, so it is kept apart from the shuffles.
    Typed,
}

/// Each kind, with what it adds to a key and to an id. A typed board is followed by a full shuffle.
const KINDS: [(SlideKind, &str, &str); 4] = [
    (SlideKind::Full, "", ""),
    (SlideKind::Gentle, "-gentle", "&shuffle=gentle"),
    (SlideKind::Relay, "-relay", "&relay=1"),
    (SlideKind::Typed, "-typed", ""),
];

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SlideMode {
    pub width: usize,
    pub height: usize,
    pub kind: SlideKind,
}

impl SlideMode {
    pub fn of_key(key: &str) -> Option<Self> {
        let (size, suffix) = key.split_at(key.find('-').unwrap_or(key.len()));
        let (width, height) = size.split_once('x')?;
        Some(Self {
            width: whole_number(width)? as usize,
            height: whole_number(height)? as usize,
            kind: KINDS.into_iter().find(|kind| kind.1 == suffix)?.0,
        })
    }

    pub fn key(self) -> String {
        let (_, suffix, _) = KINDS[self.kind as usize];
        format!("{}x{}{suffix}", self.width, self.height)
    }

    /// The id of a fresh deal.
    pub fn id(self) -> String {
        let (_, _, option) = KINDS[self.kind as usize];
        format!("slide?size={}x{}{option}", self.width, self.height)
    }
}
