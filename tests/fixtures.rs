//! What must never change: stored saves, and a seed's board on every kind of machine.

use std::fs;

use fairsquare::{Challenge, Game};

/// The package's tests hold the wasm to the same file.
#[test]
fn seeds_deal_the_recorded_boards() {
    for line in include_str!("fixtures/deals.tsv").lines() {
        let (id, board) = line.split_once('\t').unwrap();
        let dealt = Game::new(id).unwrap().text();
        assert_eq!(dealt.replace('\n', "/") + "/", board, "{id}");
    }
}

const GAMES: [&str; 4] = ["mines", "sokoban", "slide", "snake"];

fn fixture(version: u32, name: &str, kind: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/save-v{version}/{name}.{kind}")).unwrap()
}

fn line<'a>(save: &'a str, name: &str) -> &'a str {
    let value = save.lines().find_map(|line| line.strip_prefix(name));
    value.unwrap().trim_start()
}

#[test]
fn version_1_saves_open_whole() {
    for name in GAMES {
        let old = fixture(1, name, "save");
        let mut game = Game::restore(&old).unwrap();
        assert_eq!(game.text(), fixture(1, name, "board"), "{name}");
        let new = game.save();
        for kept in ["id", "clock", "step", "assisted", "notes"] {
            assert_eq!(line(&new, kept), line(&old, kept), "{name}");
        }
        let moves = line(&old, "moves");
        let position: usize = line(&old, "position").parse().unwrap();
        let undos = "<.".repeat(moves.matches('.').count() - position);
        assert_eq!(line(&new, "log"), format!("{moves}{undos}"), "{name}");
        assert!(game.board().is_dealt, "{name}");
        assert_eq!(game.redo(), name != "snake", "{name}");
    }
}

#[test]
fn a_typed_board_or_custom_level_of_version_1_was_not_dealt() {
    for id in [
        "slide?board=1,2/0,3&shuffle=none",
        "sokoban?board=#####|#@$.#|#####",
    ] {
        let fields = "clock 0\nstep 0\nassisted false\nnotes \nposition 0\nmoves ";
        let game = Game::restore(&format!("fairsquare 1\nid {id}\n{fields}\nend")).unwrap();
        assert!(!game.board().is_dealt, "{id}");
    }
}

#[test]
fn version_2_saves_open_whole() {
    for name in GAMES {
        let save = fixture(2, name, "save");
        let mut game = Game::restore(&save).unwrap();
        assert_eq!(game.text(), fixture(2, name, "board"), "{name}");
        assert_eq!(game.save(), save, "{name}");
        assert_eq!(game.redo(), name != "snake", "{name}");
    }
}

/// Each line is an address, the race's id, and each run's sender, time and final board.
#[test]
fn challenges_of_each_version_open_whole() {
    let versions = [
        include_str!("fixtures/challenge-v1.tsv"),
        include_str!("fixtures/challenge-v2.tsv"),
    ];
    for line in versions.into_iter().flat_map(str::lines) {
        let (address, recorded) = line.split_once('\t').unwrap();
        let challenge = Challenge::read(address).unwrap();
        let mut read = challenge.start().id();
        for run in challenge.runs() {
            let id = run.id.map(|id| format!("{id} ")).unwrap_or_default();
            let time_ms = run.measures.get("timeMs").unwrap();
            let board = run.game.as_ref().map_or("unchecked".into(), Game::text);
            read += &format!(
                "\t{id}{}\t{time_ms}\t{}",
                run.name,
                board.replace('\n', "/")
            );
        }
        assert_eq!(read, recorded);
    }
}
