//! Relays, the two counts of moves, and what an id says besides its board.

use fairsquare::{Game, Status, solve_slide};

use crate::{play, rows, slide};

const RELAY: &str = "1,2,3/4,5,6/7,0,8&then=1,2/0,3";

fn counts(game: &Game) -> [Option<f64>; 2] {
    ["moves", "slides"].map(|name| game.measures().get(name))
}

#[test]
fn a_relay_runs_down_to_two_by_two_on_one_clock() {
    let mut game = Game::new("slide?size=4x3&relay=1&seed=3").unwrap();
    let mut areas = Vec::new();
    while game.status() == Status::Playing {
        areas.push(game.text().split_whitespace().count());
        let solution = solve_slide(&game.text(), 0.0).unwrap();
        play(&mut game, &solution.moves[..1]);
        game.tick(1000.0).unwrap();
        play(&mut game, &solution.moves[1..]);
        game = Game::restore(&game.save()).unwrap();
    }
    assert_eq!(areas, [12, 6, 4]);
    assert_eq!(game.result().mode, "4x3-relay");
    assert!(game.measures().get("timeMs") >= Some(2000.0));
    assert_eq!(Game::new(&game.id()).unwrap().id(), game.id());
}

#[test]
fn undo_goes_back_to_the_board_before() {
    let mut game = slide(RELAY);
    play(&mut game, "L");
    assert_eq!((rows(&game), game.race_progress()), ("1 2/0 3".into(), 500));
    game.undo();
    assert_eq!(rows(&game), "1 2 3/4 5 6/7 0 8");
    play(&mut game, "LL");
    assert_eq!(
        (game.status(), counts(&game)),
        (Status::Won, [Some(2.0); 2])
    );
}

#[test]
fn a_straight_stretch_is_one_slide() {
    let mut game = slide("0,2,3/1,4,6/7,5,8");
    play(&mut game, "LLU");
    assert_eq!(counts(&game), [Some(3.0), Some(2.0)]);
    game.undo();
    game.undo();
    play(&mut game, "L");
    assert_eq!(counts(&game), [Some(2.0), Some(1.0)]);
}

#[test]
fn a_picture_and_a_message_are_kept_but_make_no_other_board() {
    let plain = slide("1,2/0,3");
    let dressed = slide("1,2/0,3&message=aGk&picture=farm&photo=0a1b");
    assert_eq!(dressed.board().key, plain.board().key);
    let id = Game::restore(&dressed.save()).unwrap().id();
    assert_eq!(
        id,
        "slide?board=1,2/0,3&message=aGk&picture=farm&photo=0a1b"
    );
}

#[test]
fn broken_options_are_refused() {
    for query in [
        "board=1,2,3/4,5,6/7,0,8&then=1,2/3,0",
        "board=1,2,3/4,5,6/7,0,8&then=2,1/0,3",
        "board=1,2,3/4,5,6/7,0,8&then=1,2/0,3;1,2/0,3",
        "board=1,2,3/4,5,6/7,0,8&then=1,2,3/4,0,5",
        "board=1,2,3/4,5,6/7,8,0&then=1,2/0,3",
        "board=1,2/0,3&then=1,2/0,3",
        "size=3x3&relay=1&shuffle=gentle",
        "size=3x3&picture=nothing",
        "size=3x3&message=a%0Ab",
    ] {
        let refusal = Game::new(&format!("slide?{query}")).err();
        assert_eq!(
            refusal.map(|error| error.code()),
            Some("bad-option"),
            "{query}"
        );
    }
}
