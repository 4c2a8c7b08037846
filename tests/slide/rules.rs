use fairsquare::{Direction, Game, Status};
use proptest::prelude::*;

use crate::{dealt, play, rows, slide, support};

#[test]
fn a_swipe_slides_one_tile_that_way() {
    let mut game = slide("1 2 3/4 0 6/7 5 8");
    assert!(game.swipe(Direction::Right));
    assert_eq!(game.text(), "1 2 3\n0 4 6\n7 5 8");
    assert!(game.swipe(Direction::Down));
    assert_eq!(rows(&game), "0 2 3/1 4 6/7 5 8");
}

#[test]
fn nothing_wraps_round_the_edge() {
    let mut game = slide("1 2 3/0 4 6/7 5 8");
    assert!(!game.swipe(Direction::Right));
    assert_eq!(game.click(2, 0), Ok(false));
    assert_eq!(rows(&game), "1 2 3/0 4 6/7 5 8");
}

#[test]
fn a_tap_slides_every_tile_between_it_and_the_gap_and_one_undo_takes_them_back() {
    let mut game = slide("0 2 3/1 4 6/7 5 8");
    assert_eq!(game.click(2, 0), Ok(true));
    assert_eq!(rows(&game), "2 3 0/1 4 6/7 5 8");
    assert_eq!(game.click(2, 2), Ok(true));
    assert_eq!(rows(&game), "2 3 6/1 4 8/7 5 0");
    assert!(game.undo());
    assert_eq!(rows(&game), "2 3 0/1 4 6/7 5 8");
}

#[test]
fn other_taps_and_holds_do_nothing() {
    let mut game = slide("1 2 3/4 0 6/7 5 8");
    for (x, y) in [(1, 1), (0, 0), (2, 2), (3, 1), (1, 3), (usize::MAX, 1)] {
        assert_eq!(game.click(x, y), Ok(false), "{x}, {y}");
    }
    assert_eq!(game.hold(0, 1), Ok(false));
    assert_eq!(rows(&game), "1 2 3/4 0 6/7 5 8");
}

#[test]
fn the_game_is_won_with_the_gap_last_and_then_takes_no_more_moves() {
    let mut game = slide("1 2 3/4 0 6/7 5 8");
    play(&mut game, "U");
    assert_eq!(game.status(), Status::Playing);
    play(&mut game, "L");
    assert_eq!(game.status(), Status::Won);
    assert!(!game.swipe(Direction::Right));
    assert!(game.undo());
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win() {
    let mut game = slide("1 2 3/4 0 6/7 5 8");
    assert_eq!(game.tick(100.0), Ok(false));
    play(&mut game, "U");
    game.undo();
    assert_eq!(game.tick(100.0), Ok(true));
    play(&mut game, "UL");
    assert_eq!(game.tick(100.0), Ok(false));
}

#[test]
fn a_save_with_an_impossible_move_is_refused() {
    let mut game = slide("0 2 3/1 4 6/7 5 8");
    game.click(2, 0).unwrap();
    let save = game.save();
    assert!(save.contains("log l2~0.\n"));
    for damage in ["l3", "l0", "r", "x", "2", "l+2", "l99999999999", "é", ""] {
        let damaged = save.replace("l2~", &format!("{damage}~"));
        let error = Game::restore(&damaged).err().unwrap();
        assert_eq!(error.code(), "damaged-save", "{damage}");
    }
}

proptest! {
    #![proptest_config(support::seeded(64))]

    #[test]
    fn any_taps_can_be_saved_undone_and_redone(
        (width, height, seed) in (2..=10_usize, 2..=10_usize, any::<u32>()),
        taps in prop::collection::vec((0..11_usize, 0..11_usize), 0..200),
    ) {
        let mut game = dealt(width, height, seed);
        let mut boards = vec![game.text()];
        for (x, y) in taps {
            if game.click(x, y).unwrap() {
                boards.push(game.text());
            }
        }
        let mut restored = Game::restore(&game.save()).unwrap();
        for board in boards.iter().rev() {
            prop_assert_eq!(&restored.text(), board);
            restored.undo();
        }
        while restored.redo() {}
        prop_assert_eq!(game.text(), restored.text());
    }
}
