#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| fairsquare_fuzz::check_level_file(file));
