#![no_main]

libfuzzer_sys::fuzz_target!(|file: &str| fairsquare_fuzz::check_level_file(file));
