use fairsquare::Direction::{Left, Right, Up};
use proptest::prelude::*;

use super::*;

#[test]
fn the_keeper_walks_over_goals_and_stops_at_walls() {
    let mut game = corridor("#@. $#");
    assert!(!game.swipe(Left) && !game.swipe(Up));
    assert!(game.swipe(Right));
    assert_eq!(row(&game, 1), "# + $#");
    assert!(game.swipe(Right));
    assert_eq!(row(&game, 1), "# .@$#");
    assert!(!game.swipe(Right), "a box does not go through a wall");
}

#[test]
fn a_box_cannot_push_another_box() {
    let mut game = corridor("#@$$..#");
    assert!(!game.swipe(Right));
    assert_eq!(row(&game, 1), "#@$$..#");
}

#[test]
fn covering_every_goal_wins_and_ends_play() {
    let mut game = corridor("#@$ . #");
    swipe_all(&mut game, "RR");
    assert_eq!(game.status(), Status::Won);
    assert!(!game.swipe(Right) && !game.click(1, 1).unwrap());
    assert!(game.undo());
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(row(&game, 1), "# @$. #");
}

#[test]
fn a_level_that_starts_solved_needs_a_push() {
    let mut game = level("#######|#     #|#@ *  #|#######");
    swipe_all(&mut game, "rRurrd");
    assert_eq!(game.status(), Status::Playing);
    swipe_all(&mut game, "L");
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_tap_walks_the_shortest_way_as_one_move() {
    let mut game = level("######|#@$ .#|# ## #|#    #|######");
    assert!(game.click(3, 1).unwrap());
    assert!(game.save().contains("log ddrrruul~0.\n"));
    assert!(game.undo() && !game.undo());
    assert_eq!(row(&game, 1), "#@$ .#");
}

#[test]
fn a_tap_on_anything_but_reachable_floor_does_nothing() {
    let mut game = corridor("#@ $ .#");
    for (x, y) in [(0, 0), (1, 1), (3, 1), (4, 1), (9, 1), (2, 65_535)] {
        assert!(!game.click(x, y).unwrap(), "{x},{y}");
    }
    assert!(!game.hold(2, 1).unwrap());
}

#[test]
fn the_largest_level_is_played_and_saved() {
    let inside = |start: &str| format!("#{start:253}#|");
    let wall = "#".repeat(255);
    let rows = format!("{wall}|{}{}{wall}", inside("@$."), inside("").repeat(252));
    let mut game = level(&rows);
    assert!(game.click(253, 253).unwrap());
    assert_eq!(Game::restore(&game.save()).unwrap().text(), game.text());
}

#[test]
fn a_save_with_impossible_moves_is_refused() {
    let save = corridor("#@$ .#").save();
    for moves in ["l.", "r..", "x.", "3r.", "rr.l."] {
        let damaged = save.replace("log ", &format!("log {moves}"));
        assert_eq!(
            Game::restore(&damaged).err().unwrap().code(),
            "damaged-save"
        );
    }
}

proptest! {
    #![proptest_config(support::seeded(100))]

    #[test]
    fn undo_redo_and_saves_retrace_any_game(
        seed: u32,
        inputs in prop::collection::vec((0..8usize, 0..8usize), 0..60),
    ) {
        let mut game = Game::new(&format!("sokoban?round=4&seed={seed}")).unwrap();
        let mut seen = vec![game.text()];
        for (x, y) in inputs {
            let is_changed = match Direction::ALL.get(x) {
                Some(&way) => game.swipe(way),
                None => game.click(x, y).unwrap(),
            };
            prop_assert_eq!(is_changed, Some(&game.text()) != seen.last());
            prop_assert_eq!(game.text().matches(['$', '*']).count(), 4);
            seen.extend(is_changed.then(|| game.text()));
        }
        for text in seen.iter().rev().skip(1) {
            prop_assert!(game.undo());
            prop_assert_eq!(&game.text(), text);
        }
        let mut restored = Game::restore(&game.save()).unwrap();
        for text in &seen[1..] {
            prop_assert!(restored.redo());
            prop_assert_eq!(&restored.text(), text);
        }
    }
}
