//! Watching a game again, entry by entry and by time.

use super::*;

const SLIDE: &str = "slide?board=1 2 3/4 0 6/7 5 8";

fn times(game: &Game) -> Vec<u32> {
    game.replay().unwrap().replay_times().unwrap().to_vec()
}

fn with_clock(game: &Game, clock_ms: u32) -> Game {
    let save = game
        .save()
        .replace("\nclock 0\n", &format!("\nclock {clock_ms}000\n"));
    Game::restore(&save).unwrap()
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn any_seek_shows_the_game_as_it_was(id in ids(), inputs in inputs(), seeks: [prop::sample::Index; 12]) {
        let mut game = new(&id);
        let moment = |game: &Game| (game.text(), game.status(), saved(game, "log"));
        let mut moments = vec![moment(&game)];
        for input in inputs {
            give(&mut game, input);
            moments.push(moment(&game));
        }
        moments.dedup();
        let mut replay = game.replay().unwrap();
        prop_assert_eq!(replay.replay_times().unwrap().len() + 1, moments.len());
        prop_assert!(replay.replay_times().unwrap().is_sorted());
        for entry_count in seeks.map(|seek| seek.index(moments.len())) {
            replay.seek(entry_count).unwrap();
            prop_assert_eq!(&moment(&replay), &moments[entry_count]);
            prop_assert_eq!(&moment(&replay.play_from_here().unwrap()), &moments[entry_count]);
        }
    }
}

#[test]
fn entries_keep_their_times_undos_included() {
    let game = with_clock(&with_log(SLIDE, "d~0.<~400.u~350.l~500.").unwrap(), 1250);
    assert_eq!(times(&game), [0, 400, 750, 1250]);
    let mut replay = game.replay().unwrap();
    for (time_ms, entry_count, clock_ms) in
        [(749, 2, 749), (0, 1, 0), (750, 3, 750), (9000, 4, 1250)]
    {
        assert_eq!(replay.seek_time(time_ms), Ok(entry_count));
        assert_eq!(replay.measures().get("timeMs"), Some(clock_ms.into()));
    }
    assert_eq!(replay.result(), game.result());
}

#[test]
fn entries_without_times_get_an_even_pace() {
    for (log, clock_ms, expected) in [
        ("d.u.u.l.", 0, [320, 640, 960, 1280]),
        ("d~0.u~0.u~0.l~0.", 0, [320, 640, 960, 1280]),
        ("d.u.u.l.", 4000, [1000, 2000, 3000, 4000]),
        ("d.u.u~900.l~10.", 910, [300, 600, 900, 910]),
        ("d.u.u~0.l~10.", 10, [320, 640, 960, 970]),
    ] {
        let game = with_clock(&with_log(SLIDE, log).unwrap(), clock_ms);
        assert_eq!(times(&game), expected, "{log}");
    }
}

#[test]
fn a_snake_replays_at_the_speed_it_had() {
    let game = snake_run("snake?size=8x8&step=200&speed=rising&seed=1", 20);
    let end_ms = times(&game).pop().unwrap();
    assert_eq!(game.measures().get("timeMs"), Some(end_ms.into()));
    let mut replay = game.replay().unwrap();
    replay.seek_time(230).unwrap();
    assert_eq!(replay.measures().get("moves"), Some(1.0));
    assert_eq!(saved(&replay, "step"), "30000");
}

#[test]
fn a_long_snake_game_is_wound_back_and_forth_through_its_checkpoints() {
    let id = "snake?size=20x20&bonus=on&seed=3";
    let game = snake_run(id, usize::MAX);
    let (log, mut replay) = (saved(&game, "log"), game.replay().unwrap());
    for entry_count in [log.len() / 2, 4096, 4095, 9000, 8192, 8191, 8193, 0, 9000] {
        replay.seek(entry_count).unwrap();
        let played = with_log(id, &log[..2 * entry_count]).unwrap();
        assert_eq!(replay.text(), played.text());
    }
}

#[test]
fn playing_on_from_a_replay_is_assisted() {
    let mut replay = with_log(SLIDE, "u~0.l~500.").unwrap().replay().unwrap();
    replay.seek(1).unwrap();
    assert!(!replay.result().is_assisted);
    for mut game in [replay.play_from_here().unwrap(), replay] {
        swipe(&mut game, "l");
        assert!(game.result().is_won && game.result().is_assisted);
        assert_eq!(game.seek(0).unwrap_err().code(), "bad-argument");
    }
}

#[test]
fn an_illegal_move_that_was_undone_is_refused_when_it_is_reached() {
    let game = with_log(SLIDE, "d.d.<.<.u.").unwrap();
    let mut replay = game.replay().unwrap();
    assert_eq!(replay.seek(2).unwrap_err().code(), "illegal-move");
    assert_eq!(replay.text(), new(SLIDE).text());
    replay.seek(5).unwrap();
    assert_eq!(replay.text(), game.text());
}
