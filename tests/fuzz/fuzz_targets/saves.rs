#![no_main]

libfuzzer_sys::fuzz_target!(|save: &str| {
    if let Ok(game) = fairsquare::Game::restore(save) {
        fairsquare_fuzz::exercise(game);
    }
});
