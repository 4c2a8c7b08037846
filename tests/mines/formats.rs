//! Boards from other programs.

use fairsquare::{Game, Status, read_board, read_mines_file};

use crate::boards::Picture;

/// 6x4, with mines at (5,0), (0,3) and (2,3).
const MINES: &str = ".....*/....../....../*.*...";
const MBF: [u8; 10] = [6, 4, 0, 3, 5, 0, 0, 3, 2, 3];

fn mines_of(id: &str) -> Vec<Vec<u8>> {
    let game = Game::new(id).unwrap();
    assert_ne!(game.status(), Status::Lost);
    Picture::layout_of(&game).0
}

#[test]
fn every_form_gives_the_same_mines() {
    let wanted = Picture::new(MINES).0;
    assert_eq!(mines_of(&read_mines_file(&MBF).unwrap().unwrap()), wanted);
    for text in [
        "06 04 00 03 05 00 00 03 02 03",
        "My board\r\n\r\n0x06, 0x04, 0x00, 0x03,\r\n0x05, 0x00, 0x00, 0x03, 0x02, 0x03\r\n",
        "06040003050000030203",
        "Try https://example.org/?b=0604&m=0g02g.",
        "https://example.org/#/play?x=1&amp;m=0G02G&amp;b=0604",
        "Width: 6\nHEIGHT: 4\nMines: 3\nBoard:\n00000*\n000000\n000000\n*0*000\nEvents:\n0.00 lc 1 1",
        "Hard one!\n```\n.....*\n......\n......\n*.*...\n```",
        ". . . . . X\n\n. . . . . .\n\n. . . . . .\n\nx . x . . .",
        "0,0,0,0,1,*\n0,0,0,0,1,1\n1,2,1,1,0,0\n*,2,*,1,0,0",
        "https://example.org/?b=64&m=0g02g",
        "6x4:1,1,u040028",
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\r\nGAME    :5:Mines\r\nPARAMS  :5:6x4n3\r\n\
         SEED    :3:123\r\nDESC    :11:1,1,u040028\r\nPRIVDESC:7:u040028\r\nMOVE    :4:O1,1\r\n",
        "(https://example.org/mines.html#6x4n3%3A1%2C1%2Cu040028)",
    ] {
        let id = read_board(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(mines_of(&id), wanted, "{text}");
    }
}

#[test]
fn a_named_first_cell_is_kept_and_otherwise_an_opening_is_chosen() {
    assert!(read_board("6x4:4,0,u040028").unwrap().contains("&start=4&"));
    let opened = Game::new(&read_board("*.*....\n.......\n*.*....").unwrap()).unwrap();
    assert_eq!(opened.text(), "HHH1000\nHHH2000\nHHH1000");
}

#[test]
fn damage_is_refused_with_its_cause() {
    for (text, cause) in [
        ("06 04 00 03 05 00 00 03 02", "takes 10 bytes, but it has 9"),
        ("06 04 00 02 05 00 06 03", "(6,3) is off the board"),
        ("06 04 00 02 05 00 05 00", "listed twice"),
        ("?b=0604&m=0g02", "takes 5 digits, but it has 4"),
        ("?b=0604&m=0g02z", "0-9 and a-v"),
        (".....*\n.....\n*.*...", "row 2 has 5 cells"),
        ("Width: 3\nHeight: 3\nBoard:\n00*\n000", "3 for height"),
        ("6x4:5,0,u040028", "first cell is a mine"),
        ("6x4:1,1,m0400", "takes 6 digits"),
        ("9x9n10#12345", "names no mines"),
        ("9x9:r10,u,1234", "names no mines"),
        ("200x4:1,1,u0", "too large"),
    ] {
        let error = read_board(text).expect_err(text).to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert!(read_mines_file(&MBF[..7]).is_err());
}

#[test]
fn other_boards_and_files_are_not_taken_for_minefields() {
    for slide in ["1 2 3\n4 * 6\n7 5 8", "01 02 00 03"] {
        assert!(read_board(slide).unwrap().starts_with("slide?"), "{slide}");
    }
    for file in [
        &b"PK\x03\x04rest"[..],
        b"#\0#\0#\0",
        b"\xff\xfe#\0#\0",
        b"1 2\n3 0",
    ] {
        assert_eq!(read_mines_file(file), Ok(None));
    }
}
