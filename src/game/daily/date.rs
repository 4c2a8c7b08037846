//! Dates of the Gregorian calendar, written `2027-03-01`.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result, quoted};
use crate::options::{bad_option, whole_number};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    /// The day's seed: the date's digits as one number.
    pub fn seed(self) -> u32 {
        self.year * 10_000 + self.month * 100 + self.day
    }

    /// `None` if that date is later than this.
    pub fn days_since(self, earlier: Self) -> Option<usize> {
        self.ordinal().checked_sub(earlier.ordinal())
    }

    /// How many days came before it, from the year 0.
    fn ordinal(self) -> usize {
        let leap_days = self.year.div_ceil(4) - self.year.div_ceil(100) + self.year.div_ceil(400);
        let in_earlier_months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        (self.year * 365 + leap_days + in_earlier_months + self.day - 1) as usize
    }

    fn read(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        if (year.len(), month.len(), day.len()) != (4, 2, 2) {
            return None;
        }
        let (year, month, day) = (
            whole_number(year)?,
            whole_number(month)?,
            whole_number(day)?,
        );
        let exists = (1..=12).contains(&month) && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = || bad_option(format!("{} is not a date such as 2027-03-01", quoted(text)));
        Self::read(text).ok_or_else(refusal)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap_year =
        year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
    match month {
        2 => 28 + u32::from(is_leap_year),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_over_leap_years_and_centuries() {
        let monday: Date = "2027-01-04".parse().unwrap();
        let since = |text: &str| text.parse::<Date>().unwrap().days_since(monday);
        assert_eq!(since("2027-01-03"), None);
        assert_eq!(since("2028-03-01"), Some(422));
        assert_eq!(since("2100-03-01"), Some(26_719));
        assert_eq!(since("2401-01-01"), Some(136_598));
    }
}
