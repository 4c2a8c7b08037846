//! Cells, directions and rectangles. Bounds are checked here alone.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A column and a row, from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cell {
    /// The column, from 0 at the left.
    pub x: usize,
    /// The row, from 0 at the top.
    pub y: usize,
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// Steps between two cells on an empty board.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// Whether two cells are the same, or share a side or a corner.
    #[inline]
    pub(crate) fn touches(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }
}

/// A way to go, as the board is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// The four ways.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// One of `u`, `d`, `l`, `r`.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'u',
            Self::Down => 'd',
            Self::Left => 'l',
            Self::Right => 'r',
        }
    }

    /// Reads a letter in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }

    fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }
}

/// The columns and rows of a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct Size {
    /// How many columns.
    pub width: usize,
    /// How many rows.
    pub height: usize,
}

impl Size {
    /// A size of so many columns and rows.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// How many cells there are.
    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether the cell is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// The cell's place, counting row by row.
    pub fn index_of(self, cell: Cell) -> usize {
        cell.y * self.width + cell.x
    }

    /// The cell at a place, counting row by row.
    pub fn cell_at(self, index: usize) -> Cell {
        Cell::new(index % self.width, index / self.width)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell_at(index))
    }

    pub(crate) fn is_edge(self, cell: Cell) -> bool {
        cell.x == 0 || cell.y == 0 || cell.x + 1 == self.width || cell.y + 1 == self.height
    }

    /// The next cell that way, unless it is off the board.
    pub fn beside(self, cell: Cell, way: Direction) -> Option<Cell> {
        self.shifted(cell, way.offset())
    }

    /// The next cell that way, on a board whose opposite edges meet.
    pub fn beside_wrapping(self, cell: Cell, way: Direction) -> Cell {
        let (right, down) = way.offset();
        let x = (cell.x + self.width).wrapping_add_signed(right) % self.width;
        let y = (cell.y + self.height).wrapping_add_signed(down) % self.height;
        Cell::new(x, y)
    }

    /// The cells that share a side with this one.
    pub fn sides(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let ways = Direction::ALL.into_iter();
        ways.filter_map(move |way| self.beside(cell, way))
    }

    /// The cells that share a side or a corner with this one.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        #[rustfmt::skip]
        const AROUND: [(isize, isize); 8] = [
            (-1, -1), (0, -1), (1, -1),
            (-1,  0),          (1,  0),
            (-1,  1), (0,  1), (1,  1),
        ];
        let offsets = AROUND.iter();
        offsets.filter_map(move |&offset| self.shifted(cell, offset))
    }

    fn shifted(self, cell: Cell, (right, down): (isize, isize)) -> Option<Cell> {
        let x = cell.x.checked_add_signed(right)?;
        let y = cell.y.checked_add_signed(down)?;
        Some(Cell::new(x, y)).filter(|&cell| self.contains(cell))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

/// One value for each cell of a rectangle.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let values = vec![value; size.area()];
        Self { size, values }
    }

    pub fn from_fn(size: Size, value_at: impl FnMut(Cell) -> T) -> Self {
        let values = size.cells().map(value_at).collect();
        Self { size, values }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// Every value, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index_of(cell)]
    }
}

/// One character a cell and one row a line.
pub fn draw_rows(size: Size, symbol_at: impl Fn(Cell) -> char) -> String {
    let mut text = String::with_capacity(size.area() + size.height);
    for cell in size.cells() {
        if cell.x == 0 && cell.y > 0 {
            text.push('\n');
        }
        text.push(symbol_at(cell));
    }
    text
}
