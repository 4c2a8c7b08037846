#![no_main]

use fairsquare::{Game, read_board, read_moves};

const BOARD: &str = "######|#    #|#@$ .#|#    #|######";

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(id) = read_board(text) {
        Game::new(&id).expect("an id that was read opens");
    }
    if let Ok(moves) = read_moves(BOARD, text) {
        assert_eq!(read_moves(BOARD, &moves), Ok(moves));
    }
});
