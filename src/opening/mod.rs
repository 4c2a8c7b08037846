//! Whatever a player pastes or opens, told apart by its content.

mod address;
mod link;
mod saved_game;

use crate::error::{Details, Error, ErrorKind, Result};
use crate::game::Game;
use crate::{mines, slide, sokoban};

pub use address::read_link;

/// The id of the one board in the text: an id, a link, or a board of any puzzle.
pub fn read_board(text: &str) -> Result<String> {
    let address = read_address(text)?;
    if link::is_screen(&address) {
        return Err(not_a_board(
            "the link opens a replay, a challenge or a screen, not a board",
        ));
    }
    Ok(address)
}

/// The same, but a link may also lead to a screen.
pub fn read_address(text: &str) -> Result<String> {
    let link = read_link(text);
    if let Ok(Some(address)) = link {
        return Ok(address);
    }
    // Another program's link can look like a broken one of ours.
    if let Some(id) = other_programs_board(text)? {
        Game::new(&id)?;
        return Ok(id);
    }
    link?;
    let Some(id) = drawn_board(text)? else {
        if text.contains("://") {
            return Err(link::without_board(text));
        }
        return Err(not_a_board(
            "no board found: it is not a link, or a Minesweeper, Sokoban or slide board",
        ));
    };
    Game::new(&id)?;
    Ok(id)
}

fn other_programs_board(text: &str) -> Result<Option<String>> {
    let readers = [
        saved_game::read,
        mines::full::formats::read_text,
        slide::full::pasted::fifteen::read,
    ];
    let mut found = readers.iter().filter_map(|read| read(text).transpose());
    found.next().transpose()
}

fn drawn_board(text: &str) -> Result<Option<String>> {
    let pack = match sokoban::full::formats::read_levels(text) {
        Ok(pack) => pack,
        Err(error) if error.kind() == ErrorKind::NoLevels => {
            return slide::full::pasted::read_pasted(text);
        }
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
    Error::new(ErrorKind::ManyBoards, message).with(Details {
        found: Some(count),
        ..Details::default()
    })
}

fn not_a_board(why: &str) -> Error {
    Error::new(ErrorKind::NotABoard, why)
}
