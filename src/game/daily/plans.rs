//! What each of a day's four games is, for the list of them.

use serde::Serialize;

use super::week::Day;
use super::{before_the_week, id_of};
use crate::error::Result;
use crate::game::Game;
use crate::game::registry::game_names;

/// What can be said of a day's game without waiting for its deal.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DailyPlan {
    game: &'static str,
    mode: String,
    /// A level's name.
    title: Option<String>,
    picture: Option<&'static str>,
}

pub fn plans(date: &str) -> Result<Vec<DailyPlan>> {
    let day = Day::of(date.parse()?);
    let plan = |game| {
        let is_level = game == "sokoban";
        // A level is the one deal that takes a noticeable time.
        let mode = match is_level {
            true => day.map_or(before_the_week::GRADE, Day::grade).into(),
            false => Game::new(&id_of(&format!("{date}/{game}"))?)?.mode(),
        };
        Ok(DailyPlan {
            game,
            mode,
            title: day.filter(|_| is_level).map(Day::level_name),
            picture: day.filter(|_| game == "slide").map(Day::picture),
        })
    };
    game_names().map(plan).collect()
}
