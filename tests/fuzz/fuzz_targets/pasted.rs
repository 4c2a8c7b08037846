#![no_main]

use fairsquare::{Game, read_board_file, read_moves};

const BOARD: &str = "######|#    #|#@$ .#|#    #|######";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(id) = read_board_file(bytes) {
        Game::new(&id).expect("an id that was read opens");
    }
    if let Ok(moves) = read_moves(BOARD, &String::from_utf8_lossy(bytes)) {
        assert_eq!(read_moves(BOARD, &moves), Ok(moves));
    }
});
