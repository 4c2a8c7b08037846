//! Spells pushes out as LURD, with a shortest walk before each.

use super::maze::Maze;
use super::meter::Meter;
use super::motion::{Motion, Shift};
use super::position::Position;
use super::square::{Side, Square};
use crate::sokoban::board::Step;

/// In the order of `Side::ALL`.
const LETTERS: [char; 4] = ['u', 'r', 'd', 'l'];

/// None if time runs out.
pub fn spell(maze: &Maze, pushes: &[Shift], meter: &mut Meter) -> Option<String> {
    let mut position = Position::new(maze, &maze.starts);
    let mut moves = String::new();
    // The way on from each square towards the next push.
    let mut signposts = maze.per_square(None);
    let mut queue: Vec<Square> = Vec::new();
    for &push in pushes {
        let stance = maze.beside(push.square, push.side);
        let heading = push.side.opposite();
        signposts[stance] = Some(heading);
        queue.push(stance);
        let mut done = 0;
        while signposts[position.keeper].is_none() {
            for side in Side::ALL {
                let next = maze.beside(queue[done], side);
                if position.is_free(next) && signposts[next].is_none() {
                    signposts[next] = Some(side.opposite());
                    queue.push(next);
                }
            }
            done += 1;
        }
        while let Some(way) = signposts[position.keeper].filter(|_| position.keeper != stance) {
            moves.push(LETTERS[way.index()]);
            position.keeper = maze.beside(position.keeper, way);
        }
        moves.push(LETTERS[heading.index()].to_ascii_uppercase());
        position.shift(maze, Motion::Push, push);
        meter.spend(queue.len())?;
        for square in queue.drain(..) {
            signposts[square] = None;
        }
    }
    Some(moves)
}

/// The pushes among steps that can be played from the start.
pub fn pushes_of(maze: &Maze, steps: &[Step]) -> Vec<Shift> {
    let mut keeper = maze.keeper;
    let mut pushes = Vec::new();
    for step in steps {
        let heading = Side::towards(step.way());
        keeper = maze.beside(keeper, heading);
        if step.is_push() {
            pushes.push(Shift {
                square: keeper,
                side: heading.opposite(),
            });
        }
    }
    pushes
}
