//! Remakes the campaign's files: `cargo run --release --example campaign`.

use std::path::Path;

use fairsquare::workshop;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/sokoban/campaign");

fn main() -> std::io::Result<()> {
    let mut levels = Vec::new();
    for level in workshop::generated_levels().chain(workshop::levels_of_rooms()) {
        levels.push(level);
        eprintln!("made level {}", levels.len());
    }
    for (name, text) in workshop::files(&levels) {
        std::fs::write(Path::new(FOLDER).join(name), text)?;
    }
    Ok(())
}
