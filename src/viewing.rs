//! What a game shows of itself to a painter.

use serde::Serialize;

use crate::grid::Size;

pub trait Viewing {
    /// The columns and rows of the board in play.
    fn size(&self) -> Size;
    /// The game's own fields of `view()`: all that a player can see, and nothing that is hidden.
    fn view(&self) -> impl Serialize;
}
