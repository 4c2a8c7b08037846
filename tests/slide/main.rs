//! The sliding puzzle, through the public face.

mod deals;
mod hints;
mod relay;
mod rules;
mod solver;
#[path = "../support/mod.rs"]
mod support;

use fairsquare::{Direction, Game, Status};

fn slide(board: &str) -> Game {
    Game::new(&format!("slide?board={board}")).unwrap()
}

fn dealt(width: usize, height: usize, seed: u32) -> Game {
    Game::new(&format!("slide?size={width}x{height}&seed={seed}")).unwrap()
}

fn rows(game: &Game) -> String {
    game.text().replace('\n', "/")
}

fn every_size() -> impl Iterator<Item = (usize, usize)> {
    (2..=10).flat_map(|width| (2..=10).map(move |height| (width, height)))
}

fn play(game: &mut Game, moves: &str) {
    for letter in moves.chars() {
        let way = Direction::from_letter(letter).unwrap();
        assert!(game.swipe(way), "{letter} is not legal on {}", rows(game));
    }
}

fn assert_wins(board: &str, moves: &str) {
    let mut game = slide(board);
    play(&mut game, moves);
    assert_eq!(game.status(), Status::Won, "{moves} on {board}");
}
