//! A Sokoban race: the same level, for the fewest pushes and then the fewest moves.

use super::Sokoban;
use super::level::{GRADES, Source, on_one_line};
use super::rounds::ROUND_COUNT;
use crate::options::only_options;
use crate::racing::Racing;

impl Racing for Sokoban {
    fn race_measures(&self) -> &'static [&'static str] {
        &["pushes", "moves"]
    }

    fn board_option() -> &'static str {
        "board"
    }

    /// Without escapes, which would only lengthen the link.
    fn race_id(&self) -> String {
        format!("sokoban?board={}", on_one_line(&self.level.start.text()))
    }

    fn race_labels(&self) -> String {
        only_options(&self.level.id(), &["round", "grade", "title", "author"])
    }

    fn rematch_ids(&self) -> Vec<String> {
        let grades = GRADES.map(|(_, grade)| Source::Fresh(grade));
        let sources = grades
            .into_iter()
            .chain((1..=ROUND_COUNT).map(Source::Round));
        sources.map(Source::another_id).collect()
    }
}
