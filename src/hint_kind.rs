//! Every reason that a hint can have.

use crate::rules::Hint;

/// Why a [`Hint`] is the thing to do. Its `reason` is this name in kebab case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum HintKind {
    // Minesweeper
    /// Nothing is open yet.
    FirstDig,
    /// One number proves the cell safe.
    OneClueSafe,
    /// One number proves the cell a mine.
    OneClueMine,
    /// Two overlapping numbers prove the cell safe.
    TwoCluesSafe,
    /// Two overlapping numbers prove the cell a mine.
    TwoCluesMine,
    /// Three or more numbers prove the cell safe.
    Chain,
    /// Three or more numbers prove the cell a mine.
    ChainMine,
    /// Every mine is found, so the cell is safe.
    AllMinesFound,
    /// The numbers and the count of mines prove the cell safe.
    MineCount,
    /// No cell is safe, and this one is the likeliest to win.
    Guess,
    /// The flagged cell is provably safe.
    WrongFlag,
    /// The best cell to dig has a flag that nothing proves.
    UnprovedFlag,
    /// A mine was dug.
    UndoLoss,

    // Sokoban
    /// The next push starts from that cell.
    Walk,
    /// The next push of a solution.
    Push,
    /// The position is proved lost.
    Lost,
    /// The budget ran out, but a solution is known further back.
    Retrace,

    // Slide
    /// The move is on a route that is proved shortest.
    ShortestRoute,
    /// The move is on the best route found.
    GoodRoute,

    // Snake
    /// The autopilot's next step.
    Autopilot,

    // Reviews
    /// The player made this move, at a turning point or just after it.
    Played,

    /// The reason is none of ours, which happens only in a hint that a program made itself.
    Other,
}

impl Hint {
    /// The reason, to match on.
    pub fn kind(&self) -> HintKind {
        self.reason.parse().unwrap_or(HintKind::Other)
    }
}
