#![no_main]

const BOARD: &str = "######|#    #|#@$ .#|#    #|######";

libfuzzer_sys::fuzz_target!(|solution: &str| {
    let file = format!("{}\n\nSolution\n{solution}", BOARD.replace('|', "\n"));
    fairsquare_fuzz::check_level_file(&file);
    if let Ok(game) = fairsquare::Game::new(&format!("sokoban?board={BOARD}&solution={solution}")) {
        fairsquare_fuzz::exercise(game);
    }
});
