//! A day's id, such as `daily/2027-03-01/mines`. Friends compare a day's results, so what a
//! date deals may never change.

mod before_the_week;
mod date;
mod level_names;
mod week;

use serde::Serialize;

use super::Game;
use super::registry::{game_names, unknown_game};
use crate::error::Result;
use date::Date;
use week::Day;

/// A Monday. Earlier days are all of one kind.
pub const WEEK_BEGINS: Date = Date {
    year: 2027,
    month: 1,
    day: 4,
};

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

/// The ordinary id that `<date>/<game>` stands for.
pub fn id_of(path: &str) -> Result<String> {
    let (date, name) = read(path)?;
    let id = match Day::of(date) {
        Some(day) => day.id(name),
        None => before_the_week::id(date, name),
    };
    id.ok_or_else(|| unknown_game(name))
}

/// What the first release deals, which knows no week.
pub fn id_before_the_week(path: &str) -> Result<String> {
    let (date, name) = read(path)?;
    before_the_week::id(date, name).ok_or_else(|| unknown_game(name))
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

fn read(path: &str) -> Result<(Date, &str)> {
    let (date, name) = path.split_once('/').unwrap_or((path, ""));
    Ok((date.parse()?, name))
}
