//! The train games' fair deal, against vectors that `scripts/fair_deal_trains.py` made without the
//! engine.

use dominoes_engine::trains::Style::{ChickenFoot, MexicanTrain};
use dominoes_engine::trains::*;
use dominoes_engine::{Secret, Tile, VerifyError};

use super::table::*;
use crate::rulings::read;

fn names(tiles: impl IntoIterator<Item = Tile>) -> String {
    Vec::from_iter(tiles.into_iter().map(|tile| tile.to_string())).join(" ")
}

#[test]
fn r27_the_train_games_give_the_published_test_vectors() {
    let page = read("../docs/hosting/fair-deal.md");
    let secret = Secret::new(std::array::from_fn(|index| index as u8));
    for (style, seats, contributions) in
        [(MexicanTrain, 4, &[][..]), (ChickenFoot, 7, &["ab", "ñ"])]
    {
        let setup = Setup::new(rules(style, seats, ""), secret);
        let mut game = setup
            .contributions(contributions.iter().copied())
            .start()
            .unwrap();
        let first = game.deal();
        while game.hand_number() == 0 {
            play_any(&mut game, 1);
        }
        let values = [
            format!("`{}`", game.commitment()),
            format!("seat {}", first.leader().unwrap().index()),
            names(first.hands()[0]),
            names(first.stock()[..5].iter().copied()),
            names(game.deal().hands()[0]),
        ];
        let table = format!("| `{style}`, {seats} seats");
        let rows = page.lines().skip_while(|line| !line.starts_with(&table));
        let published = rows
            .take(5)
            .map(|row| row.split('|').nth(3).unwrap().trim());
        assert_eq!(Vec::from_iter(published), values);
    }
}

#[test]
fn r27_a_record_with_another_deal_leader_or_setting_does_not_verify() {
    let options = "tiles=3 rounds=2";
    let fair = played(rules(ChickenFoot, 3, options), 1).record().unwrap();
    assert_eq!(fair.verify().ok(), fair.commitment);

    let mut changed = fair.clone();
    changed.rules = rules(ChickenFoot, 3, &format!("{options} double-blank=0"));
    assert_eq!(changed.verify(), Err(VerifyError::Commitment));

    let lot = fair.hands[0].deal.leader().unwrap();
    let other_tiles = played(fair.rules, 2).deal().with_leader(None);
    let forgeries = [
        (
            0,
            fair.hands[0]
                .deal
                .with_leader(Some(fair.rules.next_seat(lot))),
        ),
        (1, fair.hands[1].deal.with_leader(Some(lot))),
        (1, other_tiles),
    ];
    for (hand, deal) in forgeries {
        let mut forged = fair.clone();
        forged.hands.truncate(hand);
        forged.hands.push(RecordedHand::new(deal, Vec::new()));
        assert_eq!(forged.verify(), Err(VerifyError::Deal(hand)));
    }
}

#[test]
fn playing_on_keeps_a_records_tiles_and_deals_later_hands_from_the_fresh_secret() {
    let (rules, fresh) = (
        rules(MexicanTrain, 3, "tiles=3 rounds=2"),
        Secret::new([2; 32]),
    );
    let mut record = played(rules, 1).record().unwrap();
    record.hands.truncate(1);
    let next = record.play_on(fresh).unwrap().deal().with_leader(None);
    assert_eq!(next, played(rules, 2).record().unwrap().hands[1].deal);

    record.hands[0].moves.truncate(2);
    let resumed = record.play_on(fresh).unwrap();
    assert_eq!(resumed.round(), record.replay().unwrap().round());
}
