#![no_main]

libfuzzer_sys::fuzz_target!(|board: &str| {
    // Refusals are fine; the fuzzer is looking for panics, hangs and runaway memory.
    let _ = fairsquare::solve_sokoban(board, 2.0);
    let _ = fairsquare::solve_slide(board, 2.0);
    for mines in [0, 3, board.len() / 6] {
        let odds = fairsquare::mine_odds(board, mines).unwrap_or_default();
        assert!(odds.iter().all(|chance| (0.0..=1.0).contains(chance)));
    }
});
