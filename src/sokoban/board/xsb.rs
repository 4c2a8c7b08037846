//! A position as XSB text.

use super::{BEYOND, Board, Ground, LONGEST_SIDE};
use crate::error::{Error, Result, quoted};
use crate::grid::{Cell, Grid, Size, draw_rows};

impl Board {
    /// Reads XSB rows, ended by line breaks or `|`, and checks that they can be played.
    pub fn parse(text: &str) -> Result<Self> {
        let mut board = Self {
            squares: Grid::filled(measure(text)?, BEYOND),
            keeper: Cell::new(0, 0),
            boxes_off_goals: 0,
        };
        let (mut keepers, mut boxes, mut goals) = (0, 0, 0);
        for (cell, written) in symbols(text) {
            let Some(symbol) = standard_symbol(written) else {
                let shown = quoted(written.encode_utf8(&mut [0; 4]));
                let message = format!("{shown} is not a Sokoban symbol");
                return Err(Error::new("bad-symbol", message));
            };
            let square = &mut board.squares[cell];
            square.is_goal = matches!(symbol, b'.' | b'*' | b'+');
            square.has_box = matches!(symbol, b'$' | b'*');
            goals += usize::from(square.is_goal);
            boxes += usize::from(square.has_box);
            match symbol {
                b'#' => square.ground = Ground::Wall,
                b'$' => board.boxes_off_goals += 1,
                b'@' | b'+' => (board.keeper, keepers) = (cell, keepers + 1),
                _ => {}
            }
        }
        check_counts(keepers, boxes, goals)?;
        board.find_floor()?;
        Ok(board)
    }

    /// Floods from the keeper. A flood that reaches the rim has found a gap in the wall.
    fn find_floor(&mut self) -> Result<()> {
        let mut waiting = vec![self.keeper];
        while let Some(cell) = waiting.pop() {
            if self.squares[cell].ground != Ground::Outside {
                continue;
            }
            if self.size().is_edge(cell) {
                return Err(Error::new("open-level", "the level is open to the outside"));
            }
            self.squares[cell].ground = Ground::Floor;
            waiting.extend(self.size().sides(cell));
        }
        Ok(())
    }

    /// XSB, one row a line, every row as wide as the board.
    pub fn text(&self) -> String {
        draw_rows(self.size(), |cell| {
            let square = self.squares[cell];
            let (on_floor, on_goal) = match square.ground {
                Ground::Wall => return '#',
                _ if cell == self.keeper => ('@', '+'),
                _ if square.has_box => ('$', '*'),
                _ => (' ', '.'),
            };
            if square.is_goal { on_goal } else { on_floor }
        })
    }
}

/// Each character with its cell. Empty rows above the board do not count.
fn symbols(text: &str) -> impl Iterator<Item = (Cell, char)> {
    let mut next = Cell::new(0, 0);
    text.chars().filter_map(move |symbol| {
        let cell = next;
        match symbol {
            '\r' => {}
            '\n' | '|' if cell == Cell::new(0, 0) => {}
            '\n' | '|' => next = Cell::new(0, cell.y + 1),
            _ => next.x += 1,
        }
        (next.x > cell.x).then_some((cell, symbol))
    })
}

fn measure(text: &str) -> Result<Size> {
    let mut size = Size::new(0, 0);
    for (cell, _) in symbols(text) {
        size = Size::new(size.width.max(cell.x + 1), cell.y + 1);
    }
    if size.width.max(size.height) > LONGEST_SIDE {
        let message = format!("the level is {size}; the limit is 255x255");
        return Err(Error::new("level-too-large", message));
    }
    Ok(size)
}

fn check_counts(keepers: usize, boxes: usize, goals: usize) -> Result<()> {
    let (code, message) = match keepers {
        0 => ("no-keeper", "the level has no keeper"),
        2.. => ("many-keepers", "the level has more than one keeper"),
        _ if boxes != goals => {
            let message = format!("boxes ({boxes}) do not match goals ({goals})");
            return Err(Error::new("box-count", message));
        }
        _ if boxes == 0 => ("no-boxes", "the level has no boxes"),
        _ => return Ok(()),
    };
    Err(Error::new(code, message))
}

pub fn standard_symbol(symbol: char) -> Option<u8> {
    match symbol {
        '#' | '@' | '+' | '$' | '*' | '.' | ' ' => Some(symbol as u8),
        'p' => Some(b'@'),
        'P' => Some(b'+'),
        'b' => Some(b'$'),
        'B' => Some(b'*'),
        '-' | '_' => Some(b' '),
        _ => None,
    }
}
