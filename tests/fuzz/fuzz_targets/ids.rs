#![no_main]

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Ok(game) = fairsquare::Game::new(id) {
        fairsquare_fuzz::exercise(game);
    }
});
