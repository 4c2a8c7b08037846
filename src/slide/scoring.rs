//! Slide is scored by moves, one a tile.

use super::Slide;
use super::board::{Board, GAP};
use super::deal::{Shuffle, longest_walk};
use super::modes::{SlideKind, SlideMode};
use crate::grid::Size;
use crate::scoring::{Measures, Scoring, StarTargets, thousandths_done};

impl Slide {
    pub(super) fn slide_mode(&self) -> SlideMode {
        let Size { width, height } = self.dealt().size();
        let kind = match self.shuffle() {
            _ if self.is_relay() => SlideKind::Relay,
            Some(Shuffle::Full) => SlideKind::Full,
            Some(Shuffle::Gentle) => SlideKind::Gentle,
            None => SlideKind::Typed,
        };
        SlideMode {
            width,
            height,
            kind,
        }
    }
}

impl Scoring for Slide {
    fn mode(&self) -> String {
        self.slide_mode().key()
    }

    fn score_measure(&self) -> &'static str {
        "moves"
    }

    fn score(&self, _: u32) -> Option<u32> {
        self.tile_moves().try_into().ok()
    }

    fn measure(&self, measures: Measures, clock_ms: u32) -> Measures {
        measures
            .with_count("moves", self.tile_moves())
            .with_count("slides", self.slides())
            .with_rate("tilesPerSecond", self.tile_moves(), clock_ms)
    }

    fn board_ranks(&self, _: u32) -> Measures {
        Measures::default().with_count("moves", self.tile_moves())
    }

    /// Par comes from a search with a time limit, so the stars do not use it.
    fn star_targets(&self) -> Option<StarTargets> {
        let three = match self.shuffle() {
            Some(Shuffle::Gentle) => longest_walk(self.dealt().size()),
            Some(Shuffle::Full) | None => self.dealt_boards().iter().map(practised_moves).sum(),
        };
        Some(StarTargets {
            measure: "moves",
            two: 2 * three,
            three,
        })
    }

    fn race_progress(&self) -> u32 {
        let distance = |boards: &[Board]| boards.iter().map(distance_from_solved).sum();
        let to_come: usize = distance(&self.dealt_boards()[self.stage() + 1..]);
        let left = distance_from_solved(self.board()) + to_come;
        thousandths_done(left, distance(self.dealt_boards()))
    }

    fn is_walkover(&self) -> bool {
        self.dealt().is_solved()
    }
}

/// Placing tiles one by one takes two moves for each cell of distance at 3x3, and four from 7x7.
fn practised_moves(board: &Board) -> usize {
    let Size { width, height } = board.size();
    let sides = width + height;
    // Tiles cannot easily pass each other on a board two cells wide.
    let detours = if width.min(height) == 2 { 5 } else { 3 } * sides;
    distance_from_solved(board) * (sides + 2).min(16) / 4 + detours
}

/// Every tile's distance from its home, added up.
fn distance_from_solved(board: &Board) -> usize {
    let size = board.size();
    let placed = size.cells().zip(board.tiles());
    placed
        .filter(|&(_, &tile)| tile != GAP)
        .map(|(cell, &tile)| cell.distance(size.cell_at(usize::from(tile) - 1)))
        .sum()
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use super::*;
    use crate::grid::Direction;

    #[test]
    fn three_stars_can_be_had_on_every_small_board() {
        for size in [(2, 2), (2, 3), (2, 4), (3, 3)] {
            let solved = Board::solved(Size::new(size.0, size.1));
            let mut seen = HashSet::from([solved.tiles().to_vec()]);
            let mut waiting = VecDeque::from([(solved, 0)]);
            while let Some((board, fewest_moves)) = waiting.pop_front() {
                assert!(fewest_moves <= practised_moves(&board), "{board:?}");
                for way in Direction::ALL {
                    let mut next = board.clone();
                    if next.slide(way) && seen.insert(next.tiles().to_vec()) {
                        waiting.push_back((next, fewest_moves + 1));
                    }
                }
            }
        }
    }
}
