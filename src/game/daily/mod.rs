//! A day's id, such as `daily/2027-03-01/mines`. Friends compare a day's results, so what a
//! date deals may never change.

mod before_the_week;
mod date;
mod level_names;
pub mod plans;
mod week;

use super::registry::{self, unknown_game};
use crate::error::Result;
use date::Date;
use week::Day;

/// A Monday. Earlier days are all of one kind.
pub const WEEK_BEGINS: Date = Date {
    year: 2027,
    month: 1,
    day: 4,
};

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

/// Whether `id_of`, or the deal of the id that it gives, takes long enough to drop frames.
pub fn is_slow_to_deal(path: &str) -> bool {
    // A day's level is generated to write its id.
    path.ends_with("/sokoban") || id_of(path).is_ok_and(|id| registry::is_slow_to_deal(&id))
}

fn read(path: &str) -> Result<(Date, &str)> {
    let (date, name) = path.split_once('/').unwrap_or((path, ""));
    Ok((date.parse()?, name))
}
