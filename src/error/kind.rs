//! Every kind of refusal.

/// What kind of fault an [`Error`](crate::Error) is. Its code is its name in kebab case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    // Any call
    /// An argument has the wrong type or value.
    BadArgument,
    /// An id, a save, a link or a board is past its limit.
    TooLarge,
    /// An id names no game.
    UnknownGame,
    /// An id has an unknown, repeated or impossible option.
    BadOption,
    /// A fresh deal needs a source of randomness, and there is none.
    NoEntropy,
    /// A move cannot be read, or the rules do not allow it.
    IllegalMove,

    // Saves and links
    /// A save cannot be read.
    DamagedSave,
    /// A save is from a newer release.
    NewerSave,
    /// A challenge's link cannot be read.
    DamagedChallenge,
    /// A challenge is from a newer release.
    NewerChallenge,
    /// A replay's link cannot be read.
    DamagedReplay,
    /// A replay's link is from a newer release.
    NewerReplay,
    /// A game has too many moves for a replay's link.
    ReplayTooLarge,
    /// The packed part of a link cannot be read.
    Garbled,
    /// A link is shorter than its `length` says.
    CutLink,
    /// A link names no board.
    LinkWithoutBoard,

    // Files and pasted text
    /// A file holds no board.
    NotABoard,
    /// A file holds several boards, where one was wanted.
    ManyBoards,
    /// Nothing in a file looks like a Sokoban level.
    NoLevels,
    /// A file is an archive that cannot be read.
    Archive,
    /// A file is over 16 MB, or unpacks to more.
    FileTooLarge,
    /// A file's run lengths or entities expand too far.
    RunawayFile,
    /// A level's XML is damaged or cut short.
    BadXml,

    // Minesweeper
    /// There are more mines than a fair deal allows.
    TooDense,
    /// A board is too small or too sparse for its `logic`.
    TooSimple,
    /// A position is past the limits of exact odds.
    TooComplex,
    /// A Minesweeper board has ragged rows or an unknown character.
    BadBoard,
    /// No layout of mines fits the numbers and the count.
    Contradiction,
    /// Another program's Minesweeper board is damaged.
    DamagedMinefield,
    /// Another program's Minesweeper board has a side over 100.
    MinefieldTooLarge,
    /// Another program's Minesweeper id names no mines.
    MinefieldUnlaid,

    // Sokoban
    /// A level has no keeper.
    NoKeeper,
    /// A level has more than one keeper.
    ManyKeepers,
    /// A level has no boxes.
    NoBoxes,
    /// A draft has no goals to pull boxes from.
    NoGoals,
    /// A level's boxes and goals differ in number.
    BoxCount,
    /// A level's wall has a gap.
    OpenLevel,
    /// A level has a character that is not Sokoban's.
    BadSymbol,
    /// A level has a side over 255.
    LevelTooLarge,
    /// Sokoban moves have a letter other than L, U, R and D.
    NotLurd,
    /// A step runs into a wall or a box that cannot move.
    BlockedStep,
    /// The moves do not win the level.
    NotASolution,
    /// A count or a bracket is out of place.
    BadRunLength,
    /// Counts or brackets expand too far.
    RunawayRunLength,

    // Slide
    /// A slide board is not from 2x2 to 10x10.
    SlideSize,
    /// A list of tiles fits two shapes.
    SlideShape,
    /// A slide board's rows differ in length.
    SlideRagged,
    /// A tile is not a number.
    SlideNotANumber,
    /// A tile is repeated, too large or missing.
    SlideWrongTiles,
    /// A slide board cannot be solved.
    SlideUnsolvable,
    /// A text holds no slide moves.
    SlideNoMoves,
    /// A word is not a slide move.
    SlideNotAMove,
    /// A slide move has no tile to move.
    SlideImpossibleMove,
}
