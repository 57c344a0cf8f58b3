#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| engine::formats::probe::probe(bytes, "evf"));
