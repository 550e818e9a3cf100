//! Twin comparisons a second on one core, over every JSON channel. The time includes playing the
//! matches, building the twins and the search.

use dominoes_leak_scan::{Report, Scan, Verdict, dominoes::Dominoes};

/// The `leak-scan` command uses this allocator too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const JSON_CHANNELS: &[&str] = &[
    "view",
    "summary",
    "legal",
    "version",
    "log",
    "refusal",
    "reconnect",
];

fn main() {
    let mut scan = Scan::default();
    scan.matches = 7;
    scan.entropy_deals = None;
    let report = scan.run(&Dominoes::only(JSON_CHANNELS));
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
    let Report {
        comparisons,
        twins,
        seconds,
        ..
    } = report;
    let rate = comparisons as f64 / seconds;
    println!("{comparisons} comparisons of {twins} twins in {seconds:.1} s: {rate:.0} a second");
}
