//! The entropy check.

use dominoes_leak_scan::{Randomness, check_entropy};

fn faults(deals: usize, deal: impl FnMut(&mut Randomness) -> String) -> String {
    check_entropy(7, deals, deal).faults.join("; ")
}

#[test]
fn one_dead_bit_is_reported() {
    let found = faults(10, |host| {
        let mut key = host.bytes::<32>();
        key[17] |= 4;
        format!("{key:?}")
    });
    assert_eq!(
        found,
        "only 255 of the host's 256 random bits reach the deal"
    );
}

#[test]
fn a_short_secret_is_reported() {
    let found = faults(10, |host| format!("{:?}", host.bytes::<4>()));
    assert!(found.starts_with("the secret has 32 bits"), "{found}");
}

#[test]
fn a_wide_secret_folded_small_is_reported() {
    let found = faults(5000, |host| {
        let words = [(); 16].map(|()| u16::from_le_bytes(host.bytes()));
        words.iter().fold(0, |sum, word| sum ^ word).to_string()
    });
    assert!(found.starts_with("a deal came twice"), "{found}");
}

#[test]
fn a_clock_is_reported_whether_it_ticks_or_not() {
    assert!(faults(10, |_| "noon".into()).contains("clock"));
    let mut ticks = 0;
    let found = faults(10, |host| {
        ticks += 1;
        format!("{ticks} {:?}", host.bytes::<32>())
    });
    assert!(found.contains("clock"), "{found}");
}
