//! Fuzzes [`dominoes_fuzz::state`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    dominoes_fuzz::state(bytes);
});
