//! One player's attempt at a race.

use serde::{Serialize, Serializer};

use super::progress::{self, ProgressPoint};
use super::race_board::{RaceBoard, is_ranked_run};
use super::sender::{PersonId, Sender, tidy_name};
use super::timed_moves;
use crate::error::Result;
use crate::game::Game;
use crate::packing::{Field, Packer, TextContext, Unpacker, garbled};
use crate::rules::Status;
use crate::scoring::Measures;

const NAME: Field = Field::named("name");
const HAD_SEEN_BOARD: Field = Field::named("had seen the board");
const IS_ASSISTED: Field = Field::named("is assisted");
const HAS_MOVES: Field = Field::named("has moves");
const STATUS: Field = Field::named("status");
const IS_FINISHED: Field = Field::named("is finished");
const MEASURE: Field = Field::named("measure");

const STATUSES: [Status; 3] = [Status::Won, Status::Lost, Status::Playing];

/// One player's side of a race.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RaceRun {
    /// Who ran it. Links of version 1 do not say.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | undefined"))]
    pub id: Option<PersonId>,
    /// Plain text of 24 characters at most. It may be empty.
    pub name: String,
    /// Whether the player had seen the board before this run.
    pub had_seen_board: bool,
    /// Whether the player had help.
    pub is_assisted: bool,
    /// `playing` for a run that was given up.
    pub status: Status,
    /// A win, or in Snake a run that scored or had no goal.
    pub is_finished: bool,
    /// Without the moves there are only `timeMs`, `moves` and those that decide the race.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number>"))]
    pub measures: Measures,
    /// How far they had got, over time.
    pub progress: Vec<ProgressPoint>,
    /// The run as a save, unless the link had no room for its moves.
    #[serde(rename = "save", serialize_with = "as_save")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | undefined"))]
    pub game: Option<Game>,
}

impl RaceRun {
    pub(super) fn of(game: Game, sender: Sender) -> Result<Self> {
        Ok(Self {
            id: sender.id,
            name: tidy_name(sender.name),
            had_seen_board: sender.had_seen_board,
            is_assisted: game.is_assisted,
            status: game.status(),
            is_finished: is_ranked_run(&game)?,
            measures: game.measures(),
            progress: progress::of_game(&game)?,
            game: Some(game),
        })
    }

    /// A whole number, as are all the measures that decide a race.
    pub(super) fn measure(&self, name: &str) -> u32 {
        self.measures.get(name).unwrap_or_default() as u32
    }

    /// Packs the run under this name. With no `time_unit_ms`, the moves are left out.
    pub(super) fn pack(
        &self,
        name: &str,
        board: &RaceBoard,
        time_unit_ms: Option<u32>,
        packer: &mut Packer,
    ) -> Result<()> {
        PersonId::pack(self.id, packer);
        packer.text(NAME, TextContext::Nothing, name);
        packer.flag(HAD_SEEN_BOARD, self.had_seen_board);
        packer.flag(IS_ASSISTED, self.is_assisted);
        let moves = self.game.as_ref().zip(time_unit_ms);
        packer.flag(HAS_MOVES, moves.is_some());
        if let Some((game, unit_ms)) = moves {
            return timed_moves::pack(game, board, unit_ms, packer);
        }
        let status = STATUSES.iter().position(|&status| status == self.status);
        packer.number(STATUS, status.unwrap_or_default() as u32);
        packer.flag(IS_FINISHED, self.is_finished);
        for name in summary_measures(board)? {
            packer.number(MEASURE, self.measure(name));
        }
        progress::pack(&self.progress, self.measure("timeMs"), packer);
        Ok(())
    }

    pub(super) fn unpack(
        board: &RaceBoard,
        has_ids: bool,
        unpacker: &mut Unpacker,
    ) -> Result<Self> {
        let id = has_ids.then(|| PersonId::unpack(unpacker)).flatten();
        let name = unpacker.text(NAME, TextContext::Nothing)?;
        let had_seen_board = unpacker.flag(HAD_SEEN_BOARD);
        let is_assisted = unpacker.flag(IS_ASSISTED);
        if unpacker.flag(HAS_MOVES) {
            let mut game = timed_moves::unpack(board, unpacker)?;
            game.is_assisted |= is_assisted;
            return Self::of(
                game,
                Sender {
                    id,
                    name: &name,
                    had_seen_board,
                },
            );
        }
        let status = STATUSES.get(unpacker.number(STATUS)? as usize);
        let is_finished = unpacker.flag(IS_FINISHED);
        let mut measures = Measures::default();
        for name in summary_measures(board)? {
            measures = measures.with(name, unpacker.number(MEASURE)?.into());
        }
        let end_ms = measures.get("timeMs").unwrap_or_default() as u32;
        Ok(Self {
            id,
            name: tidy_name(&name),
            had_seen_board,
            is_assisted,
            status: *status.ok_or_else(garbled)?,
            is_finished,
            measures,
            progress: progress::unpack(end_ms, unpacker)?,
            game: None,
        })
    }
}

/// The measures that a link keeps when it has no room for the moves.
pub fn summary_measures(board: &RaceBoard) -> Result<Vec<&'static str>> {
    const ALWAYS: [&str; 2] = ["timeMs", "moves"];
    let deciding = board.racing()?.race_measures().iter().copied();
    let others = deciding.filter(|name| !ALWAYS.contains(name));
    Ok(ALWAYS.into_iter().chain(others).collect())
}

fn as_save<S: Serializer>(
    game: &Option<Game>,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    game.as_ref().map(Game::save).serialize(serializer)
}
