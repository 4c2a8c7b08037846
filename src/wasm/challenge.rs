//! Writing and reading challenges.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Game;
use super::convert::{text, to_js};
use crate::error::Result;
use crate::game::{Challenge, PersonId, RaceRun, RaceVerdict, Sender};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Race<'a> {
    /// What follows the `#` of a link to it.
    address: String,
    /// The race's key, which a challenge and its replies share.
    key: String,
    game: &'a str,
    /// Deals the board, ready to race on.
    id: String,
    board_key: String,
    mode: String,
    /// Deals a fresh board of the same kind.
    rematch_id: &'a str,
    /// The measures that decide it, the first before the second. Only `score` is better high.
    decided_by: &'a [&'a str],
    /// Every result comes from moves that the rules have played.
    is_checked: bool,
    /// The challenger's, and then the reply if there is one.
    runs: Vec<&'a RaceRun>,
    /// Who won, once there are two runs.
    verdict: Option<RaceVerdict>,
}

/// A challenge to beat this game, as whoever opens its address will see it.
#[wasm_bindgen(js_name = makeChallenge, unchecked_return_type = "Race")]
pub fn make_challenge(
    game: &Game,
    name: &str,
    had_seen_board: bool,
    id: Option<String>,
) -> Result<JsValue> {
    let sender = sender(id, name, had_seen_board)?;
    describe(Challenge::new(&game.0, sender)?.address()?)
}

/// Throws `damaged-challenge`, `newer-challenge` or `too-large`.
#[wasm_bindgen(js_name = readChallenge, unchecked_return_type = "Race")]
pub fn read_challenge(
    #[wasm_bindgen(unchecked_param_type = "string")] address: JsValue,
) -> Result<JsValue> {
    describe(text(&address, "address")?)
}

/// The reply that sets this game against a challenge, as whoever opens its address will see it.
#[wasm_bindgen(js_name = answerChallenge, unchecked_return_type = "Race")]
pub fn answer_challenge(
    address: &str,
    game: &Game,
    name: &str,
    had_seen_board: bool,
    id: Option<String>,
) -> Result<JsValue> {
    let sender = sender(id, name, had_seen_board)?;
    describe(
        Challenge::read(address)?
            .answer(&game.0, sender)?
            .address()?,
    )
}

/// The same challenge or reply, with this as its sender's name.
#[wasm_bindgen(js_name = renameSender, unchecked_return_type = "Race")]
pub fn rename_sender(address: &str, name: &str) -> Result<JsValue> {
    describe(Challenge::read(address)?.renamed(name).address()?)
}

fn sender(id: Option<String>, name: &str, had_seen_board: bool) -> Result<Sender<'_>> {
    Ok(Sender {
        id: id.map(|id| id.parse::<PersonId>()).transpose()?,
        name,
        had_seen_board,
    })
}

/// Both players go by what the address holds, which may have had no room for the moves.
fn describe(address: String) -> Result<JsValue> {
    let challenge = Challenge::read(&address)?;
    let start = challenge.start();
    Ok(to_js(&Race {
        address,
        key: challenge.key()?,
        game: challenge.game_name(),
        id: start.id(),
        board_key: start.board().key,
        mode: start.mode(),
        rematch_id: challenge.rematch_id(),
        decided_by: challenge.deciding_measures()?,
        is_checked: challenge.is_checked(),
        runs: challenge.runs(),
        verdict: challenge.verdict()?,
    }))
}
