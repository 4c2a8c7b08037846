use std::collections::HashSet;

use fairsquare::Direction::{Down, Left, Right, Up};
use proptest::prelude::*;

use super::*;

#[test]
fn it_starts_three_long_and_waits_for_a_swipe() {
    let mut game = snake("size=6x6&seed=1");
    assert!(!game.tick(5000.0).unwrap());
    assert_eq!(picture(&game), "...... ...... ooO... ...... ...... ....*.");
}

#[test]
fn any_first_swipe_starts_it_and_one_backwards_starts_it_forwards() {
    for (way, x, y) in [(Up, 2, 1), (Down, 2, 3), (Right, 3, 2), (Left, 3, 2)] {
        let mut game = snake("size=6x6&seed=1");
        assert!(game.swipe(way));
        step(&mut game);
        assert_eq!(
            (head(&game), game.status()),
            (Cell::new(x, y), Status::Playing)
        );
    }
}

#[test]
fn it_moves_on_a_timer_and_one_cell_at_most_after_a_stall() {
    let mut game = Game::new("snake?size=29x37&step=200&seed=1").unwrap();
    let start = head(&game);
    game.swipe(Right);
    assert!(!game.tick(199.0).unwrap());
    assert!(game.tick(1.0).unwrap());
    assert!(game.tick(60_000.0).unwrap());
    assert!(!game.tick(199.0).unwrap());
    assert_eq!(head(&game), Cell::new(start.x + 2, start.y));
}

#[test]
fn quick_turns_are_played_in_order() {
    let mut game = snake("size=6x6&seed=1");
    assert!(game.swipe(Up) && game.swipe(Left) && game.swipe(Up));
    assert!(!game.swipe(Right), "the queue is full");
    for (x, y) in [(2, 1), (1, 1), (1, 0)] {
        step(&mut game);
        assert_eq!(head(&game), Cell::new(x, y));
    }
}

#[test]
fn a_swipe_ahead_or_backwards_changes_nothing() {
    let mut game = snake("size=6x6&seed=1");
    steer(&mut game, "r");
    assert!(!game.swipe(Right) && !game.swipe(Left));
    assert!(game.swipe(Up));
    assert!(!game.swipe(Up) && !game.swipe(Down));
}

#[test]
fn the_wall_ends_the_game_and_nothing_changes_after() {
    let mut game = snake("size=6x6&seed=1");
    steer(&mut game, "uu");
    let before = game.text();
    step(&mut game);
    assert_eq!(game.status(), Status::Lost);
    assert!(!game.swipe(Left) && !game.tick(1.0).unwrap() && !game.undo());
    assert_eq!(game.hint(0.0), None);
    assert_eq!(game.text(), before);
}

/// A snake of this length, lying straight and heading right, with no food near its head.
fn straight_snake(wanted: usize) -> Game {
    let mut game = snake("size=40x40&edges=wrap&seed=1");
    grow_to(&mut game, wanted);
    steer(&mut game, "uurrrrrr");
    assert_eq!((length(&game), game.status()), (wanted, Status::Playing));
    game
}

#[test]
fn the_cell_that_the_tail_is_leaving_is_safe() {
    let mut game = straight_snake(4);
    steer(&mut game, "uldruldr");
    assert_eq!((length(&game), game.status()), (4, Status::Playing));
}

#[test]
fn its_own_body_ends_the_game() {
    let mut game = straight_snake(5);
    steer(&mut game, "uld");
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn food_can_land_on_any_free_cell() {
    let food_of = |seed| cells(&snake(&format!("size=6x6&seed={seed}")), '*')[0];
    let seen: HashSet<Cell> = (0..400).map(food_of).collect();
    assert_eq!(seen.len(), 36 - 3);
}

/// Saves hold only the seed and the moves, so this game must come out the same for ever.
#[test]
fn the_food_of_a_seed_is_pinned() {
    let mut game = snake("size=6x6&edges=wrap&bonus=on&seed=7");
    let mut fruit = String::new();
    for letter in "rrrrrd".chars().cycle().take(240) {
        let before = game.text();
        steer(&mut game, &letter.to_string());
        for symbol in ['*', '+'] {
            if let Some(place) = game
                .text()
                .find(symbol)
                .filter(|&place| before.find(symbol) != Some(place))
            {
                fruit += &format!("{symbol}{},{} ", place % 7, place / 7);
            }
        }
    }
    let pinned = "*0,5 *2,3 *5,3 *5,0 *4,1 +1,1 *5,5 *5,1 *5,2 *5,5 *1,1 +1,0 *5,3 *3,5 \
                  *1,3 *5,3 *4,0 +0,4 *1,0 *2,2 *4,2 *0,2 *2,3 +5,3 *3,4 *4,0 *0,1 ";
    assert_eq!(fruit, pinned);
}

#[test]
fn a_damaged_save_is_refused() {
    let save = snake("seed=1").save();
    for log in ["s.", "x.", "uu.", "r.l.", "u.l.u.l.", "r.s.<.", "r.s.<.>."] {
        let damaged = save.replace("log ", &format!("log {log}"));
        assert_eq!(
            Game::restore(&damaged).err().unwrap().code(),
            "damaged-save"
        );
    }
    assert!(Game::restore(&save.replace("notes ", "notes é")).is_err());
}

/// Each burst of swipes is followed by one step.
fn bursts() -> impl Strategy<Value = Vec<Vec<Direction>>> {
    let way = proptest::sample::select(Direction::ALL.to_vec());
    proptest::collection::vec(proptest::collection::vec(way, 0..6), 1..150)
}

proptest! {
    #![proptest_config(support::seeded(64))]

    #[test]
    fn no_burst_reverses_it_and_it_grows_only_by_eating(seed: u32, bursts in bursts()) {
        let mut game = snake(&format!("size=6x6&edges=wrap&seed={seed}"));
        game.swipe(Right);
        for burst in bursts {
            let (food, before) = (cells(&game, '*'), length(&game));
            for way in burst {
                game.swipe(way);
            }
            step(&mut game);
            if !is_on(&game) {
                // A snake of four can hit nothing but its neck.
                prop_assert!(before > 4);
                break;
            }
            prop_assert_eq!(length(&game), before + usize::from(food == [head(&game)]));
            prop_assert_eq!(cells(&game, '*').len(), 1);
        }
    }

    #[test]
    fn a_restored_game_goes_on_exactly_as_the_original(seed: u32, bursts in bursts()) {
        let mut game = snake(&format!("size=6x6&edges=wrap&bonus=on&seed={seed}"));
        for burst in bursts {
            for way in burst {
                game.swipe(way);
            }
            let mut restored = Game::restore(&game.save()).unwrap();
            prop_assert_eq!(restored.tick(1.0), game.tick(1.0));
            prop_assert_eq!((restored.text(), restored.save()), (game.text(), game.save()));
        }
    }
}
