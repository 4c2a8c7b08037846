//! What searches have found out about a game: its par, and the plan that hints follow.

use std::fmt::Write;

use serde::Serialize;

use super::board::Board;
use super::notation::{read_ways, write_ways};
use super::route::{HintRoute, Route};
use crate::error::{Error, ErrorKind, Result};
use crate::grid::Direction;
use crate::options::whole_number;

/// The length of a known solution.
#[derive(Debug, Clone, Copy, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RouteLength {
    pub moves: usize,
    pub is_shortest: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Advice {
    par: Option<RouteLength>,
    hint_route: Option<HintRoute>,
}

impl Advice {
    pub fn par(&self) -> Option<RouteLength> {
        self.par
    }

    pub fn with_par_alone(&self) -> Self {
        Self {
            par: self.par,
            hint_route: None,
        }
    }

    /// What remains of the plan, while the player is on it.
    pub fn remaining(&self) -> Option<RouteLength> {
        let hint_route = self
            .hint_route
            .as_ref()
            .filter(|hint_route| hint_route.detour == 0)?;
        Some(RouteLength {
            moves: hint_route.ways.len(),
            is_shortest: hint_route.is_proved,
        })
    }

    pub fn next_way(&self) -> Option<Direction> {
        self.hint_route.as_ref()?.next()
    }

    pub fn wants_search(&self, budget_ms: usize) -> bool {
        let hint_route = self.hint_route.as_ref();
        hint_route.is_none_or(|hint_route| hint_route.could_improve(budget_ms))
    }

    pub fn follow(&mut self, way: Direction) {
        self.hint_route = self
            .hint_route
            .take()
            .and_then(|hint_route| hint_route.after(way));
    }

    /// Takes in what was found on a copy of the game. Par may have come in the meantime.
    pub fn add(&mut self, found: Self) {
        let par = self
            .par
            .filter(|par| par.is_shortest)
            .or(found.par)
            .or(self.par);
        *self = Self { par, ..found };
    }

    /// Takes the length of a route that solves the deal, unless a shorter one is known.
    pub fn offer_par(&mut self, route: &Route) {
        let (moves, is_shortest) = (route.ways.len(), route.is_proved);
        if is_shortest || self.par.is_none_or(|par| moves < par.moves) {
            self.par = Some(RouteLength { moves, is_shortest });
        }
    }

    /// Takes a route that solves the board, unless the plan is shorter. So each hint that is
    /// followed leaves fewer moves than the last, and hints can never go round in a circle.
    pub fn offer_plan(&mut self, route: Route, searched_ms: usize) {
        match &mut self.hint_route {
            Some(hint_route) if hint_route.ways.len() <= route.ways.len() && !route.is_proved => {
                hint_route.is_proved &= hint_route.detour == 0;
                hint_route.detour = 0;
                hint_route.first_length = hint_route.ways.len();
                hint_route.searched_ms = searched_ms;
            }
            _ => self.hint_route = Some(HintRoute::new(route, searched_ms)),
        }
    }

    /// Two numbers for par (0 when unknown), then four and the moves if there is a plan.
    pub fn write(&self) -> String {
        let par = self.par.unwrap_or_default();
        let mut text = format!("{} {}", par.moves, usize::from(par.is_shortest));
        if let Some(hint_route) = &self.hint_route {
            let is_proved = usize::from(hint_route.is_proved);
            for number in [
                hint_route.detour,
                is_proved,
                hint_route.first_length,
                hint_route.searched_ms,
            ] {
                // Writing to a `String` cannot fail.
                let _ = write!(text, " {number}");
            }
            text.push(' ');
            text.push_str(&write_ways(hint_route.ways.iter().rev().copied()));
        }
        text
    }

    pub fn read(text: &str, board: &Board) -> Result<Self> {
        if text.is_empty() {
            return Ok(Self::default());
        }
        let advice = Self::from_words(&mut text.split(' '), board);
        advice
            .ok_or_else(|| Error::new(ErrorKind::DamagedSave, "its plan does not solve its board"))
    }

    fn from_words(words: &mut std::str::Split<'_, char>, board: &Board) -> Option<Self> {
        let has_plan = words.clone().nth(2).is_some();
        let mut number = || Some(whole_number(words.next()?)? as usize);
        let (moves, is_shortest) = (number()?, number()? == 1);
        let par = (moves > 0).then_some(RouteLength { moves, is_shortest });
        if !has_plan {
            return Some(Self {
                par,
                hint_route: None,
            });
        }
        let (detour, is_proved) = (number()?, number()? == 1);
        let (first_length, searched_ms) = (number()?, number()?);
        let ways = read_ways(words.next()?)?;
        let is_true = detour <= ways.len() && board.is_solved_by(&ways);
        let hint_route = Some(HintRoute {
            detour,
            first_length,
            ..HintRoute::new(Route { ways, is_proved }, searched_ms)
        });
        is_true.then_some(Self { par, hint_route })
    }
}
