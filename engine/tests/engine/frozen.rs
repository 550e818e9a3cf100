//! What users stored with format version 1 must always open. These files are never regenerated.

use dominoes_engine::*;

#[test]
fn a_version_1_state_opens_and_is_stored_the_same() {
    let stored = include_str!("../data/state-v1.json");
    let game: Match = from_json(stored).unwrap();
    assert_eq!((game.version(), game.scores()), (50, &[40, 35, 5][..]));
    assert_eq!(
        format!("{:?}", game.view(Seat::ALL[0]).players[0].hand.unwrap()),
        "{1-0, 5-2}"
    );
    assert_eq!(serde_json::to_string(&game).unwrap(), stored.trim_end());
}

#[test]
fn a_format_1_record_replays_and_verifies() {
    let record = Record::from_json(include_str!("../data/record-v1.json")).unwrap();
    assert_eq!(record.replay().unwrap().scores(), [150, 90, 130]);
    assert_eq!(record.verify().ok(), record.commitment);
}

#[test]
fn a_state_with_later_settings_and_hand_overs_opens_and_is_stored_the_same() {
    let stored = include_str!("../data/state-v1-later-settings.json");
    let game: Match = from_json(stored).unwrap();
    assert_eq!((game.version(), game.scores()), (134, &[4, 0][..]));
    assert_eq!(serde_json::to_string(&game).unwrap(), stored.trim_end());
}
