//! What the page's lessons and reviews ask of the worker.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::drill::{self, MinesDrill, MinesJudgement};
use super::review::{MinesMoment, long_thinks, moment_of};
use crate::budget::Budget;
use crate::error::Result;
use crate::grid::Cell;
use crate::mines::Mines;
use crate::wasm::Game;
use crate::wasm::convert::{must_be, typed};

#[wasm_bindgen(js_name = minesDrill)]
pub fn drill(
    #[wasm_bindgen(unchecked_param_type = "MinesPattern")] pattern: &str,
    seed: u32,
) -> Result<Ts<MinesDrill>> {
    let pattern = pattern
        .parse()
        .map_err(|_| must_be("pattern", "a lesson's name"))?;
    Ok(typed(&drill::drill(pattern, seed)?))
}

#[wasm_bindgen(js_name = minesJudge)]
pub fn judge(game: &Game, x: usize, y: usize, claims_mine: bool) -> Result<Ts<MinesJudgement>> {
    let game = game.0.rules::<Mines>()?;
    Ok(typed(&drill::judge(game, Cell::new(x, y), claims_mine)?))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MinesReview {
    moments: Vec<MinesMoment>,
    /// Not every move was judged: the budget ran out, or the clues were too tangled.
    is_partial: bool,
}

#[wasm_bindgen(js_name = minesReview)]
pub fn review(game: &Game, budget_ms: f64) -> Result<Ts<MinesReview>> {
    /// So that one hard position leaves time for the rest.
    const MS_PER_MOVE: f64 = 200.0;
    let budget = Budget::of_ms(budget_ms);
    let mut replay = game.0.replay()?;
    let thinks = long_thinks(replay.replay_times()?);
    let (mut moments, mut is_partial) = (Vec::new(), false);
    // The end matters most, so it is judged first.
    for entry in (0..replay.replay_times()?.len()).rev() {
        if budget.is_spent() {
            is_partial = true;
            break;
        }
        let Some(played) = replay.seek_to_move(entry)? else {
            continue;
        };
        let think = thinks.iter().find(|(long, _)| *long == entry);
        let think_ms = think.map(|&(_, think_ms)| think_ms);
        let (mines, share) = (replay.rules::<Mines>()?, Budget::of_ms(MS_PER_MOVE));
        match moment_of(mines, &played.parse()?, entry, think_ms, share) {
            Ok(moment) => moments.extend(moment),
            Err(_) => is_partial = true,
        }
    }
    moments.reverse();
    Ok(typed(&MinesReview {
        moments,
        is_partial,
    }))
}
