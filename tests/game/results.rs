//! A board's identity, restarts, results and stars.

use super::*;

const TYPED_SLIDE: &str = "slide?board=1 2 3/4 0 6/7 5 8";
const CORRIDOR: &str = "sokoban?board=#######|#@$ . #|#######";

#[test]
fn a_board_has_one_key_by_every_route() {
    let daily = new("daily/2026-03-01/mines");
    let other_start = daily.id().replace("start=49", "deal=random&start=50");
    let level = new("sokoban?level=3");
    let titled = format!("{}&title=Mine&pack=1", level.id().replace("&level=3", ""));
    let shuffle = new("slide?size=4x4&seed=7&shuffle=gentle");
    let typed = shuffle.id().replace("gentle", "none");
    let snake = new("snake?seed=1");
    let spelt_snake = snake.id();
    let routes = [
        (daily, other_start),
        (level, titled),
        (shuffle, typed),
        (snake, spelt_snake),
    ];
    for (game, other_route) in routes {
        assert_eq!(game.board().key, new(&other_route).board().key);
    }
}

#[test]
fn different_boards_have_different_keys() {
    let kinds = [
        "mines?",
        "mines?deal=random&",
        "mines?mines=11&",
        "mines?start=0&",
        "slide?size=4x4&",
        "slide?size=2x8&",
        "snake?",
        "snake?step=90&",
        "sokoban?round=4&",
    ];
    let mut keys = std::collections::HashSet::new();
    for kind in kinds {
        for seed in 0..20 {
            assert!(keys.insert(new(&format!("{kind}seed={seed}")).board().key));
        }
    }
}

#[test]
fn stored_keys_never_change() {
    let keys = [
        "mines?seed=7",
        "mines?size=4x3&start=0&layout=101",
        TYPED_SLIDE,
        "snake?seed=7",
    ];
    let stored = [
        "ul2thd-13gvuju",
        "1g26trq-1g0453o",
        "12qvi24-7xff58",
        "4ghw0f-xwh6hr",
    ];
    assert_eq!(keys.map(|id| new(id).board().key), stored);
}

#[test]
fn the_first_dig_keeps_the_key_and_adds_that_of_the_layout() {
    let mut game = new("mines?seed=7");
    let before = game.board();
    assert_eq!(before.secret_key, None);
    game.click(4, 4).unwrap();
    let after = restored(&game).board();
    assert_eq!(after.key, before.key);
    assert_eq!(after.secret_key, Some(new(&game.id()).board().key));
    assert_eq!(after.secret_key, Some(game.restart().unwrap().board().key));
    assert_eq!(after.secret_key, Some(game.result().board_key));
}

#[test]
fn only_a_board_that_we_dealt_counts_for_its_mode() {
    for id in ["mines?start=0", "slide", "sokoban?round=2"] {
        let (dealt, link) = (new(id), new(&new(id).id()));
        for (game, is_dealt) in [(dealt, true), (link, false)] {
            for copy in [restored(&game), game.restart().unwrap(), game] {
                assert_eq!(copy.board().is_dealt, is_dealt, "{id}");
                assert_eq!(copy.result().counts_for_mode, is_dealt, "{id}");
            }
        }
    }
    assert!(new(&new("snake").id()).board().is_dealt);
    assert!(!new(CORRIDOR).board().is_dealt);
    assert!(new(CORRIDOR).result().counts_for_mode);
}

#[test]
fn a_spelt_out_campaign_level_is_that_level_unless_it_is_a_packs() {
    let level = new("sokoban?level=9");
    let bare = level.id().replace("&level=9", "");
    for id in [&bare, &format!("{bare}&level=2")] {
        assert_eq!(new(id).id(), level.id());
        assert_eq!(new(id).result(), level.result());
    }
    assert_eq!(new(&format!("{bare}&pack=1")).result().mode, "custom");
}

#[test]
fn a_link_brings_a_label_and_hints_but_no_par() {
    let mut game = new(&format!("{CORRIDOR}&grade=hard&solution=RR"));
    assert_eq!(restored(&game).hint(0.0).unwrap().reason, "push");
    swipe(&mut game, "rr");
    let result = restored(&game).result();
    assert_eq!((result.mode.as_str(), result.stars), ("hard", 0));
    assert_eq!((result.rank, result.measures.get("par")), (None, None));
    assert!(restored(&new("sokoban?round=2")).measures().get("par") > Some(0.0));
}

#[test]
fn help_outlasts_a_restart_except_on_a_designed_level() {
    for (id, sticks) in [
        ("slide", true),
        ("snake", true),
        ("sokoban?round=1", true),
        ("sokoban?level=1", false),
        (CORRIDOR, false),
    ] {
        let mut game = new(id);
        assert!(!game.restart().unwrap().result().is_assisted);
        game.hint(100.0).unwrap();
        assert_eq!(game.board().help_sticks, sticks, "{id}");
        assert_eq!(game.restart().unwrap().result().is_assisted, sticks, "{id}");
    }
}

#[test]
fn a_restart_is_assisted_once_mines_were_seen() {
    let is_assisted = |game: &Game| restored(game).restart().unwrap().result().is_assisted;
    assert!(!is_assisted(&new("daily/2027-03-01/mines")));
    let mut game = new("mines?seed=7");
    game.hold(0, 0).unwrap();
    assert!(!is_assisted(&game));
    game.click(4, 4).unwrap();
    assert!(is_assisted(&game));
    game.undo();
    game.hold(0, 0).unwrap();
    assert!(is_assisted(&game));
}

#[test]
fn a_restart_has_an_empty_log_and_clock() {
    let mut game = new("slide?seed=1");
    let dealt = game.save();
    play_well(&mut game, 100.0);
    assert_eq!(game.restart().unwrap().save(), dealt);
}

#[test]
fn a_minesweeper_win_is_ranked_and_starred_by_time() {
    for (pause_ms, stars) in [(100.0, 3), (1000.0, 2), (9000.0, 1)] {
        let mut game = new("mines?seed=7");
        play_well(&mut game, pause_ms);
        let result = game.result();
        let measure = |name| result.measures.get(name).unwrap();
        assert_eq!((result.stars, measure("mines")), (stars, 10.0));
        assert_eq!(result.rank, Some(measure("timeMs")));
        assert_eq!(result.rank, result.board_ranks.unwrap().get("timeMs"));
        let rate = measure("threeBv") * 1000.0 / measure("timeMs");
        assert_eq!(measure("threeBvPerSecond"), rate);
    }
}

#[test]
fn a_win_on_the_first_dig_sets_no_best() {
    let mut game = new("mines?size=9x9&mines=80&deal=random&seed=1");
    game.hold(8, 8).unwrap();
    game.hold(8, 8).unwrap();
    game.click(4, 4).unwrap();
    let result = game.result();
    assert_eq!((result.is_won, result.score), (true, Some(0)));
    assert_eq!((result.rank, result.board_ranks), (None, None));
    assert_eq!(result.stars, 1);
}

#[test]
fn a_game_given_up_has_no_rank_and_no_star() {
    for id in ["mines", "slide", "sokoban", "snake"] {
        let result = new(id).result();
        assert_eq!((result.score, result.rank, result.stars), (None, None, 0));
        assert_eq!(result.board_ranks, None);
        for name in ["timeMs", "moves", "stars"] {
            assert_eq!(result.measures.get(name), Some(0.0), "{id}");
        }
    }
}

#[test]
fn par_earns_three_stars_unless_it_was_helped() {
    let mut game = new("sokoban?level=2");
    let mut helped = restored(&game);
    helped.hint(0.0).unwrap();
    for (game, stars) in [(&mut game, 3), (&mut helped, 1)] {
        swipe(game, "drruLLdlUU");
        let result = game.result();
        assert_eq!((result.stars, result.rank), (stars, Some(0.0)));
        assert_eq!(result.board_ranks.unwrap().get("pushes"), Some(4.0));
    }
    assert_eq!(helped.star_targets(), None);
}

#[test]
fn slide_loses_a_star_past_each_target() {
    let targets = new(TYPED_SLIDE).star_targets().unwrap();
    for (allowed, stars) in [(targets.three, 3), (targets.two, 2), (targets.two + 2, 1)] {
        let mut game = new(TYPED_SLIDE);
        swipe(&mut game, &"du".repeat(allowed / 2 - 1));
        swipe(&mut game, "ul");
        assert_eq!(game.result().stars, stars);
        assert_eq!(game.result().rank, Some(allowed as f64));
    }
}

#[test]
fn a_snake_is_ranked_by_minus_its_score() {
    let targets = new("snake?size=8x8").star_targets().unwrap();
    for (score, stars) in [(0, 0), (1, 1), (targets.two, 2), (targets.three, 3)] {
        let result = snake_run("snake?size=8x8&seed=1", score).result();
        assert_eq!(result.stars, stars);
        assert_eq!(result.rank, (score > 0).then_some(-(score as f64)));
    }
}
