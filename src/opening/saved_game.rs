//! The saved games of Simon Tatham's puzzles: lines of `KEY:length:value`.

use super::not_a_board;
use crate::error::{Result, quoted};
use crate::{mines, slide};

/// The id of the board as it was dealt. `None` if the text is no saved game.
pub fn read(text: &str) -> Result<Option<String>> {
    if value_of("SAVEFILE", text).is_none() {
        return Ok(None);
    }
    let [Some(game), Some(parameters), Some(description)] =
        ["GAME", "PARAMS", "DESC"].map(|key| value_of(key, text))
    else {
        return Err(not_a_board("the saved game ends before its board"));
    };
    let game_id = format!("{parameters}:{description}");
    let id = match game {
        "Mines" => mines::full::formats::read_text(&game_id)?,
        "Fifteen" => slide::full::pasted::fifteen::read(&game_id)?,
        _ => {
            let why = format!(
                "it is a saved game of {}, not Mines or Fifteen",
                quoted(game)
            );
            return Err(not_a_board(&why));
        }
    };
    id.ok_or_else(|| not_a_board("the saved game's board cannot be read"))
        .map(Some)
}

fn value_of<'a>(key: &str, text: &'a str) -> Option<&'a str> {
    text.split(['\n', '\r']).find_map(|line| {
        let (name, rest) = line.split_once(':')?;
        let (_length, value) = rest.split_once(':')?;
        let name = name.trim_matches(|sign: char| !sign.is_ascii_alphabetic());
        (name == key).then(|| value.trim())
    })
}
