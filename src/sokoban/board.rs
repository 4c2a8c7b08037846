//! A Sokoban position: walls, goals, boxes and the keeper.

mod gap;
pub mod xsb;

use crate::grid::{Cell, Direction, Grid, Size};

pub const LONGEST_SIDE: usize = 255;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Ground {
    Wall,
    /// Where the keeper could walk if there were no boxes.
    Floor,
    /// Beyond the walls, or sealed in by them. Boxes here are decoration.
    Outside,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Walk(Direction),
    Push(Direction),
}

impl Step {
    pub fn way(self) -> Direction {
        let (Self::Walk(way) | Self::Push(way)) = self;
        way
    }

    pub fn is_push(self) -> bool {
        matches!(self, Self::Push(_))
    }

    /// LURD: a capital for a push.
    pub fn letter(self) -> char {
        match self {
            Self::Walk(way) => way.letter(),
            Self::Push(way) => way.letter().to_ascii_uppercase(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Square {
    ground: Ground,
    is_goal: bool,
    has_box: bool,
}

const BEYOND: Square = Square {
    ground: Ground::Outside,
    is_goal: false,
    has_box: false,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Board {
    squares: Grid<Square>,
    keeper: Cell,
    boxes_off_goals: usize,
}

impl Board {
    pub fn size(&self) -> Size {
        self.squares.size()
    }

    fn square(&self, cell: Cell) -> &Square {
        self.squares.get(cell).unwrap_or(&BEYOND)
    }

    pub fn keeper(&self) -> Cell {
        self.keeper
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.square(cell).ground == Ground::Wall
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.square(cell).ground == Ground::Floor
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.square(cell).is_goal
    }

    pub fn has_box(&self, cell: Cell) -> bool {
        self.square(cell).has_box
    }

    pub fn boxes_off_goals(&self) -> usize {
        self.boxes_off_goals
    }

    pub fn all_boxes_on_goals(&self) -> bool {
        self.boxes_off_goals == 0
    }

    pub fn floor_beside(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = self.size().beside(cell, way)?;
        self.is_floor(next).then_some(next)
    }

    /// The floor cell that way, unless a box stands on it.
    pub fn free_beside(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.floor_beside(cell, way)
            .filter(|&next| !self.has_box(next))
    }

    /// For each cell, row by row, whether it is floor with no box on it.
    pub fn free_cells(&self) -> Vec<bool> {
        let is_free = |square: &Square| square.ground == Ground::Floor && !square.has_box;
        self.squares.values().iter().map(is_free).collect()
    }

    pub fn can_step(&self, way: Direction) -> bool {
        self.floor_beside(self.keeper, way)
            .is_some_and(|ahead| !self.has_box(ahead) || self.free_beside(ahead, way).is_some())
    }

    /// Moves the keeper one cell, with the box that stands there if it has room to go.
    pub fn step(&mut self, way: Direction) -> Option<Step> {
        let ahead = self.floor_beside(self.keeper, way)?;
        if !self.has_box(ahead) {
            self.keeper = ahead;
            return Some(Step::Walk(way));
        }
        let beyond = self.free_beside(ahead, way)?;
        self.move_box(ahead, beyond);
        self.keeper = ahead;
        Some(Step::Push(way))
    }

    /// Takes back the last step.
    pub fn unstep(&mut self, step: Step) {
        let (here, way) = (self.keeper, step.way());
        if let (true, Some(pushed)) = (step.is_push(), self.floor_beside(here, way)) {
            self.move_box(pushed, here);
        }
        self.keeper = self.floor_beside(here, way.opposite()).unwrap_or(here);
    }

    /// Whether the step just made has won. Only a push can, even on a board that starts solved.
    pub fn is_won_by(&self, step: Step) -> bool {
        step.is_push() && self.all_boxes_on_goals()
    }

    fn move_box(&mut self, from: Cell, to: Cell) {
        self.squares[from].has_box = false;
        self.squares[to].has_box = true;
        self.boxes_off_goals += usize::from(self.is_goal(from));
        self.boxes_off_goals -= usize::from(self.is_goal(to));
    }
}
