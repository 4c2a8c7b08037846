//! Each search by itself against breadth-first search. In a portfolio the first answer hides the rest.

#[path = "../../../../tests/sokoban_solver/reference.rs"]
mod reference;
#[path = "../../../../tests/support/mod.rs"]
mod support;

use proptest::prelude::*;

use self::reference::{Level, small_level};
use super::deadlock::Groups;
use super::fess::{Fess, Hotspots, STYLES};
use super::motion::{Motion, Shift};
use super::novelty::{NOVELTY_CONFIGS, NoveltySearch};
use super::optimal::Optimal;
use super::search::{Progress, Search};
use super::tidy::tidy;
use super::{Board, Budget, Maze, Meter, SearchDirections, lurd};

fn meter() -> Meter {
    Meter::new(Budget::of_ms(60_000.0))
}

fn finish(search: &mut dyn Search) -> Option<Vec<Shift>> {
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

/// One search of each kind in this direction, run to its end.
fn finished_searches<'a>(
    directions: &'a SearchDirections<'a>,
    hotspots: &'a Hotspots,
    motion: Motion,
) -> [Box<dyn Search + 'a>; 3] {
    let style = STYLES.into_iter().find(|style| style.motion == motion);
    let config = NOVELTY_CONFIGS
        .into_iter()
        .find(|config| config.motion == motion);
    let mut searches: [Box<dyn Search>; 3] = [
        Box::new(Optimal::new(directions.of(motion), None)),
        Box::new(Fess::new(directions, None, hotspots, style.unwrap())),
        Box::new(NoveltySearch::new(
            directions.of(motion),
            None,
            config.unwrap(),
        )),
    ];
    for search in &mut searches {
        finish(search.as_mut());
    }
    searches
}

/// The pushes by way of each position that both have got to.
fn meetings(forward: &mut dyn Search, backward: &mut dyn Search) -> Vec<Vec<Shift>> {
    let forward_count = forward.positions().len();
    let join = |number| {
        let other = backward
            .positions()
            .find_from(forward.positions(), number)?;
        let halves = [
            forward.pushes_at(number, &mut meter()),
            backward.pushes_at(other, &mut meter()),
        ];
        Some(halves.map(Option::unwrap).concat())
    };
    (0..forward_count).filter_map(join).collect()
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
                    let pushes = finish(&mut Optimal::new(directions.of(motion), groups));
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
                let pushes = finish(&mut Fess::new(directions, None, &hotspots, style));
                assert_eq!(pushes.is_some(), fewest.is_some());
                if let Some(pushes) = pushes {
                    let tidied = tidy(directions.of(Motion::Push), &pushes, u32::MAX.into(), &mut meter());
                    let [before, after] = [pushes, tidied].map(|found| winning_pushes(level, directions.maze(), &found));
                    assert!(Some(after) >= fewest && after <= before);
                }
            }
        });
    }

    #[test]
    fn searches_from_both_ends_meet_only_on_a_way_to_win(level in small_level()) {
        check(level, |directions, fewest| {
            let hotspots = |motion| Hotspots::new(directions.of(motion), &mut meter()).unwrap();
            let [for_pushes, for_pulls] = [Motion::Push, Motion::Pull].map(hotspots);
            let mut backwards = finished_searches(directions, &for_pulls, Motion::Pull);
            let mut joined = Vec::new();
            for mut forward in finished_searches(directions, &for_pushes, Motion::Push) {
                for backward in &mut backwards {
                    joined.extend(meetings(forward.as_mut(), backward.as_mut()));
                }
            }
            assert_eq!(joined.is_empty(), fewest.is_none());
            for pushes in joined {
                assert!(Some(winning_pushes(level, directions.maze(), &pushes)) >= fewest);
            }
        });
    }
}
