//! A report for a CI system: JUnit's XML, and Markdown.

use std::time::Duration;

use dominoes_leak_scan::tape::Report;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use crate::terminal::inert;

/// A failure for each leak and an error for each gap, or else one test that passes.
pub fn junit(report: &Report) -> Result<String, String> {
    let case = |kind, name: &str, text: &str| {
        let mut status = TestCaseStatus::non_success(kind);
        status.set_message(inert(name)).set_description(inert(text));
        TestCase::new(inert(name), status)
    };
    let leaks = report.findings.iter();
    let leaks = leaks.map(|it| case(NonSuccessKind::Failure, &it.title(), &it.to_string()));
    let gaps = report
        .gaps
        .iter()
        .map(|gap| case(NonSuccessKind::Error, gap, &report.summary()));
    let mut cases: Vec<TestCase> = leaks.chain(gaps).collect();
    if cases.is_empty() {
        cases.push(TestCase::new("no leak", TestCaseStatus::success()));
    }
    let game = inert(&report.game);
    for case in &mut cases {
        case.set_classname(game.clone());
    }
    let mut suite = TestSuite::new(game);
    suite
        .add_test_cases(cases)
        .set_time(Duration::from_secs_f64(report.seconds));
    let mut document = quick_junit::Report::new("leak-scan");
    document
        .add_test_suite(suite)
        .to_string()
        .map_err(|cause| cause.to_string())
}

pub fn markdown(report: &Report) -> String {
    let mut parts = vec![
        format!("# Leak scan of {}", escaped(&report.game)),
        escaped(&report.summary()),
    ];
    for finding in &report.findings {
        parts.push(format!("## Leak: {}", escaped(&finding.title())));
        // Indented, so that nothing in it can close a fence.
        parts.push(lines("    ", inert(&finding.to_string()).lines()));
    }
    let sections = [
        ("Too little was checked", report.gaps.clone()),
        (
            "Accepted by the baseline",
            report.accepted.iter().map(ToString::to_string).collect(),
        ),
        (
            "In the baseline, and not seen",
            report.unseen.iter().map(ToString::to_string).collect(),
        ),
        ("Steps with a twin", report.coverage_lines()),
        ("Not covered", report.not_covered.clone()),
    ];
    for (heading, items) in sections.iter().filter(|(_, items)| !items.is_empty()) {
        parts.push(format!("## {heading}"));
        parts.push(lines("- ", items.iter().map(|item| escaped(item))));
    }
    parts.join("\n\n") + "\n"
}

fn lines(start: &str, lines: impl Iterator<Item = impl std::fmt::Display>) -> String {
    Vec::from_iter(lines.map(|line| format!("{start}{line}"))).join("\n")
}

/// A game's own words, as text on one line.
fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for letter in inert(text).replace('\n', " ").chars() {
        shown.extend("\\`*_[]<>&|~#$!@".contains(letter).then_some('\\'));
        shown.push(letter);
    }
    shown
}
