//! What searches have found, and its text, which is kept in saves and sent by the worker.

use super::board::{Board, Step};
use super::lurd;
use crate::error::{Error, ErrorKind, Result};
use crate::options::whole_number;

#[derive(Default, Clone)]
pub struct Findings {
    /// A solution from the start: the player's steps up to the search, then the solver's.
    pub plan: Vec<Step>,
    /// Where hints may join the plan. The player's own steps may wander, so are a last resort.
    pub first_step: usize,
    /// After this many of the moves in effect, the level is proved lost.
    pub lost_after: Option<usize>,
}

impl Findings {
    pub fn go_back_to(&mut self, moves: usize) {
        self.lost_after = self.lost_after.filter(|&lost| lost <= moves);
    }

    /// Takes in a search of the present position. An earlier plan is kept if it found none.
    pub fn add(&mut self, newer: Self) {
        if !newer.plan.is_empty() {
            *self = newer;
        } else if newer.lost_after.is_some() {
            self.lost_after = newer.lost_after;
        } else {
            self.first_step = 0;
        }
    }

    /// `first_step`, the plan, and `lost_after` if known, between commas.
    pub fn write(&self) -> String {
        let plan = lurd::write(&self.plan);
        match self.lost_after {
            Some(lost_after) => format!("{},{plan},{lost_after}", self.first_step),
            None if plan.is_empty() => plan,
            None => format!("{},{plan}", self.first_step),
        }
    }

    pub fn read(notes: &str, start: &Board, moves: usize) -> Result<Self> {
        let number = |text, most: usize| {
            let number = whole_number(text).map(|number| number as usize);
            let fitting = number.filter(|&number| number <= most);
            fitting
                .ok_or_else(|| Error::new(ErrorKind::DamagedSave, "its hint plan cannot be read"))
        };
        if notes.is_empty() {
            return Ok(Self::default());
        }
        let (first_step, rest) = notes.split_once(',').unwrap_or_default();
        let (plan, lost_after) = match rest.split_once(',') {
            Some((plan, lost_after)) => (plan, Some(number(lost_after, moves)?)),
            None => (rest, None),
        };
        let plan = match plan {
            "" => Vec::new(),
            _ => lurd::winning_steps(start, plan)?,
        };
        Ok(Self {
            first_step: number(first_step, plan.len())?,
            plan,
            lost_after,
        })
    }
}
