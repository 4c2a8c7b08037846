//! The moments of a game that a player can learn from.

use serde::Serialize;

use crate::budget::Budget;
use crate::error::Result;
use crate::grid::Cell;
use crate::mines::Mines;
use crate::mines::advice::MinesAdvice;
use crate::mines::logic::Known;
use crate::mines::moves::Move;
use crate::mines::odds::odds;
use crate::mines::rules::Cover;
use crate::mines::sight::Sight;

const LONG_THINKS: usize = 3;
const SHORTEST_LONG_THINK_MS: u32 = 5000;

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MinesMomentKind {
    NeedlessGuess,
    ForcedGuess,
    WrongFlag,
    LongThink,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MinesMoment {
    /// How many entries of the log come before the move.
    entries: usize,
    kind: MinesMomentKind,
    /// Where the player moved, and the chance of a mine there.
    cell: Cell,
    chance: f64,
    is_fatal: bool,
    think_ms: u32,
    /// The hardest step on the way to the nearest safe cell, or else the best guess.
    advice: MinesAdvice,
    safe: Option<Cell>,
}

/// The entries that took the longest, given the time of each.
pub fn long_thinks(times_ms: &[u32]) -> Vec<(usize, u32)> {
    let thinks = times_ms.windows(2).map(|pair| pair[1] - pair[0]);
    let mut thinks: Vec<_> = (1..).zip(thinks).collect();
    thinks.retain(|&(_, think_ms)| think_ms >= SHORTEST_LONG_THINK_MS);
    thinks.sort_by_key(|&(_, think_ms)| std::cmp::Reverse(think_ms));
    thinks.truncate(LONG_THINKS);
    thinks
}

/// What there is to say of a move that is about to be played.
pub fn moment_of(
    game: &Mines,
    played: &Move,
    entries: usize,
    long_think_ms: Option<u32>,
    budget: Budget,
) -> Result<Option<MinesMoment>> {
    if game.start.is_none() {
        return Ok(None);
    }
    let touched = game.setup.size.cell_at(played.place());
    let mut dug = match played {
        Move::Chord(_) => game.around(touched, Cover::Hidden),
        Move::Dig(_) => vec![touched],
        Move::Flag(_) | Move::Start(..) => Vec::new(),
    };
    let is_wrong_flag = matches!(played, Move::Flag(_))
        && game.covers[touched] == Cover::Hidden
        && !game.field.is_mine(touched);
    let mut sight = game.sight();
    let mut logic = sight.clues.clone();
    logic.exhaust();
    dug.retain(|&cell| logic.known(cell) != Known::Safe);
    if dug.is_empty() && !is_wrong_flag && long_think_ms.is_none() {
        return Ok(None);
    }

    let odds = odds(&mut logic, game.setup.mines, budget)?;
    let guessed = dug.iter().copied().filter(|&cell| odds[cell] > 0.0);
    let guessed = guessed.max_by_key(|&cell| (game.field.is_mine(cell), odds[cell].to_bits()));
    let has_safe_cell = !sight.covered_up_to(0.0, &odds).is_empty();
    let kind = match guessed {
        Some(_) if has_safe_cell => MinesMomentKind::NeedlessGuess,
        Some(_) => MinesMomentKind::ForcedGuess,
        None if is_wrong_flag => MinesMomentKind::WrongFlag,
        None if long_think_ms.is_some() => MinesMomentKind::LongThink,
        None => return Ok(None),
    };
    let cell = guessed.unwrap_or(touched);
    sight.focus = cell;
    for flag in sight.cells_where(|flag| sight.is_flagged(flag) && odds[flag] < 1.0) {
        sight.covers[flag] = Cover::Hidden;
    }
    let (advice, last) = way_on(sight, budget)?;
    Ok(Some(MinesMoment {
        entries,
        kind,
        cell,
        chance: odds[cell],
        is_fatal: guessed.is_some_and(|cell| game.field.is_mine(cell)),
        think_ms: long_think_ms.unwrap_or(0),
        advice,
        safe: has_safe_cell.then_some(last),
    }))
}

/// Follows the hints through their flags to a dig. Gives the hardest of them, and that dig.
fn way_on(mut sight: Sight, budget: Budget) -> Result<(MinesAdvice, Cell)> {
    let mut flagged: Vec<Cell> = Vec::new();
    let mut hardest: Option<MinesAdvice> = None;
    loop {
        let mut advice = sight.advice(budget)?;
        let (cell, is_flag) = (advice.cell, advice.sets_a_flag());
        let is_relied_on = |mine: &&Cell| advice.clues.iter().any(|clue| clue.touches(**mine));
        let relied_on: Vec<Cell> = flagged.iter().filter(is_relied_on).copied().collect();
        advice.mines.extend(relied_on);
        let advice = match hardest {
            Some(earlier) if earlier.clues.len() > advice.clues.len() => earlier,
            _ => advice,
        };
        if !is_flag {
            return Ok((advice, cell));
        }
        hardest = Some(advice);
        sight.covers[cell] = Cover::Flagged;
        flagged.push(cell);
    }
}
