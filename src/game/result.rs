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
    /// False for a game that is lost or unfinished.
    pub is_won: bool,
    /// The player had a hint, or took back a loss.
    pub is_assisted: bool,
    /// In the game's own unit. A lost or unfinished puzzle has none.
    pub score: Option<u32>,
    /// Within the mode. Lower is better.
    pub rank: Option<f64>,
    /// From 0 to 3.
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
    /// In any status, since a game that is given up is recorded too.
    pub fn result(&self) -> GameResult {
        let (scoring, board) = (self.position.scoring(), self.board());
        let ranked_score = self.score().filter(|_| !scoring.is_walkover());
        let is_ranked = self.is_finished() && !scoring.is_walkover();
        GameResult {
            board_key: board.secret_key.unwrap_or(board.key),
            mode: scoring.mode(),
            counts_for_mode: board.is_dealt || self.position.identity().is_designed,
            is_won: self.status() == Status::Won,
            is_assisted: self.is_assisted,
            score: self.score(),
            rank: ranked_score.map(|score| scoring.rank(score)),
            stars: self.stars(),
            measures: self.measures(),
            board_ranks: is_ranked.then(|| scoring.board_ranks(self.time_ms())),
        }
    }

    /// What the counters and the result show.
    pub fn measures(&self) -> Measures {
        self.measures_of_play().with("stars", self.stars().into())
    }

    /// How far the game has come: thousandths of a puzzle, or Snake's score.
    pub fn race_progress(&self) -> u32 {
        self.position.scoring().race_progress()
    }

    /// None where one star is all that can be had.
    pub fn star_targets(&self) -> Option<StarTargets> {
        let scoring = self.position.scoring();
        let can_excel = !self.is_assisted && !scoring.is_walkover();
        scoring.star_targets().filter(|_| can_excel)
    }

    /// None until the game is over.
    pub(crate) fn score(&self) -> Option<u32> {
        let score = self.position.scoring().score(self.time_ms());
        score.filter(|_| self.status() != Status::Playing)
    }

    fn stars(&self) -> u8 {
        if !self.is_finished() {
            return 0;
        }
        let earned = |targets: StarTargets| {
            Some(targets.stars_for(self.measures_of_play().get(targets.measure)?))
        };
        self.star_targets().and_then(earned).unwrap_or(1)
    }

    pub(super) fn is_finished(&self) -> bool {
        match self.status() {
            Status::Playing => false,
            Status::Won => true,
            Status::Lost => self.position.scoring().is_finished_by_loss(),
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
