use proptest::prelude::*;

use super::*;

/// Plays to the end, which must be a full board. Returns the steps taken.
fn fill(game: &mut Game) -> usize {
    let most_steps = game.text().len().pow(2);
    let mut steps = 0;
    while is_on(game) && steps < most_steps {
        follow_hint(game);
        steps += 1;
    }
    assert_eq!(game.status(), Status::Won, "{}\n{}", game.id(), game.text());
    assert!(!game.text().contains(['.', '*', '+']));
    steps
}

#[test]
fn it_fills_the_longest_and_narrowest_boards() {
    fill(&mut snake("size=64x6&seed=1"));
    fill(&mut snake("size=7x64&edges=wrap&seed=1"));
}

#[test]
fn it_fills_every_maze() {
    for maze in MAZES {
        fill(&mut snake(&format!("size=10x14&maze={maze}&seed=1")));
        fill(&mut snake(&format!(
            "size=11x13&edges=wrap&maze={maze}&seed=1"
        )));
    }
}

#[test]
fn it_takes_fewer_steps_than_the_best_published_agent() {
    let steps = |seed| fill(&mut snake(&format!("size=10x10&seed={seed}")));
    let mean = (0..20).map(steps).sum::<usize>() / 20;
    assert!(mean < 980, "{mean} steps, against its 1,032");
}

#[test]
fn a_save_keeps_its_plan() {
    let mut game = snake("size=6x7&seed=3");
    while is_on(&game) {
        let mut restored = Game::restore(&game.save()).unwrap();
        assert_eq!(hinted_way(&mut restored), hinted_way(&mut game));
        follow_hint(&mut game);
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_hint_is_for_the_step_after_the_queued_turns() {
    for seed in 0..20 {
        let mut game = snake(&format!("size=6x6&seed={seed}"));
        steer(&mut game, "rruu");

        // This turn leads into the top right corner, where the only way on is down.
        game.swipe(Direction::Right);
        assert_eq!(hinted_way(&mut game), Direction::Down);
    }
}

#[test]
fn a_doomed_snake_still_gets_a_swipe() {
    let mut game = snake("size=6x6&seed=1");
    steer(&mut game, "rrr");
    steer(&mut game, "uu");
    game.swipe(Direction::Right);
    assert_eq!(hinted_way(&mut game), Direction::Right);
}

#[test]
fn it_takes_over_from_a_player_and_fills_the_board() {
    let mut taken_over = 0;
    for seed in 0..30 {
        let mut game = snake(&format!("size=8x10&seed={seed}"));
        while is_on(&game) && length(&game) < 14 {
            let apple = cells(&game, '*')[0];
            make_for(&mut game, apple);
        }
        if is_on(&game) {
            fill(&mut game);
            taken_over += 1;
        }
    }
    assert!(taken_over >= 20);
}

proptest! {
    #![proptest_config(support::seeded(80))]

    #[test]
    fn it_fills_any_open_board_after_any_first_swipe(
        width in 6..=11,
        height in 6..=11,
        edges in "walls|wrap",
        bonus in "on|off",
        first in proptest::option::of(proptest::sample::select(Direction::ALL.to_vec())),
        seed: u32,
    ) {
        let options = format!("size={width}x{height}&edges={edges}&bonus={bonus}&seed={seed}");
        let mut game = snake(&options);
        if let Some(way) = first {
            game.swipe(way);
        }
        fill(&mut game);
    }
}
