//! The scorekeeper, told only what somebody at the table sees, against the match itself.

use dominoes_engine::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::properties::{pick, random_rules};
use crate::table::*;

const MATCHES_OF_EACH_STYLE: u32 = 2000;
const MATCHES_WITH_HOUSE_RULES: u32 = 2000;

/// Somebody who watches one hand. They read no score off the match.
#[derive(Default)]
struct Onlooker {
    actions: Vec<(Seat, Action)>,
}

impl Onlooker {
    fn laid(&self) -> impl Iterator<Item = (Seat, Tile)> {
        self.actions
            .iter()
            .filter_map(|&(seat, action)| Some((seat, action.tile()?)))
    }

    /// What they write down for `action`, which took the hand from `before` to `after`.
    fn entry(
        &mut self,
        keeper: &Scorekeeper,
        before: &Round,
        action: Action,
        after: &Round,
    ) -> Option<Entry> {
        if action != Action::HandOver {
            self.actions.push((before.turn(), action));
        }
        let rules = keeper.rules();
        let ((leader, lead), (seat, _)) = (self.laid().next()?, self.laid().last()?);
        let outcome = after.ending().map(|ending| ending.outcome);
        let is_pass = action == Action::Pass && outcome != Some(Outcome::Block);
        let waits_for_partner = rules.opening_pass_rule() == OpeningPassRule::PartnerPlays
            && rules.partner(leader).is_some();

        let mut entry = Entry::by(seat);
        entry.count = action.tile().map_or(0, |_| after.ends().count());
        entry.mixed_lead = !lead.is_double();
        entry.opening_pass = match self.actions[..] {
            [_, _] => is_pass && !waits_for_partner,
            [_, (_, Action::Pass), (_, Action::Play { .. })] => waits_for_partner,
            _ => false,
        };
        entry.all_pass = is_pass && after.turn() == seat;
        if matches!(outcome, Some(Outcome::Domino | Outcome::Block)) {
            let out = action.tile().filter(|_| outcome == Some(Outcome::Domino));
            let counted: Vec<Seat> = keeper.must_count(seat, out.is_some()).collect();
            let pips = |seat| counted.contains(&seat).then(|| after.hand(seat).pips());
            entry.end = Some(HandEnd {
                out: out.map(|tile| self.last_tile(rules, tile, before.ends())),
                leader: Some(leader).filter(|&it| Some(it) != keeper.standing().next_leader()),
                pips: rules.seats().map(pips).collect(),
            });
        }
        Some(entry)
    }

    fn last_tile(&self, rules: &Rules, tile: Tile, ends: &Ends) -> LastTile {
        let numbers: Vec<u8> = ends.iter().map(|end| end.number).collect();
        let fits_all = numbers.iter().all(|&number| tile.has(number));
        let differ = numbers.iter().any(|&number| number != numbers[0]);
        let on_the_table: TileSet = self.laid().map(|(_, tile)| tile).collect();
        let mut unseen = (rules.set().tiles() - on_the_table).iter();
        let is_key = !unseen.any(|other| numbers.iter().any(|&number| other.has(number)));
        let needed = match rules.capicua_ends() {
            CapicuaEnds::Any => true,
            CapicuaEnds::Different => differ,
            CapicuaEnds::Hard | _ => differ && is_key,
        };
        LastTile {
            capicua: fits_all && !tile.is_double() && needed,
            double_blank: tile.pips() == 0,
            batida: match (tile.is_double(), fits_all, differ) {
                (true, true, _) => Batida::Cruzada,
                (true, false, _) => Batida::Carroca,
                (false, true, true) => Batida::LaELo,
                _ => Batida::Plain,
            },
        }
    }
}

fn keep_score(rules: Rules, seed: u32, rng: &mut ChaCha8Rng) {
    let (mut game, mut keeper) = (Match::new(rules, secret(seed)), Scorekeeper::new(rules));
    let (mut onlooker, mut gains) = (Onlooker::default(), [0; 4]);
    while let Some(seat) = game.turn() {
        let (before, action) = (*game.round(), pick(rng, &game.legal_actions(seat)));
        let mut after = before;
        after.apply(seat, action).unwrap();
        game.apply(seat, action).unwrap();
        let Some(entry) = onlooker.entry(&keeper, &before, action, &after) else {
            continue;
        };
        let entered = keeper.enter(&entry).unwrap();
        // It holds the scores, the stake, the next leader and the winner.
        assert_eq!(keeper.standing(), after.standing(), "{rules:?} {seed}");
        for side in rules.sides() {
            gains[side.index()] += entered.gains[side];
        }
        let won = |ending: &Ending| {
            (
                ending.outcome,
                ending.winner,
                ending.award.map(|it| it.total),
            )
        };
        assert_eq!(entered.ending.as_ref().map(won), after.ending().map(won));
        if entered.ending.is_some() {
            let result = game.results().last().unwrap();
            assert_eq!(gains[..rules.side_count()], result.gains);
            assert_eq!(entered.reset, result.before_reset.is_some());
            (onlooker, gains) = Default::default();
        }
    }
    assert_eq!(keeper.standing().winner(), game.winner());
    assert_eq!(
        keeper.enter(&Entry::by(Seat::ALL[0])),
        Err(EntryError::MatchOver)
    );
}

#[test]
fn every_style_gives_the_matchs_scores_leaders_and_winner() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &style in Style::ALL {
        for seed in 0..MATCHES_OF_EACH_STYLE {
            keep_score(style.into(), seed, &mut rng);
        }
    }
}

#[test]
fn so_does_any_mix_of_house_rules() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for seed in 0..MATCHES_WITH_HOUSE_RULES {
        keep_score(random_rules(seed, &mut rng), seed, &mut rng);
    }
}

#[test]
fn what_is_missing_or_cannot_be_is_refused_and_changes_nothing() {
    let [first, second, third, _] = Seat::ALL;
    let blocked = |seat, leader, pips: [Option<u32>; 2]| {
        let mut entry = Entry::by(seat);
        entry.end = Some(HandEnd {
            out: None,
            leader,
            pips: pips.into(),
        });
        entry
    };
    let mut miscounted = Entry::by(first);
    miscounted.count = u32::MAX;
    let both = [Some(3), Some(9)];
    let cases = [
        (blocked(first, None, both), EntryError::NoLeader),
        (
            blocked(third, Some(first), both),
            EntryError::NoSuchSeat(third),
        ),
        (
            blocked(first, Some(third), both),
            EntryError::NoSuchSeat(third),
        ),
        (
            blocked(first, Some(first), [Some(3), None]),
            EntryError::NoPips(second),
        ),
        (
            blocked(first, Some(first), [Some(u32::MAX), Some(9)]),
            EntryError::TooManyPips(168),
        ),
        (miscounted, EntryError::TooManyPips(168)),
    ];
    let fresh = Scorekeeper::new(rules(Style::AllFives, 2, ""));
    for (entry, error) in cases {
        let (mut keeper, stored) = (fresh, serde_json::to_string(&entry).unwrap());
        assert_eq!(keeper.enter(&from_json(&stored).unwrap()), Err(error));
        assert_eq!(keeper, fresh);
    }
}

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
        let [possible, impossible] = [most, most + 1].map(|count| scored(0, |it| it.count = count));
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
    let count = |seat| scored(seat, |it| it.count = 5);
    let all_pass = |seat| scored(seat, |it| it.all_pass = true);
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
    let pass = |seat| scored(seat, |it| it.opening_pass = true);
    let (all_pass, end) = (scored(0, |it| it.all_pass = true), went_out(&[0, 5, 6, 7]));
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
    let pass = |mixed| scored(0, |it| (it.opening_pass, it.mixed_lead) = (true, mixed));
    let all_pass = scored(0, |it| it.all_pass = true);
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
