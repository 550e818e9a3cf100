//! R27. The vectors are those of docs/hosting/fair-deal.md, worked out apart from this code.

use dominoes_engine::*;

use crate::table::*;

fn counting_secret() -> Secret {
    Secret::new(std::array::from_fn(|index| index as u8))
}

fn dealt(round: &Round) -> String {
    let hands = round.deal().hands().iter().map(|hand| format!("{hand:?}"));
    format!("{} {:?}", hands.collect::<String>(), round.deal().stock()).replace(',', "")
}

#[test]
fn r27_a_secret_always_gives_the_same_commitment_and_tiles() {
    let game = Match::new(Style::AllFives.into(), counting_secret());
    assert_eq!(
        game.commitment().to_string(),
        "5403d19087a31176ff3a6ed0a431c9cb319a696a6d5663070f7411d79bdcebfd"
    );
    assert_eq!(game.commitment().fingerprint(), "5403-D190-87A3");
    assert_eq!(
        dealt(game.round()),
        "{3-0 3-1 4-0 4-1 4-3}{1-0 1-1 2-1 4-4 5-4}{3-3 5-3 5-5 6-5 6-6}{2-2 3-2 5-2 6-1 6-2} [6-0 6-4 5-1 4-2 0-0 5-0 2-0 6-3]"
    );
    let second_hand = finish(game).record().unwrap().hands[1].deal;
    assert_eq!(second_hand.hands()[0], tiles("2-0 3-2 4-2 5-1 6-4"));
}

#[test]
fn r27_a_seal_has_a_fixed_vector_and_an_empty_slot_has_none() {
    let json = r#""670caa2741d5b5f03a94f53830fcfa79c885191ccebad1a4d6fc58bfd37c81a8""#;
    assert_eq!(serde_json::to_string(&Seal::of("ab")).unwrap(), json);
    assert_eq!(from_json(json).ok(), Seal::of_given("ab"));
    assert_eq!(Seal::of_given(""), None);
}

#[test]
fn r27_contributions_and_the_lot_have_fixed_vectors_too() {
    let setup = Setup::new(Style::Cuban.into(), counting_secret()).contributions(["ab", "ñ"]);
    let game = setup.start().unwrap();
    assert_eq!(
        game.round().hand(P1),
        tiles("0-0 1-0 3-1 5-0 7-1 8-1 8-2 8-8 9-2 9-7")
    );
    assert_eq!(game.round().leader().index(), 1);
}

#[test]
fn r27_the_set_without_the_double_blank_has_a_fixed_vector() {
    let game = Match::new(Style::Mauritian.into(), counting_secret());
    assert_eq!(game.round().hand(P1), tiles("4-1 4-2 5-4 5-5 6-0 6-5"));
}

#[test]
fn r27_a_redeal_has_a_fixed_vector() {
    let setup = Setup::new(Style::Cuban.into(), counting_secret()).contributions(["4"]);
    assert_eq!(
        setup.start().unwrap().round().hand(P1),
        tiles("3-1 4-1 4-4 5-2 6-5 7-3 7-4 8-0 8-6 9-1")
    );
}

#[test]
fn r27_contributions_change_the_deal_by_order_and_length_but_not_the_commitment() {
    let lists: [&[&str]; 5] = [&[], &[""], &["a", "b"], &["b", "a"], &["ab"]];
    let start = |list: &[&str]| {
        Setup::new(Style::Dominican.into(), secret(1))
            .contributions(list.to_vec())
            .start()
            .unwrap()
    };
    let games = lists.map(start);
    let deals: std::collections::HashSet<Deal> =
        games.iter().map(|game| *game.round().deal()).collect();
    assert_eq!(deals.len(), lists.len());
    assert!(
        games
            .iter()
            .all(|game| game.commitment() == games[0].commitment())
    );
}

#[test]
fn r27_every_tile_lands_in_every_seat_equally_often() {
    const DEALS: u32 = 4000;
    let mut counts = [[0.0_f64; 4]; 28];
    for seed in 0..DEALS {
        let game = Match::new(Style::Dominican.into(), secret(seed));
        for seat in Seat::ALL {
            game.round()
                .hand(seat)
                .iter()
                .for_each(|tile| counts[tile.index()][seat.index()] += 1.0);
        }
    }
    let even = f64::from(DEALS) / 4.0;
    let chi_squared: f64 = counts
        .iter()
        .flatten()
        .map(|count| (count - even).powi(2) / even)
        .sum();
    // About 84 is expected, and a fair shuffle passes 135 once in two thousand runs.
    assert!(chi_squared < 135.0, "{chi_squared}");
}

#[test]
fn r27_a_sound_record_is_held_to_the_commitment_that_was_shown() {
    let [one, other] = [1, 2].map(|seed| finish(Match::new(Style::Cuban.into(), secret(seed))));
    let verify = |shown: &Match| one.record().unwrap().verify_against(shown.commitment());
    assert_eq!(verify(&one), Ok(one.commitment()));
    assert_eq!(
        verify(&other),
        Err(VerifyError::NotAsShown(one.commitment()))
    );
    let unplayed = Record::new(*one.rules()).verify_against(one.commitment());
    assert_eq!(unplayed, Err(VerifyError::NoProof));
}

#[test]
fn r27_verify_notices_a_swapped_secret_rule_deal_or_lot() {
    let record = finish(Match::new(Style::Cuban.into(), secret(1)))
        .record()
        .unwrap();
    let verify = |change: &dyn Fn(&mut Record)| {
        let mut changed = record.clone();
        change(&mut changed);
        changed.verify().unwrap_err()
    };
    assert_eq!(verify(&|record| record.secret = None), VerifyError::NoProof);
    assert_eq!(
        verify(&|record| record.secret = Some(secret(2))),
        VerifyError::Commitment
    );
    let totals = rules(Style::Cuban, 4, "showdown=totals");
    assert_eq!(
        verify(&|record| record.rules = totals),
        VerifyError::Commitment
    );
    assert_eq!(
        verify(&|record| record.contributions = vec!["late".into()]),
        VerifyError::Deal(0)
    );
    let other_lot = |record: &mut Record| {
        let deal = record.hands[0].deal;
        let leader = deal.leader().map(|seat| record.rules.next_seat(seat));
        record.hands = vec![RecordedHand::new(deal.with_leader(leader), Vec::new())];
    };
    assert_eq!(verify(&other_lot), VerifyError::Deal(0));
    let other_stock = |record: &mut Record| {
        let deal = record.hands[1].deal;
        let stock: Vec<Tile> = deal.stock().iter().rev().copied().collect();
        record.hands[1].deal = Deal::new(deal.hands(), &stock).unwrap();
    };
    assert_eq!(verify(&other_stock), VerifyError::Deal(1));
    assert!(matches!(
        verify(&|record| record.hands[0].moves.reverse()),
        VerifyError::Record(_)
    ));
}

#[test]
fn r27_verify_demands_a_whole_match() {
    let game = || Setup::new(Style::Dominican.into(), secret(1));
    let ahead = finish(game().scores([0, 199]).start().unwrap());
    assert_eq!(ahead.record().unwrap().verify(), Err(VerifyError::Start));

    let mut record = finish(game().start().unwrap()).record().unwrap();
    record.hands.last_mut().unwrap().moves.pop();
    assert_eq!(record.verify(), Err(VerifyError::Unfinished));
    record.hands.clear();
    assert_eq!(record.verify(), Err(VerifyError::Unfinished));
}

#[test]
fn a_commitments_bytes_are_those_that_its_digits_spell() {
    let commitment = Commitment::from([0xA5; 32]);
    assert_eq!(commitment.to_string(), "a5".repeat(32));
    assert_eq!(<[u8; 32]>::from(commitment), [0xA5; 32]);
}

#[test]
fn a_random_secret_is_fresh_in_every_part() {
    let [one, other] = [(); 2].map(|()| Secret::random().reveal());
    assert!(one.chunks(8).zip(other.chunks(8)).all(|(a, b)| a != b));
}

#[test]
fn r41_a_stopped_match_shows_its_secret_and_its_record_so_far() {
    let mut game = Match::new(Style::Cuban.into(), secret(1));
    game.play(game.round().legal_actions().next().unwrap())
        .unwrap();
    assert_eq!((game.proof(), game.record()), (None, None));
    let (proof, record) = game.clone().stop();
    assert_eq!(
        (proof.secret, proof.commitment),
        (secret(1), game.commitment())
    );
    assert_eq!(
        record.replay().unwrap().round().hand(Seat::ALL[2]),
        game.round().hand(Seat::ALL[2])
    );
    assert_eq!(record.moves().count(), 1);
    assert_eq!(record.verify(), Err(VerifyError::Unfinished));
}
