//! How a game is measured and ranked. `game` builds results and stars on this.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// Named numbers, in the order in which they were added.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Measures(Vec<(&'static str, f64)>);

impl Measures {
    pub(crate) fn with(mut self, name: &'static str, value: f64) -> Self {
        self.0.push((name, value));
        self
    }

    pub(crate) fn with_count(self, name: &'static str, count: usize) -> Self {
        self.with(name, count as f64)
    }

    /// So many a second, or 0 if no time has passed.
    pub(crate) fn with_rate(self, name: &'static str, count: usize, clock_ms: u32) -> Self {
        match clock_ms {
            0 => self.with(name, 0.0),
            _ => self.with(name, count as f64 * 1000.0 / f64::from(clock_ms)),
        }
    }

    /// Each measure's name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, f64)> + '_ {
        self.0.iter().copied()
    }

    /// The measure of this name, such as `timeMs`, `moves` or `stars`.
    pub fn get(&self, name: &str) -> Option<f64> {
        let found = self.0.iter().find(|(known, _)| *known == name);
        found.map(|&(_, value)| value)
    }
}

impl IntoIterator for Measures {
    type Item = (&'static str, f64);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Measures {
    type Item = (&'static str, f64);
    type IntoIter = std::iter::Copied<std::slice::Iter<'a, Self::Item>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter().copied()
    }
}

/// As a struct, which JavaScript receives as a plain object. A map would become a `Map`.
impl Serialize for Measures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Measures", self.0.len())?;
        for (name, value) in &self.0 {
            fields.serialize_field(name, value)?;
        }
        fields.end()
    }
}

/// What the second and third stars need: at most this much, or for `score` at least this much.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StarTargets {
    /// The name of one of the game's measures.
    pub measure: &'static str,
    /// The target for two stars.
    pub two: usize,
    /// The target for three stars.
    pub three: usize,
}

impl StarTargets {
    /// For a finished game. The first star is for finishing, and is all that help can earn.
    pub(crate) fn stars_for(&self, value: f64, is_assisted: bool) -> u8 {
        if is_assisted {
            return 1;
        }
        let reaches = |target: usize| match is_higher_better(self.measure) {
            true => value >= target as f64,
            false => value <= target as f64,
        };
        1 + u8::from(reaches(self.two)) + u8::from(reaches(self.three))
    }
}

pub const HIGHER_IS_BETTER: [&str; 5] = [
    "score",
    "length",
    "efficiency",
    "threeBvPerSecond",
    "tilesPerSecond",
];

pub fn is_higher_better(measure: &str) -> bool {
    HIGHER_IS_BETTER.contains(&measure)
}

/// How one figure differs from another in the same measure.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Gap {
    pub by: f64,
    pub is_better: bool,
}

impl Gap {
    pub fn of_figures(measure: &str, figure: f64, other: f64) -> Option<Self> {
        let sign = if is_higher_better(measure) { -1.0 } else { 1.0 };
        Self::of_ranks(measure, sign * figure, sign * other)
    }

    /// Of ranks, lower is better. A clock shows whole tenths, so the gap between two times is
    /// the gap between what it showed, unless that is none.
    pub fn of_ranks(measure: &str, rank: f64, other: f64) -> Option<Self> {
        const TENTH_MS: f64 = 100.0;
        let as_shown = |time_ms: f64| (time_ms / TENTH_MS).floor() * TENTH_MS;
        let shown_gap = as_shown(rank) - as_shown(other);
        let gap = match measure {
            "timeMs" if shown_gap != 0.0 => shown_gap,
            _ => rank - other,
        };
        (gap != 0.0).then_some(Self {
            by: gap.abs(),
            is_better: gap < 0.0,
        })
    }
}

/// How much of the way there is behind, in thousandths. Further back than the start is still 0.
pub fn thousandths_done(left: usize, at_start: usize) -> u32 {
    (at_start.saturating_sub(left) * 1000 / at_start.max(1)) as u32
}

pub trait Scoring {
    /// The key under which results are compared. It is stored, so it never changes.
    fn mode(&self) -> String;
    /// What the score measures.
    fn score_measure(&self) -> &'static str;
    /// What the records keep. Asked only once the game has ended. A lost puzzle has no score.
    fn score(&self, clock_ms: u32) -> Option<u32>;
    /// Adds the game's own measures, `moves` among them.
    fn measure(&self, measures: Measures, clock_ms: u32) -> Measures;
    /// What a board keeps as its own best, each lower-is-better and the weightiest first.
    /// Asked only of a ranked finish.
    fn board_ranks(&self, clock_ms: u32) -> Measures;
    /// None where there is nothing to measure a win by, which then has no stars.
    fn star_targets(&self) -> Option<StarTargets>;
    /// How far the game has come. A rival sees it, so it must give away no secret or solution.
    fn race_progress(&self) -> u32;

    /// The score as a number of which lower is better.
    fn rank(&self, score: u32) -> f64 {
        score.into()
    }

    /// Whether the game counts as finished however it ends: by a loss, or by being left.
    fn is_finished_by_any_end(&self) -> bool {
        false
    }

    /// Whether the win took no play, and so sets no best.
    fn is_walkover(&self) -> bool {
        false
    }
}
