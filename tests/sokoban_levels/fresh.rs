use std::collections::BTreeSet;

use fairsquare::Game;

use crate::playthrough::Playthrough;

fn assert_grade(grade: &str, seeds: u32, par: std::ops::RangeInclusive<usize>) {
    let mut boards = BTreeSet::new();
    for seed in (0..seeds).chain([u32::MAX]) {
        let level = Playthrough::of(&format!("sokoban?grade={grade}&seed={seed}"));
        level.assert_compact(10, 10);
        level.assert_fewest_pushes();
        assert!(par.contains(&level.pushes), "{}", level.id);
        assert!(boards.insert(level.board), "{} is a repeat", level.id);
    }
}

#[test]
fn easy_levels_take_7_to_12_pushes() {
    assert_grade("easy", 30, 7..=12);
}

#[test]
fn medium_levels_take_16_to_22_pushes() {
    assert_grade("medium", 10, 16..=22);
}

#[test]
fn hard_levels_take_26_pushes_or_more() {
    assert_grade("hard", 3, 26..=usize::MAX);
}

/// The wasm build deals this board, though its `usize` is half as wide.
#[test]
fn a_seed_gives_the_same_level_everywhere() {
    let rows = [
        "  ##### ", //
        " ##  .##", //
        "## $ ..#", //
        "#  $@  #", //
        "#  ## $#", //
        "#  ##  #", //
        "#####  #", //
        "    ####",
    ];
    let game = Game::new("sokoban?grade=medium&seed=7").unwrap();
    assert_eq!(game.text(), rows.join("\n"));
}
