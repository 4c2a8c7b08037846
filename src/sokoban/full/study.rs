//! Looking back on play: the lines that were tried, and where a shorter solution gains.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::solver::{self, Fewest};
use crate::budget::{Budget, TimeLimit};
use crate::error::Result;
use crate::grid::Cell;
use crate::sokoban::board::{Board, Step};
use crate::sokoban::lurd;
use crate::sokoban::walk::Walker;
use crate::solution::Solution;

const MOST_LINES: usize = 12;
const MOST_SAVINGS: usize = 6;

/// A solution no worse than `moves`, which is LURD and must win the XSB board.
///
/// `optimal` is a proof for the count named by `fewest`.
pub fn improve_sokoban(
    board: &str,
    moves: &str,
    fewest: Fewest,
    budget: impl TimeLimit,
) -> Result<Solution> {
    let budget = Budget::of_ms(budget.into_ms());
    let mut start = Board::parse(board)?;
    let given = super::formats::read_pasted_moves(&start, moves)?;
    if given.is_empty() && start.all_boxes_on_goals() {
        return Ok(Solution::solved(String::new(), true));
    }
    let steps = lurd::winning_steps(&start, &lurd::write(&given))?;
    if !start.all_boxes_on_goals() {
        return Ok(solver::improve(&start, &steps, fewest, budget));
    }
    // A level that starts solved is won only after a push, so the first one is kept.
    let first_push = steps.iter().take_while(|step| !step.is_push()).count();
    let walker = Walker::from_keeper(&start);
    steps[..first_push]
        .iter()
        .for_each(|step| _ = start.step(step.way()));
    let walk = walker.path_to_cell(start.keeper()).unwrap_or_default();
    let mut opening: Vec<Step> = walk.into_iter().map(Step::Walk).collect();
    opening.extend(start.step(steps[first_push].way()));
    let rest = match &steps[first_push + 1..] {
        [] => String::new(),
        rest => solver::improve(&start, rest, fewest, budget).moves,
    };
    Ok(Solution::solved(lurd::write(&opening) + &rest, false))
}

/// Moves from a level's start, and where they lead.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SokobanLine {
    /// Each as `playMove` takes it.
    gestures: Vec<String>,
    board: String,
    moves: usize,
    pushes: usize,
}

/// Of the lines given up, latest first, those with a push that neither the present line nor a
/// later one goes on to make.
pub fn lines_worth_keeping(
    start: &Board,
    present: &[&str],
    given_up: impl Iterator<Item = Vec<String>>,
) -> Vec<SokobanLine> {
    let mut known = vec![play(start, &present.concat()).1];
    let is_new = |gestures: Vec<String>| {
        let (end, steps) = play(start, &gestures.concat());
        let last_push = steps.iter().rposition(|step| step.is_push())?;
        if known
            .iter()
            .any(|line| line.starts_with(&steps[..=last_push]))
        {
            return None;
        }
        let (moves, pushes) = (steps.len(), lurd::count_pushes(&steps));
        known.push(steps);
        Some(SokobanLine {
            gestures,
            board: end.text(),
            moves,
            pushes,
        })
    };
    given_up.filter_map(is_new).take(MOST_LINES).collect()
}

fn play(start: &Board, letters: &str) -> (Board, Vec<Step>) {
    let mut board = start.clone();
    let steps = lurd::read(letters).and_then(|ways| lurd::play(&mut board, &ways));
    (board, steps.unwrap_or_default())
}

/// A stretch of a solution that a shorter one does better.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SokobanSaving {
    /// The moves of the longer solution, from 1.
    first_move: usize,
    last_move: usize,
    /// The position at which the two part.
    board: String,
    /// Either may be negative, where it pays for the other.
    moves: isize,
    pushes: isize,
}

/// How far a solution has come.
#[derive(Clone, Copy, Default)]
struct Tally {
    moves: usize,
    pushes: usize,
}

impl SokobanSaving {
    /// Whether it costs in a count that the whole does not, or gains in neither.
    fn needs_neighbour(&self, whole: &Self) -> bool {
        let costs = |own: isize, overall: isize| own < 0 && overall >= 0;
        let gains = self.moves > 0 || self.pushes > 0;
        !gains || costs(self.moves, whole.moves) || costs(self.pushes, whole.pushes)
    }

    fn joined(self, later: Self) -> Self {
        Self {
            last_move: later.last_move,
            moves: self.moves + later.moves,
            pushes: self.pushes + later.pushes,
            ..self
        }
    }

    fn is_even(&self) -> bool {
        self.moves == 0 && self.pushes == 0
    }
}

/// Where the shorter solution gains, in order of play. Together they are all that it gains.
pub fn savings(start: &Board, longer: &[Step], shorter: &[Step]) -> Vec<SokobanSaving> {
    let mut savings = join_nearest(join_costs(stretches(start, longer, shorter)));
    for saving in &mut savings {
        let before = lurd::write(&longer[..saving.first_move - 1]);
        saving.board = play(start, &before).0.text();
    }
    savings
}

/// A stretch that costs is one with the stretch that it pays for.
fn join_costs(stretches: Vec<SokobanSaving>) -> Vec<SokobanSaving> {
    let Some(whole) = stretches.iter().cloned().reduce(SokobanSaving::joined) else {
        return stretches;
    };
    let mut gains: Vec<SokobanSaving> = Vec::new();
    for mut stretch in stretches {
        while !stretch.is_even()
            && let Some(earlier) = gains.pop_if(|earlier| {
                earlier.needs_neighbour(&whole) || stretch.needs_neighbour(&whole)
            })
        {
            stretch = earlier.joined(stretch);
        }
        if !stretch.is_even() {
            gains.push(stretch);
        }
    }
    gains
}

/// Keeps the widest gaps between savings, and joins across the rest.
fn join_nearest(savings: Vec<SokobanSaving>) -> Vec<SokobanSaving> {
    let mut cuts: Vec<usize> = (1..savings.len()).collect();
    cuts.sort_by_key(|&place| Reverse(savings[place].first_move - savings[place - 1].last_move));
    cuts.truncate(MOST_SAVINGS - 1);
    let mut joined: Vec<SokobanSaving> = Vec::new();
    for (place, saving) in savings.into_iter().enumerate() {
        match joined.pop_if(|_| !cuts.contains(&place)) {
            Some(earlier) => joined.push(earlier.joined(saving)),
            None => joined.push(saving),
        }
    }
    joined
}

/// The longer solution, cut wherever the two meet, which is where their boxes stand alike.
fn stretches(start: &Board, longer: &[Step], shorter: &[Step]) -> Vec<SokobanSaving> {
    let meetings: FxHashMap<u64, Tally> = layouts(start, longer).collect();
    let mut stretches = Vec::new();
    let (mut long_from, mut short_from) = (Tally::default(), Tally::default());
    for (layout, short) in layouts(start, shorter) {
        let Some(&long) = meetings
            .get(&layout)
            .filter(|it| it.moves > long_from.moves)
        else {
            continue;
        };
        let saved = |count: fn(Tally) -> usize| {
            (count(long) - count(long_from)) as isize - (count(short) - count(short_from)) as isize
        };
        stretches.push(SokobanSaving {
            first_move: long_from.moves + 1,
            last_move: long.moves,
            board: String::new(),
            moves: saved(|tally| tally.moves),
            pushes: saved(|tally| tally.pushes),
        });
        (long_from, short_from) = (long, short);
    }
    stretches
}

/// After each push, a hash of where the boxes stand.
fn layouts<'a>(start: &Board, steps: &'a [Step]) -> impl Iterator<Item = (u64, Tally)> + use<'a> {
    let size = start.size();
    let hash_of = move |cell: Cell| {
        let mixed = (size.index_of(cell) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    };
    let (mut keeper, mut layout, mut tally) = (start.keeper(), 0, Tally::default());
    steps.iter().filter_map(move |step| {
        keeper = size.beside(keeper, step.way())?;
        tally.moves += 1;
        let landing = size.beside(keeper, step.way()).filter(|_| step.is_push())?;
        tally.pushes += 1;
        layout ^= hash_of(keeper) ^ hash_of(landing);
        Some((layout, tally))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;
    use crate::grid::Direction::{Down, Left, Right, Up};

    const YARD: &str = "########|#      #|#      #|#@ $  .#|#      #|#      #|########";

    #[test]
    fn a_saving_names_the_stretch_and_what_it_saves() {
        let start = Board::parse(YARD).unwrap();
        let steps = |text| lurd::winning_steps(&start, text).unwrap();
        let found = savings(&start, &steps("rRdrUluurDldRR"), &steps("rRRR"));
        let outline = |it: &SokobanSaving| (it.first_move..=it.last_move, it.moves, it.pushes);
        let outlines: Vec<_> = found.iter().map(outline).collect();
        assert_eq!(outlines, [(1..=10, 8, 2), (11..=13, 2, 0)]);
    }

    #[test]
    fn the_savings_add_up_to_what_the_shorter_solution_saves() {
        let start = crate::sokoban::campaign::level(11).unwrap().board;
        let longer = "uuddlrlrddrrUUdLdlUUdrruruulDDDlluluurDDD";
        let steps = |text: &str| lurd::winning_steps(&start, text).unwrap();
        for fewest in [Fewest::Pushes, Fewest::Moves] {
            let shorter = improve_sokoban(&start.text(), longer, fewest, f64::INFINITY).unwrap();
            let (longer, shorter) = (steps(longer), steps(&shorter.moves));
            let found = savings(&start, &longer, &shorter);
            let saved =
                |count: fn(&[Step]) -> usize| count(&longer) as isize - count(&shorter) as isize;
            let listed =
                |count: fn(&SokobanSaving) -> isize| found.iter().map(count).sum::<isize>();
            assert_eq!(listed(|saving| saving.moves), saved(<[Step]>::len));
            assert_eq!(listed(|saving| saving.pushes), saved(lurd::count_pushes));
            assert!(
                found
                    .iter()
                    .all(|saving| saving.moves > 0 || saving.pushes > 0)
            );
        }
    }

    #[test]
    fn many_savings_are_joined_into_a_few_that_still_add_up() {
        let hall = format!(
            "{0}|#{1}#|#@${2}.#|{0}",
            "#".repeat(25),
            " ".repeat(23),
            " ".repeat(20)
        );
        let start = Board::parse(&hall).unwrap();
        let steps = |text: String| lurd::winning_steps(&start, &text).unwrap();
        let found = savings(&start, &steps("udR".repeat(21)), &steps("R".repeat(21)));
        assert_eq!(found.len(), MOST_SAVINGS);
        assert_eq!(found.iter().map(|saving| saving.moves).sum::<isize>(), 42);
    }

    #[test]
    fn a_line_with_a_push_outlasts_the_undo_and_a_mere_walk_does_not() {
        let mut game = Game::new(&format!("sokoban?board={YARD}")).unwrap();
        for line in [
            &[Right, Right][..],
            &[Up, Up],
            &[Down, Right, Right, Up],
            &[Right, Right],
        ] {
            line.iter().for_each(|&way| assert!(game.swipe(way)));
            while game.undo() {}
        }
        game.swipe(Up);
        assert!(!game.swipe(Left));
        let start = Board::parse(YARD).unwrap();
        let lines = lines_worth_keeping(&start, &["u"], game.lines_given_up());
        let gestures: Vec<_> = lines.iter().map(|line| line.gestures.concat()).collect();
        assert_eq!(gestures, ["rr", "drru"]);
    }
}
