//! A Slide race: the same tiles, against the clock.

use super::Slide;
use crate::racing::Racing;

impl Racing for Slide {
    fn race_measures(&self) -> &'static [&'static str] {
        &["timeMs"]
    }

    fn board_option() -> &'static str {
        "board"
    }

    fn race_id(&self) -> String {
        self.board_id()
    }
}
