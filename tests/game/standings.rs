//! How a result stands against the bests before it.

use fairsquare::Standing;

use super::*;

const YARD: &str = "sokoban?board=#######|#     #|#@ $ .#|#     #|#######";

fn won(id: &str, pause_ms: f64) -> Game {
    let mut game = new(id);
    play_well(&mut game, pause_ms);
    game
}

fn in_mode(game: &Game, best: f64) -> Standing {
    game.standing(Some(best), |_| None)
}

fn on_board(game: &Game, pushes: f64, moves: f64) -> Standing {
    let best = |measure: &str| Some(if measure == "pushes" { pushes } else { moves });
    game.standing(Some(0.0), best)
}

#[test]
fn a_dealt_board_stands_against_its_mode() {
    let game = won("slide?size=3x3&seed=9", 0.0);
    let (measure, moves) = ("moves", game.result().rank.unwrap());
    assert_eq!(game.standing(None, |_| Some(1.0)), Standing::First);
    assert_eq!(in_mode(&game, moves), Standing::Equal);
    assert_eq!(
        in_mode(&game, moves + 3.0),
        Standing::NewBest { measure, by: 3.0 }
    );
    assert_eq!(
        in_mode(&game, moves - 2.0),
        Standing::Behind { measure, by: 2.0 }
    );
}

#[test]
fn a_best_at_par_is_still_compared_with() {
    let mut game = new("sokoban?round=1&seed=2");
    let at_par = won("sokoban?round=1&seed=2", 0.0);
    assert_eq!(in_mode(&at_par, 0.0), Standing::Equal);
    assert_eq!(in_mode(&game, 0.0), Standing::Unranked);
    game.hint(0.0);
    play_well(&mut game, 0.0);
    assert_eq!(in_mode(&game, 0.0), Standing::Helped);
}

#[test]
fn a_shared_level_stands_against_its_own_board_by_pushes_and_then_moves() {
    let shared = won(&new("sokoban?grade=easy&seed=5").link_id(), 0.0);
    assert_eq!(shared.standing(Some(0.0), |_| None), Standing::First);

    let mut game = new(YARD);
    swipe(&mut game, "udrrr");
    let (pushes, moves) = ("pushes", "moves");
    assert_eq!(on_board(&game, 2.0, 5.0), Standing::Equal);
    assert_eq!(
        on_board(&game, 4.0, 9.0),
        Standing::NewBest {
            measure: pushes,
            by: 2.0
        }
    );
    assert_eq!(
        on_board(&game, 1.0, 6.0),
        Standing::NewBest {
            measure: moves,
            by: 1.0
        }
    );
    assert_eq!(
        on_board(&game, 2.0, 3.0),
        Standing::Behind {
            measure: moves,
            by: 2.0
        }
    );
}

#[test]
fn a_gap_in_time_is_the_gap_between_the_times_as_shown() {
    let game = won("mines?size=8x8&mines=8&seed=1", 333.0);
    let (measure, time_ms) = ("timeMs", game.result().rank.unwrap());
    let shown_ms = (time_ms / 100.0).floor() * 100.0;
    let slower = in_mode(&game, shown_ms + 6599.0);
    assert_eq!(
        slower,
        Standing::NewBest {
            measure,
            by: 6500.0
        }
    );
    assert_eq!(
        in_mode(&game, shown_ms),
        Standing::Behind {
            measure,
            by: time_ms - shown_ms
        }
    );
}

#[test]
fn a_snake_run_that_is_left_has_its_score() {
    let mut game = new("snake?size=8x8&seed=3");
    assert_eq!(in_mode(&game, -1.0), Standing::Unranked);
    let mut pilot = restored(&game);
    while game.measures().get("score") < Some(4.0) {
        let hint = pilot.hint(0.0).unwrap();
        for twin in [&mut game, &mut pilot] {
            if let Action::Swipe(way) = hint.action {
                twin.swipe(way);
            }
            twin.tick(10_000.0).unwrap();
        }
    }
    assert_eq!(game.status(), Status::Playing);
    let measure = "score";
    assert_eq!(in_mode(&game, -1.0), Standing::NewBest { measure, by: 3.0 });
}
