//! Choosing the next change to a match, from how the earlier ones fared.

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
    /// The most steps that a twin has lasted with this changed.
    life: usize,
    /// How much that was new its latest twins have covered.
    worth: f64,
}

pub(super) struct Varier<'a> {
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
    pub fn new(real: &'a Tape, viewer: &str, edits: bool) -> Self {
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
                life: 0,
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
        Self {
            real,
            slots,
            secret_moves,
            kinds: kinds.collect(),
        }
    }

    /// `neediest` is a step that lacks twins. `None` if the match has nothing to change.
    pub fn next(&self, neediest: usize, dice: &mut Dice) -> Option<Variation> {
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
                slots = self.choose_slots(dice);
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
                    step: neediest,
                    seed: u32::from_le_bytes(dice.bytes()),
                });
                format!("was made by the declaration, at step {neediest}")
            }
        };
        Some(Variation {
            tape,
            kind,
            change,
            slots,
        })
    }

    /// A twin lasts until the first of its two slots shows. So one that lasts, beside one at random,
    /// measures the second; and one that has been of use, beside one that lasts, reaches late steps.
    fn choose_slots(&self, dice: &mut Dice) -> Vec<usize> {
        let strategy = dice.below(4);
        let mut best = |entrants: usize, score: fn(&Slot) -> f64| {
            let entrants = (0..entrants).map(|_| dice.below(self.slots.len()));
            let score = |&slot: &usize| score(&self.slots[slot]);
            entrants
                .max_by(|one, other| score(one).total_cmp(&score(other)))
                .unwrap_or(0)
        };
        let life = |slot: &Slot| slot.life as f64;
        let worth = |slot: &Slot| slot.worth;
        match strategy {
            0 => vec![best(1, life), best(1, life)],
            1 => vec![best(1, life), best(TOURNAMENT, life)],
            2 => vec![best(TOURNAMENT, life), best(TOURNAMENT, life)],
            _ => vec![best(TOURNAMENT, worth), best(TOURNAMENT, life)],
        }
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

    /// Notes that a twin lasted until step `life`, and how much that was new it covered.
    pub fn learn(&mut self, variation: &Variation, life: usize, worth: f64) {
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
            let slot = &mut self.slots[slot];
            (slot.life, slot.worth) = (slot.life.max(life), blend(slot.worth));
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
