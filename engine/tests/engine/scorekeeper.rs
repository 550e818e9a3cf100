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
