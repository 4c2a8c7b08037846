//! The public collections, in the folder that `FAIRSQUARE_DATA` names.

use super::*;

fn published(name: &str) -> Pack {
    let folder = std::env::var("FAIRSQUARE_DATA").expect("FAIRSQUARE_DATA names the folder");
    read(std::fs::read(format!("{folder}/sokoban/{name}")).unwrap())
}

#[test]
#[ignore = "needs the public puzzles"]
fn every_collection_imports_whole_and_survives_export() {
    #[rustfmt::skip]
    let collections = [
        ("Microban_155.xsb", 155, "Microban (155 puzzles, revised April, 2000)", "155 'The Dungeon'", ""),
        ("XSokoban_90.xsb", 90, "", "screen.90", ""),
        ("Sasquatch_VII_crlf.xsb", 50, "Sasquatch VII (50 puzzles, released June 2004)", "50", ""),
        ("boxoban_hard_000.txt", 1000, "", "999", ""),
        ("Original_and_Extra_solutions.sok", 91, "Original & Extra", "Extra 40", "Thinking Rabbit"),
        ("YASGen.sok", 28, "YASGen", "Hera", "Brian Damgaard"),
        ("Novoban_latin1.slc", 50, "Novoban", "For ban 5", "François Marques"),
        ("fun_levels_chinese.slc", 37, "fun levels", "UNIDOS (Remodel) (179) still a bit loose", "Panda, unknown, Findus, TIAOA, anian"),
        ("jsoko_interior_empty_rows.sok", 8, "", "RLE rows and normal board rows", ""),
        ("jsoko_title.sok", 4, "", "#50 (3)", ""),
    ];
    for (name, count, title, last_title, last_author) in collections {
        let pack = published(name);
        let last = pack.levels.last().unwrap();
        let found = (pack.levels.len(), &*pack.title, &*last.title, &*last.author);
        assert_eq!(found, (count, title, last_title, last_author), "{name}");
        assert!(
            pack.levels.iter().all(|level| !level.title.is_empty()),
            "{name}"
        );
        let pack = Pack {
            solutions_left_out: 0,
            ..pack
        };
        assert_eq!(read(pack.to_sok()), pack, "{name}");
    }
}

#[test]
#[ignore = "needs the public puzzles"]
fn the_193_embedded_solutions_are_kept() {
    let pack = published("Original_and_Extra_solutions.sok");
    let kept = pack.levels.iter().flat_map(|level| &level.solutions);
    assert_eq!((kept.count(), pack.solutions_left_out), (193, 3));
}

#[test]
#[ignore = "needs the public puzzles"]
fn empty_rows_count_only_inside_a_board() {
    let levels = published("jsoko_interior_empty_rows.sok").levels;
    let heights: Vec<_> = levels
        .iter()
        .map(|level| level.board.lines().count())
        .collect();
    assert_eq!(heights, [9, 12, 3, 6, 3, 9, 9, 9]);
}
