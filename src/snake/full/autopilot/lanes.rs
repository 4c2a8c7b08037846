//! The rings and gates that the autopilot keeps to.

use crate::grid::{Cell, Direction, Size};
use crate::snake::blocks;
use crate::snake::body::Body;
use crate::snake::field::{Field, Spot};

#[derive(Clone, Copy, Default)]
pub struct Lane {
    /// On round the ring, and through the gate.
    pub exits: [Option<Spot>; 2],
    pub block: usize,
    /// How far it is to the board's edge, as a share of the board's side.
    pub depth: f32,
}

pub struct Lanes {
    pub at: Vec<Lane>,
    /// With two odd sides no closed path covers the board, and the ring of its one 3x3
    /// block takes in either the corner or the centre. This is the one left out.
    pub spare: Option<Spot>,
}

impl Lanes {
    pub fn new(field: &Field, body: &Body, apples: &[Spot]) -> Self {
        let board = field.size;
        let mut at = vec![Lane::default(); board.area()];
        for &spot in &field.open {
            at[spot] = lane_at(field, spot);
        }
        let mut spare = None;
        if board.area() % 2 == 1 {
            let corner = board.area() - 1;
            let above_corner = corner - board.width;
            let centre = above_corner - 1;
            let takes_centre =
                body.covers(centre) || (apples.contains(&centre) && !body.covers(corner));
            at[above_corner].exits[0] = Some(if takes_centre { centre } else { corner });
            spare = Some(if takes_centre { corner } else { centre });
        }
        Self { at, spare }
    }
}

fn lane_at(field: &Field, spot: Spot) -> Lane {
    let board = field.size;
    let cell = board.cell_at(spot);
    let block = blocks::block_of(board, cell);
    let within = Cell::new(cell.x - 2 * block.x, cell.y - 2 * block.y);
    let size = blocks::size_of(board, block);
    let across = cell.x.min(board.width - 1 - cell.x);
    let down = cell.y.min(board.height - 1 - cell.y);
    Lane {
        exits: [
            field.beside(spot, way_round(size, within)),
            way_out(size, within).and_then(|way| field.beside(spot, way)),
        ],
        block: blocks::count(board).index_of(block),
        depth: across.min(down) as f32 / board.area().isqrt() as f32,
    }
}

fn way_round(block: Size, Cell { x, y }: Cell) -> Direction {
    if y == 0 && x + 1 < block.width {
        Direction::Right
    } else if x == 0 {
        Direction::Up
    } else if y + 1 == block.height {
        Direction::Left
    } else {
        Direction::Down
    }
}

/// Gates are in a block's first two rows and columns, where its neighbours' lanes meet them.
fn way_out(block: Size, Cell { x, y }: Cell) -> Option<Direction> {
    match (x, y) {
        (0, 0) => Some(Direction::Up),
        (0, 1) => Some(Direction::Left),
        (_, 0) if x + 1 == block.width => Some(Direction::Right),
        (1, _) if y + 1 == block.height => Some(Direction::Down),
        _ => None,
    }
}
