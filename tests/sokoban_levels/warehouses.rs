//! Levels 121 to 150, whose stored solutions are the best known and not a par.

use fairsquare::{Direction, Game, Level, Status, read_levels};

use crate::playthrough::{Playthrough, spots};

const FILE: &str = include_str!("../../src/sokoban/warehouses.sok");

/// Each stored level, with the id that deals it.
fn warehouses() -> Vec<(String, Level)> {
    let ids = (121..).map(|number| format!("sokoban?level={number}"));
    ids.zip(read_levels(FILE).unwrap().levels).collect()
}

fn stored_pushes(level: &Level) -> usize {
    level.solutions[0].matches(char::is_uppercase).count()
}

#[test]
fn every_stored_solution_wins_three_stars_and_claims_no_par() {
    for (id, level) in warehouses() {
        let mut game = Game::new(&id).unwrap();
        assert_eq!(game.text(), level.board);
        for letter in level.solutions[0].chars() {
            assert!(game.swipe(Direction::from_letter(letter).unwrap()), "{id}");
        }
        let restored = Game::restore(&game.save()).unwrap();
        assert_eq!(restored.status(), Status::Won, "{id}");
        assert_eq!(restored.result().stars, 3, "{id}");
        assert_eq!(restored.measures().get("par"), None, "{id}");
    }
}

#[test]
fn hints_follow_the_stored_solution_without_a_search() {
    for (id, level) in warehouses() {
        let played = Playthrough::of(&id);
        assert_eq!(played.pushes, stored_pushes(&level), "{id}");
        played.assert_compact(20, 16);
    }
}

#[test]
fn there_are_thirty_of_8_to_20_boxes_and_a_mean_of_120_pushes() {
    let levels = warehouses();
    assert_eq!(levels.len(), 30);
    assert!(Game::new("sokoban?level=151").is_err());
    for (id, level) in &levels {
        assert!((8..=20).contains(&spots(&level.board, "$*").len()), "{id}");
    }
    let pushes: usize = levels.iter().map(|(_, level)| stored_pushes(level)).sum();
    assert!(pushes >= 120 * levels.len(), "{pushes}");
}
