//! What a game provides to be raced by link. `game::challenge` is built on it.

use crate::error::Result;
use crate::packing::{Field, Packer, TextContext, Unpacker};

/// How a game is raced, asked of the race's board. Links depend on every answer, so none may change.
pub trait Racing {
    /// The measures that decide a race, the first before the second.
    fn race_measures(&self) -> &'static [&'static str];
    /// The option by which an id spells out the board, so that no generator has to run.
    fn board_option() -> &'static str
    where
        Self: Sized;
    /// The id that a rival starts from. It holds no title and no solution.
    fn race_id(&self) -> String;

    /// Options that follow `race_id` in a link, to say what the board is called.
    fn race_labels(&self) -> String {
        String::new()
    }

    /// What decides a race that both players won. It is `timeMs`, or among `race_measures`.
    fn measures_between_winners(&self) -> &'static [&'static str] {
        self.race_measures()
    }

    /// Whether this lost game can still beat another run.
    fn ranks_loss(&self) -> bool {
        false
    }

    /// Where the first move lays the board: an id of the game before that move.
    fn unlaid_id(&self) -> Option<String> {
        None
    }

    /// What `next_id` can give for a game of ours but not for the same board by its `race_id`.
    fn rematch_ids(&self) -> Vec<String> {
        Vec::new()
    }

    /// `previous` is the move before it in the log, or empty.
    fn pack_move(&self, played: &str, previous: &str, packer: &mut Packer) -> Result<()> {
        pack_as_text(played, previous, packer);
        Ok(())
    }

    fn unpack_move(&self, previous: &str, unpacker: &mut Unpacker) -> Result<String> {
        unpack_as_text(previous, unpacker)
    }
}

/// Packs a move letter by letter, which suits any game.
pub fn pack_as_text(played: &str, previous: &str, packer: &mut Packer) {
    packer.text(move_after(previous), TextContext::CharacterBefore, played);
}

pub fn unpack_as_text(previous: &str, unpacker: &mut Unpacker) -> Result<String> {
    unpacker.text(move_after(previous), TextContext::CharacterBefore)
}

fn move_after(previous: &str) -> Field {
    Field::named("move").given(previous.chars().next().unwrap_or_default())
}
