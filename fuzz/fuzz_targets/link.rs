//! Fuzzes [`dominoes_fuzz::link`].

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    dominoes_fuzz::link(bytes);
});
