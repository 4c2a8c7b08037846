//! `improve_sokoban`, against a plain search of every position.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use fairsquare::{Direction, Fewest, Game, Status, improve_sokoban, solve_sokoban};

const YARD: &str = "#######|#     #|#@ $ .#|#     #|#######";

fn game_on(board: &str) -> Game {
    Game::new(&format!("sokoban?board={}", board.replace('+', "%2B"))).unwrap()
}

/// The two counts, with the one that matters most first.
fn cost(moves: usize, pushes: usize, fewest: Fewest) -> (usize, usize) {
    match fewest {
        Fewest::Pushes => (pushes, moves),
        Fewest::Moves => (moves, pushes),
    }
}

fn cost_of(game: &Game, fewest: Fewest) -> (usize, usize) {
    let count = |name| game.measures().get(name).unwrap() as usize;
    cost(count("moves"), count("pushes"), fewest)
}

fn played(board: &str, moves: &str) -> Game {
    let mut game = game_on(board);
    for letter in moves.chars() {
        assert!(game.swipe(Direction::from_letter(letter).unwrap()));
    }
    game
}

/// Dijkstra's search, one step at a time, by the game's own rules.
fn least_cost(board: &str, fewest: Fewest) -> (usize, usize) {
    let mut waiting = BinaryHeap::from([Reverse(((0, 0), board.to_owned()))]);
    let mut seen = HashSet::new();
    while let Some(Reverse((paid, position))) = waiting.pop() {
        if !position.contains('$') {
            return paid;
        }
        if !seen.insert(position.clone()) {
            continue;
        }
        let mut game = game_on(&position);
        for way in Direction::ALL {
            if game.swipe(way) {
                let step = cost_of(&game, fewest);
                waiting.push(Reverse(((paid.0 + step.0, paid.1 + step.1), game.text())));
                game.undo();
            }
        }
    }
    panic!("{board} cannot be won");
}

/// Sixty steps that keep the level winnable, and then the solver's.
fn wandering_solution(board: &str) -> String {
    let (mut game, mut moves, mut state) = (game_on(board), String::new(), 1_u32);
    for _ in 0..60 {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let way = Direction::ALL[(state >> 30) as usize];
        if !game.swipe(way) {
            continue;
        }
        match solve_sokoban(&game.text(), 60_000.0)
            .unwrap()
            .moves
            .as_str()
        {
            "" => assert!(game.undo()),
            _ => moves.push(way.letter()),
        }
    }
    moves + &solve_sokoban(&game.text(), 60_000.0).unwrap().moves
}

#[test]
fn with_time_enough_it_finds_and_proves_the_best_by_both_counts() {
    for number in [2, 3, 5, 6, 8, 11, 13, 17] {
        let board = Game::new(&format!("sokoban?level={number}"))
            .unwrap()
            .text();
        let rough = wandering_solution(&board);
        for fewest in [Fewest::Pushes, Fewest::Moves] {
            let found = improve_sokoban(&board, &rough, fewest, f64::INFINITY).unwrap();
            let game = played(&board, &found.moves);
            assert_eq!(game.status(), Status::Won);
            assert!(found.optimal);
            assert_eq!(
                cost_of(&game, fewest),
                least_cost(&board, fewest),
                "{number}"
            );
        }
    }
}

#[test]
fn with_no_time_it_is_no_worse() {
    let board = Game::new("sokoban?level=40").unwrap().text();
    let rough = wandering_solution(&board);
    for fewest in [Fewest::Pushes, Fewest::Moves] {
        let game = played(
            &board,
            &improve_sokoban(&board, &rough, fewest, 0.0).unwrap().moves,
        );
        assert_eq!(game.status(), Status::Won);
        assert!(cost_of(&game, fewest) <= cost_of(&played(&board, &rough), fewest));
    }
}

#[test]
fn moves_are_read_as_people_paste_them() {
    for moves in ["udrRR", "UDRRR", "u d\r\n3r"] {
        let found = improve_sokoban(YARD, moves, Fewest::Moves, 60_000.0).unwrap();
        assert_eq!(found.moves, "rRR");
    }
}

#[test]
fn moves_that_do_not_win_are_refused_with_the_cause() {
    let refusal = |moves| {
        improve_sokoban(YARD, moves, Fewest::Pushes, 10.0)
            .unwrap_err()
            .code()
    };
    assert_eq!(refusal("rR"), "not-a-solution");
    assert_eq!(refusal("uu"), "blocked-step");
}

#[test]
fn a_level_that_starts_solved_is_still_won() {
    let board = "#######|#     #|#@ *  #|#     #|#######";
    let found = improve_sokoban(board, "udrRurrdduL", Fewest::Moves, 60_000.0);
    assert_eq!(played(board, &found.unwrap().moves).status(), Status::Won);
}
