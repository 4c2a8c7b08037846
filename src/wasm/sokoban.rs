//! What the page needs of Sokoban. Cells are numbered row by row.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::game::Game;
use crate::error::Result;
use crate::grid::Direction;
use crate::rules::Rules;
use crate::sokoban::box_routes::BoxRoutes;
use crate::sokoban::hints::Advice;
use crate::sokoban::level::{Source, grade_name};
use crate::sokoban::{Sokoban, campaign, lurd, rounds, warnings};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface SokobanLevel {
  /** The starting board, as XSB. */
  readonly board: string;
  readonly source: "campaign" | "round" | "easy" | "medium" | "hard" | "custom";
  /** The campaign level's or the round's number, and how many there are; otherwise 0. */
  readonly number: number;
  readonly count: number;
  readonly par: number | undefined;
  /** A key for the one idea that an early level teaches. */
  readonly lesson: string | undefined;
  readonly labels: readonly [title: string, author: string, pack: string];
}

export interface SokobanCounts {
  readonly keeper: number;
  readonly moves: number;
  readonly pushes: number;
  /** The steps of the last gesture, as LURD. */
  readonly lastMove: string;
}

export interface SokobanAdvice {
  /** "retrace": nothing is known of this position, but a solution is known further back. */
  readonly kind: "push" | "lost" | "unsolvable" | "retrace" | "unknown";
  /** Pushes left to make, or moves to undo. */
  readonly count: number;
  /** The box to push, and which way. */
  readonly push: readonly [box: number, way: Direction] | undefined;
}
"#;

#[derive(Serialize)]
struct LevelView<'a> {
    board: String,
    source: &'static str,
    number: u32,
    count: u32,
    par: Option<u32>,
    lesson: Option<&'static str>,
    labels: &'a [String],
}

#[wasm_bindgen(js_name = sokobanLevel, unchecked_return_type = "SokobanLevel")]
pub fn sokoban_level(game: &Game) -> Result<JsValue> {
    let level = &game.0.rules::<Sokoban>()?.level;
    let (source, number, count) = match level.source {
        Source::Campaign(number) => ("campaign", number, campaign::LEVEL_COUNT),
        Source::Round(number) => ("round", number, rounds::ROUND_COUNT),
        Source::Fresh(grade) => (grade_name(grade), 0, 0),
        Source::Custom => ("custom", 0, 0),
    };
    Ok(to_js(&LevelView {
        board: level.start.text(),
        source,
        number,
        count,
        par: level.par().map(|par| par as u32),
        lesson: campaign::lesson(number).filter(|_| source == "campaign"),
        labels: &level.labels,
    }))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Counts {
    keeper: usize,
    moves: usize,
    pushes: usize,
    last_move: String,
}

#[wasm_bindgen(js_name = sokobanCounts, unchecked_return_type = "SokobanCounts")]
pub fn sokoban_counts(game: &Game) -> Result<JsValue> {
    let sokoban = game.0.rules::<Sokoban>()?;
    let last_start = sokoban.move_starts.last().copied().unwrap_or(0);
    Ok(to_js(&Counts {
        keeper: sokoban.board.size().index_of(sokoban.board.keeper()),
        moves: sokoban.steps.len(),
        pushes: sokoban.pushes,
        last_move: lurd::write(&sokoban.steps[last_start..]),
    }))
}

/// A sum for each cell: 1 wall, 2 floor, 4 goal, 8 box, 16 dead square, 32 stuck box.
#[wasm_bindgen(js_name = sokobanCells)]
pub fn sokoban_cells(game: &Game) -> Result<Vec<u8>> {
    let Sokoban {
        board, live_cells, ..
    } = game.0.rules()?;
    let describe = |cell| {
        u8::from(board.is_wall(cell))
            | u8::from(board.is_floor(cell)) << 1
            | u8::from(board.is_goal(cell)) << 2
            | u8::from(board.has_box(cell)) << 3
            | u8::from(!live_cells[cell]) << 4
    };
    let mut cells: Vec<u8> = board.size().cells().map(describe).collect();
    for cell in warnings::stuck_boxes(board, live_cells) {
        cells[board.size().index_of(cell)] |= 1 << 5;
    }
    Ok(cells)
}

/// 1 for each cell that the box can be pushed to.
#[wasm_bindgen(js_name = sokobanTargets)]
pub fn sokoban_targets(game: &Game, origin: usize) -> Result<Vec<u8>> {
    let board = &game.0.rules::<Sokoban>()?.board;
    let routes = BoxRoutes::of_box(board, board.size().cell_at(origin));
    let is_target = |cell| routes.as_ref().and_then(|routes| routes.pushes_to(cell));
    let cells = board.size().cells();
    Ok(cells.map(|cell| is_target(cell).is_some().into()).collect())
}

/// The move, as LURD, that pushes a box to a cell. Empty if there is none.
#[wasm_bindgen(js_name = sokobanRoute)]
pub fn sokoban_route(game: &Game, origin: usize, target: usize) -> Result<String> {
    let board = &game.0.rules::<Sokoban>()?.board;
    let routes = BoxRoutes::of_box(board, board.size().cell_at(origin));
    let route = routes.and_then(|mut routes| routes.route_to(board.size().cell_at(target)));
    let steps = lurd::play(&mut board.clone(), &route.unwrap_or_default())?;
    Ok(lurd::write(&steps))
}

/// Every step in effect, as LURD.
#[wasm_bindgen(js_name = sokobanSteps)]
pub fn sokoban_steps(game: &Game) -> Result<String> {
    Ok(lurd::write(&game.0.rules::<Sokoban>()?.steps))
}

/// Takes in the worker's answer about the present position.
#[wasm_bindgen(js_name = sokobanLearn)]
pub fn sokoban_learn(game: &mut Game, findings: &str) -> Result<()> {
    game.0.rules_mut::<Sokoban>()?.recall(findings)
}

#[derive(Serialize)]
struct AdviceView {
    kind: &'static str,
    count: usize,
    push: Option<(usize, Direction)>,
}

/// What is known without a search.
#[wasm_bindgen(js_name = sokobanAdvice, unchecked_return_type = "SokobanAdvice")]
pub fn sokoban_advice(game: &Game) -> Result<JsValue> {
    let sokoban = game.0.rules::<Sokoban>()?;
    let size = sokoban.board.size();
    let (kind, count, push) = match sokoban.advice() {
        Some(Advice::Push(lead)) => {
            let pushed = size.beside(lead.from, lead.way);
            let push = pushed.map(|cell| (size.index_of(cell), lead.way));
            ("push", lead.pushes_left, push)
        }
        Some(Advice::Lost { undos }) => ("lost", undos, None),
        Some(Advice::Unsolvable) => ("unsolvable", 0, None),
        None if sokoban.can_retrace() => ("retrace", 0, None),
        None => ("unknown", 0, None),
    };
    Ok(to_js(&AdviceView { kind, count, push }))
}
