//! Where a game's moves were wasted.

use std::collections::HashMap;

use serde::Serialize;

use super::splits::{SlideSplit, Snapshot, splits};
use crate::budget::Budget;
use crate::grid::{Cell, Direction};
use crate::slide::board::Board;
use crate::slide::coach::follow_coach;
use crate::slide::full::solver::find_route;

/// Up to this many cells, the true distance to solved can be found for every move.
const PROVABLE_AREA: usize = 16;

/// Moves in a row that each led away from solved.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SlideDetour {
    /// How many entries of the log come before it.
    entries: usize,
    /// The true distance to solved before it.
    distance: usize,
    /// The moves that it added to the game, the way back included.
    wasted: usize,
    /// The first move of a shortest route.
    cell: Cell,
    tile: u8,
    way: Direction,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SlideShare {
    /// How many entries of the log come before it.
    entries: usize,
    split: SlideSplit,
    /// This part's share of the game's moves.
    percent: usize,
    /// The moves that the coach takes over the same rows, from the same position.
    coached: usize,
    wasted: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SlideReview {
    /// The game's detours, if the board is small enough to find them.
    detours: Option<Vec<SlideDetour>>,
    shares: Vec<SlideShare>,
    /// The time ran out before every move was judged.
    is_partial: bool,
}

pub fn review(snapshots: &[Snapshot], budget: Budget) -> SlideReview {
    let mut detours = Vec::new();
    let is_small = snapshots[0].board.size().area() <= PROVABLE_AREA;
    let is_partial = is_small && find_detours(snapshots, budget, &mut detours).is_none();
    SlideReview {
        detours: is_small.then_some(detours),
        shares: shares(snapshots),
        is_partial,
    }
}

fn shares(snapshots: &[Snapshot]) -> Vec<SlideShare> {
    let total = snapshots[snapshots.len() - 1].tile_moves;
    let share = |split: SlideSplit| {
        let mut board = snapshots[split.start].board.clone();
        let coached = follow_coach(&mut board, |board| board.finished_rows() >= split.last_row);
        SlideShare {
            entries: snapshots[split.start + 1].entry,
            percent: (100 * split.moves + total / 2) / total,
            coached,
            wasted: split.moves.saturating_sub(coached),
            split,
        }
    };
    splits(snapshots, false).into_iter().map(share).collect()
}

/// Nothing if the time runs out, though what was found until then stands.
fn find_detours(
    snapshots: &[Snapshot],
    budget: Budget,
    found: &mut Vec<SlideDetour>,
) -> Option<()> {
    let mut distances = Distances {
        known: HashMap::new(),
        budget,
    };
    let mut was_wasteful = false;
    for (before, after) in snapshots.iter().zip(&snapshots[1..]) {
        let (distance, way) = distances.of(&before.board)?;
        let is_last = after.stage > before.stage || after.board.is_solved();
        let left = if is_last {
            0
        } else {
            distances.of(&after.board)?.0
        };
        let wasted = after.tile_moves - before.tile_moves + left - distance;
        match found.last_mut() {
            _ if wasted == 0 => {}
            Some(detour) if was_wasteful => detour.wasted += wasted,
            _ => {
                let board = &before.board;
                let cell = board.mover(way)?;
                let tile = board.tiles()[board.size().index_of(cell)];
                found.push(SlideDetour {
                    entries: after.entry,
                    distance,
                    wasted,
                    cell,
                    tile,
                    way,
                });
            }
        }
        was_wasteful = wasted > 0;
    }
    Some(())
}

/// Each search also settles every board along its route.
struct Distances {
    known: HashMap<Vec<u8>, (usize, Direction)>,
    budget: Budget,
}

impl Distances {
    /// With the first move of a shortest route. The board must not be solved.
    fn of(&mut self, board: &Board) -> Option<(usize, Direction)> {
        if !self.known.contains_key(board.tiles()) && !self.budget.is_spent() {
            let route = Some(find_route(board, self.budget)).filter(|route| route.is_proved)?;
            let mut along = board.clone();
            for (done, &way) in route.ways.iter().enumerate() {
                self.known
                    .insert(along.tiles().to_vec(), (route.ways.len() - done, way));
                along.slide(way);
            }
        }
        self.known.get(board.tiles()).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slide::full::splits::tests::played;

    #[test]
    fn a_detour_costs_the_way_there_and_back() {
        let game = played("board=0,2,3/1,4,6/7,5,8", "u l l d u r u l");
        let detours = review(&game, Budget::unlimited()).detours.unwrap();
        let [detour] = &detours[..] else {
            panic!("{detours:?}")
        };
        assert_eq!((detour.entries, detour.distance, detour.wasted), (2, 2, 4));
        assert_eq!((detour.tile, detour.way), (5, Direction::Up));
        assert!(review(&game, Budget::of_ms(0.0)).is_partial);
    }

    #[test]
    fn a_large_board_is_judged_row_by_row() {
        let board = "board=1,2,3,4,5/6,7,8,9,0/11,12,13,14,10/16,17,18,19,15";
        let review = review(&played(board, "r2 l2 u u"), Budget::unlimited());
        assert!(review.detours.is_none());
        let figures = |share: &SlideShare| (share.split.last_row, share.percent, share.wasted);
        let shares: Vec<_> = review.shares.iter().map(figures).collect();
        assert_eq!(shares, [(2, 83, 4), (4, 17, 0)]);
    }
}
