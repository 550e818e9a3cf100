//! Every way to play fixed deals, against counts that `scripts/perft.py` made without the engine.

use std::collections::BTreeSet;

use dominoes_engine::{Record, Round, Setting, Style};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    record: Record,
    /// For each depth: the paths, those that end the hand there, and each side's scores added up.
    depths: Vec<Vec<u64>>,
}

fn count(round: &Round, depths: &mut [Vec<u64>]) {
    let Some((here, deeper)) = depths.split_first_mut() else {
        return;
    };
    for action in round.legal_actions() {
        let mut next = *round;
        next.apply(round.turn(), action).unwrap();
        let counts = [1, next.ending().is_some().into()].into_iter();
        for (total, more) in here
            .iter_mut()
            .zip(counts.chain(next.scores().iter().copied()))
        {
            *total += u64::from(more);
        }
        count(&next, deeper);
    }
}

#[test]
fn every_style_and_mix_of_settings_has_the_paths_endings_and_scores_that_the_rulings_give() {
    let mut styles = BTreeSet::new();
    let mut values = BTreeSet::new();
    for line in include_str!("../data/perft.jsonl").lines() {
        let Case { record, depths } = serde_json::from_str(line).unwrap();
        let mut counted = vec![vec![0; depths[0].len()]; depths.len()];
        count(record.opening().unwrap().round(), &mut counted);
        assert_eq!(counted, depths, "{line}");
        styles.insert(record.rules.style());
        values.extend(
            Setting::ALL
                .iter()
                .map(|&setting| (setting, record.rules.value(setting))),
        );
    }
    assert!(styles.iter().eq(Style::ALL));
    for &setting in Setting::ALL {
        let is_counted = |&value: &&str| values.contains(&(setting, value.into()));
        assert!(setting.values().iter().all(is_counted), "{setting}");
    }
}
