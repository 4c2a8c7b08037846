//! What a painter needs of a Sokoban level.

use serde::{Serialize, Serializer};

use super::{Sokoban, lurd, warnings};
use crate::grid::{Cell, Size};
use crate::viewing::Viewing;

// A cell is described by a sum of these.
pub const WALL: u8 = 1;
pub const FLOOR: u8 = 2;
pub const GOAL: u8 = 4;
pub const BOX: u8 = 8;
const DEAD: u8 = 16;
const STUCK: u8 = 32;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SokobanView {
    width: usize,
    height: usize,
    /// A sum for each cell, row by row: 1 wall, 2 floor, 4 goal, 8 box, 16 dead square, 32 stuck box.
    #[serde(serialize_with = "as_bytes")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))]
    cells: Vec<u8>,
    keeper: Cell,
    /// In reading order.
    boxes: Vec<Cell>,
    moves: usize,
    pushes: usize,
    /// The steps of the last gesture, as LURD.
    last_move: String,
}

/// Bytes cross to JavaScript in one copy, and a list number by number.
fn as_bytes<S: Serializer>(cells: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(cells)
}

impl Viewing for Sokoban {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn view(&self) -> impl Serialize {
        let (board, size) = (&self.board, self.size());
        let last_start = self.move_starts.last().copied().unwrap_or(0);
        SokobanView {
            width: size.width,
            height: size.height,
            cells: self.described_cells(),
            keeper: board.keeper(),
            boxes: size.cells().filter(|&cell| board.has_box(cell)).collect(),
            moves: self.steps.len(),
            pushes: self.pushes,
            last_move: lurd::write(&self.steps[last_start..]),
        }
    }
}

impl Sokoban {
    fn described_cells(&self) -> Vec<u8> {
        let (board, live_cells) = (&self.board, &self.live_cells);
        let describe = |cell| {
            u8::from(board.is_wall(cell)) * WALL
                + u8::from(board.is_floor(cell)) * FLOOR
                + u8::from(board.is_goal(cell)) * GOAL
                + u8::from(board.has_box(cell)) * BOX
                + u8::from(!live_cells[cell]) * DEAD
        };
        let mut cells: Vec<u8> = board.size().cells().map(describe).collect();
        for cell in warnings::stuck_boxes(board, live_cells) {
            cells[board.size().index_of(cell)] |= STUCK;
        }
        cells
    }
}
