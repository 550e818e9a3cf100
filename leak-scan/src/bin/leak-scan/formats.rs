//! A report for a CI system: JUnit's XML, and Markdown.

use std::time::Duration;

use dominoes_leak_scan::Report;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use crate::output::{CliResult, escape_controls};

/// The XML has a failure for each leak and an error for each gap, or else one test that passes.
pub fn junit(report: &Report) -> CliResult<String> {
    let case = |kind, name: &str, text: &str| {
        let mut status = TestCaseStatus::non_success(kind);
        status
            .set_message(escape_controls(name))
            .set_description(escape_controls(text));
        TestCase::new(escape_controls(name), status)
    };
    let leaks = report.findings.iter();
    let leaks = leaks.map(|leak| case(NonSuccessKind::Failure, &leak.title(), &leak.body()));
    let gaps = report
        .gaps
        .iter()
        .map(|gap| case(NonSuccessKind::Error, gap, &report.summary()));
    let mut cases: Vec<TestCase> = leaks.chain(gaps).collect();
    if cases.is_empty() {
        cases.push(TestCase::new("no leak", TestCaseStatus::success()));
    }
    let game = escape_controls(&report.game);
    for case in &mut cases {
        case.set_classname(game.clone());
    }
    let mut suite = TestSuite::new(game);
    suite
        .add_test_cases(cases)
        .set_time(Duration::from_secs_f64(report.seconds));
    let mut document = quick_junit::Report::new("leak-scan");
    Ok(document.add_test_suite(suite).to_string()?)
}

pub fn markdown(report: &Report) -> String {
    let mut parts = vec![
        format!("# Leak scan of {}", escape_markdown(&report.game)),
        escape_markdown(&report.summary()),
    ];
    for finding in &report.findings {
        parts.push(format!("## Leak: {}", escape_markdown(&finding.title())));
        // The block is indented, because a game's text could close a fence.
        parts.push(prefix_lines(
            "    ",
            escape_controls(&finding.body()).lines(),
        ));
    }
    for (heading, items) in report.sections().iter().rev() {
        parts.push(format!("## {heading}"));
        parts.push(prefix_lines(
            "- ",
            items.iter().map(|item| escape_markdown(item)),
        ));
    }
    parts.join("\n\n") + "\n"
}

fn prefix_lines(prefix: &str, lines: impl Iterator<Item = impl std::fmt::Display>) -> String {
    Vec::from_iter(lines.map(|line| format!("{prefix}{line}"))).join("\n")
}

/// Makes a game's own words plain text on one line.
fn escape_markdown(text: &str) -> String {
    let mut shown = String::new();
    for character in escape_controls(text).replace('\n', " ").chars() {
        shown.extend("\\`*_[]<>&|~#$!@".contains(character).then_some('\\'));
        shown.push(character);
    }
    shown
}
