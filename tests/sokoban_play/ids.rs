use super::*;

const BOARD: &str = "sokoban?board=######|#@$ .#|######";

fn fault(id: &str) -> &'static str {
    Game::new(id).err().unwrap().code()
}

#[test]
fn an_id_spells_out_its_board_and_keeps_its_labels() {
    let titled = format!("{BOARD}&title=%3Cb%3E%0A%26箱&author=A+B&pack=1/2&solution=rr");
    for id in ["sokoban", "sokoban?level=2", "sokoban?grade=easy", &titled] {
        let game = Game::new(id).unwrap();
        assert!(game.id().starts_with("sokoban?board="));
        let again = Game::new(&game.id()).unwrap();
        assert_eq!((again.text(), again.id()), (game.text(), game.id()));
    }
    let labels = "&solution=RR&title=%3Cb%3E%0A%26%E7%AE%B1&author=A%2BB&pack=1%2F2";
    assert!(Game::new(&titled).unwrap().id().ends_with(labels));
}

#[test]
fn a_board_may_be_labelled_as_fresh_but_not_as_the_campaigns() {
    let plain = Game::new(BOARD).unwrap().id();
    assert_eq!(Game::new(&format!("{BOARD}&level=60")).unwrap().id(), plain);
    for label in ["round=1", "grade=hard"] {
        let game = Game::new(&format!("{BOARD}&{label}")).unwrap();
        assert_eq!(game.id(), format!("{plain}&{label}"));
        assert!(!game.board().is_dealt);
    }
}

#[test]
fn bad_ids_name_their_fault() {
    for options in [
        "round=0",
        "round=7",
        "level=151",
        "grade=x",
        "level=1&round=1",
    ] {
        assert_eq!(fault(&format!("sokoban?{options}")), "bad-option");
    }
    for (rows, code) in [
        ("####|#$.#|####", "no-keeper"),
        ("######|#@@$.#|######", "many-keepers"),
        ("######|#@$$.#|######", "box-count"),
        ("#####|#@$. |#####", "open-level"),
        ("#####|#@$x#|#####", "bad-symbol"),
        (&"#".repeat(256), "level-too-large"),
    ] {
        assert_eq!(fault(&format!("sokoban?board={rows}")), code);
    }
    for (solution, code) in [
        ("r", "not-a-solution"),
        ("l", "blocked-step"),
        ("x", "not-lurd"),
    ] {
        assert_eq!(fault(&format!("{BOARD}&solution={solution}")), code);
    }
}
