//! What the engine makes of an answer in a lesson or in practice.

use serde::Serialize;

use crate::grid::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    /// The answer is not finished, and can still be right.
    Open,
    Right,
    Wrong,
    /// Nothing that the player can see proves it, whether or not it was lucky.
    Guess,
    /// The budget ran out.
    Unknown,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub judgement: Judgement,
    /// The cell that was judged.
    pub cell: Option<Cell>,
    /// The cells that show why.
    pub evidence: Vec<Cell>,
    /// The evidence proves that the cell holds a mine.
    pub is_mine: bool,
}

impl From<Judgement> for Verdict {
    fn from(judgement: Judgement) -> Self {
        Self {
            judgement,
            cell: None,
            evidence: Vec::new(),
            is_mine: false,
        }
    }
}
