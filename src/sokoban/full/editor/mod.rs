//! The level editor: a `Draft` that need not be a level yet, the edits that can be made to it,
//! and the `verdict` on it.

mod draft;
mod harder;
mod pulling;
mod reading;
mod reshaping;
#[cfg(test)]
mod tests;
mod verdict;

use serde::{Deserialize, Serialize};

pub use self::draft::{Brush, Draft};
pub use self::harder::harder;
pub use self::verdict::{SokobanVerdict, judge};
use crate::error::Result;
use crate::grid::{Cell, Direction, Size};
use crate::sokoban::board::{Board, Step};
use crate::sokoban::lurd;

/// A draft as it is stored.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SokobanDraft {
    /// XSB, with `-` for floor and a space for what lies outside. Outer walls are left out.
    pub rows: String,
    /// LURD that won it at some time, or empty. It is checked whenever it is used.
    pub solution: String,
}

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SokobanEdit {
    /// A stroke so far. A box or goal brush that starts on its own kind takes them away.
    Paint {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "SokobanBrush"))]
        brush: Brush,
        cells: Vec<Cell>,
    },
    /// The end of a stroke, after which the sheet may grow to make room for outer walls.
    Settle,
    Resize {
        width: usize,
        height: usize,
    },
    /// A quarter turn clockwise.
    Rotate,
    Mirror,
    /// Puts the boxes on their goals, unless a way to win is known.
    StartPulling,
    /// The keeper steps, and the box behind him follows.
    Pull {
        way: Direction,
    },
    /// The keeper walks, and pulls nothing.
    Walk {
        cell: Cell,
    },
}

impl SokobanDraft {
    /// From any level, or from text that is not quite one. No text gives an empty room.
    pub fn from_text(text: &str) -> Result<Self> {
        Ok(Self {
            rows: reading::draft_from(text)?.rows(),
            solution: String::new(),
        })
    }

    pub fn edited(&self, edit: &SokobanEdit) -> Result<Self> {
        let mut draft = Draft::parse(&self.rows)?;
        let mut solution = self.solution.clone();
        match *edit {
            SokobanEdit::Paint { brush, ref cells } => draft.paint(brush, cells),
            SokobanEdit::Settle => draft = draft.with_room_for_walls()?,
            SokobanEdit::Resize { width, height } => {
                draft = draft.resized(Size::new(width, height))?;
            }
            SokobanEdit::Rotate => {
                draft = draft.rotated();
                solution = reshaping::redirected(&solution, reshaping::clockwise);
            }
            SokobanEdit::Mirror => {
                draft = draft.mirrored();
                solution = reshaping::redirected(&solution, reshaping::across);
            }
            SokobanEdit::StartPulling => pulling::start(&mut draft, &mut solution)?,
            SokobanEdit::Pull { way } => pulling::pull(&mut draft, &mut solution, way),
            SokobanEdit::Walk { cell } => pulling::walk(&mut draft, &mut solution, cell)?,
        }
        let rows = draft.rows();
        Ok(Self { rows, solution })
    }

    fn winning_steps(&self, board: &Board) -> Option<Vec<Step>> {
        lurd::winning_steps(board, &self.solution).ok()
    }
}
