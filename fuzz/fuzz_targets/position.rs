#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| surefoot::probe_position(bytes));
