//! What the log tells agrees with the round, which knows every tile.

use dominoes_engine::*;

fn versions(style: Style) -> Vec<Match> {
    let record = crate::table::finish(Match::new(style.into(), Secret::new([4; 32])))
        .record()
        .unwrap();
    let versions: Vec<Match> = record.versions().unwrap().collect();
    assert_eq!(versions.len(), record.moves().count() + 1);
    versions
}

#[test]
fn the_public_hand_follows_the_round() {
    for game in Style::ALL
        .iter()
        .copied()
        .flat_map(versions)
        .filter(|game| game.turn().is_some())
    {
        let round = game.round();
        let view = game.view(SeatSet::NONE);
        let before = &view.deals.last().unwrap().scores;
        let hand = match view.hand_log() {
            [] => PublicHand::before_lead(round),
            log => PublicHand::after(&view.rules, before, log),
        };
        assert_eq!((hand.rules(), hand.ends()), (round.rules(), round.ends()));
        assert_eq!(
            (hand.stock_count(), hand.standing().scores()),
            (round.stock().len(), round.scores())
        );
        assert_eq!(
            hand.unplayed(),
            view.rules.set().tiles() - view.line.tiles().collect()
        );
        assert_eq!(hand.drawable(), view.rules.drawable(round.stock().len()));
        let moved = view
            .hand_log()
            .last()
            .filter(|entry| entry.action != Action::Draw && entry.action != Action::HandOver);
        if let Some(last) = moved {
            assert_eq!(hand.next_to_play(last.player_id), round.turn());
        }
        for seat in view.rules.seats() {
            assert_eq!(hand.hand_count(seat), round.hand(seat).len());
        }
    }
}

#[test]
fn whoever_takes_a_seat_is_shown_nothing_of_its_earlier_hands() {
    let seat = Seat::ALL[1];
    for game in versions(Style::AllFives) {
        let mut own = game.view(seat);
        let since = game.view_since(seat, 1);
        match own.hand_number {
            0 => own = game.view(SeatSet::NONE),
            1 => own.deals[0].own.clear(),
            _ => {}
        }
        assert_eq!(since, own);
    }
}
