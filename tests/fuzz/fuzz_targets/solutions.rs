#![no_main]

use fairsquare::{Fewest, improve_sokoban};

const BOARD: &str = "######|#    #|#@$ .#|#    #|######";

libfuzzer_sys::fuzz_target!(|solution: &str| {
    let file = format!("{}\n\nSolution\n{solution}", BOARD.replace('|', "\n"));
    fairsquare_fuzz::check_level_file(file.as_bytes());
    if let Ok(better) = improve_sokoban(BOARD, solution, Fewest::Moves, 2.0) {
        let again = improve_sokoban(BOARD, &better.moves, Fewest::Pushes, 0.0);
        again.expect("an improved solution still wins");
    }
    if let Ok(game) = fairsquare::Game::new(&format!("sokoban?board={BOARD}&solution={solution}")) {
        fairsquare_fuzz::exercise(game);
    }
});
