//! Plays a game by its hints, and prints how it ended: `cargo run --example play [ID]`.

use std::time::Duration;

use fairsquare::{Action, Game, Result, Status};

const EXPERT: &str = "mines?size=30x16&mines=99&seed=7";
const HINT_BUDGET: Duration = Duration::from_secs(1);
/// A tick moves a snake by one cell at most, however long it is.
const TURN_MS: f64 = 1000.0;

fn main() -> Result<()> {
    let id = std::env::args().nth(1);
    let mut game: Game = id.as_deref().unwrap_or(EXPERT).parse()?;
    while game.status() == Status::Playing {
        let Some(hint) = game.hint(HINT_BUDGET) else {
            break;
        };
        match hint.action {
            Action::Click(cell) => game.click(cell.x, cell.y)?,
            Action::Hold(cell) => game.hold(cell.x, cell.y)?,
            Action::Swipe(direction) => game.swipe(direction),
            Action::Undo => game.undo(),
        };
        game.tick(TURN_MS)?;
    }
    println!("{game}\n{:?}", game.status());
    Ok(())
}
