//! Lays the mines for a first dig.
//!
//! A fair deal starts as a random one, which is then played by logic. Wherever logic is
//! stuck, one mine moves from one undecided cell to another. That spoils no deduction
//! already made: one from a single clue left none of its neighbours undecided, and one from
//! two clues left only cells that both touch, which changes both numbers alike. So play
//! goes on from where it stopped, and the board stays close to a random one.

mod deep;

use super::field::Field;
use super::logic::Known;
use super::moves::Move;
use super::setup::{Deal, Depth, Setup};
use super::walkthrough::{Walkthrough, depth_needed};
use crate::error::Result;
use crate::grid::Cell;
use crate::random::Random;

/// In cells looked at: several times what the hardest board allowed needs.
const MOST_WORK: usize = 20_000_000;
/// The first half of the swaps tried at an impasse are picky, and taken back if they fail.
const SWAPS_AT_AN_IMPASSE: usize = 60;
/// Some custom boards cannot help being won by the first dig.
const TRIES_FOR_A_GAME: usize = 20;

pub fn first_dig(setup: Setup, start: Cell) -> Result<Move> {
    let layout = deal(setup, start)?.to_hex();
    Ok(Move::Start(setup.size.index_of(start), layout))
}

pub fn deal(setup: Setup, start: Cell) -> Result<Field> {
    let stream = setup.size.index_of(start) as u32;
    let mut generator = FieldGenerator {
        setup,
        start,
        random: Random::on_stream(setup.seed, stream),
        work: 0,
    };
    if setup.deal == Deal::Random {
        return Ok(generator.scatter());
    }
    let mut tries = 0;
    loop {
        let field = match setup.deal.depth() {
            None => generator.fair_field(Depth::Two)?,
            Some(Depth::One) => generator.fair_field(Depth::One)?,
            Some(Depth::Two) => generator.two_clue_field()?,
            Some(Depth::Deep) => generator.deep_field()?,
        };
        tries += 1;
        if field.fewest_digs() > 1 || tries == TRIES_FOR_A_GAME {
            return Ok(field);
        }
    }
}

/// Whether the deal may take longer than a frame.
pub fn is_slow(setup: Setup) -> bool {
    let area = setup.size.area();
    let is_small_and_sparse = area <= 600 && setup.mines * 4 <= area;
    setup.deal.depth() == Some(Depth::Deep) || (setup.deal != Deal::Random && !is_small_and_sparse)
}

struct FieldGenerator {
    setup: Setup,
    start: Cell,
    random: Random,
    work: usize,
}

impl FieldGenerator {
    fn scatter(&mut self) -> Field {
        let (
            Setup {
                size, mines, deal, ..
            },
            start,
        ) = (self.setup, self.start);
        Field::scattered(size, mines, &mut self.random, |cell| {
            cell == start || deal != Deal::Random && cell.touches(start)
        })
    }

    /// Most fair boards of a useful density need two clues somewhere, so a few tries find one.
    fn two_clue_field(&mut self) -> Result<Field> {
        loop {
            self.work += self.setup.size.area();
            let field = self.fair_field(Depth::Two)?;
            if depth_needed(&field, self.start, Depth::Two) == Some(Depth::Two) {
                return Ok(field);
            }
        }
    }

    fn fair_field(&mut self, allowed: Depth) -> Result<Field> {
        let size = self.setup.size;
        let mut field = self.scatter();
        while self.work < MOST_WORK {
            let mut walk = Walkthrough::new(field, self.start, allowed);
            let mut undecided: Vec<Cell> = size.cells().collect();
            loop {
                if walk.clears() {
                    return Ok(walk.field);
                }
                self.work += undecided.len();
                undecided.retain(|&cell| walk.logic.known(cell) == Known::Nothing);
                if !self.unblock(&mut walk, &undecided) {
                    break;
                }
            }
            self.breach(&mut walk, &undecided);
            field = walk.field;
        }
        Err(self.setup.too_dense())
    }

    /// Swaps undecided cells until logic has a step to take. Returns whether it has.
    fn unblock(&mut self, walk: &mut Walkthrough, undecided: &[Cell]) -> bool {
        let mut frontier = undecided.to_vec();
        frontier.retain(|&cell| walk.is_beside(cell, Known::Clue));
        for attempt in 0..SWAPS_AT_AN_IMPASSE {
            let Some(&cell) = self.random.pick(&frontier) else {
                break;
            };
            self.work += 20;
            let is_picky = attempt < SWAPS_AT_AN_IMPASSE / 2;
            let is_mine = walk.field.is_mine(cell);
            let other = self.pick(undecided, &walk.field, !is_mine);
            // Lifting a lone mine is the easiest repair, and the one that makes boards trivial.
            if is_picky && leaves_a_zero(&walk.field, if is_mine { cell } else { other }) {
                continue;
            }
            walk.swap(cell, other);
            match walk.next_step() {
                // Steps that find only mines build walls, which must later be breached.
                Some(step) if !is_picky || walk.logic.finds_safe_cell(step) => return true,
                _ if is_picky => walk.swap(cell, other),
                _ => {}
            }
        }
        false
    }

    /// Moves a mine that logic has found into an undecided cell: mostly one of those that
    /// wall the undecided cells in. This does spoil deductions, so play must start over.
    fn breach(&mut self, walk: &mut Walkthrough, undecided: &[Cell]) {
        let cells = self.setup.size.cells();
        let mines: Vec<Cell> = cells.filter(|&cell| walk.field.is_mine(cell)).collect();
        let mut wall = mines.clone();
        wall.retain(|&cell| {
            walk.logic.known(cell) == Known::Mine
                && walk.is_beside(cell, Known::Nothing)
                && walk.is_beside(cell, Known::Clue)
        });
        let takes_any = wall.is_empty() || self.random.below(5) == 0;
        let mine = self.pick(if takes_any { &mines } else { &wall }, &walk.field, true);
        let safe = self.pick(undecided, &walk.field, false);
        walk.swap(mine, safe);
    }

    /// A mine or a safe cell at random. While logic is stuck, the undecided hold both kinds.
    fn pick(&mut self, cells: &[Cell], field: &Field, wants_mine: bool) -> Cell {
        loop {
            let cell = cells[self.random.below(cells.len())];
            if field.is_mine(cell) == wants_mine {
                return cell;
            }
        }
    }
}

fn leaves_a_zero(field: &Field, mine: Cell) -> bool {
    let counts_it_alone = |near| !field.is_mine(near) && field.number(near) == 1;
    field.number(mine) == 0 || field.size().neighbours(mine).any(counts_it_alone)
}
