//! Corral deadlocks. Takes the boxes that fence in some floor, leaves out all the others, and
//! tries every way to open the fence. If there is none even then, the position is lost.

use super::Suspect;
use super::trial::Trial;
use crate::sokoban::full::solver::maze::Maze;
use crate::sokoban::full::solver::meter::Meter;
use crate::sokoban::full::solver::position::{Position, Reach};
use crate::sokoban::full::solver::search_direction::SearchDirection;
use crate::sokoban::full::solver::square::{Sides, Square, SquareSet};
use crate::sokoban::full::solver::transposition_table::TranspositionTable;

const MOST_VERDICT_BYTES: usize = 4 << 20;
/// How many positions a trial may visit. The position that the solver was asked about gets
/// more, since a player who is lost wants to be told so.
const USUAL_TRIAL: u32 = 40;
const THOROUGH_TRIAL: u32 = 600;

struct Verdict {
    /// A goal behind the fence, which may be empty in one position and filled in another.
    hidden_goal: Option<Square>,
    is_stuck: bool,
}

pub struct Fences<'a> {
    maze: &'a Maze,
    /// The fences already tried, and the verdict on each.
    judged: TranspositionTable,
    verdicts: Vec<Verdict>,
    /// The corral at hand: its floor with its fence, and the fence alone.
    zone: SquareSet,
    fence: SquareSet,
    /// The floor of the corrals already outlined in this position.
    covered: SquareSet,
    waiting: Vec<Square>,
    trial: Trial<'a>,
}

impl<'a> Fences<'a> {
    pub fn new(direction: &'a SearchDirection<'a>) -> Self {
        let maze = direction.maze;
        Self {
            maze,
            judged: TranspositionTable::new(maze),
            verdicts: Vec::new(),
            zone: maze.empty_set(),
            fence: maze.empty_set(),
            covered: maze.empty_set(),
            waiting: Vec::new(),
            trial: Trial::new(direction),
        }
    }

    /// None if time runs out.
    pub fn is_any_stuck(&mut self, suspect: Suspect, meter: &mut Meter) -> Option<bool> {
        let Suspect {
            position,
            reach,
            moved,
        } = suspect;
        if reach.is_everywhere(self.maze, position) {
            return Some(false);
        }
        self.covered.clear();
        let limit = if moved.is_some() {
            USUAL_TRIAL
        } else {
            THOROUGH_TRIAL
        };
        for square in position.boxes().iter() {
            for &seed in self.maze.sides(square) {
                if !reach.is_cut_off(seed)
                    || self.covered.has(seed)
                    || reach.sides_of(self.maze, square) == Sides::NONE
                {
                    continue;
                }
                self.outline(seed, position, reach);
                meter.spend(10 + 3 * self.zone.count() + self.zone.words().len())?;
                let is_new = moved.is_none_or(|moved| self.fence.has(moved));
                if is_new && self.is_stuck(reach.first(), limit, meter)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }

    pub fn bytes(&self) -> usize {
        self.judged.bytes()
            + 2 * self.verdicts.capacity() * size_of::<Verdict>()
            + self.trial.bytes()
    }

    /// Gathers a stretch of fenced floor, the boxes beside it, and the boxes that touch those.
    fn outline(&mut self, seed: Square, position: &Position, reach: &Reach) {
        self.zone.clear();
        self.fence.clear();
        self.zone.insert(seed);
        self.waiting.push(seed);
        while let Some(square) = self.waiting.pop() {
            let is_floor = position.is_free(square);
            if is_floor {
                self.covered.insert(square);
            } else {
                self.fence.insert(square);
            }
            for &next in self.maze.sides(square) {
                let belongs = position.boxes().has(next) || (is_floor && reach.is_cut_off(next));
                if belongs && !self.zone.has(next) {
                    self.zone.insert(next);
                    self.waiting.push(next);
                }
            }
        }
    }

    fn is_stuck(&mut self, keeper: Square, limit: u32, meter: &mut Meter) -> Option<bool> {
        let maze = self.maze;
        // A fence that is all on goals need only open if it hides an empty goal.
        let is_on_goals = self.fence.is_within(&maze.goals);
        let hidden_goal = self
            .zone
            .iter_without(&self.fence)
            .find(|&square| is_on_goals && maze.goals.has(square));
        if is_on_goals && hidden_goal.is_none() {
            return Some(false);
        }
        let keeper = self.trial.set_up(&self.fence, keeper, meter)?;
        let known = self
            .judged
            .find(&self.fence, keeper)
            .map(|number| &self.verdicts[number as usize]);
        if let Some(verdict) = known
            && verdict.hidden_goal == hidden_goal
        {
            return Some(verdict.is_stuck);
        }
        let is_stuck = !self.trial.may_open(&self.zone, hidden_goal, limit, meter)?;
        if known.is_none() {
            if self.judged.bytes() > MOST_VERDICT_BYTES {
                self.judged = TranspositionTable::new(maze);
                self.verdicts.clear();
            }
            self.judged.add(&self.fence, keeper);
            self.verdicts.push(Verdict {
                hidden_goal,
                is_stuck,
            });
        }
        Some(is_stuck)
    }
}
