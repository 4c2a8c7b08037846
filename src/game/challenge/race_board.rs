//! The board of a race, as a rival first meets it.

use super::address::newer;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::options::Options;
use crate::packing::{Field, Packer, TextContext, Unpacker, garbled};
use crate::racing::Racing;
use crate::rules::{Rules, Status};

const QUERY: Field = Field::named("query");
const REMATCH: Field = Field::named("rematch");

/// The games that can be raced. A new game adds one line here.
const GAMES: &[Entry] = &[
    #[cfg(feature = "mines")]
    Entry::of::<crate::mines::Mines>(),
    #[cfg(feature = "sokoban")]
    Entry::of::<crate::sokoban::Sokoban>(),
    #[cfg(feature = "slide")]
    Entry::of::<crate::slide::Slide>(),
    #[cfg(feature = "snake")]
    Entry::of::<crate::snake::Snake>(),
];

struct Entry {
    name: &'static str,
    board_option: fn() -> &'static str,
    racing: fn(&Game) -> Option<&dyn Racing>,
}

impl Entry {
    const fn of<R: Rules + Racing>() -> Self {
        Self {
            name: R::NAME,
            board_option: R::board_option,
            racing: |game| Some(game.rules::<R>().ok()?),
        }
    }
}

pub struct RaceBoard {
    pub game_name: &'static str,
    pub id: String,
    /// Deals a fresh board of the same kind.
    pub rematch_id: String,
    /// Before any move.
    pub start: Game,
}

impl RaceBoard {
    pub fn of(game: &Game) -> Result<Self> {
        let (entry, racing) = racing_of(game)?;
        let id = racing.race_id() + &racing.race_labels();
        if !spells_out_its_board(entry, &id)? {
            let message = "there is no board to race on before the first move";
            return Err(Error::new(ErrorKind::BadArgument, message));
        }
        let mut board = Self::deal(entry, &id)?;
        if racing.rematch_ids().contains(&game.next_id()) {
            board.rematch_id = game.next_id();
        }
        Ok(board)
    }

    fn deal(entry: &Entry, id: &str) -> Result<Self> {
        let start = Game::new(id)?;
        Ok(Self {
            game_name: entry.name,
            id: racing_of(&start)?.1.race_id(),
            rematch_id: start.next_id(),
            start,
        })
    }

    pub fn racing(&self) -> Result<&dyn Racing> {
        Ok(racing_of(&self.start)?.1)
    }

    /// Whether the game is played on this very board, from the same start.
    pub fn is_board_of(&self, game: &Game) -> bool {
        racing_of(game).is_ok_and(|(_, racing)| racing.race_id() == self.id)
    }

    fn labelled_id(&self) -> Result<String> {
        Ok(self.id.clone() + &self.racing()?.race_labels())
    }

    pub fn pack(&self, packer: &mut Packer) -> Result<()> {
        packer.text(QUERY, TextContext::Nothing, query_of(&self.labelled_id()?));
        let rematch_ids = self.racing()?.rematch_ids();
        let rematch = rematch_ids.iter().position(|id| *id == self.rematch_id);
        packer.number(REMATCH, rematch.map_or(0, |place| place as u32 + 1));
        Ok(())
    }

    pub fn unpack(game_name: &str, unpacker: &mut Unpacker) -> Result<Self> {
        let entry = GAMES.iter().find(|entry| entry.name == game_name);
        let entry = entry.ok_or_else(newer)?;
        let id = format!(
            "{game_name}?{}",
            unpacker.text(QUERY, TextContext::Nothing)?
        );
        // Checked before the deal, so that a link cannot set a generator to work.
        if !spells_out_its_board(entry, &id)? {
            return Err(garbled());
        }
        let mut board = Self::deal(entry, &id)?;
        if board.labelled_id()? != id {
            return Err(garbled());
        }
        if let Some(place) = unpacker.number(REMATCH)?.checked_sub(1) {
            let mut rematch_ids = board.racing()?.rematch_ids().into_iter();
            board.rematch_id = rematch_ids.nth(place as usize).ok_or_else(garbled)?;
        }
        Ok(board)
    }
}

/// Whether a game has ended in a way that can win a race.
pub fn is_ranked_run(game: &Game) -> Result<bool> {
    Ok(game.is_finished() || (game.status() == Status::Lost && racing_of(game)?.1.ranks_loss()))
}

/// None for a game that cannot be raced.
pub fn as_racing(game: &Game) -> Option<&dyn Racing> {
    Some(racing_of(game).ok()?.1)
}

fn racing_of(game: &Game) -> Result<(&'static Entry, &dyn Racing)> {
    let mut entries = GAMES.iter();
    let found = entries.find_map(|entry| Some((entry, (entry.racing)(game)?)));
    found.ok_or_else(|| Error::new(ErrorKind::BadArgument, "this game cannot be raced"))
}

fn spells_out_its_board(entry: &Entry, id: &str) -> Result<bool> {
    Ok(Options::parse(query_of(id))?
        .text((entry.board_option)())
        .is_some())
}

fn query_of(id: &str) -> &str {
    id.split_once('?').unwrap_or_default().1
}
