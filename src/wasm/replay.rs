//! A replay's link, and what a replay or the rival in a race needs in every frame.

use wasm_bindgen::prelude::*;

use super::Game;
use crate::error::Result;

/// The game at its start, to be drawn like any other and moved by seeking. It needs its own
/// `free()`. A move made on it ends the replay, and leaves an assisted game.
#[wasm_bindgen(js_name = replayOf)]
pub fn replay_of(game: &Game) -> Result<Game> {
    game.0.replay().map(Game)
}

/// When each entry of the log is played, in milliseconds. The last is the replay's length.
#[wasm_bindgen(js_name = replayTimesOf)]
pub fn replay_times_of(replay: &Game) -> Result<Vec<u32>> {
    Ok(replay.0.replay_times()?.to_vec())
}

/// Shows the replay after this many entries.
#[wasm_bindgen(js_name = seekEntry)]
pub fn seek_entry(replay: &mut Game, entry_count: f64) -> Result<()> {
    replay.0.seek(entry_count as usize)
}

/// Shows the replay as it was at this time, and returns how many entries that takes.
#[wasm_bindgen(js_name = seekTime)]
pub fn seek_time(replay: &mut Game, time_ms: f64) -> Result<usize> {
    replay.0.seek_time(time_ms as u32)
}

/// An assisted game with the log that the replay has shown. It needs its own `free()`.
#[wasm_bindgen(js_name = playFromHere)]
pub fn play_from_here(replay: &Game) -> Result<Game> {
    replay.0.play_from_here().map(Game)
}

/// What follows the `#` of a link to a replay of these moves. Throws `replay-too-large`.
#[wasm_bindgen(js_name = replayAddress)]
pub fn replay_address(id: &str, moves: Vec<String>) -> Result<String> {
    crate::Game::replay_address(id, &moves)
}

/// The game at the end of a replay's link. It needs its own `free()`.
#[wasm_bindgen(js_name = readReplay)]
pub fn read_replay(address: &str) -> Result<Game> {
    crate::Game::from_replay_address(address).map(Game)
}
