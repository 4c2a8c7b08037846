#![no_main]

use fairsquare::{Game, read_board, read_mines_file, read_moves};

const BOARD: &str = "######|#    #|#@$ .#|#    #|######";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(Some(id)) = read_mines_file(bytes) {
        Game::new(&id).expect("an MBF that was read opens");
    }
    let text = &String::from_utf8_lossy(bytes);
    if let Ok(id) = read_board(text) {
        Game::new(&id).expect("an id that was read opens");
    }
    if let Ok(moves) = read_moves(BOARD, text) {
        assert_eq!(read_moves(BOARD, &moves), Ok(moves));
    }
});
