//! What every game shares, and the ways to play one that these tests use.

#[path = "../support/mod.rs"]
mod support;

mod basics;
mod challenges;
mod interface;
mod occasions;
mod replays;
mod results;
mod reviews;
mod standings;

use fairsquare::{Action, Direction, Game, Status};
use proptest::prelude::*;

const IDS: [&str; 6] = [
    "mines?size=8x8&mines=8",
    "mines?size=8x8&mines=12&deal=random",
    "sokoban?round=3",
    "slide?size=3x4",
    "snake?size=8x8&step=100",
    "snake?size=6x7&step=100&edges=wrap",
];

#[derive(Debug, Clone, Copy)]
enum Input {
    Click(usize, usize),
    Hold(usize, usize),
    Swipe(Direction),
    Tick(f64),
    Undo,
    Redo,
}

fn give(game: &mut Game, input: Input) -> bool {
    match input {
        Input::Click(x, y) => game.click(x, y).unwrap(),
        Input::Hold(x, y) => game.hold(x, y).unwrap(),
        Input::Swipe(way) => game.swipe(way),
        Input::Tick(elapsed_ms) => game.tick(elapsed_ms).unwrap(),
        Input::Undo => game.undo(),
        Input::Redo => game.redo(),
    }
}

fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let input = prop_oneof![
        3 => (0..10usize, 0..10usize).prop_map(|(x, y)| Input::Click(x, y)),
        1 => (0..10usize, 0..10usize).prop_map(|(x, y)| Input::Hold(x, y)),
        4 => prop::sample::select(&Direction::ALL[..]).prop_map(Input::Swipe),
        3 => (0.0..150.0).prop_map(Input::Tick),
        2 => Just(Input::Undo),
        1 => Just(Input::Redo),
    ];
    prop::collection::vec(input, 0..60)
}

fn ids() -> impl Strategy<Value = String> {
    let id_and_seed = (prop::sample::select(&IDS[..]), any::<u32>());
    id_and_seed.prop_map(|(id, seed)| format!("{id}&seed={seed}"))
}

fn played(id: &str, inputs: &[Input]) -> Game {
    let mut game = Game::new(id).unwrap();
    for &input in inputs {
        give(&mut game, input);
    }
    game
}

fn saved(game: &Game, name: &str) -> String {
    let save = game.save();
    let value = save.lines().find_map(|line| line.strip_prefix(name));
    value.unwrap().trim_start().into()
}

fn with_log(id: &str, log: &str) -> fairsquare::Result<Game> {
    let save = Game::new(id).unwrap().save();
    Game::restore(&save.replace("\nlog ", &format!("\nlog {log}")))
}

fn new(id: &str) -> Game {
    Game::new(id).unwrap()
}

fn restored(game: &Game) -> Game {
    Game::restore(&game.save()).unwrap()
}

fn swipe(game: &mut Game, letters: &str) {
    for way in letters.chars().filter_map(Direction::from_letter) {
        assert!(game.swipe(way));
    }
}

/// Copies the hints given to a twin, so that the game itself has had no help.
fn play_well(game: &mut Game, pause_ms: f64) {
    while game.status() == Status::Playing {
        match restored(game).hint(1000.0).unwrap().action {
            Action::Click(cell) => game.click(cell.x, cell.y).unwrap(),
            Action::Hold(cell) => game.hold(cell.x, cell.y).unwrap(),
            Action::Swipe(way) => game.swipe(way),
            Action::Undo => game.undo(),
        };
        game.tick(pause_ms).unwrap();
    }
}

/// Follows the autopilot to this score, and then goes straight on into a wall.
fn snake_run(id: &str, score: usize) -> Game {
    let mut game = new(id);
    game.swipe(Direction::Right);
    let mut pilot = restored(&game);
    while game.status() == Status::Playing {
        let is_hungry = game.measures().get("score") < Some(score as f64);
        let hint = pilot.hint(0.0).unwrap();
        for twin in [&mut game, &mut pilot] {
            if let (true, Action::Swipe(way)) = (is_hungry, hint.action) {
                twin.swipe(way);
            }
            twin.tick(10_000.0).unwrap();
        }
    }
    game
}
