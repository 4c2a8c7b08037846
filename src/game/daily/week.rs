//! The week climbs from Monday to Saturday, and Sunday is large and unhurried.
//! Each table has a row a day, from Monday.

use super::date::Date;
use super::{WEEK_BEGINS, level_names};
use crate::grid::{Cell, Size};
use crate::random::Random;

/// Width, height, mines and the logic needed. Ten columns fit an upright phone.
const MINEFIELDS: [(usize, usize, usize, &str); 7] = [
    (7, 9, 8, "one"),
    (8, 11, 14, "one"),
    (8, 11, 15, "two"),
    (9, 13, 26, "two"),
    (9, 13, 23, "deep"),
    (10, 16, 36, "deep"),
    (10, 16, 27, "two"),
];

/// The grade under which the level's result is kept.
const GRADES: [&str; 7] = ["easy", "easy", "medium", "medium", "hard", "hard", "medium"];

const SHUFFLES: [&str; 7] = [
    "size=3x3",
    "size=4x3",
    "size=3x5",
    "size=4x4",
    "size=4x5",
    "size=5x5",
    "size=6x7&shuffle=gentle",
];

/// Later pictures join the gallery, and not the days.
const DAILY_PICTURES: usize = 16;

/// The options of every week, and the twists and boards that the weeks take in turn.
#[rustfmt::skip]
const SNAKES: [(&str, &[&str], &[&str]); 7] = [
    ("size=10x14&step=220&apples=2&goal=15", &["peaceful", "portals"], &["edges=wrap"]),
    ("size=12x16&step=200&apples=2&goal=18", &["poison", "rubble", "portals"], &["edges=wrap", "edges=walls"]),
    ("size=14x20&step=185&apples=2&goal=20", &["flip", "poison", "rubble"], &["edges=walls", "maze=corners"]),
    ("size=14x20&step=170&apples=2&goal=24", &["portals", "flip", "poison"], &["maze=pillars", "maze=tunnel"]),
    ("size=14x20&step=155&goal=27", &["rubble", "portals", "flip"], &["maze=tunnel", "maze=mill"]),
    ("size=14x20&step=140&goal=30", &["poison", "rubble", "portals"], &["maze=rooms", "maze=mill"]),
    ("size=18x26&step=200&apples=5&goal=40", &["peaceful"], &["edges=wrap", "maze=pillars", "maze=corners"]),
];

#[derive(Clone, Copy)]
pub struct Day {
    /// From 0, the first Monday.
    number: usize,
    seed: u32,
}

impl Day {
    /// `None` before the week began.
    pub fn of(date: Date) -> Option<Self> {
        Some(Self {
            number: date.days_since(WEEK_BEGINS)?,
            seed: date.seed(),
        })
    }

    pub fn id(self, game: &str) -> Option<String> {
        Some(match game {
            "mines" => self.mines(),
            #[cfg(feature = "sokoban")]
            "sokoban" => self.sokoban(),
            #[cfg(feature = "slide")]
            "slide" => self.slide(),
            "snake" => self.snake(),
            _ => return None,
        })
    }

    pub fn grade(self) -> &'static str {
        GRADES[self.weekday()]
    }

    pub fn level_name(self) -> String {
        level_names::name_of(self.number)
    }

    #[cfg(feature = "slide")]
    fn picture(self) -> &'static str {
        // In steps of five, so that one day's is from another set than the last's.
        crate::slide::pictures::PICTURES[self.number * 5 % DAILY_PICTURES]
    }

    fn weekday(self) -> usize {
        self.number % 7
    }

    fn mines(self) -> String {
        let (width, height, mines, logic) = MINEFIELDS[self.weekday()];
        let (size, seed) = (Size::new(width, height), self.seed);
        let mut random = Random::new(seed);
        let inland = Cell::new(2 + random.below(width - 4), 2 + random.below(height - 4));
        let start = size.index_of(inland);
        format!("mines?size={size}&mines={mines}&logic={logic}&seed={seed}&start={start}")
    }

    #[cfg(feature = "sokoban")]
    fn sokoban(self) -> String {
        use crate::sokoban::{generator::weekday_level, level::board_id};
        let puzzle = weekday_level(self.weekday(), self.seed);
        let id = board_id(&puzzle.board.text(), &self.level_name(), "");
        format!("{id}&grade={}&solution={}", self.grade(), puzzle.solution)
    }

    #[cfg(feature = "slide")]
    fn slide(self) -> String {
        let (options, picture) = (SHUFFLES[self.weekday()], self.picture());
        format!("slide?{options}&picture={picture}&seed={}", self.seed)
    }

    fn snake(self) -> String {
        let (options, twists, boards) = SNAKES[self.weekday()];
        let week = self.number / 7;
        let (twist, board) = (twists[week % twists.len()], boards[week % boards.len()]);
        format!("snake?{options}&{board}&twist={twist}&seed={}", self.seed)
    }
}
