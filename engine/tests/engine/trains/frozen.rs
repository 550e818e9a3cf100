//! What users stored of the train games must always open. These files are never regenerated.

use dominoes_engine::trains::*;
use dominoes_engine::{AnyRecord, from_json};

#[test]
fn version_1_states_open_and_are_stored_the_same() {
    let stored = include_str!("../../fixtures/trains-states-1.jsonl").lines();
    let opened = stored.map(|line| {
        let game: Match = from_json(line).unwrap();
        assert_eq!(serde_json::to_string(&game).unwrap(), line);
        (game.rules().style(), game.version(), game.scores().to_vec())
    });
    let expected = [
        (
            Style::MexicanTrain,
            118,
            vec![0, 48, 20, 20, 37, 59, 21, 23],
        ),
        (Style::MexicanTrain, 2, vec![5, 95]),
        (Style::ChickenFoot, 83, vec![92, 49, 44]),
        (Style::ChickenFoot, 2, vec![5, 95]),
    ];
    assert_eq!(Vec::from_iter(opened), expected);
}

#[test]
fn format_1_records_replay_and_verify() {
    let stored = include_str!("../../fixtures/trains-records-1.jsonl").lines();
    let totals = stored.map(|line| {
        let record = Record::from_json(line).unwrap();
        assert_eq!(record.verify(), Ok(record.commitment.unwrap()));
        record.replay().unwrap().scores().to_vec()
    });
    let expected = [&[25, 92, 24, 20, 61, 72, 41, 33][..], &[122, 70, 66]];
    assert_eq!(Vec::from_iter(totals), expected);
}

#[test]
fn links_of_format_64_open_with_dealt_and_with_stated_hands() {
    let stored = include_str!("../../fixtures/links-64.jsonl");
    assert_eq!(stored.lines().count(), 4);
    for line in stored.lines() {
        let (link, record): (String, Record) = serde_json::from_str(line).unwrap();
        assert_eq!(AnyRecord::from_link(&link), Ok(AnyRecord::Trains(record)));
    }
}
