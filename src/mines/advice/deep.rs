//! Hints for when neither one clue nor two prove any cell safe.

use serde::Serialize;

use super::{Deduction, MinesAdvice, MinesPattern, MinesReason, Sight, chain};
use crate::budget::Budget;
use crate::error::Result;
use crate::grid::{Cell, Grid};
use crate::mines::logic::{Known, Logic};
use crate::mines::odds::odds;
use crate::mines::supposition::{Refutation, refutations};
use crate::rules::Action;

/// A supposition, clue by clue.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MinesChain {
    links: Vec<MinesLink>,
    /// The clue that would end up with too many mines, or with too few.
    broken: Cell,
    is_overfull: bool,
}

/// What one clue, or two, would make of the cells round them.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MinesLink {
    clues: Vec<Cell>,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
}

impl Sight {
    pub(super) fn deduce_deeply(&self, mut proved: Logic, budget: Budget) -> Result<Deduction> {
        let odds = odds(&mut proved, self.mines, budget)?;
        let safe = self.covered_up_to(0.0, &odds);
        Ok(match safe.is_empty() {
            true => Deduction::Stuck(proved, odds),
            false => Deduction::Proved(self.deep_advice(proved, &odds, &safe, budget)),
        })
    }

    fn deep_advice(
        &self,
        mut proved: Logic,
        odds: &Grid<f64>,
        safe: &[Cell],
        budget: Budget,
    ) -> MinesAdvice {
        // A flag that only a deep step proves counts too, so that the hints get past it.
        for flag in self.cells_where(|cell| self.is_flagged(cell) && odds[cell] == 1.0) {
            if proved.known(flag) == Known::Nothing {
                proved.decide(flag, Known::Mine);
            }
        }
        proved.exhaust();
        if let Some(advice) = self.simple_advice(&proved) {
            return advice;
        }
        let wrong_flags = self.flagged_among(safe);
        if !wrong_flags.is_empty() {
            return self.long_advice(&proved, &wrong_flags, budget);
        }
        let is_mine_or_length = |proof: &Refutation| {
            let distance = proof.cell.distance(self.focus);
            (proof.proved == Known::Mine, proof.clues.len(), distance)
        };
        let certain = self.cells_where(|cell| odds[cell] == 0.0 || odds[cell] == 1.0);
        let best = refutations(&mut proved, certain.into_iter()).min_by_key(is_mine_or_length);
        match best {
            Some(proof) => self.explain_supposition(proof, &proved),
            None => self.long_advice(&proved, safe, budget),
        }
    }

    fn explain_supposition(&self, proof: Refutation, proved: &Logic) -> MinesAdvice {
        let links = proof.links.iter().map(|link| {
            let those = |wanted| {
                let decided = link.decided.iter().filter(|(_, known)| *known == wanted);
                decided.map(|&(cell, _)| cell).collect()
            };
            MinesLink {
                clues: link.step.clues().collect(),
                safe: those(Known::Safe),
                mines: those(Known::Mine),
            }
        });
        let chain = MinesChain {
            links: links.collect(),
            broken: proof.broken,
            is_overfull: proof.is_overfull,
        };
        let mut advice = self.clear(proof.cell, MinesReason::Chain, proof.clues, proved);
        if proof.proved == Known::Mine {
            (advice.reason, advice.action) = (MinesReason::ChainMine, Action::Hold(proof.cell));
        }
        MinesAdvice {
            chain: Some(chain),
            pattern: Some(MinesPattern::Chain),
            ..advice
        }
    }

    /// For safe cells that no short supposition reaches: many clues, or the count of mines.
    fn long_advice(&self, proved: &Logic, safe: &[Cell], budget: Budget) -> MinesAdvice {
        if let Some((cell, clues)) = chain::shortest(proved, safe, budget) {
            return MinesAdvice {
                pattern: Some(MinesPattern::Chain),
                ..self.clear(cell, MinesReason::Chain, clues, proved)
            };
        }
        let count = self.mines - proved.count(Known::Mine);
        let reason = match count {
            0 => MinesReason::AllMinesFound,
            _ => MinesReason::MineCount,
        };
        let nearest = self.nearest(safe).unwrap_or(self.focus);
        // The count relies on every proved mine, even one that touches none of these clues.
        MinesAdvice {
            count,
            clues: self.cells_where(|cell| proved.is_live(cell)),
            pattern: Some(MinesPattern::Counting),
            ..self.clear(nearest, reason, Vec::new(), proved)
        }
    }
}
