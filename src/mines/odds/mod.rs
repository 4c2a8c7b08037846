//! Exact odds: every layout that fits the clues and the mine count is equally likely.
//!
//! Logic settles what it can. Each region of the remaining frontier is counted by itself,
//! for each number of mines it might hold; then the regions and the cells that no clue
//! touches are counted together, so that their mines add up.

mod allowance;
mod frontier;
mod sweep;
mod tally;
mod weight;

use super::sight::Sight;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Cell, Grid};
use crate::mines::logic::{Known, Logic};
pub use allowance::Allowance;
use frontier::regions;
use sweep::sweep;
use tally::{Layer, Tally};
use weight::Weight;

/// Each cell's chance of being a mine, row by row. Flags count as hidden.
pub fn mine_odds(board: &str, mines: usize) -> Result<Vec<f64>> {
    let mut logic = Sight::read(board, mines, Cell::new(0, 0))?.clues;
    let odds = odds(&mut logic, mines, Budget::unlimited())?;
    Ok(odds.values().to_vec())
}

/// A chance is 0 or 1 only if it is certain.
pub fn odds(logic: &mut Logic, mines: usize, budget: Budget) -> Result<Grid<f64>> {
    Ok(count_layouts(logic, mines, budget)?.odds)
}

pub struct LayoutCount {
    pub odds: Grid<f64>,
    pub layouts: Weight,
}

pub fn count_layouts(logic: &mut Logic, mines: usize, budget: Budget) -> Result<LayoutCount> {
    logic.exhaust();
    let clues = clues_to_meet(logic)?;
    let mut allowance = Allowance::new(budget);
    let regions = regions(logic, &clues)?;
    let mut tallies = Vec::new();
    for region in &regions {
        let layers = sweep(logic, &clues, region, &mut allowance)?;
        let layers = layers.ok_or_else(|| contradiction("no layout of mines fits them all"))?;
        tallies.push(Tally::new(layers, &mut allowance)?);
    }

    let groups = regions.iter().flatten();
    let inland = logic.count(Known::Nothing) - groups.map(|group| group.cells.len()).sum::<usize>();
    let left = mines.checked_sub(logic.count(Known::Mine));
    let left = left.ok_or_else(wrong_total)?;
    let (layouts, around_regions, inland_chance) =
        share_out(&tallies, inland, left, &mut allowance)?;

    let mut odds = Grid::from_fn(logic.size(), |cell| match logic.known(cell) {
        Known::Nothing => inland_chance,
        Known::Mine => 1.0,
        Known::Safe | Known::Clue => 0.0,
    });
    for ((region, tally), beyond) in regions.iter().zip(&tallies).zip(&around_regions) {
        let layers = tally.layers.iter().zip(tally.ways_around(beyond));
        for (group, (layer, around)) in region.iter().zip(layers) {
            let chance = chance_in(layer, &around);
            group.cells.iter().for_each(|&cell| odds[cell] = chance);
        }
    }
    Ok(LayoutCount { odds, layouts })
}

/// Whether some layout meets these clues, whatever the other clues and the mine count.
pub fn can_be_met(logic: &Logic, clues: &[Cell], allowance: &mut Allowance) -> Result<bool> {
    // Finding the regions looks at the whole board.
    allowance.spend(0, logic.size().area())?;
    if !clues.iter().all(|&clue| logic.has_room(clue)) {
        return Ok(false);
    }
    for region in regions(logic, clues)? {
        if sweep(logic, clues, &region, allowance)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The clues with undecided neighbours, taken along the board's longer side so that a
/// sweep's front spans the shorter.
fn clues_to_meet(logic: &Logic) -> Result<Vec<Cell>> {
    let size = logic.size();
    let mut clues = Vec::new();
    for place in 0..size.area() {
        let by_columns = Cell::new(place / size.height, place % size.height);
        let cell = if size.width > size.height {
            by_columns
        } else {
            size.cell_at(place)
        };
        if logic.known(cell) == Known::Clue && !logic.has_room(cell) {
            let Cell { x, y } = cell;
            return Err(contradiction(&format!(
                "the one at ({x},{y}) cannot be met"
            )));
        }
        if logic.is_live(cell) {
            clues.push(cell);
        }
    }
    Ok(clues)
}

/// Shares the mines left between the regions and the inland cells. Returns the ways to do
/// that, the ways to lay the rest for each number of mines in each region, and an inland cell's chance.
fn share_out(
    regions: &[Tally],
    inland: usize,
    left: usize,
    allowance: &mut Allowance,
) -> Result<(Weight, Vec<Vec<Weight>>, f64)> {
    let fewest: usize = regions.iter().map(|region| region.mines().start).sum();
    let most: usize = regions.iter().map(|region| region.mines().end - 1).sum();
    if !(fewest..=most + inland).contains(&left) {
        return Err(wrong_total());
    }
    let whole = |region: &Tally| Layer::apart(region.mines(), region.totals());
    let mut layers: Vec<Layer> = regions.iter().map(whole).collect();
    let inland_mines = left.saturating_sub(most)..inland.min(left - fewest) + 1;
    layers.push(Layer::apart(inland_mines, Weight::binomials(inland)));

    let board = Tally::new(layers, allowance)?;
    let layouts = board.totals()[left];
    if layouts.is_zero() {
        return Err(wrong_total());
    }
    let mut is_right_total = vec![Weight::ZERO; board.mines().end];
    is_right_total[left] = Weight::ONE;
    let around = board.ways_around(&is_right_total);
    let inland_chance = chance_in(&board.layers[regions.len()], &around[regions.len()]);
    Ok((layouts, around, inland_chance))
}

/// The chance for each cell of a layer whose cells are all alike.
fn chance_in(layer: &Layer, around: &[Weight]) -> f64 {
    let cells = layer.ways.len() - 1;
    let (mut mined, mut safe) = (Weight::ZERO, Weight::ZERO);
    for (mines, (&within, &around)) in layer.ways.iter().zip(around).enumerate() {
        let layouts = within * around;
        mined += layouts * Weight::of(mines as f64);
        safe += layouts * Weight::of((cells - mines) as f64);
    }
    mined.share(safe)
}

fn wrong_total() -> Error {
    contradiction("no layout with that number of mines fits them")
}

fn contradiction(why: &str) -> Error {
    Error::new(
        ErrorKind::Contradiction,
        format!("the clues are contradictory: {why}"),
    )
}
