use super::*;

/// `A` and `B` on lines of their own stand for two boards.
fn with_boards(outline: &str) -> String {
    let lines = outline.split('/').map(|line| match line {
        "A" => SMALL,
        "B" => LONG,
        _ => line,
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn titles_are_found_wherever_files_put_them() {
    let outlines = [
        ("; 1//A//; 2//B", ["1", "2"]),
        (";1/A/;2/B", ["1", "2"]),
        ("One/A/Two/B", ["One", "Two"]),
        ("One//A/a note//Two//B/a note", ["One", "Two"]),
        ("A/Title: One/Author: Al//B/TITLE : Two", ["One", "Two"]),
        ("A//Title: One//B//Title: Two", ["One", "Two"]),
        ("1//A/Title: One//2//B", ["One", "2"]),
        ("Title: Set//A/Title: One//B", ["One", ""]),
        ("Title: One/Author: Al/A//Title: Two/B", ["One", "Two"]),
        ("Title: One//A//Title: Two//B", ["One", "Two"]),
        ("One/Author: Al//A//Two/Author: Bo//B", ["One", "Two"]),
        ("; Set//A/; 1//B/; 2", ["1", "2"]),
        ("; Set//A//; 1//B//; 2/", ["1", "2"]),
        ("; 0/A//; 1/B//; the end", ["0", "1"]),
        ("; 1/A/; easy//; 2/B/; hard", ["1", "2"]),
        ("; Set/; May 2004/; 1/A//; 2/; hard one/B", ["1", "2"]),
        ("; 1/'Hi!'//A//; Two/; by Al//B", ["1 'Hi!'", "Two"]),
        ("; Set/; of levels//A//B", ["", ""]),
        ("A/Author: Al//B", ["", ""]),
        ("; Set/; of levels/; One/A//; Two/B", ["One", "Two"]),
        ("One/by Al//A//Two/by Bo//B", ["One", "Two"]),
        ("One/A//llllllllllllllll//B", ["One", ""]),
        ("A/-----/B", ["", ""]),
        ("; One/; easy/A//; Two/; hard/B", ["One", "Two"]),
        ("O/A/P/B", ["O", "P"]),
        ("A/Author: Al/Two/B", ["", "Two"]),
        (
            "One/-----/A//=====/Part 2: Doors/=====/B",
            ["One", "Part 2: Doors"],
        ),
        (
            "One/:: hidden/A/Comment:/Title: no/Comment-End://B",
            ["One", ""],
        ),
        ("A/标题：一//B/; Title: 二", ["一", "二"]),
    ];
    for (outline, expected) in outlines {
        assert_eq!(titles(with_boards(outline)), expected, "{outline}");
    }
}

#[test]
fn a_title_may_look_like_a_row_or_like_moves() {
    let lookalikes = [
        "#1", "# 12", "#50 (3)", "Level #3", "#2 b", "12", "1.", "1-2", "P", "Dull", "L2",
        "<b>x</b>",
    ];
    for title in lookalikes {
        for space in ["\n", "\n\n"] {
            let file = format!("{title}{space}{SMALL}\n\n{title}{space}{LONG}");
            assert_eq!(titles(&file), [title, title], "{file}");
            assert_eq!(boards(&file), [SMALL, LONG], "{file}");
        }
    }
}

#[test]
fn the_collection_has_a_title_of_its_own() {
    let outlines = [
        ("Title: Other/Collection: Set//1//A", "Set"),
        ("Title: Set/Author: Al//A/Title: One", "Set"),
        ("; Set/; More about it.//; 1//A", "Set"),
        ("Set//A/Title: One//B/Title: Two", "Set"),
        ("Title: Set//Title: One/A//Title: Two/B", "Set"),
        ("; Set/; 1/A//; 2/B", "Set"),
        ("1/A/Title: One//2/B", ""),
        ("; 1//A//; 2//B", ""),
    ];
    for (outline, expected) in outlines {
        assert_eq!(read(with_boards(outline)).title, expected, "{outline}");
    }
}

#[test]
fn a_level_without_an_author_has_the_collections() {
    let outlines = [
        ("Author: Al//1//A//Author: Bo//2//B", ["Bo", "Al"]),
        (
            "Title: Set/Author: Al//A/Title: One//B/Author: Bo",
            ["Al", "Bo"],
        ),
        ("; Author: Al/; 1/A//; 2/B", ["Al", "Al"]),
        ("Title: One/Author: Bo/A//Title: Two/B", ["Bo", ""]),
        ("; 1/A//; 2/; Author: Bo/B", ["", "Bo"]),
    ];
    for (outline, expected) in outlines {
        let levels = read(with_boards(outline)).levels;
        let authors: Vec<_> = levels.iter().map(|level| &level.author).collect();
        assert_eq!(authors, expected, "{outline}");
    }
}

#[test]
fn a_title_may_read_like_a_note_or_like_moves() {
    let outlines = [
        (
            "Time: the old enemy//A//Dull dull lull//B",
            ["Time: the old enemy", "Dull dull lull"],
        ),
        (
            "One//A//Solution: none at all//B",
            ["One", "Solution: none at all"],
        ),
        ("One//A//Date: 1 May 2004//B", ["One", ""]),
        ("Copyright: Al//A//Comment: an easy one//B", ["", ""]),
    ];
    for (outline, expected) in outlines {
        assert_eq!(titles(with_boards(outline)), expected, "{outline}");
    }
}

#[test]
fn a_solution_keeps_its_own_title_and_author_to_itself() {
    for outline in [
        "One//A//Solution/R/Title: My best/Author: Bo",
        "One/A/Solution/R/Title: My best/Author: Bo",
        "One/A//Solution/Title: My best/Author: Bo/R",
        "A/Title: One//Solution: R/Author: Bo",
    ] {
        let level = read(with_boards(outline)).levels.remove(0);
        assert_eq!((&*level.title, &*level.author), ("One", ""), "{outline}");
    }
    for outline in ["1/A/Solution: R/Title: One", "A//Solution/R/Title: One"] {
        assert_eq!(titles(with_boards(outline)), ["One"], "{outline}");
    }
}

#[test]
fn the_settings_of_an_emacs_file_are_no_titles() {
    let pieces =
        ";WALLS\n\t12\tf\tf\tff\t0  floor\n#\t0\t0\t0\t0\t0  wall\n;OBJECTS\n@\t0\tf\t0  man\n";
    for start in [";WALLS\n\n", pieces, ""] {
        let file = format!("{start};MAXLEVEL 2\n;ATOP *$.\n;LEVEL 1\n{LONG}\n;LEVEL 2\n{SMALL}\n");
        assert_eq!(titles(&file), ["LEVEL 1", "LEVEL 2"]);
        assert_eq!(read(&file).title, "");
    }
}
