use super::*;

#[test]
fn every_spelling_of_a_board_gives_the_same_text() {
    let spellings = [
        "######\n#p-b.#\n######",
        "######\n#@_$.#\n######\n------\n",
        "    ######  \n    #@ $.#\t\n    ######",
        "\t######\n\t#@ $.#\n        ######",
        "######\0\r\0\n#@ $.#\0\r\0\n######\nTitle: x",
        "######\r#@ $.#\r######\r",
        "######\r\r\n#@ $.#\r\r\n######\r\n\u{1a}",
        "\u{a0}######\n\u{a0}#@\u{a0}$.#\n ######",
        "######\n#@\u{3000}$.#\n######",
        "> ######\n> #@ $.#\n> ######\n>",
        "> > ######\n> > #@ $.#\n> > ######",
        "######  ; top\n#@ $.#\n######",
        "######\n\n#@ $.#\n\n######\n",
        "6#|#@-$.#|6#",
        "6#|\n#@ $.#|\n2(3(#))|",
        " ######\n #@\t$.#\n ######",
    ];
    for file in spellings {
        assert_eq!(boards(file), [LONG], "{file:?}");
    }
}

#[test]
fn tabs_stop_every_eight_columns() {
    let file = "###########\n#@$\t .#\n###########";
    assert_eq!(boards(file), ["###########\n#@$      .#\n###########"]);
}

#[test]
fn letters_stand_for_pieces_on_goals() {
    assert_eq!(boards("6#|#PbB-#|6#"), ["######\n#+$* #\n######"]);
}

#[test]
fn decoration_outside_the_walls_is_kept() {
    let file = " **\n-\n*#####\n #@$.#*\n #####\n   *";
    let board = " **    \n       \n*##### \n #@$.#*\n ##### \n   *   ";
    assert_eq!(boards(file), [board]);
}

#[test]
fn a_level_may_be_255_wide_but_no_wider() {
    assert_eq!(boards("255#|#@$.250-#|255#")[0].len(), 3 * 256 - 1);
    assert_eq!(problem_codes("256#|#@$.251-#|256#"), ["level-too-large"]);
}

#[test]
fn rules_banners_and_comments_are_not_boards() {
    let file = format!(
        "##########\n# My set #\n##########\n\n####################\n\n********\n\n\
         ; #####\n; #@$.#\n; #####\n:: #@$.#\n\n{SMALL}\nComment:\n{LONG}\nComment-End:\n\n# 2\n"
    );
    assert_eq!(boards(file), [SMALL]);
}

#[test]
fn a_comment_that_is_never_closed_hides_nothing() {
    let file = format!("{SMALL}\nComment: easy\n\n{LONG}\nComment:\nhard\nComment-End:\n");
    assert_eq!(boards(file), [SMALL, LONG]);
}

#[test]
fn broken_levels_are_reported_and_the_rest_import() {
    let file = format!(
        "; Nobody\n#####\n# $.#\n#####\n\n; Fine\n{SMALL}\n\n; Twins\n######\n#@$.@#\n######\n\n\
         ######\n#@$..#\n######\nTitle: Spare goal\n\n#####\n#@$.\n#####\n\n\
         ; Typo\n######\n#@x$.#\n######\n\n; Empty\n####\n#  #\n####"
    );
    let pack = try_read(file).unwrap();
    assert_eq!(pack.levels.len(), 1);
    let problems: Vec<_> = pack.problems.iter().map(ToString::to_string).collect();
    assert_eq!(
        problems,
        [
            "\"Nobody\" at line 2: the level has no keeper",
            "\"Twins\" at line 12: the level has more than one keeper",
            "\"Spare goal\" at line 16: boxes (1) do not match goals (2)",
            "untitled level at line 21: the level is open to the outside at row 2, column 5",
            "\"Typo\" at line 26: \"x\" is not a Sokoban symbol, at row 2, column 3",
            "\"Empty\" at line 31: the level has no keeper",
        ]
    );
}

#[test]
fn a_file_with_no_levels_says_so() {
    for file in [
        "",
        "\n\n",
        "Dear Ann,\n#1 is hard.\n",
        "<?xml version=\"1.0\"?><svg/>",
    ] {
        assert_eq!(refusal(file), "no-levels", "{file:?}");
    }
}

#[test]
fn the_end_of_a_later_comment_swallows_no_level() {
    for (first, later) in [
        ("Comment: easy", "Comments:\nharder\nComment-End:"),
        ("Comment: easy", "Notes:\nharder\nComment-End:"),
        ("; comment: easy", "harder\nComment_End"),
        ("Comment:", "Title: Two\nharder\nComment-End:"),
    ] {
        let file = format!("{SMALL}\n{first}\n\n{LONG}\n{later}\n");
        assert_eq!(boards(&file), [SMALL, LONG], "{file}");
    }
}

#[test]
fn a_listing_with_numbered_lines_keeps_its_titles() {
    let file = format!("One\n{SMALL}\n\nTwo\n{LONG}\n\nThree\n{SMALL}");
    let lines = file.lines().zip(1..);
    let listing: String = lines
        .map(|(line, number)| format!("{number:6}\t{line}\n"))
        .collect();
    assert_eq!(read(listing), read(file));
}

#[test]
fn run_lengths_that_happen_to_count_upward_are_not_row_numbers() {
    assert_eq!(
        boards("4#\n#@2#\n#$-#\n2#.#\n3#*\n4#"),
        ["####\n#@##\n#$ #\n##.#\n###*\n####"]
    );
    assert_eq!(
        boards("5#\n#@$.#\n5#\n6#\n7#"),
        ["#####  \n#@$.#  \n#####  \n###### \n#######"]
    );
}
