use std::collections::BTreeSet;

use fairsquare::{Action, Cell, Game, Hint, Status, mine_odds};
use proptest::prelude::*;

use crate::boards::{Picture, game_of, seen, started};
use crate::support::seeded;

fn hint(game: &mut Game) -> Hint {
    game.hint(f64::INFINITY).unwrap()
}

fn follow(game: &mut Game) -> Hint {
    let hint = hint(game);
    let is_changed = match hint.action {
        Action::Click(cell) => game.click(cell.x, cell.y).unwrap(),
        Action::Hold(cell) => game.hold(cell.x, cell.y).unwrap(),
        Action::Undo => game.undo(),
        Action::Swipe(_) => false,
    };
    assert!(is_changed, "{hint:?}");
    hint
}

/// The reasons given on the way to a win.
fn follow_to_a_win(game: &mut Game) -> BTreeSet<&'static str> {
    let mut reasons = BTreeSet::new();
    for _ in 0..game.text().len() * 2 {
        reasons.insert(follow(game).reason);
        if game.status() != Status::Playing {
            break;
        }
    }
    assert_eq!(game.status(), Status::Won, "{}", game.id());
    assert_eq!(game.hint(100.0), None);
    reasons
}

#[test]
fn hints_win_fair_deals_with_short_reasons_alone() {
    let short = [
        "all-mines-found",
        "first-dig",
        "one-clue-mine",
        "one-clue-safe",
        "two-clues-mine",
        "two-clues-safe",
    ];
    let mut reasons = BTreeSet::new();
    for (options, seeds) in [
        ("size=9x9", 150),
        ("size=30x16", 8),
        ("size=30x16&mines=200", 3),
        ("size=50x50", 1),
    ] {
        for seed in 0..seeds {
            let mut game = Game::new(&format!("mines?{options}&seed={seed}")).unwrap();
            reasons.extend(follow_to_a_win(&mut game));
        }
    }
    assert_eq!(reasons, short.into());
}

#[test]
fn hints_win_deep_deals_by_short_chains() {
    for seed in 0..20 {
        let mut game = started(
            &format!("size=10x16&mines=36&logic=deep&seed={seed}"),
            (4, 7),
        );
        let reasons = follow_to_a_win(&mut game);
        assert!(
            reasons.contains("chain") || reasons.contains("chain-mine"),
            "{reasons:?}"
        );
        assert!(
            reasons.is_disjoint(&["guess", "mine-count"].into()),
            "{reasons:?}"
        );
    }
}

#[test]
fn a_random_deal_is_begun_in_a_corner() {
    let mut game = Game::new("mines?size=9x9&deal=random").unwrap();
    let Action::Click(Cell { x, y }) = hint(&mut game).action else {
        panic!("the first hint digs");
    };
    assert_eq!((x % 8, y % 8), (0, 0));
}

#[test]
fn guesses_win_more_games_than_the_safest_cell_does() {
    let (mut by_hints, mut by_odds) = (0, 0);
    for seed in 0..400 {
        let deal = || started(&format!("size=6x6&mines=8&deal=random&seed={seed}"), (0, 0));
        let (mut hinted, mut greedy) = (deal(), deal());
        while hinted.status() == Status::Playing {
            follow(&mut hinted);
        }
        while greedy.status() == Status::Playing {
            let odds = mine_odds(&greedy.text(), 8).unwrap();
            let hidden = Picture::new(&greedy.text()).find("H").into_iter();
            let (x, y) = hidden
                .min_by_key(|&(x, y)| odds[y * 6 + x].to_bits())
                .unwrap();
            greedy.click(x, y).unwrap();
        }
        by_hints += usize::from(hinted.status() == Status::Won);
        by_odds += usize::from(greedy.status() == Status::Won);
    }
    assert!(by_hints > by_odds, "{by_hints} against {by_odds}");
}

#[test]
fn a_mine_is_flagged_before_the_safe_cell_that_depends_on_it() {
    let mut game = game_of("s..../...../...*./...../...../...**");
    game.click(4, 2).unwrap();
    assert_eq!(seen(&game), "00000/00111/001H1/001HH/001HH/001HH");
    let flag = follow(&mut game);
    assert_eq!(
        (flag.action, flag.reason),
        (Action::Hold(Cell::new(3, 2)), "one-clue-mine")
    );
    assert_eq!(follow(&mut game).reason, "one-clue-safe");
}

#[test]
fn two_clues_are_used_only_when_one_is_not_enough() {
    let mut game = game_of("s..../...../.*.*.");
    assert_eq!(seen(&game), "00000/11211/HHHHH");
    assert!(follow(&mut game).reason.starts_with("two-clues"));
}

#[test]
fn a_wrong_flag_is_pointed_out_and_not_trusted() {
    let mut game = game_of("s..../...../.*.*.");
    game.hold(0, 2).unwrap();
    let lift = follow(&mut game);
    assert_eq!(
        (lift.action, lift.reason),
        (Action::Hold(Cell::new(0, 2)), "wrong-flag")
    );
}

#[test]
fn the_count_of_mines_clears_cells_that_no_clue_touches() {
    let mut game = game_of("s.*..");
    assert_eq!(hint(&mut game).reason, "all-mines-found");
    let mut game = game_of("s..*./.....");
    let dig = follow(&mut game);
    assert!(matches!(dig.action, Action::Click(Cell { x: 4, .. })));
    assert_eq!(dig.reason, "mine-count");
}

#[test]
fn after_a_loss_the_hint_is_to_undo() {
    let mut game = game_of("s..../...../.*.*.");
    game.click(1, 2).unwrap();
    assert_eq!(follow(&mut game).action, Action::Undo);
    follow_to_a_win(&mut game);
}

#[test]
fn boards_that_look_alike_get_the_same_hint() {
    let (mut first, mut second) = (game_of("s..*/...."), game_of("s.../...*"));
    assert_eq!(hint(&mut first), hint(&mut second));
    assert_eq!(hint(&mut first).reason, "guess");
}

#[test]
fn a_board_covered_in_flags_still_gets_a_hint() {
    let mut game = Game::new("mines?size=5x5&seed=1").unwrap();
    for (x, y) in Picture::new(&game.text()).find("H") {
        game.hold(x, y).unwrap();
    }
    assert!(follow_to_a_win(&mut game).contains("unproved-flag"));
}

#[test]
fn in_random_deals_a_hint_guesses_only_when_no_cell_is_safe() {
    let mut reasons = BTreeSet::new();
    for seed in 0..150 {
        let mut game = started(
            &format!("size=10x8&mines=16&deal=random&seed={seed}"),
            (4, 4),
        );
        while game.status() == Status::Playing {
            let text = game.text();
            let odds = mine_odds(&text, 16).unwrap();
            let covered = Picture::new(&text).find("HF").into_iter();
            let best = covered.map(|(x, y)| odds[y * 10 + x]).fold(1.0, f64::min);
            let Hint { action, reason } = follow(&mut game);
            match action {
                Action::Click(cell) => assert_eq!(odds[cell.y * 10 + cell.x] > 0.0, best > 0.0),
                Action::Hold(cell) => assert_eq!(odds[cell.y * 10 + cell.x], 1.0),
                _ => panic!("{action:?}"),
            }
            assert_eq!(reason == "guess", best > 0.0, "{reason}\n{text}");
            reasons.insert(reason);
        }
    }
    assert!(reasons.is_superset(&["chain", "mine-count", "guess"].into()));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn hints_win_whatever_flags_the_player_has_set(
        seed: u32,
        flags in prop::collection::vec((0..12usize, 0..12usize), 0..80),
        flags_first: bool,
    ) {
        let mut game = Game::new(&format!("mines?size=12x12&mines=30&seed={seed}")).unwrap();
        if !flags_first {
            follow(&mut game);
        }
        for (x, y) in flags {
            game.hold(x, y).unwrap();
        }
        follow_to_a_win(&mut game);
    }
}
