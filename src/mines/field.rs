//! Where the mines lie, and the numbers that follow from that.

use crate::grid::{Cell, Grid, Size};
use crate::random::Random;

const CELLS_PER_DIGIT: usize = 4;

#[derive(Clone, Copy, Default)]
struct Ground {
    is_mine: bool,
    /// Mines in the neighbouring cells.
    number: u8,
}

#[derive(Clone)]
pub struct Field {
    ground: Grid<Ground>,
    mines: usize,
}

impl Field {
    pub fn empty(size: Size) -> Self {
        let ground = Grid::filled(size, Ground::default());
        Self { ground, mines: 0 }
    }

    pub fn scattered(
        size: Size,
        mines: usize,
        random: &mut Random,
        is_kept_clear: impl Fn(Cell) -> bool,
    ) -> Self {
        let mut field = Self::empty(size);
        while field.mines < mines {
            let cell = size.cell_at(random.below(size.area()));
            if !is_kept_clear(cell) && !field.is_mine(cell) {
                field.flip(cell);
            }
        }
        field
    }

    /// Reads what `to_hex` writes.
    pub fn from_hex(size: Size, hex: &str) -> Option<Self> {
        if hex.len() != size.area().div_ceil(CELLS_PER_DIGIT) {
            return None;
        }
        let mut field = Self::empty(size);
        for index in 0..hex.len() * CELLS_PER_DIGIT {
            let digit = char::from(hex.as_bytes()[index / CELLS_PER_DIGIT]).to_digit(16)?;
            if digit & bit_of(index) != 0 {
                field.flip(Some(size.cell_at(index)).filter(|&cell| size.contains(cell))?);
            }
        }
        Some(field)
    }

    /// One bit a cell, row by row, highest bit first.
    pub fn to_hex(&self) -> String {
        let mut hex = String::new();
        for cells in self.ground.values().chunks(CELLS_PER_DIGIT) {
            let mines = cells.iter().enumerate().filter(|(_, cell)| cell.is_mine);
            let digit = mines.map(|(index, _)| bit_of(index)).sum();
            hex.push(char::from_digit(digit, 16).unwrap_or_default());
        }
        hex
    }

    pub fn size(&self) -> Size {
        self.ground.size()
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    pub fn safe_cells(&self) -> usize {
        self.size().area() - self.mines
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.ground[cell].is_mine
    }

    pub fn number(&self, cell: Cell) -> u8 {
        self.ground[cell].number
    }

    /// Lays a mine or lifts one, and returns the change to the numbers around it.
    pub fn flip(&mut self, cell: Cell) -> i8 {
        let change = if self.is_mine(cell) { -1 } else { 1 };
        self.ground[cell].is_mine ^= true;
        self.mines = self.mines.wrapping_add_signed(change.into());
        for near in self.size().neighbours(cell) {
            self.ground[near].number = self.number(near).wrapping_add_signed(change);
        }
        change
    }

    /// Offers `start` to `open`, then the neighbours of each zero that it accepts.
    pub fn flood(&self, start: Cell, mut open: impl FnMut(Cell) -> bool) {
        let mut zeros = Vec::new();
        let mut offer = |cell, zeros: &mut Vec<Cell>| {
            if open(cell) && self.number(cell) == 0 {
                zeros.push(cell);
            }
        };
        offer(start, &mut zeros);
        while let Some(zero) = zeros.pop() {
            for near in self.size().neighbours(zero) {
                offer(near, &mut zeros);
            }
        }
    }

    /// 3BV: the openings, plus the numbers that touch no opening.
    pub fn fewest_digs(&self) -> usize {
        let mut is_open = Grid::filled(self.size(), false);
        let mut digs = 0;
        for wants_zeros in [true, false] {
            for cell in self.size().cells() {
                if !is_open[cell] && !self.is_mine(cell) && (self.number(cell) == 0) == wants_zeros
                {
                    digs += 1;
                    self.flood(cell, |cell| !std::mem::replace(&mut is_open[cell], true));
                }
            }
        }
        digs
    }
}

fn bit_of(index: usize) -> u32 {
    0b1000 >> (index % CELLS_PER_DIGIT)
}
