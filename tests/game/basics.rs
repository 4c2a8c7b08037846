//! Ids, undo and redo, the clock, the log and saves.

use super::*;

fn refusal(result: fairsquare::Result<Game>) -> (&'static str, String) {
    let error = result.expect_err("it should be refused");
    (error.code(), error.to_string())
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn a_restored_game_goes_on_as_the_first_would(id in ids(), before in inputs(), after in inputs()) {
        let mut game = played(&id, &before);
        let mut restored = Game::restore(&game.save()).unwrap();
        for input in after {
            prop_assert_eq!(give(&mut restored, input), give(&mut game, input));
            prop_assert_eq!(restored.text(), game.text());
        }
        prop_assert_eq!(restored.save(), game.save());
        prop_assert_eq!(restored.id(), game.id());
    }

    #[test]
    fn undo_leads_back_to_the_deal_and_redo_forward_again(id in ids(), inputs in inputs()) {
        prop_assume!(!id.starts_with("snake"));
        let mut game = played(&id, &inputs);
        let mut seen = vec![(game.text(), game.status())];
        while game.undo() {
            seen.push((game.text(), game.status()));
        }
        prop_assert_eq!(game.text(), Game::new(&id).unwrap().text());
        for position in seen.into_iter().rev().skip(1) {
            prop_assert!(game.redo());
            prop_assert_eq!((game.text(), game.status()), position);
        }
    }

    #[test]
    fn an_input_that_returns_false_changes_no_board(id in ids(), inputs in inputs()) {
        let mut game = Game::new(&id).unwrap();
        for input in inputs {
            let before = game.text();
            if !give(&mut game, input) {
                prop_assert_eq!(game.text(), before);
            }
        }
    }

    #[test]
    fn the_log_only_grows_and_the_key_never_changes(id in ids(), inputs in inputs()) {
        let mut game = Game::new(&id).unwrap();
        let key = game.board().key;
        for input in inputs {
            let before = saved(&game, "log");
            give(&mut game, input);
            prop_assert!(saved(&game, "log").starts_with(&before));
        }
        prop_assert_eq!(Game::restore(&game.save()).unwrap().board().key, key);
    }

    #[test]
    fn an_id_deals_itself_again(id in ids(), inputs in inputs()) {
        let spelt_out = played(&id, &inputs).id();
        prop_assert_eq!(Game::new(&spelt_out).unwrap().id(), spelt_out);
    }

    #[test]
    fn a_save_cut_short_is_refused(id in ids(), inputs in inputs(), cut: prop::sample::Index) {
        let save = played(&id, &inputs).save();
        let start = String::from_utf8_lossy(&save.as_bytes()[..cut.index(save.len())]);
        prop_assert_eq!(refusal(Game::restore(&start)).0, "damaged-save");
    }

    #[test]
    fn an_altered_save_is_refused_or_plays_on(
        id in ids(),
        inputs in inputs(),
        place: prop::sample::Index,
        byte in 10..127u8,
    ) {
        let mut bytes = played(&id, &inputs).save().into_bytes();
        *place.get_mut(&mut bytes) = byte;
        if let Ok(mut game) = Game::restore(&String::from_utf8_lossy(&bytes)) {
            for input in inputs {
                give(&mut game, input);
            }
            prop_assert_eq!(Game::restore(&game.save()).unwrap().text(), game.text());
        }
    }
}

#[test]
fn a_bad_id_names_its_cause() {
    let too_long = format!("slide?board={}", "1 ".repeat(1 << 20));
    for (id, code, cause) in [
        ("", "unknown-game", "mines, sokoban, slide, snake"),
        ("chess?seed=1", "unknown-game", "\"chess\""),
        ("mines?sead=1", "bad-option", "\"sead\""),
        ("mines?seed=1&seed=2", "bad-option", "twice"),
        ("mines?seed=4294967296", "bad-option", "0 to 4294967295"),
        ("mines?seed=-1", "bad-option", "seed"),
        ("mines?seed=+1", "bad-option", "seed"),
        ("mines?size=101x9", "bad-option", "100x100"),
        ("slide?size=4", "bad-option", "2x2 to 10x10"),
        ("snake?edges=round", "bad-option", "walls wrap"),
        (&too_long, "too-large", "1 MB"),
    ] {
        let (found, message) = refusal(Game::new(id));
        assert_eq!(found, code, "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn percent_encoding_is_optional() {
    let plain = Game::new("slide?board=1 2 3/4 0 6/7 5 8").unwrap();
    let encoded = Game::new("slide?board=1%202%203%2F4%200%206%2F7%205%208").unwrap();
    assert_eq!(plain.text(), encoded.text());
}

#[test]
fn without_a_seed_the_deal_is_fresh() {
    let deal = || Game::new("slide?size=6x6").unwrap().text();
    assert_ne!(deal(), deal());
}

#[test]
fn a_new_move_forgets_the_undone_ones() {
    let mut game = Game::new("slide?board=1 2 3/4 0 6/7 5 8").unwrap();
    game.swipe(Direction::Down);
    game.undo();
    game.swipe(Direction::Right);
    assert!(!game.redo());
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let mut game = Game::new("slide?board=1 2 3/4 0 6/7 5 8").unwrap();
    assert_eq!(game.tick(500.0), Ok(false));
    game.swipe(Direction::Up);
    assert_eq!(game.tick(1250.5), Ok(true));
    game.swipe(Direction::Left);
    assert_eq!(game.status(), Status::Won);
    assert_eq!(game.tick(500.0), Ok(false));
    assert_eq!(saved(&game, "clock"), "1250500");
}

#[test]
fn the_log_times_moves_undos_and_redos() {
    use Direction::{Down, Right};
    use Input::{Redo, Swipe, Tick, Undo};
    let inputs = [
        Swipe(Down),
        Tick(100.4),
        Undo,
        Tick(100.4),
        Redo,
        Undo,
        Tick(7.0),
        Swipe(Right),
    ];
    for id in ["slide?board=1 2 3/4 0 6/7 5 8", "sokoban?level=1"] {
        let log = saved(&played(id, &inputs[..7]), "log");
        assert_eq!(log, "d~0.<~100.>~101.<~0.", "{id}");
    }
    let slide = played("slide?board=1 2 3/4 0 6/7 5 8", &inputs);
    assert!(saved(&slide, "log").ends_with("<~0.r~7."));
    let snake = played("snake?seed=1", &[Swipe(Right), Tick(170.0), Swipe(Down)]);
    assert_eq!(saved(&snake, "log"), "r.s.d.");
}

#[test]
fn a_log_that_could_not_have_been_written_is_refused() {
    for log in [
        "<.", "d.>.", "d.<.<.", "d", "d~.", "d~x.", "d~1~2.", ".", "x.<.d.", "d.d.",
    ] {
        let restored = with_log("slide?board=1 2 3/4 0 6/7 5 8", log);
        assert_eq!(refusal(restored).0, "damaged-save", "{log}");
    }
}

/// Played entry by entry, this log would open ten thousand cells a hundred thousand times.
#[test]
fn restoring_plays_a_costly_move_once_however_often_it_was_undone() {
    let id = format!("mines?size=100x100&start=1&layout=a{}", "0".repeat(2499));
    let log = "d9999.<.>.<.".repeat(50_000);
    let mut game = with_log(&id, &log).unwrap();
    assert_eq!(game.text(), Game::new(&id).unwrap().text());
    assert!(game.redo());
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn time_that_cannot_be_is_refused() {
    let mut game = Game::new("snake?seed=1").unwrap();
    for elapsed_ms in [f64::NAN, f64::INFINITY] {
        assert_eq!(game.tick(elapsed_ms).unwrap_err().code(), "bad-argument");
    }
}

#[test]
fn a_save_from_a_newer_release_says_so() {
    let save = Game::new("slide").unwrap().save();
    let newer = save.replacen("fairsquare 2", "fairsquare 3", 1);
    assert_eq!(refusal(Game::restore(&newer)).0, "newer-save");
}

#[test]
fn a_save_past_the_limit_is_refused() {
    let huge = "x".repeat((16 << 20) + 1);
    assert_eq!(refusal(Game::restore(&huge)).0, "too-large");
}
