//! An attempt is a board and a log. Its title, picture and message are labels in its id, and
//! come from the occasion that opened it last.

use super::Game;
use crate::options::{only_options, without_options};

impl Game {
    /// This attempt with the labels of the game just opened on its board, if that changes it.
    pub fn reopened_as(&self, opened: &Self) -> Option<Self> {
        let keeps_own_deal = self.is_dealt && !opened.is_dealt;
        let reopened = self.dealt_again(if keeps_own_deal { self } else { opened }, opened)?;
        let is_changed = reopened.dealt_id != self.dealt_id || reopened.is_dealt != self.is_dealt;
        is_changed.then_some(reopened)
    }

    /// This attempt as that deal of ours, with its own labels, if the two have the same board.
    pub fn vouched_by(&self, dealt: &Self) -> Option<Self> {
        self.dealt_again(dealt, self)
    }

    /// The id for the address bar, which gives away no solution.
    pub fn address(&self) -> String {
        self.position.address()
    }

    fn dealt_again(&self, deal: &Self, labelled: &Self) -> Option<Self> {
        if deal.board_key != self.board_key {
            return None;
        }
        let labels = self.position.identity().labels;
        let id =
            without_options(&deal.dealt_id, labels) + &only_options(&labelled.dealt_id, labels);
        let mut game = Self::deal(&id, deal.is_dealt).ok()?;
        game.take_up(self.log.clone()).ok()?;
        game.position.recall(&self.notes()).ok()?;
        (game.clock, game.is_assisted) = (self.clock, self.is_assisted);
        // The same mines can come with another first dig, and the same level with another indent.
        let (before, after) = (self.text(), game.text());
        before
            .split_whitespace()
            .eq(after.split_whitespace())
            .then_some(game)
    }
}
