//! Choosing the next change to a match, from how the earlier ones fared.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::protocol::{Draw, Edit, Tape};
use crate::Dice;

/// What a twin changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Chance,
    Seed,
    Move,
    Edit,
}

pub(super) struct Variation {
    pub tape: Tape,
    pub kind: Kind,
    /// In words.
    pub change: String,
    slots: Vec<usize>,
}

/// One card of a shuffle, or one pick or number.
struct Slot {
    draw: usize,
    index: usize,
    /// How much that was new its latest twins have covered.
    worth: f64,
}

/// A step and a zone that lack twins.
#[derive(Default)]
pub(super) struct Need {
    pub step: usize,
    pub zone: String,
}

/// What the twins of one match have shown of each slot. A card is played at the same step whoever
/// is watching, so its viewers share this.
#[derive(Default)]
pub(super) struct Lives(Vec<Life>);

#[derive(Clone, Default)]
struct Life {
    /// For each zone, the steps between which twins that changed this slot have differed in it.
    in_zone: BTreeMap<String, Range<usize>>,
    /// How often it has been changed. A change that gave no twin counts for a quarter.
    tries: f64,
}

impl Life {
    /// How far its twins have lasted, in `zone` or in any, of those that differ by `step`. The slots
    /// of a later deal are of no use there.
    fn reach(&self, step: usize, zone: Option<&str>) -> f64 {
        let spans = self.in_zone.iter();
        let spans =
            spans.filter(|(name, span)| span.start <= step && zone.is_none_or(|it| it == *name));
        spans.map(|(_, span)| span.end).max().unwrap_or(0) as f64
    }
}

pub(super) struct Varier<'a> {
    lives: &'a mut [Life],
    real: &'a Tape,
    slots: Vec<Slot>,
    /// The other seats' secret moves that could have been otherwise.
    secret_moves: Vec<usize>,
    /// Each kind that can be tried, with its worth.
    kinds: Vec<(Kind, f64)>,
}

/// The best of so many slots at random is one of the better ones, and not always the same.
const TOURNAMENT: usize = 12;

impl<'a> Varier<'a> {
    pub fn new(real: &'a Tape, viewer: &str, edits: bool, lives: &'a mut Lives) -> Self {
        let mut slots = Vec::new();
        for (draw, drawn) in real.chance.iter().enumerate() {
            let count = match drawn {
                Draw::Perm { perm } if perm.len() > 1 => perm.len(),
                Draw::Pick { of, .. } if of.len() > 1 => 1,
                Draw::Float { .. } => 1,
                Draw::Perm { .. } | Draw::Pick { .. } | Draw::Seed { .. } => 0,
            };
            slots.extend((0..count).map(|index| Slot {
                draw,
                index,
                worth: 0.0,
            }));
        }
        let is_open = |&number: &usize| {
            real.moves[number].legal.len() > 1 && real.moves[number].seat != viewer
        };
        let secret_moves: Vec<usize> = (0..real.moves.len()).filter(is_open).collect();
        let kinds = [
            (Kind::Chance, !slots.is_empty()),
            (
                Kind::Seed,
                real.chance.iter().any(|it| matches!(it, Draw::Seed { .. })),
            ),
            (Kind::Move, !secret_moves.is_empty()),
            (Kind::Edit, edits),
        ];
        // Each starts out as the best, so each is tried.
        let kinds = kinds
            .into_iter()
            .filter(|it| it.1)
            .map(|(kind, _)| (kind, f64::INFINITY));
        lives.0.resize(slots.len(), Life::default());
        Self {
            lives: &mut lives.0,
            real,
            slots,
            secret_moves,
            kinds: kinds.collect(),
        }
    }

    /// `None` if the match has nothing to change.
    pub fn next(&self, need: &Need, dice: &mut Dice) -> Option<Variation> {
        let best = self
            .kinds
            .iter()
            .max_by(|one, other| one.1.total_cmp(&other.1))?;
        let explores = best.1.is_finite() && dice.below(2) == 0;
        let &(kind, _) = if explores {
            dice.pick(&self.kinds)
        } else {
            best
        };
        let (mut tape, mut slots) = (self.real.clone(), Vec::new());
        let change = match kind {
            Kind::Chance => {
                slots = self.choose_slots(need, dice);
                self.change_chance(&mut tape.chance, &mut slots, dice)
            }
            Kind::Seed => {
                for drawn in &mut tape.chance {
                    if let Draw::Seed { seed } = drawn {
                        *seed = data_encoding::HEXLOWER.encode(&dice.bytes::<8>());
                    }
                }
                "has another seed, and the same draws".into()
            }
            Kind::Move => {
                let number = *dice.pick(&self.secret_moves);
                let changed = &mut tape.moves[number];
                let others: Vec<_> = changed
                    .legal
                    .iter()
                    .filter(|it| **it != changed.made)
                    .collect();
                let other = (*dice.pick(Some(&others).filter(|it| !it.is_empty())?)).clone();
                let change = format!(
                    "has {} make move {} as {other}, not {}",
                    changed.seat,
                    number + 1,
                    changed.made
                );
                changed.made = other;
                change
            }
            Kind::Edit => {
                tape.edit = Some(Edit {
                    step: need.step,
                    seed: u32::from_le_bytes(dice.bytes()),
                });
                format!("was made by the declaration, at step {}", need.step)
            }
        };
        Some(Variation {
            tape,
            kind,
            change,
            slots,
        })
    }

    /// A twin lasts until the first of its two slots shows. So one that is little tried, beside one
    /// that lasts, measures the first; and one that has been of use, or has lasted in the zone that
    /// lacks twins, beside one that lasts, reaches late steps.
    fn choose_slots(&self, need: &Need, dice: &mut Dice) -> Vec<usize> {
        let strategy = dice.below(6);
        let mut best = |among: Range<usize>, score: &dyn Fn(usize) -> f64| {
            let entrants = 0..TOURNAMENT.max(among.len() / 4);
            let entrants = entrants.map(|_| among.start + dice.below(among.len()));
            entrants
                .max_by(|&one, &other| score(one).total_cmp(&score(other)))
                .unwrap_or(0)
        };
        let all = 0..self.slots.len();
        let first = best(all.clone(), &|slot| match strategy {
            0 => 0.0,
            1 | 2 => -self.lives[slot].tries,
            3 | 4 => self.lives[slot].reach(need.step, Some(&need.zone)),
            _ => self.slots[slot].worth,
        });
        let Slot { draw, index, .. } = self.slots[first];
        let partners = match &self.real.chance[draw] {
            Draw::Perm { perm } => first - index..first - index + perm.len(),
            Draw::Pick { .. } | Draw::Float { .. } | Draw::Seed { .. } => all,
        };
        let second = best(partners, &|slot| match strategy {
            0 => 0.0,
            _ => self.lives[slot].reach(need.step, None),
        });
        vec![first, second]
    }

    fn change_chance(
        &self,
        chance: &mut [Draw],
        slots: &mut Vec<usize>,
        dice: &mut Dice,
    ) -> String {
        let (one, other) = (&self.slots[slots[0]], &self.slots[slots[1]]);
        let swaps = dice.below(3) > 0;
        if let Ok([first, second]) = chance.get_disjoint_mut([one.draw, other.draw])
            && swaps
            && exchange(first, second)
        {
            return format!("exchanges draws {} and {}", one.draw + 1, other.draw + 1);
        }
        slots.truncate(1);
        let number = one.draw + 1;
        match &mut chance[one.draw] {
            Draw::Perm { perm } => {
                let is_partner = one.draw == other.draw && one.index != other.index;
                let index = if is_partner {
                    other.index
                } else {
                    (one.index + 1 + dice.below(perm.len() - 1)) % perm.len()
                };
                perm.swap(one.index, index);
                slots.push(slots[0] - one.index + index);
                format!(
                    "exchanges places {} and {} in the shuffle that is draw {number}",
                    one.index + 1,
                    index + 1
                )
            }
            Draw::Pick { pick, of } => {
                // What is never drawn stays hidden longest, as an undealt card does.
                let is_drawn = |value: i64| {
                    self.real
                        .chance
                        .iter()
                        .any(|it| matches!(it, Draw::Pick { pick, .. } if *pick == value))
                };
                let tries = (0..4).map(|_| *dice.pick(of)).filter(|value| value != pick);
                let value = tries.min_by_key(|&value| is_drawn(value)).unwrap_or(*pick);
                let change = format!("has {value} for {pick} as draw {number}");
                *pick = value;
                change
            }
            Draw::Float { float } => {
                *float = f64::from(u32::from_le_bytes(dice.bytes())) / 2f64.powi(32);
                format!("has another number as draw {number}")
            }
            Draw::Seed { .. } => unreachable!("a seed is not a slot"),
        }
    }

    /// Notes each step and zone in which a twin differed, and how much that was new it covered. One
    /// that only reorders a hand lasts to the end, and shows nothing of its slots.
    pub fn learn<'z>(
        &mut self,
        variation: &Variation,
        varied: impl Iterator<Item = (usize, &'z String)>,
        worth: f64,
    ) {
        let mut spans = BTreeMap::new();
        for (step, zone) in varied {
            spans.entry(zone).or_insert(step..step).end = step + 1;
        }
        let blend = |old: f64| {
            if old.is_finite() {
                (3.0 * old + worth) / 4.0
            } else {
                worth
            }
        };
        for (_, old) in self.kinds.iter_mut().filter(|it| it.0 == variation.kind) {
            *old = blend(*old);
        }
        for &slot in &variation.slots {
            self.slots[slot].worth = blend(self.slots[slot].worth);
            let life = &mut self.lives[slot];
            life.tries += if spans.is_empty() { 0.25 } else { 1.0 };
            for (&zone, span) in &spans {
                let known = life.in_zone.entry(zone.clone()).or_insert(span.clone());
                *known = known.start.min(span.start)..known.end.max(span.end);
            }
        }
    }
}

fn exchange(first: &mut Draw, second: &mut Draw) -> bool {
    match (first, second) {
        (Draw::Pick { pick: one, .. }, Draw::Pick { pick: other, .. }) => {
            std::mem::swap(one, other)
        }
        (Draw::Float { float: one }, Draw::Float { float: other }) => std::mem::swap(one, other),
        _ => return false,
    }
    true
}
