//! Remakes the campaign's file: `cargo run --release --example campaign`.

use fairsquare::workshop;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/sokoban/campaign.sok");

fn main() -> std::io::Result<()> {
    let mut levels = Vec::new();
    for level in workshop::generated_levels().chain(workshop::levels_of_rooms()) {
        levels.push(level);
        eprintln!("made level {}", levels.len());
    }
    std::fs::write(FILE, workshop::file(&levels))
}
