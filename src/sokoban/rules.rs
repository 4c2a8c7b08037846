//! The game in play. A move is one gesture: any number of steps, undone together.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::board::{Board, Step};
use super::box_routes::BoxRoutes;
use super::findings::Findings;
use super::level::{LABELS, Level, Source, campaign_id};
use super::walk::Walker;
use super::{lurd, warnings};
use crate::error::{Error, Result};
use crate::grid::{Direction, Grid};
use crate::options::{Options, without_options};
use crate::rules::{Identity, Input, Origin, Pace, Rules, Status};

/// In the notes, it stands before the solution that proves par.
const PAR_MARK: char = '=';

#[derive(Clone)]
pub struct Sokoban {
    pub(crate) level: Level,
    pub(crate) board: Board,
    pub(crate) live_cells: Grid<bool>,
    /// Every step of the moves in effect.
    pub(crate) steps: Vec<Step>,
    pub(crate) pushes: usize,
    /// How many steps came before each move.
    pub(crate) move_starts: Vec<usize>,
    /// The clock waits for the first move, and undoing that move does not stop it.
    is_started: bool,
    pub(super) findings: Findings,
}

/// Written as LURD, in either case.
pub struct Move(pub Vec<Direction>);

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|way| out.write_char(way.letter()))
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.is_empty() {
            return Err(Error::illegal_move("it has no steps"));
        }
        lurd::read(text).map(Self)
    }
}

impl Rules for Sokoban {
    type Move = Move;
    type Trace = ();

    const NAME: &str = "sokoban";

    fn deal(options: &mut Options) -> Result<Self> {
        let level = Level::deal(options)?;
        Ok(Self {
            board: level.start.clone(),
            live_cells: warnings::live_cells(&level.start),
            level,
            steps: Vec::new(),
            pushes: 0,
            move_starts: Vec::new(),
            is_started: false,
            findings: Findings::default(),
        })
    }

    fn is_slow_to_deal(options: &mut Options) -> Result<bool> {
        Level::is_slow_to_deal(options)
    }

    fn id(&self) -> String {
        self.level.id()
    }

    fn link_id(&self) -> String {
        without_options(&self.id(), &["solution"])
    }

    fn address(&self) -> String {
        match self.level.source {
            Source::Campaign(number) if !self.level.is_in_pack() => campaign_id(number),
            _ => self.link_id(),
        }
    }

    fn next_id(&self) -> String {
        self.level.source.another_id()
    }

    fn identity(&self) -> Identity {
        Identity {
            key: self.level.key(),
            origin: self.level.origin,
            is_designed: matches!(self.level.source, Source::Campaign(_) | Source::Custom),
            labels: &LABELS,
            ..Identity::default()
        }
    }

    fn accept_as_dealt(&mut self) {
        self.level.origin = Origin::Dealt;
    }

    fn inherit(&mut self, earlier: &Self) {
        self.level.proved_solution = earlier.level.proved_solution.clone();
        self.level.best_known = earlier.level.best_known.clone();
        self.findings = earlier.findings.clone();
        self.findings.go_back_to(0);
    }

    /// A swipe is one step, if the way is clear. A tap is the shortest walk, pushing nothing.
    /// A drag walks to a box and takes it to a cell in the fewest pushes.
    fn interpret(&self, input: Input) -> Result<Option<Move>> {
        let (board, keeper) = (&self.board, self.board.keeper());
        let ways = match input {
            Input::Swipe(way) => board.can_step(way).then(|| vec![way]),
            Input::Click(cell) if cell != keeper => Walker::from_keeper(board).path_to_cell(cell),
            Input::Drag(from, to) => {
                BoxRoutes::of_box(board, from).and_then(|mut routes| routes.route_to(to))
            }
            _ => None,
        };
        Ok(ways.filter(|ways| !ways.is_empty()).map(Move))
    }

    fn apply(&mut self, played: &Move) -> Result<()> {
        let steps = lurd::play(&mut self.board, &played.0)?;
        self.move_starts.push(self.steps.len());
        self.pushes += lurd::count_pushes(&steps);
        self.steps.extend(steps);
        self.is_started = true;
        Ok(())
    }

    fn revert(&mut self, (): ()) {
        let start = self.move_starts.pop().unwrap_or(0);
        let steps = &self.steps[start..];
        lurd::take_back(&mut self.board, steps);
        self.pushes -= lurd::count_pushes(steps);
        self.steps.truncate(start);
        self.findings.go_back_to(self.move_starts.len());
    }

    /// A lost position is still in play: the player is warned, and may undo.
    fn status(&self) -> Status {
        match self.steps.last() {
            Some(&last) if self.board.is_won_by(last) => Status::Won,
            _ => Status::Playing,
        }
    }

    fn pace(&self) -> Pace {
        if self.is_started {
            Pace::Timed
        } else {
            Pace::Still
        }
    }

    fn text(&self) -> String {
        self.board.text()
    }

    fn notes(&self) -> String {
        let mut notes = self.findings.write();
        if !self.level.proved_solution.is_empty() {
            notes.push(PAR_MARK);
            notes.push_str(&lurd::write(&self.level.proved_solution));
        }
        notes
    }

    fn recall(&mut self, notes: &str) -> Result<()> {
        let (findings, proved) = notes.split_once(PAR_MARK).unwrap_or((notes, ""));
        if !proved.is_empty() {
            self.level.learn_solution(proved, true)?;
        }
        let found = Findings::read(findings, &self.level.start, self.move_starts.len())?;
        self.findings.add(found);
        Ok(())
    }
}
