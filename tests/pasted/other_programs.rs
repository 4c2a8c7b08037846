use super::*;

const FIFTEEN: &str = "1 2 3 4\n5 6 0 8\n9 10 7 11";

fn saved(game: &str, parameters: &str, description: &str) -> String {
    let line = |key: &str, value: &str| format!("{key:8}:{}:{value}\n", value.len());
    line("SAVEFILE", "Simon Tatham's Portable Puzzle Collection")
        + &line("GAME", game)
        + &line("PARAMS", parameters)
        + &line("DESC", description)
}

#[test]
fn a_fifteen_id_is_read_alone_in_a_link_or_in_a_saved_game() {
    let tiles = "1,2,3,4,5,6,0,8,9,10,7,11";
    let save = saved("Fifteen", "4x3", tiles);
    for text in [
        format!("4x3:{tiles}"),
        format!("Game ID: 4X3: {}.", tiles.replace(',', ", ")),
        format!("Try (https://example.org/fifteen.html#4x3:{tiles}), it is hard"),
        format!(
            "https://example.org/fifteen.html#4x3%3A{}",
            tiles.replace(',', "%2C")
        ),
        format!("\u{feff}{}", save.replace('\n', "\r\n")),
        save.lines().map(|line| format!("> {line}\n")).collect(),
    ] {
        assert_eq!(board_in(&text), FIFTEEN, "{text}");
    }
}

#[test]
fn a_pttacg_link_may_be_under_ten_cells_wide() {
    for (size, width, height) in [
        ("88", 8_usize, 8),
        ("811", 8, 11),
        ("1208", 12, 8),
        ("8100", 8, 100),
        ("12100", 12, 100),
    ] {
        let others = "0".repeat((width * height).div_ceil(5) - 1);
        let id = read_board(&format!("https://example.org/?b={size}&m=g{others}")).unwrap();
        assert!(
            id.starts_with(&format!("mines?size={width}x{height}&")),
            "{id}"
        );
    }
}

#[test]
fn a_refusal_names_a_cause_that_is_certain() {
    for (text, cause) in [
        (saved("Net", "5x5", "12ab"), "a saved game of \"Net\""),
        (saved("Sixteen", "2x2", "2,1,4,3"), "\"Sixteen\""),
        (saved("Mines", "9x9n10", "r10,u,1234"), "names no mines"),
        ("SAVEFILE:1:x\nGAME    :5:Mines".into(), "ends before"),
        ("4x3:1,2,3,4,5,6,0,8,7".into(), "takes 12 numbers"),
        ("2x2:2,1,3,0".into(), "unsolvable"),
        ("2x2:1,2,0,3 or 2x2:1,0,3,2".into(), "more than one"),
        (
            "https://example.org/sixteen.html#2x2:1,2,4,3".into(),
            "no board found",
        ),
        ("https://example.org/replay?r=eJyL".into(), "no board found"),
        ("https://example.org/?b=2&m=june".into(), "no board found"),
        ("https://example.org/?length=9#top".into(), "no board found"),
    ] {
        let error = read_board(&text).expect_err(&text).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_replay_is_not_called_a_damaged_board() {
    let with_random_start = [&[52, 32, 1, 9, 17, 3, 1, 3][..], &[0; 60]].concat();
    let with_events_after_its_mines = [&[8, 8, 0, 2, 1, 1, 5, 3][..], &[0, 1, 7, 200]].concat();
    for replay in [with_random_start, with_events_after_its_mines] {
        assert_eq!(
            fairsquare::read_board_file(&replay).unwrap_err().code(),
            "not-a-board"
        );
    }
}
