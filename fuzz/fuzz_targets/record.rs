//! Fuzzes [`dominoes_fuzz::record`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    dominoes_fuzz::record(bytes);
});
