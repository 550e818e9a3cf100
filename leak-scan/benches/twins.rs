//! Twin comparisons a second on one core. The time includes playing the matches, building the
//! twins and the search.

use dominoes_leak_scan::{Scan, Verdict, dominoes::Dominoes};

const EVERY_STEP: [&str; 4] = ["view", "summary", "legal", "version"];
const COSTLY: [&str; 3] = ["log", "refusal", "reconnect"];

fn measure(channels: &[&str]) {
    let mut scan = Scan::default();
    (scan.matches, scan.entropy_deals) = (7, None);
    let report = scan.run(&Dominoes::only(channels));
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
    println!(
        "{:>6.0} comparisons/s, {:>5.0} twin worlds/s, {:.1} s: {}",
        report.comparisons as f64 / report.seconds,
        report.twins as f64 / report.seconds,
        report.seconds,
        channels.join(" ")
    );
}

fn main() {
    measure(&[EVERY_STEP.as_slice(), &COSTLY].concat());
    measure(&EVERY_STEP);
}
