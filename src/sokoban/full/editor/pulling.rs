//! Pull mode: the level is played backwards from its goals. Each step goes, reversed, on the
//! front of the solution, so the draft can always be won.

use super::draft::{Draft, Tile};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Cell, Direction};
use crate::sokoban::lurd;
use crate::sokoban::walk::Walker;

pub fn start(draft: &mut Draft, solution: &mut String) -> Result<()> {
    let board = draft.board();
    if board.is_ok_and(|board| lurd::winning_steps(&board, solution).is_ok()) {
        return Ok(());
    }
    solution.clear();
    put_boxes_home(draft)
}

/// The keeper stays where he is, if there is room.
pub fn put_boxes_home(draft: &mut Draft) -> Result<()> {
    let goals = draft.cells_where(Tile::is_goal);
    draft.set_boxes(&goals);
    let bare_floor = draft.cells_where(|tile| tile == Tile::BARE_FLOOR);
    let keeper = draft.keeper.filter(|keeper| bare_floor.contains(keeper));
    draft.keeper = keeper.or(bare_floor.first().copied());
    if goals.is_empty() || draft.keeper.is_none() {
        let message = "the draft needs a goal, and floor for the keeper";
        return Err(Error::new(ErrorKind::NoGoals, message));
    }
    Ok(())
}

pub fn pull(draft: &mut Draft, solution: &mut String, way: Direction) {
    let Some(keeper) = draft.keeper else { return };
    let ahead = draft.size().beside(keeper, way);
    let Some(ahead) = ahead.filter(|&cell| is_free(draft, cell)) else {
        return;
    };
    let behind = draft.size().beside(keeper, way.opposite());
    let pulled = behind.filter(|&cell| draft.tiles[cell].has_box());
    if let Some(cell) = pulled {
        draft.set_box(cell, false);
        draft.set_box(keeper, true);
    }
    draft.keeper = Some(ahead);
    if pulled.is_some() || !solution.is_empty() {
        solution.insert(0, way.opposite().letter());
    }
}

/// Before the first pull the keeper may be put anywhere, since a level may end with him there.
pub fn walk(draft: &mut Draft, solution: &mut String, cell: Cell) -> Result<()> {
    if !is_free(draft, cell) {
        return Ok(());
    }
    if !solution.is_empty() {
        let Some(ways) = Walker::from_keeper(&draft.board()?).path_to_cell(cell) else {
            return Ok(());
        };
        let way_back = ways.iter().rev().map(|way| way.opposite().letter());
        solution.insert_str(0, &way_back.collect::<String>());
    }
    draft.keeper = Some(cell);
    Ok(())
}

fn is_free(draft: &Draft, cell: Cell) -> bool {
    let tile = draft.tiles.get(cell);
    tile.is_some_and(|tile| tile.is_floor() && !tile.has_box())
}
