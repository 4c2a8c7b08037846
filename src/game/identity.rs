//! Which board a game is played on, and a second attempt at it.

use serde::Serialize;

use super::Game;
use crate::error::Result;
use crate::rules::MoveKind;

/// A game's board, whatever address led to it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BoardIdentity {
    /// The same for the whole life of a game.
    pub key: String,
    /// The key of the hidden layout now in effect, if there is one.
    pub secret_key: Option<String>,
    /// We dealt it. It did not arrive spelt out.
    pub is_dealt: bool,
    /// Help with one attempt marks all later ones.
    pub help_sticks: bool,
    /// Something on it is hidden, so to have seen it is help.
    pub has_secrets: bool,
    /// Whether it is raced against the clock.
    pub is_timed: bool,
}

impl Game {
    /// Which board this is, whatever id led to it.
    pub fn board(&self) -> BoardIdentity {
        let identity = self.position.identity();
        BoardIdentity {
            key: self.board_key.clone(),
            secret_key: identity.secret_key,
            is_dealt: self.is_dealt,
            help_sticks: !identity.is_designed,
            has_secrets: identity.has_secrets,
            is_timed: identity.is_timed,
        }
    }

    /// The id for a link: whoever opens it gets the same board, whatever they do first.
    pub fn link_id(&self) -> String {
        self.position.link_id()
    }

    /// The same board from its start, with an empty log and clock.
    pub fn restart(&self) -> Result<Self> {
        let board = self.board();
        let mut game = Self::deal(&self.id(), self.is_dealt)?;
        game.position.inherit(self.position.as_ref());
        game.is_assisted = (board.help_sticks && self.is_assisted) || self.has_seen(&board);
        Ok(game)
    }

    /// Whether any of the board's secrets were seen. Undoing the move that laid them hides
    /// nothing, since the same move would lay them again.
    fn has_seen(&self, board: &BoardIdentity) -> bool {
        let lays_secrets = |played| self.position.kind_of(played) == Ok(MoveKind::LaysSecrets);
        let shows_secrets = |played| board.secret_key.is_some() || lays_secrets(played);
        board.has_secrets && self.log.moves().any(shows_secrets)
    }
}
