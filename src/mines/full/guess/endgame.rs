//! With few layouts left, plays every way of digging against all of them.

use rustc_hash::FxHashMap;

use crate::budget::Budget;
use crate::grid::Cell;
use crate::mines::logic::{Known, Logic};

pub const MOST_LAYOUTS: f64 = 1500.0;
/// In cells tried while listing the layouts, and in cells of layouts read while searching.
const MOST_TRIES: usize = 100_000;
const MOST_READS: usize = 12_000_000;
const READS_PER_LOOK: usize = 200_000;
/// In place of a cell's number.
const MINE: u8 = 9;

/// A bit for each uncertain cell.
type Layout = u128;
type LayoutPlace = u16;

/// None if the search is too large, or no dig can tell anything.
pub fn best_dig(logic: &Logic, mines: usize, uncertain: &[Cell], budget: Budget) -> Option<Cell> {
    if uncertain.len() > Layout::BITS as usize {
        return None;
    }
    let mut cells = uncertain.to_vec();
    // The clues rule most out, and soonest, if their cells come first and in order.
    cells.sort_by_key(|&cell| (!logic.is_on_frontier(cell), cell.y, cell.x));
    let mut lister = Lister {
        logic: logic.clone(),
        cells: &cells,
        layouts: Vec::new(),
        tries: 0,
    };
    lister.list_from(0, 0, mines - logic.count(Known::Mine))?;
    let layouts = lister.layouts;
    let shown = (0..cells.len()).map(|place| shown_in(place, &cells, &layouts));
    let mut search = Search {
        shown: shown.collect(),
        known_wins: FxHashMap::default(),
        reads: 0,
        budget,
    };
    let all_layouts: Vec<_> = (0..layouts.len() as LayoutPlace).collect();
    let all_cells: Vec<_> = (0..cells.len()).collect();
    let (_, place) = search.best(&all_layouts, &all_cells)?;
    Some(cells[place?])
}

/// What one cell shows in each layout, less the mines that are already known.
fn shown_in(place: usize, cells: &[Cell], layouts: &[Layout]) -> Vec<u8> {
    let around = (0..cells.len()).filter(|&other| cells[other].touches(cells[place]));
    let around = around.fold(0, |mask: Layout, other| mask | 1 << other);
    let shown = |layout: &Layout| match layout >> place & 1 {
        1 => MINE,
        _ => (layout & around).count_ones() as u8,
    };
    layouts.iter().map(shown).collect()
}

struct Lister<'a> {
    logic: Logic,
    cells: &'a [Cell],
    layouts: Vec<Layout>,
    tries: usize,
}

impl Lister<'_> {
    fn list_from(&mut self, place: usize, so_far: Layout, mines_left: usize) -> Option<()> {
        self.tries += 1;
        if mines_left > self.cells.len() - place {
            return Some(());
        }
        let Some(&cell) = self.cells.get(place) else {
            self.layouts.push(so_far);
            return Some(());
        };
        let choices = [(Known::Safe, 0), (Known::Mine, 1)];
        for (known, mines) in choices
            .into_iter()
            .filter(|&(_, mines)| mines <= mines_left)
        {
            self.logic.decide(cell, known);
            let is_met = |near| self.logic.known(near) != Known::Clue || self.logic.has_room(near);
            if self.logic.size().neighbours(cell).all(is_met) {
                let layout = so_far | (mines as Layout) << place;
                self.list_from(place + 1, layout, mines_left - mines)?;
            }
            self.logic.retract([cell]);
        }
        (self.tries < MOST_TRIES).then_some(())
    }
}

struct Search {
    /// By cell, then by layout.
    shown: Vec<Vec<u8>>,
    known_wins: FxHashMap<Vec<LayoutPlace>, usize>,
    reads: usize,
    budget: Budget,
}

impl Search {
    /// How many of these layouts the best play wins, and the cell that it digs first.
    fn best(&mut self, layouts: &[LayoutPlace], cells: &[usize]) -> Option<(usize, Option<usize>)> {
        self.spend(layouts.len() * cells.len())?;
        let mut telling: Vec<(usize, usize)> = cells
            .iter()
            .filter_map(|&cell| Some((cell, self.safe_count_if_telling(cell, layouts)?)))
            .collect();
        telling.sort_by_key(|&(_, safe)| std::cmp::Reverse(safe));
        let cells: Vec<usize> = telling.iter().map(|&(cell, _)| cell).collect();
        // With nothing to learn, the player can only bet on one layout.
        let mut best = (1, None);
        for (cell, safe) in telling {
            if safe <= best.0 {
                break;
            }
            let wins = self.wins_after(cell, safe, best.0, layouts, &cells)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
            // A safe dig can never do harm.
            if safe == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// Stops counting once it cannot pass `to_beat`.
    fn wins_after(
        &mut self,
        cell: usize,
        safe: usize,
        to_beat: usize,
        layouts: &[LayoutPlace],
        cells: &[usize],
    ) -> Option<usize> {
        let shown = &self.shown[cell];
        let number = |&layout: &LayoutPlace| shown[usize::from(layout)];
        let mut sorted = layouts.to_vec();
        sorted.sort_by_key(number);
        let groups = sorted[..safe].chunk_by(|one, other| number(one) == number(other));
        let mut wins = safe;
        for group in groups.collect::<Vec<_>>() {
            wins -= group.len() - self.wins(group, cells)?;
            if wins <= to_beat {
                break;
            }
        }
        Some(wins)
    }

    fn wins(&mut self, layouts: &[LayoutPlace], cells: &[usize]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        if let Some(&wins) = self.known_wins.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best(layouts, cells)?;
        self.known_wins.insert(layouts.to_vec(), wins);
        Some(wins)
    }

    /// In how many layouts the cell is safe, unless it shows the same number in all of those.
    fn safe_count_if_telling(&self, cell: usize, layouts: &[LayoutPlace]) -> Option<usize> {
        let (mut numbers, mut safe) = (0_u16, 0);
        for &layout in layouts {
            let shown = self.shown[cell][usize::from(layout)];
            numbers |= 1 << shown;
            safe += usize::from(shown != MINE);
        }
        ((numbers & !(1 << MINE)).count_ones() > 1).then_some(safe)
    }

    fn spend(&mut self, reads: usize) -> Option<()> {
        /// What a position costs however small it is.
        const OVERHEAD: usize = 200;
        let looks = self.reads / READS_PER_LOOK;
        self.reads += reads + OVERHEAD;
        let is_late = self.reads / READS_PER_LOOK > looks && self.budget.is_spent();
        (!is_late && self.reads < MOST_READS).then_some(())
    }
}
