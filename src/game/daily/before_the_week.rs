//! The days of the first release.

use super::date::Date;

pub const GRADE: &str = "medium";

/// Snake's edges and mazes, in turn.
const GROUNDS: [(&str, &str); 7] = [
    ("walls", "none"),
    ("wrap", "none"),
    ("walls", "tunnel"),
    ("walls", "pillars"),
    ("walls", "corners"),
    ("walls", "mill"),
    ("walls", "rooms"),
];

pub fn id(date: Date, game: &str) -> Option<String> {
    let seed = date.seed();
    let (edges, maze) = GROUNDS[seed as usize % GROUNDS.len()];
    Some(match game {
        "mines" => format!("mines?size=9x12&mines=22&seed={seed}&start=49"),
        "sokoban" => format!("sokoban?grade={GRADE}&seed={seed}"),
        "slide" => format!("slide?size=4x4&seed={seed}"),
        "snake" => format!("snake?edges={edges}&maze={maze}&bonus=on&seed={seed}"),
        _ => return None,
    })
}
