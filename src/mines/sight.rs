//! What the player can see, which is all that hints and odds may look at.

use crate::error::{Error, ErrorKind, Result};
use crate::grid::{Cell, Grid, Size};
use crate::mines::logic::{Known, Logic};
use crate::mines::rules::{Cover, Mines};
use crate::mines::setup::{Deal, LONGEST_SIDE};

pub struct Sight {
    pub(super) covers: Grid<Cover>,
    /// Has read the clues, and drawn no conclusion yet.
    pub(super) clues: Logic,
    pub(super) mines: usize,
    /// The deal promises that no guess is needed.
    pub(super) is_fair: bool,
    /// Where the player last dug.
    pub(super) focus: Cell,
}

impl Mines {
    /// After a loss, what the player saw just before it, with the fatal cell as the focus.
    pub fn sight(&self) -> Sight {
        let size = self.setup.size;
        let centre = Cell::new(size.width / 2, size.height / 2);
        let focus = self.fatal.or(self.opened.last().copied()).unwrap_or(centre);
        let symbols = size.cells().map(|cell| match self.symbol(cell) {
            '*' => b'H',
            symbol => symbol as u8,
        });
        Sight {
            is_fair: self.setup.deal != Deal::Random,
            ..Sight::new(size, &symbols.collect::<Vec<_>>(), self.setup.mines, focus)
        }
    }
}

impl Sight {
    /// Reads a board as `text` writes it.
    pub fn read(text: &str, mines: usize, focus: Cell) -> Result<Self> {
        let mut size = Size::new(0, 0);
        let mut symbols = Vec::new();
        for row in text.as_bytes().trim_ascii().split(|&byte| byte == b'\n') {
            let (row, y) = (row.trim_ascii(), size.height);
            let is_known = |symbol: &u8| matches!(symbol, b'H' | b'F' | b'*' | b'0'..=b'8');
            if let Some(x) = row.iter().position(|symbol| !is_known(symbol)) {
                return Err(bad_board(format!(
                    "the character at ({x},{y}) is not H, F, * or 0-8"
                )));
            }
            if y > 0 && row.len() != size.width {
                return Err(bad_board(format!("row {y} is not as long as row 0")));
            }
            size = Size::new(row.len(), y + 1);
            if size.width.max(size.height) > LONGEST_SIDE as usize {
                let message = format!("the board is too large: {LONGEST_SIDE} a side is the limit");
                return Err(Error::new(ErrorKind::TooLarge, message));
            }
            symbols.extend_from_slice(row);
        }
        if symbols.is_empty() {
            return Err(bad_board("the board is empty".into()));
        }
        Ok(Self::new(size, &symbols, mines, focus))
    }

    fn new(size: Size, symbols: &[u8], mines: usize, focus: Cell) -> Self {
        let mut covers = Grid::filled(size, Cover::Hidden);
        let mut clues = Logic::new(size);
        let mut numbers = Vec::new();
        for (cell, &symbol) in size.cells().zip(symbols) {
            match symbol {
                b'H' => {}
                b'F' => covers[cell] = Cover::Flagged,
                b'*' => clues.decide(cell, Known::Mine),
                digit => {
                    covers[cell] = Cover::Open;
                    clues.decide(cell, Known::Safe);
                    numbers.push((cell, digit - b'0'));
                }
            }
        }
        // Read last, so that only clues with undecided neighbours are listed to be tried.
        for (cell, number) in numbers {
            clues.read(cell, number);
        }
        Self {
            covers,
            clues,
            mines,
            is_fair: false,
            focus,
        }
    }
}

fn bad_board(message: String) -> Error {
    Error::new(ErrorKind::BadBoard, message)
}
