//! R30: the pair chooses who leads.

use dominoes_engine::*;

use crate::table::*;

const HANDS: &str = "6-6 6-5 6-4 | 5-5 5-4 5-3 | 6-1 2-1 0-0 | 3-3 4-4 2-2";

fn led_by(leader: Option<Seat>, options: &str) -> Match {
    let rules = plain(
        4,
        &format!("tiles=3 teams=pairs next-lead=winning-side {options}"),
    );
    let hands: Vec<TileSet> = HANDS.split('|').map(tiles).collect();
    let deal = deal(rules, &hands, "").with_leader(leader);
    Setup::new(rules, secret(0)).deals([deal]).start().unwrap()
}

#[test]
fn r30_a_free_lead_can_be_handed_over_once_and_the_partner_is_then_the_leader() {
    let mut game = led_by(Some(P1), "opening-pass=25");
    assert_eq!(legal(&game), "6-4 6-5 6-6 hand-over");
    play(&mut game, "hand-over");
    assert_eq!(
        (game.turn(), legal(&game)),
        (Some(P3), "0-0 2-1 6-1".into())
    );
    assert_eq!(
        attempt(&mut game, "hand-over"),
        Err(Refusal::CannotHandOver)
    );
    play(&mut game, "6-1 pass");
    assert_eq!(points(&game), [0, 0, 25]);
    let view = game.view(SeatSet::NONE);
    assert_eq!(
        (view.deals[0].leader_id, &*view.players[0].passed_on),
        (P3, &[][..])
    );
}

#[test]
fn r30_never_a_forced_tile_nor_alone_nor_where_the_winner_leads() {
    for mut game in [
        led_by(None, ""),
        led_by(Some(P1), "teams=alone"),
        led_by(Some(P1), "next-lead=winner"),
    ] {
        assert_eq!(
            attempt(&mut game, "hand-over"),
            Err(Refusal::CannotHandOver)
        );
    }
    let mut game = led_by(Some(P1), "");
    assert_eq!(game.apply(P3, Action::HandOver), Err(Refusal::NotYourTurn));
    assert_eq!(Refusal::CannotHandOver.code(), "CANNOT_HAND_OVER");
}

#[test]
fn r30_a_record_names_the_seat_that_handed_over_and_keeps_which_way_the_lead_lies() {
    let hands: Vec<Vec<&str>> = HANDS
        .split('|')
        .map(|hand| hand.split_whitespace().collect())
        .collect();
    let json = serde_json::json!({"format": 1, "style": "jamaican", "options": {"tiles": "3"},
        "hands": [{"deal": hands, "leader": 0, "moves": ["Hand-Over", "1-6"]}]});
    let record = Record::from_json(&json.to_string()).unwrap();
    let written = serde_json::to_value(&record).unwrap();
    assert_eq!(
        written["hands"][0]["moves"],
        serde_json::json!(["hand-over", "1-6"])
    );
    assert_eq!(Record::from_link(&record.to_link()).as_ref(), Ok(&record));
    let view = record.replay().unwrap().view(SeatSet::NONE);
    assert_eq!(view.line.lead.unwrap().outer, 1);
    assert_eq!(
        serde_json::to_string(&view.log[0]).unwrap(),
        r#"{"seq":1,"hand":0,"playerId":"p1","type":"hand-over"}"#
    );
}
