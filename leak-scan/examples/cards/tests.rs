use dominoes_leak_scan::{Check, Verdict};

use crate::{audit, rules::Table};

#[test]
fn only_twins_catch_the_draft() {
    let report = audit(Table::draft_view);
    assert_eq!(report.verdict, Verdict::Leak);
    let [finding] = &report.findings[..] else {
        panic!("expected one finding:\n{report}");
    };
    assert_eq!(
        (finding.check, &*finding.path),
        (Check::Twins, "$.beatable")
    );
    assert_eq!((finding.step, finding.records.len()), (1, 2));
    assert_eq!(Vec::from_iter(&finding.viewers), ["p1", "spectator"]);
}

#[test]
fn the_fix_is_clean() {
    let report = audit(Table::fixed_view);
    assert_eq!(report.verdict, Verdict::Clean, "{report}");
}
