//! Boards by the thinking that they need.

use fairsquare::Game;
use proptest::prelude::*;

use crate::boards::{Place, started};
use crate::checker::hard_steps;
use crate::support::seeded;

fn hardest_step(game: &mut Game, mines: usize) -> &'static str {
    match hard_steps(game, mines) {
        None => "a guess",
        Some((0, 0)) => "one",
        Some((_, 0)) => "two",
        Some(_) => "deep",
    }
}

#[test]
fn the_hardest_step_is_exactly_the_one_asked_for() {
    for logic in ["one", "two", "deep"] {
        for (size, mines) in [("9x9", 10), ("10x16", 36), ("16x16", 40)] {
            for (seed, start) in [(0, 0), (8, 0), (4, 4), (0, 5), (7, 7)]
                .into_iter()
                .enumerate()
            {
                let options = format!("size={size}&mines={mines}&logic={logic}&seed={seed}");
                let mut game = started(&options, start);
                assert_eq!(hardest_step(&mut game, mines), logic, "{options}");
            }
        }
    }
}

#[test]
fn evil_boards_have_three_deep_steps_on_average() {
    let deep_steps = |seed: usize| {
        let start: Place = (seed * 7 % 30, seed * 3 % 20);
        let mut game = started(
            &format!("size=30x20&mines=130&logic=deep&seed={seed}"),
            start,
        );
        hard_steps(&mut game, 130).unwrap().1
    };
    let counts: Vec<usize> = (0..10).map(deep_steps).collect();
    assert!(
        !counts.contains(&0) && counts.iter().sum::<usize>() >= 30,
        "{counts:?}"
    );
}

#[test]
fn a_board_that_cannot_have_the_logic_is_refused_with_the_reason() {
    for (options, reason) in [
        ("size=3x3&mines=1&logic=deep", "too small"),
        ("size=30x30&mines=5&logic=two", "too sparse"),
        ("size=9x9&mines=35&logic=one", "too dense"),
        ("logic=deep&deal=random", "deal=random"),
        ("logic=three", "one two deep"),
    ] {
        let error = Game::new(&format!("mines?{options}")).err().unwrap();
        assert!(error.to_string().contains(reason), "{options}: {error}");
    }
}

#[test]
fn the_logic_stays_in_the_id_and_is_checked_against_the_layout() {
    let deep = started("logic=deep&seed=1", (4, 4)).id();
    let easy = started("logic=one&seed=1", (4, 4)).id();
    let mode_of = |id: &str| Game::new(id).unwrap().result().mode;
    assert_eq!(mode_of(&deep), "9x9/10/deep");
    assert_eq!(mode_of(&easy.replace("=one", "=deep")), "9x9/10/random");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_accepted_is_dealt_with_its_logic(
        (width, height) in (3..11usize, 3..11usize),
        percent in 4..45usize,
        logic in prop::sample::select(vec!["one", "two", "deep"]),
        (place, seed) in (0..100usize, 0..1000u32),
    ) {
        let mines = (width * height * percent / 100).max(1);
        let id = format!("mines?size={width}x{height}&mines={mines}&logic={logic}&seed={seed}");
        if let Ok(mut game) = Game::new(&id) {
            prop_assert!(game.click(place % width, place / 10 % height).is_ok(), "{id}");
            prop_assert_eq!(hardest_step(&mut game, mines), logic, "{}", id);
        }
    }
}
