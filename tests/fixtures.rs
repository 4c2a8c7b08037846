//! What must never change: stored saves, and a seed's board on every kind of machine.

use std::fs;

use fairsquare::Game;

/// The package's tests hold the wasm to the same file.
#[test]
fn seeds_deal_the_recorded_boards() {
    for line in include_str!("fixtures/deals.tsv").lines() {
        let (id, board) = line.split_once('\t').unwrap();
        let dealt = Game::new(id).unwrap().text();
        assert_eq!(dealt.replace('\n', "/") + "/", board, "{id}");
    }
}

#[test]
fn version_1_saves_open_whole() {
    for name in ["mines", "sokoban", "slide", "snake"] {
        let read = |kind| fs::read_to_string(format!("tests/fixtures/save-v1/{name}.{kind}"));
        let save = read("save").unwrap();
        let mut game = Game::restore(&save).unwrap();
        assert_eq!(game.text(), read("board").unwrap(), "{name}");
        assert_eq!(game.save(), save, "{name}");
        assert_eq!(game.redo(), name != "snake", "{name}");
    }
}

/// Friends compare a day's results, so no later generator may change its boards.
#[test]
fn a_year_of_days_deal_the_recorded_boards() {
    for line in include_str!("fixtures/dailies.tsv").lines() {
        let (daily_id, recorded) = line.split_once('\t').unwrap();
        let game = Game::new(daily_id).unwrap();
        let dealt = match daily_id.ends_with("sokoban") {
            true => game.text().replace('\n', "|"),
            false => game.id(),
        };
        assert_eq!(dealt, recorded, "{daily_id}");
    }
}
