//! Snake through the public face. Every game here takes one step a millisecond.

mod autopilot;
mod floor;
mod golden;
mod modes;
mod races;
mod rules;
mod stages;
#[path = "../support/mod.rs"]
mod support;
mod twists;

use fairsquare::{Action, Cell, Direction, Game, Size, Status};
use floor::Floor;

const MAZES: [&str; 5] = ["tunnel", "pillars", "corners", "mill", "rooms"];

fn snake(options: &str) -> Game {
    Game::new(&format!("snake?step=1&{options}")).unwrap()
}

fn step(game: &mut Game) {
    assert!(game.tick(1.0).unwrap());
}

/// One step for each of the letters `u`, `d`, `l` and `r`.
fn steer(game: &mut Game, letters: &str) {
    for letter in letters.chars() {
        game.swipe(Direction::from_letter(letter).unwrap());
        step(game);
    }
}

fn hinted_way(game: &mut Game) -> Direction {
    match game.hint(0.0).map(|hint| hint.action) {
        Some(Action::Swipe(way)) => way,
        other => panic!("the hint is {other:?} on\n{}", game.text()),
    }
}

fn follow_hint(game: &mut Game) {
    let way = hinted_way(game);
    game.swipe(way);
    step(game);
}

/// Lets the autopilot play until the snake is this long.
fn grow_to(game: &mut Game, wanted: usize) {
    while length(game) < wanted {
        follow_hint(game);
    }
}

fn cells(game: &Game, symbol: char) -> Vec<Cell> {
    let text = game.text();
    let width = text.find('\n').unwrap() + 1;
    let places = text.match_indices(symbol);
    places
        .map(|(place, _)| Cell::new(place % width, place / width))
        .collect()
}

fn head(game: &Game) -> Cell {
    cells(game, 'O')[0]
}

fn length(game: &Game) -> usize {
    game.text().matches(['O', 'o']).count()
}

fn is_on(game: &Game) -> bool {
    game.status() == Status::Playing
}

/// The rows on one line, between spaces.
fn picture(game: &Game) -> String {
    game.text().replace('\n', " ")
}

fn measure(game: &Game, name: &str) -> usize {
    game.measures().get(name).unwrap() as usize
}

/// Lets the autopilot play to the end, at any speed. It gives up on a game that goes in circles.
fn play_out(game: &mut Game) {
    while is_on(game) && measure(game, "moves") < 20_000 {
        let way = hinted_way(game);
        game.swipe(way);
        game.tick(10_000.0).unwrap();
    }
}

/// One step of a player who makes straight for a cell, and minds only walls and body.
fn make_for(game: &mut Game, target: Cell) {
    let from = head(game);
    let free = ['.', '+', '*', 'x']
        .map(|symbol| cells(game, symbol))
        .concat();
    let sides = [
        (Direction::Up, Cell::new(from.x, from.y.wrapping_sub(1))),
        (Direction::Down, Cell::new(from.x, from.y + 1)),
        (Direction::Left, Cell::new(from.x.wrapping_sub(1), from.y)),
        (Direction::Right, Cell::new(from.x + 1, from.y)),
    ];
    let open = sides.into_iter().filter(|(_, cell)| free.contains(cell));
    let nearest =
        open.min_by_key(|(_, cell)| cell.x.abs_diff(target.x) + cell.y.abs_diff(target.y));
    game.swipe(nearest.map_or(Direction::Up, |(way, _)| way));
    game.tick(10_000.0).unwrap();
}
