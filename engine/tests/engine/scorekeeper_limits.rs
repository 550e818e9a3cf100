//! The scorekeeper refuses an entry that no hand could give.

use dominoes_engine::*;

use crate::table::*;

/// The first seat ends a hand that it led. A seat that is not counted has 0.
fn ended(out: Option<LastTile>, pips: &[u32]) -> Entry {
    let mut entry = Entry::by(Seat::ALL[0]);
    entry.end = Some(HandEnd {
        out,
        leader: Some(entry.seat),
        pips: pips.iter().copied().map(Some).collect(),
    });
    entry
}

fn went_out(pips: &[u32]) -> Entry {
    ended(Some(LastTile::default()), pips)
}

fn scored(seat: usize, fill: impl FnOnce(&mut Entry)) -> Entry {
    let mut entry = Entry::by(Seat::ALL[seat]);
    fill(&mut entry);
    entry
}

/// After `earlier`, `possible` is taken. `impossible` is refused, unless it is scored as written.
#[track_caller]
fn assert_limit(
    rules: Rules,
    earlier: &[Entry],
    possible: &Entry,
    impossible: &Entry,
    why: Impossible,
) {
    let mut before = Scorekeeper::new(rules);
    for entry in earlier {
        before.enter(entry).unwrap();
    }
    { before }.enter(possible).unwrap();
    let mut keeper = before;
    assert_eq!(keeper.enter(impossible), Err(why.into()));
    assert_eq!(keeper, before);
    keeper.enter_as_written(impossible).unwrap();
    assert_ne!(keeper, before);
}

#[test]
fn seats_hold_no_more_pips_than_their_tiles_could() {
    let dominican = Style::Dominican.into();
    let limit = |rules, possible, impossible, why| {
        assert_limit(rules, &[], &possible, &impossible, why);
    };
    // 6-6, 6-5, 6-4, 5-5, 6-3, 5-4 and an eight.
    let one = Impossible::SeatTooHeavy(69);
    limit(
        dominican,
        went_out(&[0, 69, 1, 2]),
        went_out(&[0, 70, 1, 2]),
        one,
    );
    limit(
        dominican,
        went_out(&[0, 1, 2, 69]),
        went_out(&[0, 0, 0, 122]),
        one,
    );
    let two = Impossible::SeatsTooHeavy(2, 118);
    limit(
        dominican,
        went_out(&[0, 60, 1, 58]),
        went_out(&[0, 60, 1, 59]),
        two,
    );
    // Seven dealt and twelve drawn leave out the nine lightest tiles, which have 23 pips.
    let drawn = Impossible::SeatTooHeavy(168 - 23);
    limit(
        Style::Draw.into(),
        went_out(&[0, 145]),
        went_out(&[0, 146]),
        drawn,
    );
    // A blocked table is without a whole suit.
    let blocked = Impossible::SeatsTooHeavy(4, 168 - 21);
    limit(
        dominican,
        ended(None, &[37, 37, 37, 36]),
        ended(None, &[37; 4]),
        blocked,
    );
}

#[test]
fn a_seat_that_has_not_gone_out_holds_a_tile() {
    let cases = [
        (
            Style::Dominican,
            ended(None, &[0, 1, 9, 9]),
            ended(None, &[0, 0, 9, 9]),
        ),
        (
            Style::Mauritian,
            ended(None, &[1, 9, 9, 9]),
            ended(None, &[0, 9, 9, 9]),
        ),
        (
            Style::Dominican,
            went_out(&[0, 3, 0, 0]),
            went_out(&[0, 2, 0, 0]),
        ),
    ];
    for (style, possible, impossible) in cases {
        assert_limit(
            style.into(),
            &[],
            &possible,
            &impossible,
            Impossible::TooLight,
        );
    }
}

#[test]
fn the_ends_show_no_more_than_the_heaviest_doubles() {
    for (style, most) in [(Style::Muggins, 22), (Style::AllFives, 36)] {
        let [possible, impossible] =
            [most, most + 1].map(|count| scored(0, |entry| entry.count = count));
        assert_limit(
            style.into(),
            &[],
            &possible,
            &impossible,
            Impossible::CountTooHigh(most),
        );
    }
}

#[test]
fn a_side_scores_no_more_often_than_it_has_tiles() {
    let rules = plain(4, "ends=fives all-pass=25");
    let count = |seat| scored(seat, |entry| entry.count = 5);
    let all_pass = |seat| scored(seat, |entry| entry.all_pass = true);
    let why = Impossible::ScoresTooOften;
    assert_limit(rules, &vec![count(0); 5], &count(1), &count(0), why);
    assert_limit(
        rules,
        &vec![all_pass(0); 4],
        &all_pass(1),
        &all_pass(0),
        why,
    );
}

#[test]
fn a_hand_has_one_opening_pass_which_its_leaders_side_scores() {
    let rules: Rules = Style::Dominican.into();
    let pass = |seat| scored(seat, |entry| entry.opening_pass = true);
    let all_pass = scored(0, |entry| entry.all_pass = true);
    let end = went_out(&[0, 5, 6, 7]);
    for earlier in [
        &[pass(0)][..],
        &[pass(0), end.clone(), pass(0), all_pass.clone()],
    ] {
        assert_limit(
            rules,
            earlier,
            &all_pass,
            &pass(1),
            Impossible::SecondOpeningPass,
        );
    }
    let mut led_by_partner = end.clone();
    led_by_partner.end.as_mut().unwrap().leader = Some(Seat::ALL[3]);
    let why = Impossible::LeaderOfOtherSide(rules.side_of(Seat::ALL[1]));
    assert_limit(rules, &[pass(1)], &led_by_partner, &end, why);
}

#[test]
fn a_pass_earns_only_what_the_rules_could_pay() {
    let pass = |mixed| {
        scored(0, |entry| {
            entry.opening_pass = true;
            entry.mixed_lead = mixed;
        })
    };
    let all_pass = scored(0, |entry| entry.all_pass = true);
    let draws = plain(2, "stock=draw opening-pass=25 all-pass=25");
    assert_limit(
        draws,
        &[],
        &all_pass,
        &pass(false),
        Impossible::OpeningPassWithBoneyard,
    );

    let doubles = rules(Style::Dominican, 4, "opening-pass-rule=double-if-mixed");
    assert_limit(
        doubles,
        &[],
        &pass(false),
        &pass(true),
        Impossible::MixedFirstLead,
    );

    let end = ended(None, &[4, 5, 6, 7]);
    for mut bonus in [all_pass, pass(false)] {
        bonus.end.clone_from(&end.end);
        assert_limit(doubles, &[], &end, &bonus, Impossible::PassEndsHand);
    }
}

#[test]
fn the_last_tile_is_one_tile() {
    let last = |capicua, double_blank, batida| {
        ended(
            Some(LastTile {
                capicua,
                double_blank,
                batida,
            }),
            &[0, 5, 6, 7],
        )
    };
    let cases = [
        (
            "capicua=25 chuchazo=25",
            last(true, false, Batida::Plain),
            last(true, true, Batida::Plain),
        ),
        (
            "set=double-six-27 chuchazo=25",
            last(true, false, Batida::Plain),
            last(false, true, Batida::Plain),
        ),
        (
            "hand-value=batida capicua=25",
            last(true, true, Batida::LaELo),
            last(true, false, Batida::Cruzada),
        ),
        (
            "hand-value=batida chuchazo=25",
            last(true, true, Batida::Carroca),
            last(false, true, Batida::Plain),
        ),
    ];
    for (options, possible, impossible) in cases {
        assert_limit(
            plain(4, options),
            &[],
            &possible,
            &impossible,
            Impossible::LastTile,
        );
    }
}

fn totalled(mut entry: Entry, total: HandTotal) -> Entry {
    entry.total = Some(total);
    entry
}

#[test]
fn a_total_is_held_to_the_seats_whose_pips_it_counts() {
    use Impossible::{SeatTooHeavy, SeatsTooHeavy, TooLight};

    let domino = went_out(&[]);
    let block = ended(None, &[]);
    // The seven lightest tiles have 15 pips, and the blanks 21.
    let cases = [
        (Style::Dominican, &domino, 153, 154, SeatsTooHeavy(3, 153)),
        (Style::Dominican, &block, 147, 148, SeatsTooHeavy(4, 147)),
        (Style::Venezuelan, &domino, 118, 119, SeatsTooHeavy(2, 118)),
        (Style::Block, &domino, 69, 70, SeatTooHeavy(69)),
        (Style::Block, &block, 0, 70, SeatTooHeavy(69)),
        (Style::Dominican, &domino, 3, 2, TooLight),
        (Style::Dominican, &block, 5, 4, TooLight),
        (Style::Venezuelan, &block, 1, 0, TooLight),
    ];
    for (style, end, possible, impossible, why) in cases {
        let [possible, impossible] =
            [possible, impossible].map(|pips| totalled(end.clone(), HandTotal::Won(pips)));
        assert_limit(style.into(), &[], &possible, &impossible, why);
    }
    let huge = totalled(domino, HandTotal::Won(u32::MAX));
    let refusal = Scorekeeper::new(Style::Dominican.into()).enter_as_written(&huge);
    assert_eq!(refusal, Err(EntryError::TooManyPips(168)));
}

#[test]
fn a_total_has_a_winner_where_the_rules_give_one() {
    let block = |total| totalled(ended(None, &[]), total);
    let won = block(HandTotal::Won(20));
    let unwon = block(HandTotal::Unwon);
    let out_unwon = totalled(went_out(&[]), HandTotal::Unwon);
    let cases = [
        (Style::Dominican, &won, &unwon, Impossible::MustBeWon),
        (Style::Cuban, &unwon, &out_unwon, Impossible::MustBeWon),
        (
            Style::FivesAndThrees,
            &unwon,
            &won,
            Impossible::BlockIsNotWon,
        ),
    ];
    for (style, possible, impossible, why) in cases {
        assert_limit(style.into(), &[], possible, impossible, why);
    }
}

#[test]
fn after_a_total_the_opening_pass_is_still_the_leading_sides() {
    let rules: Rules = Style::Dominican.into();
    let mut unnamed = totalled(went_out(&[]), HandTotal::Won(20));
    let mut named = unnamed.clone();
    unnamed.end.as_mut().unwrap().leader = None;
    named.end.as_mut().unwrap().leader = Some(Seat::ALL[1]);
    let earlier = [
        unnamed.clone(),
        scored(1, |entry| entry.opening_pass = true),
    ];
    let why = Impossible::LeaderOfOtherSide(rules.side_of(Seat::ALL[1]));
    assert_limit(rules, &earlier, &named, &unnamed, why);
}
