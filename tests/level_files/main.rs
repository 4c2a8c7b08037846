//! Reading and writing Sokoban level files.

#[path = "../support/mod.rs"]
mod support;

mod archives;
mod boards;
mod comments;
mod encodings;
mod limits;
mod properties;
mod published;
mod slc;
mod solutions;
mod titles;

use fairsquare::{Pack, Result, read_level_file};

const SMALL: &str = "#####\n#@$.#\n#####";
const LONG: &str = "######\n#@ $.#\n######";

fn try_read(file: impl AsRef<[u8]>) -> Result<Pack> {
    read_level_file(file.as_ref())
}

/// Reads a file that has nothing wrong with it.
fn read(file: impl AsRef<[u8]>) -> Pack {
    let pack = try_read(file).unwrap();
    assert_eq!(pack.problems, []);
    pack
}

fn boards(file: impl AsRef<[u8]>) -> Vec<String> {
    read(file)
        .levels
        .into_iter()
        .map(|level| level.board)
        .collect()
}

fn titles(file: impl AsRef<[u8]>) -> Vec<String> {
    read(file)
        .levels
        .into_iter()
        .map(|level| level.title)
        .collect()
}

fn problem_codes(file: impl AsRef<[u8]>) -> Vec<&'static str> {
    let problems = try_read(file).unwrap().problems;
    problems
        .iter()
        .map(|problem| problem.cause.code())
        .collect()
}

fn refusal(file: impl AsRef<[u8]>) -> &'static str {
    try_read(file)
        .map(|pack| pack.levels.len())
        .unwrap_err()
        .code()
}
