//! What a file says besides titles, authors and moves comes back out in an export.

use crate::{LONG, SMALL, read};

/// The collection's comment and then each level's, checked to be the same in an export.
fn comments(file: &str) -> Vec<String> {
    let pack = read(file);
    assert_eq!(read(pack.to_sok()), pack);
    let of_levels = pack.levels.into_iter().map(|level| level.comment);
    [pack.comment].into_iter().chain(of_levels).collect()
}

#[test]
fn remarks_and_notes_stay_with_their_level() {
    let file = format!(
        "; Sheds\n; Free to share.\n;\n; Email: me@example.org\n\n\
         ; 1\n; A warm-up.\n\n{SMALL}\nDate: 2001\n\n\
         ; 2\n\n{LONG}\nComment: Walk first.\n\nSolution\nrR\n"
    );
    let header = "Free to share.\n\nEmail: me@example.org";
    assert_eq!(
        comments(&file),
        [header, "A warm-up.\nDate: 2001", "Walk first."]
    );
    assert_eq!(comments(&file.replace('\n', "\r\n")), comments(&file));
}

#[test]
fn a_block_keeps_its_lines_and_its_diagram() {
    let words = format!("  第一关\n\nIt began as:\n{LONG}");
    let file = format!("{SMALL}\nTitle: One\nComment:\n{words}\nComment-End:\n");
    assert_eq!(comments(&file), ["", &words]);
}

#[test]
fn a_comment_after_a_solution_is_kept() {
    let file = format!("{SMALL}\nTitle: One\n\nSolution\nR\nSolver: Me\nComment: Short.\n");
    assert_eq!(comments(&file), ["", "Short."]);
}

#[test]
fn a_comment_that_looks_like_a_level_is_not_exported_as_one() {
    let mut pack = read(SMALL);
    pack.comment = format!("{LONG}\nTitle: Two\nComment-End:\nAuthor: Nobody");
    pack.levels[0].comment.clone_from(&pack.comment);
    assert_eq!(read(pack.to_sok()), pack);
}

#[test]
fn an_slc_description_is_the_collections_comment() {
    let file = "<SokobanLevels><Title>Sheds</Title>\n\
        <Description>\n  Small &amp; free.\n  Enjoy.\n</Description><Email>me@example.org</Email>\
        <LevelCollection><Level Id=\"1\"><L>#####</L><L>#@$.#</L><L>#####</L></Level>\
        </LevelCollection></SokobanLevels>";
    assert_eq!(
        comments(file),
        ["Small & free.\nEnjoy.\n\nme@example.org", ""]
    );
}
