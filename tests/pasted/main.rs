//! Boards, links and moves as people paste them.

#[path = "../support/mod.rs"]
mod support;

mod links;
mod moves;
mod other_programs;
mod slide;
mod sokoban;

use fairsquare::{Details, Game, read_board, read_moves};
use proptest::prelude::*;
use proptest::sample::select;

fn board_in(text: &str) -> String {
    let id = read_board(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    Game::new(&id).unwrap().text()
}

fn refusal(text: &str) -> (&'static str, Details) {
    let error = read_board(text).expect_err(text);
    (error.code(), error.details().cloned().unwrap_or_default())
}

#[test]
fn what_is_no_board_says_so() {
    for text in [
        "",
        " \n",
        "see you at eight",
        "see you at 8, room 12",
        "a slide or a snake?",
        "#slide is fun",
    ] {
        assert_eq!(refusal(text).0, "not-a-board", "{text}");
    }
}

fn jumble() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    let pieces = vec![
        "1", "2", "3", "0", "12", "1 2\n3 0", "x", "_", " ", "  ", "\n", "\t", ",", ";", "|", "/", "[", "]", "(", ")",
        ":", ".", "。", "箱", "＃", "…", "```", "\"", "#####", "#@$.#", "#", "1 #", "R", "Solution", "https://a.b/",
        "?length=9", "slide", "?", "size=3x3", "&", "&amp;", "%", "%23", "%25", "%3F", "replay/", "Comment:",
        "2x2:", "?b=22&m=8",
    ];
    prop::collection::vec(select(pieces), 0..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(support::seeded(20_000))]

    #[test]
    fn whatever_is_read_can_be_played(text in jumble()) {
        if let Ok(id) = read_board(&text) {
            prop_assert!(Game::new(&id).is_ok(), "{}", id);
        }
        if let Ok(moves) = read_moves("#####|#@$.#|#####", &text) {
            prop_assert_eq!(moves, "R");
        }
    }
}
