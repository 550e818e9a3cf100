//! Choosing the next change to a match's tape, from how well the earlier changes worked.
//!
//! A slot is the smallest piece of chance that can be changed: one card of a shuffle, one pick or
//! one number.

use std::collections::BTreeMap;
use std::mem;
use std::ops::Range;

use data_encoding::HEXLOWER;

use super::protocol::{Draw, Edit, Tape};
use crate::Dice;
use crate::scan::Change;

/// A slot is chosen as the best of at least this many at random, so it is good but not always the same.
const TOURNAMENT_SIZE: usize = 12;

/// A changed tape, which may turn out to be a twin.
pub(super) struct Mutation {
    pub tape: Tape,
    pub change: Change,
    /// The change in words that follow "The twin".
    pub description: String,
    /// The indexes of the slots that were changed.
    slots: Vec<usize>,
}

/// A step and a zone that lack twins.
#[derive(Default)]
pub(super) struct Target {
    pub step: usize,
    pub zone: String,
}

struct Slot {
    /// The index of its draw on the tape.
    draw: usize,
    /// Its position in that draw, if the draw is a shuffle.
    position: usize,
    /// A moving average of the coverage that changing it has gained.
    gain: f64,
}

/// What the twins of one match have shown about each slot. A card is played at the same step whoever
/// is watching, so the match's viewers share this.
#[derive(Default)]
pub(super) struct SlotHistories(Vec<SlotHistory>);

#[derive(Clone, Default)]
struct SlotHistory {
    /// For each zone, the steps over which twins that changed this slot have differed in the zone.
    spans: BTreeMap<String, Range<usize>>,
    /// How often the slot has been changed. A change that gave no twin counts for a quarter.
    tries: f64,
}

impl SlotHistory {
    /// The step to which this slot's twins have lasted, in `zone` or else in any zone. Twins that
    /// begin to differ after `step` belong to a later deal, and are of no use for it.
    fn last_step_reached(&self, step: usize, zone: Option<&str>) -> f64 {
        let spans = self.spans.iter();
        let spans = spans
            .filter(|(name, span)| span.start <= step && zone.is_none_or(|zone| zone == *name));
        spans.map(|(_, span)| span.end).max().unwrap_or(0) as f64
    }
}

/// How the first of two slots is chosen.
#[derive(Clone, Copy, PartialEq)]
enum Strategy {
    Random,
    /// A slot that has seldom been tried, to learn how long it stays hidden.
    LeastTried,
    /// A slot that has stayed hidden longest in the target's zone.
    LongestHidden,
    /// A slot whose changes have lately gained the most coverage.
    HighestGain,
}

/// Each strategy is listed as often as it should be used.
const STRATEGIES: [Strategy; 6] = [
    Strategy::Random,
    Strategy::LeastTried,
    Strategy::LeastTried,
    Strategy::LongestHidden,
    Strategy::LongestHidden,
    Strategy::HighestGain,
];

pub(super) struct Mutator<'a> {
    real: &'a Tape,
    slots: Vec<Slot>,
    histories: &'a mut [SlotHistory],
    /// The indexes of the other seats' secret moves that had an alternative.
    secret_moves: Vec<usize>,
    /// Each kind of change that this tape allows, with a moving average of what it has gained.
    changes: Vec<(Change, f64)>,
}

impl<'a> Mutator<'a> {
    pub fn new(
        real: &'a Tape,
        viewer: &str,
        can_edit: bool,
        histories: &'a mut SlotHistories,
    ) -> Self {
        let mut slots = Vec::new();
        for (index, draw) in real.chance.iter().enumerate() {
            let count = match draw {
                Draw::Perm { perm } if perm.len() > 1 => perm.len(),
                Draw::Pick { of, .. } if of.len() > 1 => 1,
                Draw::Float { .. } => 1,
                Draw::Perm { .. } | Draw::Pick { .. } | Draw::Seed { .. } => 0,
            };
            slots.extend((0..count).map(|position| Slot {
                draw: index,
                position,
                gain: 0.0,
            }));
        }
        let can_vary =
            |&index: &usize| real.moves[index].legal.len() > 1 && real.moves[index].seat != viewer;
        let secret_moves = Vec::from_iter((0..real.moves.len()).filter(can_vary));
        let has_seed = real
            .chance
            .iter()
            .any(|draw| matches!(draw, Draw::Seed { .. }));
        let changes = [
            (!slots.is_empty()).then_some(Change::Chance),
            has_seed.then_some(Change::Seed),
            (!secret_moves.is_empty()).then_some(Change::Move),
            can_edit.then_some(Change::Edit),
        ];
        // Each kind starts with an infinite gain, so that each is tried.
        let changes = changes.into_iter().flatten();
        histories.0.resize(slots.len(), SlotHistory::default());
        Self {
            real,
            slots,
            histories: &mut histories.0,
            secret_moves,
            changes: changes.map(|change| (change, f64::INFINITY)).collect(),
        }
    }

    /// The next tape to try, or `None` if the match has nothing to change.
    pub fn next(&self, target: &Target, rng: &mut Dice) -> Option<Mutation> {
        let changes = self.changes.iter();
        let &(mut change, best_gain) =
            changes.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
        if best_gain.is_finite() && rng.below(2) == 0 {
            (change, _) = *rng.pick(&self.changes);
        }
        let mut tape = self.real.clone();
        let mut slots = Vec::new();
        let description = match change {
            Change::Chance => {
                slots = self.choose_slots(target, rng);
                self.change_chance(&mut tape.chance, &mut slots, rng)
            }
            Change::Seed => change_seeds(&mut tape.chance, rng),
            Change::Move => change_move(&mut tape, *rng.pick(&self.secret_moves), rng)?,
            Change::Edit => {
                tape.edit = Some(Edit {
                    step: target.step,
                    seed: u32::from_le_bytes(rng.bytes()),
                });
                format!("was made by the declaration, at step {}", target.step)
            }
        };
        Some(Mutation {
            tape,
            change,
            description,
            slots,
        })
    }

    /// Chooses two slots to exchange. A twin lasts until either of them shows, so the second is one
    /// that stays hidden long, and the twin's length then depends on the first.
    fn choose_slots(&self, target: &Target, rng: &mut Dice) -> Vec<usize> {
        let strategy = *rng.pick(&STRATEGIES);
        let all = 0..self.slots.len();
        let first = tournament(all.clone(), rng, |slot| match strategy {
            Strategy::Random => 0.0,
            Strategy::LeastTried => -self.histories[slot].tries,
            Strategy::LongestHidden => {
                self.histories[slot].last_step_reached(target.step, Some(&target.zone))
            }
            Strategy::HighestGain => self.slots[slot].gain,
        });
        let Slot { draw, position, .. } = self.slots[first];
        let partners = match &self.real.chance[draw] {
            Draw::Perm { perm } => first - position..first - position + perm.len(),
            Draw::Pick { .. } | Draw::Float { .. } | Draw::Seed { .. } => all,
        };
        let second = tournament(partners, rng, |slot| match strategy == Strategy::Random {
            true => 0.0,
            false => self.histories[slot].last_step_reached(target.step, None),
        });
        vec![first, second]
    }

    /// Exchanges the two `slots` or changes the first, and leaves in `slots` those that changed.
    fn change_chance(&self, chance: &mut [Draw], slots: &mut Vec<usize>, rng: &mut Dice) -> String {
        let (one, other) = (&self.slots[slots[0]], &self.slots[slots[1]]);
        let wants_exchange = rng.below(3) > 0;
        if let Ok([first, second]) = chance.get_disjoint_mut([one.draw, other.draw])
            && wants_exchange
            && exchange(first, second)
        {
            return format!("exchanges draws {} and {}", one.draw + 1, other.draw + 1);
        }
        slots.truncate(1);
        let number = one.draw + 1;
        match &mut chance[one.draw] {
            Draw::Perm { perm } => {
                let position = if one.draw == other.draw && one.position != other.position {
                    other.position
                } else {
                    (one.position + 1 + rng.below(perm.len() - 1)) % perm.len()
                };
                perm.swap(one.position, position);
                slots.push(slots[0] - one.position + position);
                format!(
                    "exchanges places {} and {} in the shuffle that is draw {number}",
                    one.position + 1,
                    position + 1
                )
            }
            Draw::Pick { pick, of } => {
                // A value that is never drawn stays hidden longest, as an undealt card does.
                let candidates = (0..4).map(|_| *rng.pick(of)).filter(|value| value != pick);
                let value = candidates.min_by_key(|&value| self.is_ever_picked(value));
                let old = mem::replace(pick, value.unwrap_or(*pick));
                format!("has {pick} for {old} as draw {number}")
            }
            Draw::Float { float } => {
                *float = f64::from(u32::from_le_bytes(rng.bytes())) / 2f64.powi(32);
                format!("has another number as draw {number}")
            }
            Draw::Seed { .. } => unreachable!("a seed is not a slot"),
        }
    }

    fn is_ever_picked(&self, value: i64) -> bool {
        let mut draws = self.real.chance.iter();
        draws.any(|draw| matches!(draw, Draw::Pick { pick, .. } if *pick == value))
    }

    /// Learns from a mutation: each step and zone in which its twin differed, and the coverage that
    /// it gained. A twin that only reorders a hand lasts to the end but varies no zone, so it says
    /// nothing about its slots.
    pub fn learn<'z>(
        &mut self,
        mutation: &Mutation,
        varied: impl Iterator<Item = (usize, &'z String)>,
        gain: f64,
    ) {
        let mut spans = BTreeMap::new();
        for (step, zone) in varied {
            spans.entry(zone).or_insert(step..step).end = step + 1;
        }
        let update = |average: &mut f64| {
            *average = if average.is_finite() {
                (3.0 * *average + gain) / 4.0
            } else {
                gain
            };
        };
        for (change, average) in &mut self.changes {
            if *change == mutation.change {
                update(average);
            }
        }
        for &slot in &mutation.slots {
            update(&mut self.slots[slot].gain);
            let history = &mut self.histories[slot];
            history.tries += if spans.is_empty() { 0.25 } else { 1.0 };
            for (&zone, span) in &spans {
                let known = history.spans.entry(zone.clone()).or_insert(span.clone());
                *known = known.start.min(span.start)..known.end.max(span.end);
            }
        }
    }
}

/// The slot with the highest score among some that are taken at random.
fn tournament(slots: Range<usize>, rng: &mut Dice, score: impl Fn(usize) -> f64) -> usize {
    let entrants = 0..TOURNAMENT_SIZE.max(slots.len() / 4);
    let entrants = entrants.map(|_| slots.start + rng.below(slots.len()));
    let winner = entrants.max_by(|&one, &other| score(one).total_cmp(&score(other)));
    winner.unwrap_or(slots.start)
}

fn change_seeds(chance: &mut [Draw], rng: &mut Dice) -> String {
    for draw in chance {
        if let Draw::Seed { seed } = draw {
            *seed = HEXLOWER.encode(&rng.bytes::<8>());
        }
    }
    "has another seed, and the same draws".into()
}

/// Gives `None` if the adapter listed no other action for the move.
fn change_move(tape: &mut Tape, index: usize, rng: &mut Dice) -> Option<String> {
    let played = &mut tape.moves[index];
    let others = Vec::from_iter(
        played
            .legal
            .iter()
            .filter(|&action| *action != played.action),
    );
    if others.is_empty() {
        return None;
    }
    let other = (*rng.pick(&others)).clone();
    let old = mem::replace(&mut played.action, other);
    let (seat, number) = (&played.seat, index + 1);
    Some(format!(
        "has {seat} make move {number} as {}, not {old}",
        played.action
    ))
}

/// Exchanges the values of two draws, and tells whether they are of a kind that allows it.
fn exchange(first: &mut Draw, second: &mut Draw) -> bool {
    match (first, second) {
        (Draw::Pick { pick: one, .. }, Draw::Pick { pick: other, .. }) => mem::swap(one, other),
        (Draw::Float { float: one }, Draw::Float { float: other }) => mem::swap(one, other),
        _ => return false,
    }
    true
}
