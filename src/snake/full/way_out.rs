//! "Could I have lived?": the last moment of a lost game from which the autopilot survives.

use std::collections::VecDeque;

use serde::Serialize;

use crate::Game;
use crate::error::Result;
use crate::grid::Direction;
use crate::rules::{Rules, Status};
use crate::snake::Snake;
use crate::snake::field::Spot;
use crate::snake::moves::Move;

/// How many moments are tried, from the last one back.
const MOST_MOMENTS: usize = 200;
/// A snake has got out once all of it has moved on, and it has lived this many steps more.
const SPARE_STEPS: usize = 20;
/// The way that is shown ends at an apple, but not before this many steps.
const FEWEST_SHOWN: usize = 6;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct WayOut {
    /// The game's moves up to that moment.
    pub moves: Vec<String>,
    /// How many steps before the crash it was, counting the crash.
    pub steps_back: usize,
    /// The way of each step from there.
    pub ways: Vec<Direction>,
    /// Where the head is after each of them.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub spots: Vec<Spot>,
}

/// An answer even when there is no way out, so that the page can tell it from no answer.
#[cfg(target_arch = "wasm32")]
#[derive(Serialize, tsify::Tsify)]
pub struct SecondChance {
    pub way: Option<WayOut>,
}

impl WayOut {
    /// `None` unless the game is lost, and some moment near its end had a way out.
    pub fn of(game: &Game) -> Result<Option<Self>> {
        let end = game.rules::<Snake>()?;
        if end.status() != Status::Lost {
            return Ok(None);
        }
        let (id, moves) = game.recording();
        let mut snake = Game::new(id)?.rules::<Snake>()?.clone();
        // Each has its number of moves, and no turn queued, so the player is free to choose.
        let mut moments = VecDeque::new();
        for (count, text) in moves.iter().enumerate() {
            if snake.turns.is_empty() && end.steps - snake.steps <= MOST_MOMENTS {
                moments.push_front((count, snake.clone()));
            }
            snake.apply(&text.parse::<Move>()?)?;
        }
        Ok(moments.into_iter().find_map(|(count, moment)| {
            let steps_back = end.steps - moment.steps;
            let (ways, spots) = escape(moment)?.into_iter().unzip();
            // Even the very first moment needs the swipe that starts the game.
            let played = if count == 0 { &["r"] } else { &moves[..count] };
            let moves = played.iter().map(|&text| text.into()).collect();
            Some(Self {
                moves,
                steps_back,
                ways,
                spots,
            })
        }))
    }
}

fn escape(mut snake: Snake) -> Option<Vec<(Direction, Spot)>> {
    let mut steps = Vec::new();
    let mut shown = None;
    let enough = snake.body.len() + SPARE_STEPS;
    while steps.len() < enough && snake.status() == Status::Playing {
        steps.push((snake.step_by_autopilot(), snake.body.head()));
        if snake.steps_since_meal == 0 && steps.len() >= FEWEST_SHOWN {
            shown.get_or_insert(steps.len());
        }
    }
    steps.truncate(shown.unwrap_or(enough));
    (snake.status() != Status::Lost).then_some(steps)
}
