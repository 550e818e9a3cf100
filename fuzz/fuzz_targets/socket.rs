//! Fuzzes [`dominoes_fuzz::socket`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    dominoes_fuzz::socket(bytes);
});
