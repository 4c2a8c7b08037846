//! The solver on published levels with known answers.

use std::{env, fs, path::Path};

use fairsquare::{read_levels, solve_sokoban_by_work};

use crate::replay;

/// For each level. A busy machine takes longer, and gets the same answers.
const MOST_WORK: u64 = 1_000_000_000;

/// Each board of a pack, with the pushes in the second column of its table.
fn boards_with_pushes(pack: &str, table: &str) -> Vec<(String, Option<usize>)> {
    let folder = Path::new(&env::var("FAIRSQUARE_DATA").unwrap()).join("sokoban");
    let levels = read_levels(&String::from_utf8_lossy(
        &fs::read(folder.join(pack)).unwrap(),
    ))
    .unwrap()
    .levels;
    let table = fs::read_to_string(folder.join(table)).unwrap();
    let pushes = table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').nth(1)?.parse().ok());
    levels
        .into_iter()
        .map(|level| level.board)
        .zip(pushes)
        .collect()
}

#[test]
#[ignore = "needs the public puzzles"]
fn microban_is_solved_and_every_proof_matches_the_known_minimum() {
    let boards = boards_with_pushes("Microban_155.xsb", "microban_minima.tsv");
    assert_eq!(boards.len(), 155);
    for (board, fewest) in boards {
        let solution = solve_sokoban_by_work(&board, MOST_WORK).unwrap();
        let pushes = replay(&board, &solution);
        if let Some(fewest) = fewest {
            assert_eq!((pushes, solution.optimal), (fewest, true), "\n{board}");
        }
    }
}

#[test]
#[ignore = "needs the public puzzles"]
fn the_first_xsokoban_levels_are_solved_within_a_tenth_of_the_fewest_pushes() {
    let boards = boards_with_pushes("XSokoban_90.xsb", "xsokoban_best_known_pushes.tsv");
    let (mut total, mut best_total) = (0, 0);
    for (board, best_known) in &boards[..9] {
        let solution = solve_sokoban_by_work(board, MOST_WORK).unwrap();
        let (pushes, best_known) = (replay(board, &solution), best_known.unwrap());
        assert!(!solution.optimal || pushes <= best_known, "\n{board}");
        total += pushes;
        best_total += best_known;
    }
    assert!(
        total * 10 <= best_total * 11,
        "{total} against {best_total}"
    );
}
