use fairsquare::{Challenge, RaceVerdict, Sender};

use super::*;

const STAGE: &str = "snake?stage=22&seed=1";

/// Goes round a square some times, and then plays on to this score. Short of the goal, it crashes.
fn run(laps: usize, score: usize) -> Game {
    let mut game = Game::new(STAGE).unwrap();
    for letter in "urdl".repeat(laps).chars() {
        game.swipe(Direction::from_letter(letter).unwrap());
        game.tick(1000.0).unwrap();
    }
    while is_on(&game) {
        if measure(&game, "score") < score {
            let way = hinted_way(&mut game);
            game.swipe(way);
        }
        game.tick(1000.0).unwrap();
    }
    game
}

fn verdict(first: &Game, reply: &Game) -> RaceVerdict {
    let sent = Challenge::new(first, Sender::default()).unwrap();
    let opened = Challenge::read(&sent.address().unwrap()).unwrap();
    let answered = opened.answer(reply, Sender::default()).unwrap();
    let read_back = Challenge::read(&answered.address().unwrap()).unwrap();
    assert!(read_back.is_checked());
    read_back.verdict().unwrap().unwrap()
}

#[test]
fn time_decides_between_winners_and_the_score_otherwise() {
    let (quick, slow) = (run(0, 99), run(20, 99));
    assert_eq!([quick.status(), slow.status()], [Status::Won; 2]);
    let margin = (measure(&slow, "timeMs") - measure(&quick, "timeMs")) as u32;
    let by_time = RaceVerdict::Margin {
        winner: 1,
        measure: "timeMs",
        margin,
    };
    assert_eq!(verdict(&slow, &quick), by_time);

    let (early, late) = (run(0, 2), run(0, 7));
    assert_eq!([early.status(), late.status()], [Status::Lost; 2]);
    for (first, reply) in [(&slow, &late), (&late, &early)] {
        let margin = (measure(first, "score") - measure(reply, "score")) as u32;
        let by_score = RaceVerdict::Margin {
            winner: 0,
            measure: "score",
            margin,
        };
        assert_eq!(verdict(first, reply), by_score);
    }
}

#[test]
fn a_stage_replays_to_the_same_end_and_time() {
    let game = run(0, 99);
    let mut replay = game.replay().unwrap();
    replay.seek(usize::MAX).unwrap();
    assert_eq!(
        (replay.text(), replay.measures()),
        (game.text(), game.measures())
    );
}

#[test]
fn a_crash_finishes_a_run_that_has_no_goal_even_with_no_score() {
    let mut game = Game::new("snake?size=8x8&seed=1").unwrap();
    game.swipe(Direction::Up);
    while is_on(&game) {
        game.tick(1000.0).unwrap();
    }
    assert_eq!((game.status(), measure(&game, "score")), (Status::Lost, 0));
    assert_eq!(verdict(&game, &game), RaceVerdict::Tie);
}
