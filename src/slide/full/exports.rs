//! What JavaScript can ask of Slide's solvers and readers.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::slide::Slide;
use crate::slide::board::{LONGEST_SIDE, SHORTEST_SIDE};
use crate::slide::full::solution_text::{read_solution, write_solution};
use crate::slide::full::splits::{snapshots, splits};
use crate::slide::lessons::LESSONS;
use crate::slide::modes::{SlideKind, SlideMode};
use crate::slide::notation::write_board;
use crate::slide::pictures::PICTURES;
use crate::solution::Solution;
use crate::wasm::Game;
use crate::wasm::convert::{milliseconds, text, to_js, typed};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SlidePresets {
    ladder: Vec<SlidePreset>,
    shortest_side: usize,
    longest_side: usize,
    pictures: Vec<&'static str>,
    lessons: [&'static str; 3],
}

#[derive(Serialize, Tsify)]
pub struct SlidePreset {
    #[tsify(type = r#""gentle" | "easy" | "medium" | "hard" | "expert""#)]
    name: &'static str,
    mode: String,
}

/// The named boards, easiest first, each with the side of its square.
const LADDER: [(&str, usize, SlideKind); 5] = [
    ("gentle", 3, SlideKind::Gentle),
    ("easy", 3, SlideKind::Full),
    ("medium", 4, SlideKind::Full),
    ("hard", 5, SlideKind::Full),
    ("expert", 6, SlideKind::Full),
];

fn preset((name, side, kind): (&'static str, usize, SlideKind)) -> SlidePreset {
    let (width, height) = (side, side);
    let mode = SlideMode {
        width,
        height,
        kind,
    }
    .key();
    SlidePreset { name, mode }
}

#[wasm_bindgen(js_name = slidePresets)]
pub fn presets() -> Ts<SlidePresets> {
    typed(&SlidePresets {
        ladder: LADDER.map(preset).into(),
        shortest_side: SHORTEST_SIDE,
        longest_side: LONGEST_SIDE,
        pictures: PICTURES.to_vec(),
        lessons: LESSONS.map(|lesson| lesson.name),
    })
}

/// Solves the game's board as it was dealt.
#[wasm_bindgen(js_name = slidePar)]
pub fn par(game: &Game, budget_ms: f64) -> Result<Ts<Solution>> {
    let dealt = write_board(game.0.rules::<Slide>()?.dealt(), ' ', '\n');
    Ok(typed(&crate::solve_slide(&dealt, budget_ms)?))
}

/// The rows that are finished so far, or in a relay the boards.
#[wasm_bindgen(js_name = slideSplits, unchecked_return_type = "SlideSplit[]")]
pub fn slide_splits(game: &Game) -> Result<JsValue> {
    let slide = game.0.rules::<Slide>()?;
    let read = |(text, entry, time_ms): (&str, _, _)| Ok((text.parse()?, entry, time_ms));
    let moves: Result<Vec<_>> = game.0.timed_moves().into_iter().map(read).collect();
    let snapshots = snapshots(slide, moves?.into_iter())?;
    Ok(to_js(&splits(&snapshots, slide.is_relay())))
}

/// The moves in effect, such as `R2D3LU`.
#[wasm_bindgen(js_name = slideWriteMoves)]
pub fn write_moves(game: &Game) -> Result<String> {
    write_solution(game.0.rules()?, &game.0.recording().1)
}

/// Pasted moves from the start of the game's board, each as `playMove` takes it.
#[wasm_bindgen(js_name = slideReadMoves)]
pub fn read_moves(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "string")] moves: JsValue,
) -> Result<Vec<String>> {
    read_solution(game.0.rules()?, &text(&moves, "moves")?)
}

/// Solves a board of numbers, whose rows end with a line break or `/`.
#[wasm_bindgen(js_name = solveSlide)]
pub fn solve_slide(
    #[wasm_bindgen(unchecked_param_type = "string")] board: JsValue,
    #[wasm_bindgen(js_name = budgetMs, unchecked_param_type = "number")] budget: JsValue,
) -> Result<Ts<Solution>> {
    let (board, budget) = (text(&board, "board")?, milliseconds(&budget, "budgetMs")?);
    Ok(typed(&crate::solve_slide(&board, budget)?))
}
