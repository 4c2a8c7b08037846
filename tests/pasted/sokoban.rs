use super::*;

const ROOM: &str = "  #####\n###   #\n# $$$ #\n# ... #\n#  @  #\n#######";

fn each_row(board: &str, write: impl Fn(usize, &str) -> String) -> String {
    let rows = board
        .lines()
        .zip(1..)
        .map(|(row, number)| write(number, row));
    rows.collect::<Vec<_>>().join("\n")
}

#[test]
fn every_spelling_of_a_board_gives_the_same_board() {
    let trimmed = ROOM.trim_start();
    for text in [
        format!("```\n{ROOM}\n```"),
        format!("```xsb\n{ROOM}```"),
        format!("Try this: ```{ROOM}``` Good luck"),
        format!("```{trimmed}```"),
        format!("[code]{ROOM}[/code]"),
        format!("<pre><code>{ROOM}</code></pre>"),
        format!("\"{ROOM}\""),
        each_row(ROOM, |_, row| format!("`{row}`")),
        each_row(ROOM, |_, row| format!("    \"{row}\",")),
        each_row(ROOM, |_, row| format!("    {row}")).trim().into(),
        each_row(ROOM, |_, row| row.replace(' ', "&nbsp;") + "<br>"),
        ROOM.replace('#', "\\#"),
        ROOM.replace(' ', "-").replace("--", "—"),
        ROOM.replace('$', "￥").replace('.', "。"),
        trimmed.replace("...", "…").replace('#', "＃"),
        each_row(ROOM, |number, row| format!("{number}{row}")),
        each_row(ROOM, |number, row| format!("{number}: {row}")),
        each_row(ROOM, |number, row| format!("{number}. {row}")),
        each_row(ROOM, |number, row| format!("{number:02}|{row}")),
        each_row(ROOM, |number, row| format!("{}\t{row}", number - 1)),
        each_row(ROOM, |number, row| format!("> {} {row}", number + 40)),
        each_row(ROOM, |number, row| format!("{} {row}", number + 6)),
        each_row(ROOM, |number, row| format!("{:>3} {row}", number + 6)),
        each_row(ROOM, |number, row| format!("{:<3} {row}", number + 6)),
        format!("From https://example.org/levels#top\n\n{ROOM}"),
    ] {
        assert_eq!(board_in(&text), ROOM, "{text}");
    }
}

#[test]
fn the_id_carries_the_title_and_the_author() {
    let id = read_board(&format!("{ROOM}\nTitle: Al & Bo…\nAuthor: Al")).unwrap();
    assert!(
        id.ends_with("&title=Al%20%26%20Bo%E2%80%A6&author=Al"),
        "{id}"
    );
}

#[test]
fn a_pack_is_not_one_board() {
    let (code, details) = refusal(&format!("{ROOM}\n\n{ROOM}\n\n#####\n#@$ #\n#####"));
    assert_eq!((code, details.found), ("many-boards", Some(3)));
}

#[test]
fn a_refusal_shows_where_the_trouble_is() {
    for (text, code, row, column) in [
        ("#####\n#@$.#\n## ##", "open-level", 3, 3),
        (
            "#########\n#@$.    #\n#     ###\n#      \n#######",
            "open-level",
            4,
            7,
        ),
        (
            "     ###\n     # #\n     # #\n## ### #\n#@$.   #\n########",
            "open-level",
            4,
            3,
        ),
        ("######\n#@x$.#\n######", "bad-symbol", 2, 3),
        ("######\n#@$.@#\n######", "many-keepers", 2, 5),
    ] {
        let (found, at) = refusal(text);
        assert_eq!(
            (found, at.row, at.column),
            (code, Some(row), Some(column)),
            "{text}"
        );
    }
    let (code, details) = refusal("######\n#@$..#\n######");
    assert_eq!(
        (code, details.found, details.expected),
        ("box-count", Some(1), Some(2))
    );
}
