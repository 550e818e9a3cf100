//! The server's `changes` are checked as the updates that they make.

use dominoes_leak_scan::Verdict;
use serde_json::{Value, json};

use crate::frames::{table, update};

/// An honest capture in changes, with `extra` after its snapshot.
fn verdict(extra: impl Fn(String) -> Value) -> Verdict {
    let (hosted, capture, views) = table();
    let whole = |view| update(view, "K7XQ3M");
    let change = |view| json!({"changes": {"view": [whole(view)["update"]["view"]]}});
    let mut frames = vec![
        whole(&views[0]),
        json!({"changes": extra(hosted.tile_of(1).to_string())}),
    ];
    frames.extend(views[1..].iter().map(change));
    hosted.check(&capture, &frames).verdict
}

#[test]
fn honest_changes_are_clean() {
    assert_eq!(verdict(|_| json!({})), Verdict::Clean);
    assert_eq!(
        verdict(|_| json!({"room": {"withheld": {"drop": 1, "add": ["p2"]}}})),
        Verdict::Clean
    );
}

#[test]
fn a_tile_in_a_change_is_a_leak() {
    assert_eq!(
        verdict(|tile| json!({"view": {"players": {"1": {"hand": [[tile]]}}}})),
        Verdict::Leak
    );
    assert_eq!(
        verdict(|tile| json!({"view": {"log": {"add": [tile]}}})),
        Verdict::Leak
    );
}

#[test]
fn a_change_that_carries_what_its_update_would_not_show_is_never_clean() {
    let smugglers: [fn(String) -> Value; 5] = [
        |tile| json!({"reveal": [null, tile]}),
        |tile| json!({"nowhere": [tile]}),
        |tile| json!({"room": {"withheld": {"0": [tile], "drop": 1, "add": ["p2"]}}}),
        |tile| json!({"room": {"withheld": {"+0": [tile], "0": ["p2"]}}}),
        |tile| json!({"room": {"withheld": {"add": tile}}}),
    ];
    for smuggler in smugglers {
        assert_ne!(
            verdict(smuggler),
            Verdict::Clean,
            "{}",
            smuggler("TILE".into())
        );
    }
}
