//! A day's id, such as `daily/2027-03-01/mines`.

use crate::error::{Result, quoted};
use crate::options::{bad_option, whole_number};

/// The day's seed and the game's name, if this is a daily id.
pub fn read(id: &str) -> Result<Option<(u32, &str)>> {
    let Some(("daily", rest)) = id.split_once('/') else {
        return Ok(None);
    };
    let (date, name) = rest.split_once('/').unwrap_or((rest, ""));
    let seed = seed_of(date)
        .ok_or_else(|| bad_option(format!("{} is not a date such as 2027-03-01", quoted(date))))?;
    Ok(Some((seed, name)))
}

/// The date's digits as one number.
fn seed_of(date: &str) -> Option<u32> {
    let (year, rest) = date.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    if (year.len(), month.len(), day.len()) != (4, 2, 2) {
        return None;
    }
    let (year, month, day) = (
        whole_number(year)?,
        whole_number(month)?,
        whole_number(day)?,
    );
    let exists = (1..=days_in(year, month)?).contains(&day);
    exists.then_some(year * 10_000 + month * 100 + day)
}

fn days_in(year: u32, month: u32) -> Option<u32> {
    let is_leap_year =
        year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
    match month {
        2 => Some(28 + u32::from(is_leap_year)),
        4 | 6 | 9 | 11 => Some(30),
        1..=12 => Some(31),
        _ => None,
    }
}
