//! Where a level stands among its kind, and which comes next.

use super::campaign::LEVEL_COUNT;
use super::level::{Source, campaign_id, grade_name};
use super::rounds::ROUND_COUNT;

impl Source {
    /// The key under which results are kept.
    pub fn mode(self) -> &'static str {
        match self {
            Self::Campaign(_) => "campaign",
            Self::Round(_) => "round",
            Self::Fresh(grade) => grade_name(grade),
            Self::Custom => "custom",
        }
    }

    /// The level's number in the campaign or the rounds, and how many levels those have.
    pub fn place(self) -> Option<(u32, u32)> {
        match self {
            Self::Campaign(number) => Some((number, LEVEL_COUNT)),
            Self::Round(number) => Some((number, ROUND_COUNT)),
            Self::Fresh(_) | Self::Custom => None,
        }
    }

    /// Another level like this one.
    pub fn another_id(self) -> String {
        match self {
            Self::Campaign(LEVEL_COUNT) => "sokoban?grade=hard".into(),
            Self::Campaign(number) => campaign_id(number + 1),
            Self::Round(number) => format!("sokoban?round={number}"),
            Self::Fresh(grade) => format!("sokoban?grade={}", grade_name(grade)),
            Self::Custom => "sokoban?grade=medium".into(),
        }
    }

    /// Where a win leads. After the last round comes the first. A pack's levels are not known here.
    pub fn onward_id(self) -> Option<String> {
        match self {
            Self::Round(number) => Some(Self::Round(number % ROUND_COUNT + 1).another_id()),
            Self::Custom => None,
            Self::Campaign(_) | Self::Fresh(_) => Some(self.another_id()),
        }
    }
}
