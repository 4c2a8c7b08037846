//! Whatever a player pastes or opens, told apart by its content.

mod address;
mod link;

use crate::error::{Details, Error, Result};
use crate::game::Game;
use crate::{slide, sokoban};

pub use address::read_link;

/// The id of the one board in the text: an id or a link, a Sokoban board or a slide position.
pub fn read_board(text: &str) -> Result<String> {
    if let Some(address) = read_link(text)? {
        if link::is_screen(&address) {
            return Err(not_a_board(
                "the link opens a replay, a challenge or a screen, not a board",
            ));
        }
        return Ok(address);
    }
    let Some(id) = drawn_board(text)? else {
        if text.contains("://") {
            return Err(link::without_board());
        }
        return Err(not_a_board(
            "no board found: it is not a link, a Sokoban board or a slide position",
        ));
    };
    Game::new(&id)?;
    Ok(id)
}

fn drawn_board(text: &str) -> Result<Option<String>> {
    let pack = match sokoban::formats::read_levels(text) {
        Ok(pack) => pack,
        Err(error) if error.code() == "no-levels" => return slide::read_pasted(text),
        Err(error) => return Err(error),
    };
    match (pack.levels.as_slice(), pack.problems.as_slice()) {
        ([level], []) => Ok(Some(level.id())),
        ([], [problem]) => Err(problem.cause.clone()),
        (levels, problems) => Err(many_boards(levels.len() + problems.len())),
    }
}

fn many_boards(count: usize) -> Error {
    let message = format!("the text holds {count} boards, not one");
    Error::new("many-boards", message).with(Details {
        found: Some(count),
        ..Details::default()
    })
}

fn not_a_board(why: &str) -> Error {
    Error::new("not-a-board", why)
}
