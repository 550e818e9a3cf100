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
        let (leader, lead) = self.laid().next()?;
        let (seat, _) = self.laid().last()?;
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
                leader: Some(leader).filter(|&seat| Some(seat) != keeper.standing().next_leader()),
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
            CapicuaEnds::Hard => differ && is_key,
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

/// `entry` as a table writes it that counts one pile, and names no seat.
fn as_totals(entry: &Entry, after: &Round) -> Vec<Entry> {
    let rules = after.rules();
    let mut entry = entry.clone();
    let (Some(end), Some(ending)) = (&mut entry.end, after.ending()) else {
        return vec![entry];
    };
    end.leader = None;
    end.pips = Vec::new();
    let mut total = entry.clone();
    total.total = Some(HandTotal::Unwon);
    if let Some(winner) = ending.winner {
        let side = rules.side_of(winner);
        let pips = |is_own: bool| -> u32 {
            let seats = rules
                .seats()
                .filter(|&seat| (rules.side_of(seat) == side) == is_own);
            seats.map(|seat| after.hand(seat).pips()).sum()
        };
        total.seat = rules.seats_of(side).next().unwrap();
        total.total = Some(HandTotal::Won(match rules.pips_after(ending.outcome) {
            Pips::Opponents => pips(false),
            Pips::All => pips(false) + pips(true),
            Pips::Difference => pips(false).saturating_sub(pips(true)),
        }));
    }
    if ending.outcome == Outcome::Domino {
        return vec![total];
    }
    // What a blocking tile scores is its own side's, whoever wins the block.
    entry.end = None;
    total.count = 0;
    total.opening_pass = false;
    vec![entry, total]
}

fn keep_score(rules: Rules, seed: u32, rng: &mut ChaCha8Rng) {
    let mut game = Match::new(rules, secret(seed));
    let mut keeper = Scorekeeper::new(rules);
    let mut onlooker = Onlooker::default();
    let mut gains = [0; 4];
    let mut by_totals = keeper;
    while let Some(seat) = game.turn() {
        let before = *game.round();
        let action = pick(rng, &game.legal_actions(seat));
        let mut after = before;
        after.apply(seat, action).unwrap();
        game.apply(seat, action).unwrap();
        let Some(entry) = onlooker.entry(&keeper, &before, action, &after) else {
            continue;
        };
        let entered = keeper.enter(&entry).unwrap();
        // A standing holds the scores, the stake, the next leader and the winner.
        assert_eq!(keeper.standing(), after.standing(), "{rules:?} {seed}");
        for entry in as_totals(&entry, &after) {
            by_totals.enter(&entry).unwrap();
        }
        let told = |standing: &Standing| {
            (
                standing.scores().to_vec(),
                standing.stake(),
                standing.hand(),
                standing.winner(),
            )
        };
        assert_eq!(
            told(by_totals.standing()),
            told(after.standing()),
            "{rules:?} {seed}"
        );
        match after.standing().next_leader() {
            Some(leader) => assert!(by_totals.leaders().contains(leader), "{rules:?} {seed}"),
            None => assert_eq!(by_totals.leaders(), SeatSet::NONE),
        }
        for side in rules.sides() {
            gains[side.index()] += entered.gains[side];
        }
        let won = |ending: &Ending| {
            (
                ending.outcome,
                ending.winner,
                ending.award.map(|award| award.total),
            )
        };
        assert_eq!(entered.ending.as_ref().map(won), after.ending().map(won));
        if entered.ending.is_some() {
            let result = game.results().last().unwrap();
            assert_eq!(gains[..rules.side_count()], result.gains);
            assert_eq!(entered.reset, result.before_reset.is_some());
            onlooker = Onlooker::default();
            gains = [0; 4];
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
fn any_mix_of_house_rules_gives_the_matchs_scores_leaders_and_winner() {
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
        let mut keeper = fresh;
        let stored = serde_json::to_string(&entry).unwrap();
        assert_eq!(keeper.enter(&from_json(&stored).unwrap()), Err(error));
        assert_eq!(keeper, fresh);
    }
}

fn hand(seat: Seat, leader: Option<Seat>, total: Option<HandTotal>, pips: &[u32]) -> Entry {
    let mut entry = Entry::by(seat);
    let pips = pips.iter().copied().map(Some).collect();
    let out = None;
    entry.end = Some(HandEnd { out, leader, pips });
    entry.total = total;
    entry
}

#[test]
fn a_total_leaves_open_no_more_leaders_than_it_must() {
    let [first, second, third, fourth] = Seat::ALL;
    let won = |leader| hand(second, leader, Some(HandTotal::Won(20)), &[]);
    let cases: [(Style, &[Entry], &[Seat]); 4] = [
        (Style::Dominican, &[won(None)], &[second, fourth]),
        (Style::AllFives, &[won(None)], &[second]),
        (Style::Venezuelan, &[won(None)], &Seat::ALL),
        (Style::Venezuelan, &[won(Some(first)), won(None)], &[third]),
    ];
    for (style, entries, leaders) in cases {
        let mut keeper = Scorekeeper::new(style.into());
        for entry in entries {
            keeper.enter(entry).unwrap();
        }
        assert_eq!(Vec::from_iter(keeper.leaders().iter()), leaders, "{style}");
    }
}

#[test]
fn after_a_total_a_block_needs_its_leader_only_where_that_decides_it() {
    let [first, second, ..] = Seat::ALL;
    let mut keeper = Scorekeeper::new(rules(Style::Venezuelan, 4, "block-tie=leader"));
    let total = hand(first, None, Some(HandTotal::Won(20)), &[]);
    keeper.enter(&total).unwrap();
    let gains = |leader, pips| {
        let entered = { keeper }.enter(&hand(first, leader, None, pips));
        entered.map(|entered| entered.gains.as_slice()[..2].to_vec())
    };
    assert_eq!(gains(None, &[4, 9, 4, 9]), Ok(vec![18, 0]));
    assert_eq!(gains(None, &[4, 5, 6, 5]), Err(EntryError::NoLeader));
    assert_eq!(gains(Some(second), &[4, 5, 6, 5]), Ok(vec![0, 10]));
}
