use std::collections::HashMap;

use fairsquare::{Game, Status, solve_slide};

use crate::{dealt, every_size, rows, slide};

#[test]
fn the_default_is_three_by_three_and_sizes_are_width_by_height() {
    let shape = |game: Game| {
        game.text()
            .lines()
            .map(|row| row.split(' ').count())
            .collect::<Vec<_>>()
    };
    assert_eq!(shape(Game::new("slide").unwrap()), [3, 3, 3]);
    assert_eq!(shape(dealt(4, 2, 1)), [4, 4]);
}

#[test]
fn a_seed_always_gives_the_same_board() {
    assert_eq!(
        rows(&dealt(4, 4, 7)),
        "14 0 15 5/7 10 13 11/3 8 12 9/4 2 6 1"
    );
}

#[test]
fn an_id_spells_out_the_deal_whatever_has_been_played() {
    for (width, height) in every_size() {
        let mut game = dealt(width, height, 3);
        let start = game.text();
        for way in fairsquare::Direction::ALL.into_iter().take(3) {
            game.swipe(way);
        }
        assert!(game.id().starts_with("slide?board="));
        assert_eq!(Game::new(&game.id()).unwrap().text(), start);
    }
}

#[test]
fn full_shuffles_are_uniform_over_the_unsolved_positions() {
    for (width, positions) in [(2, 11), (3, 359)] {
        let mut counts = HashMap::new();
        for seed in 0..positions * 100 {
            let game = dealt(width, 2, seed);
            assert_eq!(game.status(), Status::Playing);
            *counts.entry(game.text()).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), positions as usize);
        assert!(counts.values().all(|count| (60..=140).contains(count)));
    }
}

#[test]
fn a_gentle_shuffle_is_a_few_moves_from_solved_and_its_id_says_so() {
    for (side, most_moves) in [(2, 6), (3, 11), (4, 15), (5, 19), (10, 39)] {
        for seed in 0..10 {
            let id = format!("slide?size={side}x{side}&shuffle=gentle&seed={seed}");
            let game = Game::new(&id).unwrap();
            let length = solve_slide(&game.text(), f64::INFINITY)
                .unwrap()
                .moves
                .len();
            assert!((1..=most_moves).contains(&length), "{id}: {length}");
            assert!(game.id().ends_with("&shuffle=gentle"));
        }
    }
}

#[test]
fn only_a_given_board_can_be_unshuffled_and_its_id_says_so() {
    let id = "slide?board=1,2/0,3&shuffle=none";
    assert_eq!(Game::new(id).unwrap().id(), id);
    let error = Game::new("slide?size=3x3&shuffle=none").err().unwrap();
    assert_eq!(error.code(), "bad-option");
}

#[test]
fn a_board_may_be_typed_in_several_ways() {
    for board in ["1,2/0,3", "1%202/0%203", " 1  2 \r\n0\t3\n", "1, 2 / 0, 3/"] {
        assert_eq!(rows(&slide(board)), "1 2/0 3");
    }
}

#[test]
fn a_bad_board_is_refused_with_the_reason() {
    let too_wide = format!("{0}/{0}", "1 ".repeat(11));
    let huge = "1 ".repeat(400_000);
    for (board, code, words) in [
        ("2 1 3/4 5 6/7 8 0", "slide-unsolvable", "parity"),
        ("1 2 3/4 5/6 7 0", "slide-ragged", "row 2 has 2"),
        ("1 2/2 0", "slide-wrong-tiles", "2 appears twice"),
        ("1 2/3 4", "slide-wrong-tiles", "4 is too large"),
        ("1 2/3 256", "slide-wrong-tiles", "256 is too large"),
        ("1 2/x 0", "slide-not-a-number", "\"x\""),
        ("1+2/3+0", "slide-not-a-number", "\"1+2\""),
        ("1 2 0", "slide-size", "2x2 to 10x10"),
        ("", "slide-size", "2x2 to 10x10"),
        (&too_wide, "slide-size", "2x2 to 10x10"),
        (&huge, "slide-size", "2x2 to 10x10"),
        ("1 2/0 3&size=2x2", "bad-option", "size"),
    ] {
        let error = Game::new(&format!("slide?board={board}")).err().unwrap();
        assert_eq!(error.code(), code);
        assert!(error.to_string().contains(words), "{error}");
    }
}
