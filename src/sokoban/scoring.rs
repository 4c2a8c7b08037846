//! Sokoban is scored by pushes over par, which can be compared from one level to another.

use super::Sokoban;
use super::level::Source;
use crate::rules::{Rules, Status};
use crate::scoring::{Measures, Scoring, StarTargets, thousandths_done};

impl Scoring for Sokoban {
    fn mode(&self) -> String {
        self.level.source.mode().into()
    }

    fn score_measure(&self) -> &'static str {
        "overPar"
    }

    /// Custom levels range from trivial to unsolved, so are not compared.
    fn score(&self, _: u32) -> Option<u32> {
        let par = self.level.par();
        let par = par.filter(|_| self.level.source != Source::Custom)?;
        self.pushes.saturating_sub(par).try_into().ok()
    }

    fn measure(&self, measures: Measures, _: u32) -> Measures {
        let measures = self.with_counts(measures);
        match self.level.par() {
            Some(par) => measures.with_count("par", par),
            None => measures,
        }
    }

    fn board_ranks(&self, _: u32) -> Measures {
        self.with_counts(Measures::default())
    }

    /// By boxes on goals. Pushes still needed would tell whether a push was right.
    fn race_progress(&self) -> u32 {
        match self.status() {
            Status::Won => thousandths_done(0, 1),
            _ => thousandths_done(
                self.board.boxes_off_goals(),
                self.level.start.boxes_off_goals(),
            ),
        }
    }

    fn star_targets(&self) -> Option<StarTargets> {
        self.level.pushes_to_match().map(star_targets_for)
    }
}

/// A detour costs two pushes, and the second star allows one for every eight of par.
pub fn star_targets_for(par: usize) -> StarTargets {
    StarTargets {
        measure: "pushes",
        two: par + 2 * par.div_ceil(8),
        three: par,
    }
}

impl Sokoban {
    fn with_counts(&self, measures: Measures) -> Measures {
        measures
            .with_count("pushes", self.pushes)
            .with_count("moves", self.steps.len())
    }
}
