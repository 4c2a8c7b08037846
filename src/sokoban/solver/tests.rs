//! Each search by itself against breadth-first search. In a race the first answer hides the rest.

#[path = "../../../tests/sokoban_solver/reference.rs"]
mod reference;
#[path = "../../../tests/support/mod.rs"]
mod support;

use proptest::prelude::*;

use self::reference::{Level, small_level};
use super::deadlock::Groups;
use super::fess::{Fess, Hotspots, STYLES};
use super::motion::{Motion, Shift};
use super::optimal::Optimal;
use super::search::{Progress, Search};
use super::tidy::tidy;
use super::{Board, Budget, Maze, Meter, SearchDirections, lurd};

fn meter() -> Meter {
    Meter::new(Budget::of_ms(60_000.0))
}

fn finish(mut search: impl Search) -> Option<Vec<Shift>> {
    let mut meter = meter();
    loop {
        match search.step(&mut meter).unwrap() {
            Progress::Searching => {}
            Progress::Solved(pushes) => return Some(pushes),
            Progress::Unsolvable | Progress::GaveUp => return None,
        }
    }
}

fn winning_pushes(level: Level, maze: &Maze, pushes: &[Shift]) -> usize {
    let moves = lurd::spell(maze, pushes, &mut meter()).unwrap();
    level.winning_pushes(&moves).expect("the moves win")
}

fn check(level: Level, test: impl Fn(&SearchDirections, Option<usize>)) {
    let fewest = level.fewest_pushes();
    match Maze::new(&Board::parse(&level.text()).unwrap()) {
        Some(maze) => test(&SearchDirections::new(&maze, &mut meter()).unwrap(), fewest),
        None => assert_eq!(fewest, None),
    }
}

proptest! {
    #![proptest_config(support::seeded(150))]

    #[test]
    fn a_star_is_exact_in_both_directions_with_and_without_groups(level in small_level()) {
        check(level, |directions, fewest| {
            let size = Groups::affordable_size(directions, usize::MAX);
            let groups = size.and_then(|size| Groups::new(directions, size, &[Motion::Pull, Motion::Push], &mut meter()));
            for motion in [Motion::Push, Motion::Pull] {
                for groups in [None, groups.as_ref()] {
                    let pushes = finish(Optimal::new(directions.of(motion), groups));
                    assert_eq!(pushes.map(|found| winning_pushes(level, directions.maze(), &found)), fewest);
                }
            }
        });
    }

    #[test]
    fn every_style_wins_what_can_be_won_and_tidying_keeps_it_won(level in small_level()) {
        check(level, |directions, fewest| {
            for style in STYLES {
                let hotspots = Hotspots::new(directions.of(style.motion), &mut meter()).unwrap();
                let pushes = finish(Fess::new(directions, None, &hotspots, style));
                assert_eq!(pushes.is_some(), fewest.is_some());
                if let Some(pushes) = pushes {
                    let tidied = tidy(directions.of(Motion::Push), &pushes, u32::MAX.into(), &mut meter());
                    let [before, after] = [pushes, tidied].map(|found| winning_pushes(level, directions.maze(), &found));
                    assert!(Some(after) >= fewest && after <= before);
                }
            }
        });
    }
}
