//! What can be said of a day's game without waiting for its deal.

use serde::Serialize;

use super::week::Day;
use super::{before_the_week, id_of, read};
use crate::error::Result;
use crate::game::Game;
use crate::options::{Options, without_options};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DailyPlan {
    mode: String,
    /// A level's name.
    title: Option<String>,
    picture: Option<String>,
}

/// The plan of `<date>/<game>`.
pub fn plan_of(path: &str) -> Result<DailyPlan> {
    let (date, game) = read(path)?;
    let day = Day::of(date);
    if game == "sokoban" {
        return Ok(DailyPlan {
            mode: day.map_or(before_the_week::GRADE, Day::grade).into(),
            title: day.map(Day::level_name),
            picture: None,
        });
    }
    // With no first dig, no mines are laid.
    let id = without_options(&id_of(path)?, &["start"]);
    Ok(DailyPlan {
        mode: Game::new(&id)?.mode(),
        title: None,
        picture: option_of(&id, "picture")?,
    })
}

/// Whether the game fits that day's plan. It is a quick test, which spares most links a deal.
pub fn could_be_daily(game: &Game, date: &str) -> Result<bool> {
    let id = game.id();
    let (name, _) = id.split_once('?').unwrap_or_default();
    let plan = plan_of(&format!("{date}/{name}"))?;
    Ok(plan.mode == game.mode() && plan.title == option_of(&id, "title")?)
}

fn option_of(id: &str, name: &str) -> Result<Option<String>> {
    let (_, query) = id.split_once('?').unwrap_or_default();
    Ok(Options::parse(query)?.text(name))
}
