//! A run's log in a link. Reading plays it through the rules, which alone give its result.

use super::race_board::RaceBoard;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::game::clock::Clock;
use crate::game::log::Event;
use crate::packing::{Field, Packer, Unpacker, garbled};
use crate::rules::{Pace, Status};

const LAYS_THE_BOARD: Field = Field::named("lays the board");
const TIME_UNIT: Field = Field::named("time unit");
const CLOCK: Field = Field::named("clock");
const ENTRY_COUNT: Field = Field::named("entry count");
const EVENT: Field = Field::named("event");
/// 0 for an entry with no time, and otherwise one more than the time units since the last.
const TIME: Field = Field::named("time");

const MOVE: u32 = 0;
const UNDO: u32 = 1;
const REDO: u32 = 2;

const MOST_ENTRIES: usize = 50_000;
/// A move costs its length, and an undo the board's, which the next move may open again.
const MOST_WORK: usize = 2_000_000;

/// Times are rounded down to `unit_ms`, but the clock at the end is exact.
pub fn pack(game: &Game, board: &RaceBoard, unit_ms: u32, packer: &mut Packer) -> Result<()> {
    if game.log.entry_count() > MOST_ENTRIES {
        return Err(too_long());
    }
    let racing = board.racing()?;
    packer.flag(LAYS_THE_BOARD, game.dealt_id != game.id());
    packer.number(TIME_UNIT, unit_ms);
    packer.number(CLOCK, game.time_ms());
    packer.number(ENTRY_COUNT, game.log.entry_count() as u32);
    let (mut previous_event, mut previous_move) = (MOVE, "");
    let (mut time_ms, mut units) = (0_u64, 0);
    for entry in game.log.entries() {
        let event = code_of(entry.event);
        packer.number(EVENT.given(previous_event), event);
        previous_event = event;
        if let Event::Move(played) = entry.event {
            racing.pack_move(played, previous_move, packer)?;
            previous_move = played;
        }
        let Some(elapsed_ms) = entry.elapsed_ms else {
            packer.number(TIME, 0);
            continue;
        };
        time_ms = time_ms
            .saturating_add(elapsed_ms)
            .min(game.time_ms().into());
        let later_units = time_ms as u32 / unit_ms;
        packer.number(TIME, later_units - units + 1);
        units = later_units;
    }
    Ok(())
}

pub fn unpack(board: &RaceBoard, unpacker: &mut Unpacker) -> Result<Game> {
    let racing = board.racing()?;
    let mut game = match unpacker.flag(LAYS_THE_BOARD) {
        true => Game::new(&racing.unlaid_id().ok_or_else(garbled)?)?,
        false => Game::new(&board.id)?,
    };
    let unit_ms = u64::from(unpacker.number(TIME_UNIT)?);
    let clock_ms = u64::from(unpacker.number(CLOCK)?);
    let entry_count = unpacker.number(ENTRY_COUNT)? as usize;
    if entry_count > MOST_ENTRIES {
        return Err(too_long());
    }
    let board_length = game.text().len();
    let (mut event, mut played) = (MOVE, String::new());
    let (mut time_ms, mut work) = (0, 0);
    for entries_left in (0..entry_count).rev() {
        event = unpacker.number(EVENT.given(event))?;
        let (entry, cost) = match event {
            MOVE => {
                played = racing.unpack_move(&played, unpacker)?;
                (Event::Move(&played), played.len())
            }
            UNDO => (Event::Undo, board_length),
            REDO => (Event::Redo, game.log.next_undone().map_or(0, str::len)),
            _ => return Err(garbled()),
        };
        work += cost;
        if work > MOST_WORK {
            return Err(too_long());
        }
        let units = unpacker.number(TIME)?.checked_sub(1);
        time_ms += u64::from(units.unwrap_or(0)) * unit_ms;
        if time_ms > clock_ms {
            return Err(clock_too_short());
        }
        game.perform(entry)?;
        if entries_left == 0 && game.status() != Status::Playing {
            time_ms = clock_ms;
        }
        game.log.append(entry, units.map(|_| time_ms));
    }
    game.clock = Clock::at_ms(clock_ms);
    check(&game, board)?;
    Ok(game)
}

fn check(game: &Game, board: &RaceBoard) -> Result<()> {
    if !board.is_board_of(game) {
        return Err(Error::illegal_move("it lays another board"));
    }
    if let Pace::Steps(_) = game.position.pace()
        && game.replay()?.replay_times()?.last() > Some(&game.time_ms())
    {
        return Err(clock_too_short());
    }
    Ok(())
}

fn code_of(event: Event) -> u32 {
    match event {
        Event::Move(_) => MOVE,
        Event::Undo => UNDO,
        Event::Redo => REDO,
    }
}

fn clock_too_short() -> Error {
    Error::illegal_move("it comes after the clock has stopped")
}

fn too_long() -> Error {
    Error::new(ErrorKind::TooLarge, "it has too many moves")
}
