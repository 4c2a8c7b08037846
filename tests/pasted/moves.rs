use fairsquare::read_levels;

use super::*;

const BOARD: &str = "######\n# $ .#\n#@   #\n######";

#[test]
fn every_spelling_of_a_solution_gives_the_same_moves() {
    let file = format!("#####\n#@$.#\n#####\nR\n\n{BOARD}\nTitle: Dull\n\nuRR");
    for text in [
        "urr",
        "u2R",
        "u\n\n2\n(R)",
        "Solution (Moves: 3, Pushs: 2): uRR",
        "Solution (Moves: 3, Pushs: 2)\nu\nRR\nSolver: Rudd",
        "Solution 3/2 uRR",
        "Level 1: uRR (3 moves, 2 pushes)",
        "答案：u，R，R。",
        "u, R, R",
        "\"uRR\"",
        "['u', 'R', 'R']",
        "u*RR",
        "```\n> uR\n> R\n```",
        "Saved game\nrl\n\nSolution\nuRR",
        &read_levels(&file).unwrap().to_sok(),
    ] {
        assert_eq!(read_moves(BOARD, text).as_deref(), Ok("uRR"), "{text}");
    }
}

#[test]
fn moves_that_spell_a_label_are_moves() {
    let room = "######|#    #|#  @ #|# $. #|######";
    assert_eq!(read_moves(room, "lurdlldR").as_deref(), Ok("lurdlldR"));
    assert_eq!(read_moves(room, "LURD\nlldR").as_deref(), Ok("lldR"));
}

#[test]
fn moves_need_not_win() {
    assert_eq!(read_moves(BOARD, "Moves: uR").unwrap(), "uR");
}

#[test]
fn a_slip_is_reported_and_never_skipped() {
    let fault = |text| {
        let error = read_moves(BOARD, text).unwrap_err();
        (error.code(), error.details().cloned().unwrap_or_default())
    };
    let (code, details) = fault("u\nRxR\nR");
    assert_eq!((code, details.text), ("not-lurd", Some("x".into())));
    let (code, details) = fault("uu");
    assert_eq!((code, details.step), ("blocked-step", Some(2)));
    for text in ["", "see you at eight", "Solution:"] {
        assert_eq!(fault(text).0, "not-lurd", "{text}");
    }
}
