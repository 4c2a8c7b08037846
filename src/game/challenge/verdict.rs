//! Who won a race, and by how much.

use serde::Serialize;

use super::run::RaceRun;
use crate::scoring::Gap;

/// A `winner` is a place in the challenge's runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum RaceVerdict {
    /// Both finished, and this is the first measure in which they differ.
    Margin {
        /// The place of the winning run.
        winner: usize,
        /// The measure that decided it.
        measure: &'static str,
        /// By how much.
        margin: u32,
    },
    /// Just one of the two finished.
    OnlyFinisher {
        /// The place of that run.
        winner: usize,
    },
    /// The runs are equal in every deciding measure.
    Tie,
    /// Neither finished.
    NoFinisher,
}

impl RaceVerdict {
    pub(super) fn of(first: &RaceRun, second: &RaceRun, measures: &[&'static str]) -> Self {
        match (first.is_finished, second.is_finished) {
            (false, false) => return Self::NoFinisher,
            (true, false) => return Self::OnlyFinisher { winner: 0 },
            (false, true) => return Self::OnlyFinisher { winner: 1 },
            (true, true) => {}
        }
        for &measure in measures {
            let (first, second) = (first.measure(measure), second.measure(measure));
            if let Some(gap) = Gap::of_figures(measure, second.into(), first.into()) {
                return Self::Margin {
                    winner: usize::from(gap.is_better),
                    measure,
                    margin: gap.by as u32,
                };
            }
        }
        Self::Tie
    }
}
