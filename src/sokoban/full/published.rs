//! Published solutions must win, with no warning on the way.

use std::path::Path;

use super::formats::{Level, read_levels, read_pasted_moves};
use crate::sokoban::board::Board;
use crate::sokoban::warnings;

fn read(name: &str) -> Vec<u8> {
    let folder = std::env::var("FAIRSQUARE_DATA").expect("FAIRSQUARE_DATA names the puzzles");
    std::fs::read(Path::new(&folder).join("sokoban").join(name)).unwrap()
}

fn levels(name: &str) -> Vec<Level> {
    read_levels(&String::from_utf8_lossy(&read(name)))
        .unwrap()
        .levels
}

fn assert_wins_unwarned(level: &Level, solution: &str) {
    let mut board = Board::parse(&level.board).unwrap();
    let live = warnings::live_cells(&board);
    for step in read_pasted_moves(&board, solution).unwrap() {
        board.step(step.way()).unwrap();
        assert_eq!(warnings::stuck_boxes(&board, &live), [], "{}", level.title);
    }
    assert!(board.all_boxes_on_goals(), "{}", level.title);
}

#[test]
#[ignore = "needs the public puzzles"]
fn the_microban_solutions() {
    let table = String::from_utf8(read("microban_solutions.tsv")).unwrap();
    let rows: Vec<&str> = table.lines().skip(1).collect();
    let levels = levels("Microban_155.xsb");
    assert_eq!((levels.len(), rows.len()), (155, 155));
    for (level, row) in levels.iter().zip(rows) {
        assert_wins_unwarned(level, row.rsplit('\t').next().unwrap());
    }
}

#[test]
#[ignore = "needs the public puzzles"]
fn the_solutions_in_a_sok_file() {
    let mut count = 0;
    for level in levels("Original_and_Extra_solutions.sok") {
        for solution in &level.solutions {
            assert_wins_unwarned(&level, solution);
            count += 1;
        }
    }
    assert_eq!(count, 193);
}
