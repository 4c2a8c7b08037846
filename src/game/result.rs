//! What a game comes to: its measures, its rank and its stars.

use serde::Serialize;

use super::Game;
use crate::rules::Status;
use crate::scoring::{Measures, StarTargets};

/// All that the records keep, so that comparing results takes no rule.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameResult {
    /// The same for every game on this board.
    pub board_key: String,
    /// The key under which results are compared.
    pub mode: String,
    /// False for a board that arrived spelt out, unless its mode is for just such boards.
    pub counts_for_mode: bool,
    /// Whether it is compared with other games on its board, and not with those of its mode.
    pub is_ranked_by_board: bool,
    /// False for a game that is lost or unfinished.
    pub is_won: bool,
    /// The player had a hint, or took back a loss.
    pub is_assisted: bool,
    /// What the score measures, such as `timeMs`.
    pub score_measure: &'static str,
    /// In the game's own unit. A lost or unfinished puzzle has none.
    pub score: Option<u32>,
    /// Within the mode. Lower is better.
    pub rank: Option<f64>,
    /// From 1 to 3 for a finished game, unless there is nothing to measure it by.
    pub stars: u8,
    /// As [`Game::measures`] gives them.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number>"))]
    pub measures: Measures,
    /// What the board keeps as its own best. Lower is better in each.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "Record<string, number> | undefined")
    )]
    pub board_ranks: Option<Measures>,
}

impl Game {
    /// In any status. A game that is still in play has no score.
    pub fn result(&self) -> GameResult {
        self.result_when(self.is_finished())
    }

    /// What the records keep if the player leaves now. An endless run then has its score.
    pub(crate) fn final_result(&self) -> GameResult {
        self.result_when(self.is_finished() || self.position.scoring().is_finished_by_any_end())
    }

    fn result_when(&self, is_finished: bool) -> GameResult {
        let (scoring, board) = (self.position.scoring(), self.board());
        let is_designed = self.position.identity().is_designed;
        let has_ended = is_finished || self.status() == Status::Lost;
        let score = scoring.score(self.time_ms()).filter(|_| has_ended);
        let is_ranked = is_finished && !scoring.is_walkover();
        GameResult {
            board_key: board.secret_key.unwrap_or(board.key),
            mode: scoring.mode(),
            counts_for_mode: board.is_dealt || is_designed,
            is_ranked_by_board: !board.is_dealt || is_designed,
            is_won: self.status() == Status::Won,
            is_assisted: self.is_assisted,
            score_measure: scoring.score_measure(),
            score,
            rank: score.filter(|_| is_ranked).map(|score| scoring.rank(score)),
            stars: if is_finished { self.stars() } else { 0 },
            measures: self.measures(),
            board_ranks: is_ranked.then(|| scoring.board_ranks(self.time_ms())),
        }
    }

    /// What the counters and the result show.
    pub fn measures(&self) -> Measures {
        let stars = if self.is_finished() { self.stars() } else { 0 };
        self.measures_of_play().with("stars", stars.into())
    }

    /// How far the game has come: thousandths of a puzzle, or Snake's score.
    pub fn race_progress(&self) -> u32 {
        self.position.scoring().race_progress()
    }

    /// None where there is no second star to be had.
    pub fn star_targets(&self) -> Option<StarTargets> {
        let scoring = self.position.scoring();
        let can_excel = !self.is_assisted && !scoring.is_walkover();
        scoring.star_targets().filter(|_| can_excel)
    }

    /// The stars that finishing here earns.
    fn stars(&self) -> u8 {
        let scoring = self.position.scoring();
        let earned = |targets: StarTargets| {
            let value = self.measures_of_play().get(targets.measure)?;
            Some(targets.stars_for(value, self.is_assisted || scoring.is_walkover()))
        };
        scoring.star_targets().and_then(earned).unwrap_or(0)
    }

    pub(super) fn is_finished(&self) -> bool {
        match self.status() {
            Status::Playing => false,
            Status::Won => true,
            Status::Lost => self.position.scoring().is_finished_by_any_end(),
        }
    }

    fn measures_of_play(&self) -> Measures {
        let time = Measures::default().with("timeMs", self.time_ms().into());
        self.position.scoring().measure(time, self.time_ms())
    }

    pub(super) fn time_ms(&self) -> u32 {
        self.clock.total_ms().try_into().unwrap_or(u32::MAX)
    }
}
